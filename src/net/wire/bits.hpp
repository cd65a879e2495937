#pragma once

// Bits are packed from the low end of each byte, and a value's low bit goes first.

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace recess::net {

using Bytes = std::span<const std::uint8_t>;
using Buffer = std::vector<std::uint8_t>;

/// Appends to a buffer, from its next whole byte.
class BitWriter {
public:
    explicit BitWriter(Buffer& out) : out_(out) {}

    /// The low `count` bits, up to 64.
    void bits(std::uint64_t value, int count);
    /// An exponential Golomb code: 1 bit for 0, 3 up to 2, 5 up to 6, and so on.
    void number(std::uint32_t value);
    /// As the `number` that counts 0, −1, 1, −2, 2 …
    void signed_number(std::int32_t value);
    /// Its length, in as many bits as `max` needs, and then its bytes from the next whole byte.
    void blob(Bytes bytes, std::size_t max);

private:
    Buffer& out_;
    int free_bits_ = 0;  ///< In the last byte.
};

/// Reads any bytes safely. After a failure every read gives zeros, so a parser checks `ok` once, at its end.
class BitReader {
public:
    explicit BitReader(Bytes bytes) : bytes_(bytes) {}

    std::uint64_t bits(int count);
    std::uint32_t number();
    std::int32_t signed_number();
    /// Points into the reader's bytes.
    Bytes blob(std::size_t max);
    /// From the next whole byte on.
    Bytes rest() const { return bytes_.subspan((position_ + 7) / 8); }

    /// Fails unless `condition` holds, and returns whether all is still well.
    bool require(bool condition) { return ok_ = ok_ && condition; }
    bool ok() const { return ok_; }

private:
    Bytes bytes_;
    std::size_t position_ = 0;  ///< In bits.
    bool ok_ = true;
};

}  // namespace recess::net
