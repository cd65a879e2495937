#include "net/wire/bits.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <limits>

namespace recess::net {
namespace {

int length_bits(std::size_t max) {
    return static_cast<int>(std::bit_width(max));
}

}  // namespace

void BitWriter::bits(std::uint64_t value, int count) {
    while (count > 0) {
        if (free_bits_ == 0) {
            out_.push_back(0);
            free_bits_ = 8;
        }
        const int taken = std::min(count, free_bits_);
        out_.back() |= static_cast<std::uint8_t>((value & ((1U << taken) - 1)) << (8 - free_bits_));
        value >>= taken;
        count -= taken;
        free_bits_ -= taken;
    }
}

void BitWriter::number(std::uint32_t value) {
    const std::uint64_t code = std::uint64_t{value} + 1;
    const int tail = static_cast<int>(std::bit_width(code)) - 1;
    bits(std::uint64_t{1} << tail, tail + 1);
    bits(code, tail);
}

void BitWriter::signed_number(std::int32_t value) {
    number(static_cast<std::uint32_t>(value) << 1 ^ static_cast<std::uint32_t>(value >> 31));
}

void BitWriter::blob(Bytes bytes, std::size_t max) {
    assert(bytes.size() <= max);
    bits(bytes.size(), length_bits(max));
    out_.insert(out_.end(), bytes.begin(), bytes.end());
    free_bits_ = 0;
}

std::uint64_t BitReader::bits(int count) {
    if (!require(position_ + count <= bytes_.size() * 8)) return 0;
    std::uint64_t value = 0;
    for (int done = 0; done < count;) {
        const int used = static_cast<int>(position_ % 8);
        const int taken = std::min(count - done, 8 - used);
        value |= std::uint64_t{bytes_[position_ / 8] >> used & ((1U << taken) - 1)} << done;
        position_ += taken;
        done += taken;
    }
    return value;
}

std::uint32_t BitReader::number() {
    int tail = 0;
    while (bits(1) == 0) {
        if (!require(++tail <= 32)) return 0;
    }
    const std::uint64_t value = (std::uint64_t{1} << tail | bits(tail)) - 1;
    return require(value <= std::numeric_limits<std::uint32_t>::max()) ? static_cast<std::uint32_t>(value)
                                                                       : 0;
}

std::int32_t BitReader::signed_number() {
    const std::uint32_t code = number();
    return static_cast<std::int32_t>(code >> 1 ^ (0 - (code & 1)));
}

Bytes BitReader::blob(std::size_t max) {
    const std::size_t size = bits(length_bits(max));
    const std::size_t start = (position_ + 7) / 8;
    if (!require(size <= max && start + size <= bytes_.size())) return {};
    position_ = (start + size) * 8;
    return bytes_.subspan(start, size);
}

}  // namespace recess::net
