#pragma once

// Keeps what is slow to generate on disk between runs. The cache is never needed: an entry that is missing,
// stale or damaged is built again, and one that cannot be written is done without.

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace recess::gfx {

/// Plain values and vectors of them, end to end in this machine's byte order. They are taken out in the order
/// in which they were put in.
class Blob {
public:
    Blob() = default;
    explicit Blob(std::string bytes) : bytes_(std::move(bytes)) {}

    template <class T>
        requires std::is_trivially_copyable_v<T>
    void put(const T& value) {
        bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    template <class T>
        requires std::is_trivially_copyable_v<T>
    void put(const std::vector<T>& values) {
        put(static_cast<std::uint32_t>(values.size()));
        bytes_.append(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(T));
    }

    /// Throws an Error if too few bytes are left.
    template <class T>
        requires std::is_trivially_copyable_v<T>
    void take(T& value) {
        std::memcpy(&value, advance(sizeof value), sizeof value);
    }

    template <class T>
        requires std::is_trivially_copyable_v<T>
    void take(std::vector<T>& values) {
        std::uint32_t count = 0;
        take(count);
        const char* source = advance(count * sizeof(T));
        values.resize(count);
        if (count > 0) std::memcpy(values.data(), source, count * sizeof(T));
    }

    const std::string& bytes() const { return bytes_; }

private:
    const char* advance(std::size_t count);

    std::string bytes_;
    std::size_t taken_ = 0;
};

/// One file an entry. Different entries may be fetched from different threads at once.
class Cache {
public:
    /// The user's cache, whose entries go stale whenever the program is built again.
    Cache();

    /// Entries that were written under another `version` are stale.
    Cache(std::filesystem::path folder, std::string version);

    /// The same folder, with entries that also go stale when `input` changes. It suits large entries, which
    /// would pile up if each input had a name of its own.
    Cache depending_on(std::string_view input) const { return {folder_, version_ + std::string(input)}; }

    /// What `build` returned the last time it ran for `name`. The name is a file's, and must spell out
    /// everything but the program's code that the result depends on: see `digest`.
    Blob fetch(std::string_view name, const std::function<Blob()>& build) const;

private:
    std::filesystem::path folder_;
    std::string version_;
};

/// Sixteen hexadecimal digits that stand for `bytes` in an entry's name.
std::string digest(std::string_view bytes);

}  // namespace recess::gfx
