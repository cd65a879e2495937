#pragma once

// The format's smallest parts: little-endian numbers, varints and strings.

#include <bit>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

#include <replay/types.hpp>

namespace replay::format {

static_assert(std::endian::native == std::endian::little,
              "Fixed-width numbers are copied as they lie in memory.");

using ByteView = std::span<const std::byte>;

class Output {
public:
    explicit Output(Bytes& bytes) : bytes_(bytes) {}

    void raw(ByteView bytes) { bytes_.insert(bytes_.end(), bytes.begin(), bytes.end()); }

    template <class T>
    void fixed(T value) {
        bytes_.resize(bytes_.size() + sizeof value);
        std::memcpy(&bytes_[bytes_.size() - sizeof value], &value, sizeof value);
    }

    void varint(std::uint64_t value) {
        for (; value >= 0x80; value >>= 7U) bytes_.push_back(static_cast<std::byte>(value | 0x80U));
        bytes_.push_back(static_cast<std::byte>(value));
    }

    void signed_varint(std::int64_t value) {
        varint(static_cast<std::uint64_t>(value) << 1U ^ static_cast<std::uint64_t>(value >> 63));
    }

    void sized(ByteView bytes) {
        varint(bytes.size());
        raw(bytes);
    }

    void string(std::string_view text) { sized(std::as_bytes(std::span(text))); }

private:
    Bytes& bytes_;
};

/// Reads untrusted bytes. The first failure sticks and every later read gives zero, so callers test once, at
/// the end.
class Input {
public:
    explicit Input(ByteView bytes) : rest_(bytes) {}

    bool ok() const { return static_cast<bool>(status_); }
    ByteView rest() const { return rest_; }

    void fail(Fault fault, std::string message) {
        if (status_) status_ = Error{fault, std::move(message)};
        rest_ = {};
    }

    void require(bool condition) {
        if (!condition && ok()) fail(Fault::damaged, "a record is malformed");
    }

    /// How reading went, given that nothing should be left.
    Status finish() {
        require(rest_.empty());
        return status_;
    }

    ByteView raw(std::size_t count) {
        require(count <= rest_.size());
        if (!ok()) return {};
        const ByteView taken = rest_.first(count);
        rest_ = rest_.subspan(count);
        return taken;
    }

    template <class T>
    T fixed() {
        T value{};
        if (const ByteView bytes = raw(sizeof value); ok()) std::memcpy(&value, bytes.data(), sizeof value);
        return value;
    }

    std::uint64_t varint() {
        std::uint64_t value = 0;
        for (unsigned shift = 0; shift < 64; shift += 7) {
            const std::uint64_t byte = fixed<std::uint8_t>();
            value |= (byte & 0x7FU) << shift;
            if (byte < 0x80) return ok() ? value : 0;
        }
        require(false);
        return 0;
    }

    std::int64_t signed_varint() {
        const std::uint64_t folded = varint();
        return static_cast<std::int64_t>(folded >> 1U ^ (0 - (folded & 1U)));
    }

    /// A varint that counts `what`, such as "markers".
    std::size_t count(std::size_t limit, std::string_view what) {
        const std::uint64_t claimed = varint();
        if (claimed <= limit) return static_cast<std::size_t>(claimed);
        fail(Fault::past_limits, "it claims " + std::to_string(claimed) + ' ' + std::string(what) +
                                     ", past the limit of " + std::to_string(limit));
        return 0;
    }

    ByteView sized(std::size_t limit) { return raw(count(limit, "bytes in one item")); }

    std::string string(std::size_t limit) {
        const ByteView bytes = sized(limit);
        return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
    }

private:
    ByteView rest_;
    Status status_;
};

}  // namespace replay::format
