#include "gfx/sdf/cache.hpp"

#include <fmt/core.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <optional>
#include <system_error>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"

namespace recess::gfx {
namespace {

constexpr std::size_t max_cache_entry_bytes = std::size_t{256} << 20;
constexpr std::size_t digest_length = 16;

/// Generators are code, so any new build may make different meshes. Nobody has to remember to raise a number.
std::string program_version() {
    const std::filesystem::path program = "/proc/self/exe";
    std::error_code unknown;
    const auto size = std::filesystem::file_size(program, unknown);
    const auto written = std::filesystem::last_write_time(program, unknown);
    return fmt::format("{} {}", size, written.time_since_epoch().count());
}

/// An entry's file is this seal and then its content.
std::string seal_of(std::string_view version, std::string_view content) {
    return digest(version) + digest(content);
}

std::optional<Blob> read_cache_entry(const std::filesystem::path& path, std::string_view version) {
    try {
        std::string bytes = read_file(path, max_cache_entry_bytes);
        const std::string seal = bytes.substr(0, 2 * digest_length);
        bytes.erase(0, seal.size());
        if (seal != seal_of(version, bytes)) return std::nullopt;
        return Blob(std::move(bytes));
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

const char* Blob::advance(std::size_t count) {
    if (count > bytes_.size() - taken_)
        throw Error("A cache entry ends {} bytes early.", count - (bytes_.size() - taken_));
    return bytes_.data() + std::exchange(taken_, taken_ + count);
}

Cache::Cache() : Cache(user_cache_folder() / "generated", program_version()) {}

Cache::Cache(std::filesystem::path folder, std::string version)
    : folder_(std::move(folder)), version_(std::move(version)) {}

Blob Cache::fetch(std::string_view name, const std::function<Blob()>& build) const {
    const std::filesystem::path path = folder_ / name;
    if (std::optional<Blob> kept = read_cache_entry(path, version_)) return std::move(*kept);
    Blob built = build();
    try {
        write_file(path, seal_of(version_, built.bytes()) + built.bytes());
    } catch (const Error&) {
        // A full or read-only disk costs only time at the next start.
    }
    return built;
}

std::string digest(std::string_view bytes) {
    return fmt::format("{:016x}", XXH64(bytes.data(), bytes.size(), 0));
}

}  // namespace recess::gfx
