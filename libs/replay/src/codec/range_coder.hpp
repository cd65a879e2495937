#pragma once

// A binary arithmetic coder. Both directions have one signature, `code(bit, probability)`, which returns the
// bit, so that a model is written once and cannot differ between them. The decoder ignores the bit that it is
// given.

#include <cstdint>
#include <span>

#include <replay/types.hpp>

namespace replay::codec {

/// The chance of a 1, out of 65536; never 0.
using Probability = std::uint16_t;
inline constexpr Probability even_chance = 1U << 15U;

/// The interval that both sides narrow. Its settled leading bytes are shifted out, so no carry ever arises.
class Interval {
protected:
    std::uint32_t split(Probability one) const {
        return low_ + static_cast<std::uint32_t>(std::uint64_t{high_ - low_} * one >> 16U);
    }
    void narrow(bool bit, std::uint32_t middle) {
        high_ = bit ? middle : high_;
        low_ = bit ? low_ : middle + 1;
    }
    bool top_byte_settled() const { return (low_ ^ high_) >> 24U == 0; }
    std::byte shift() {
        const auto top = static_cast<std::byte>(high_ >> 24U);
        low_ <<= 8U;
        high_ = high_ << 8U | 0xFFU;
        return top;
    }

private:
    std::uint32_t low_ = 0;
    std::uint32_t high_ = UINT32_MAX;
};

class RangeEncoder : Interval {
public:
    static constexpr bool decodes = false;

    explicit RangeEncoder(Bytes& out) : out_(out) {}

    bool code(bool bit, Probability one) {
        narrow(bit, split(one));
        while (top_byte_settled()) out_.push_back(shift());
        return bit;
    }

    /// The top byte of the upper end, followed by the zeros that a decoder supplies, lies inside the
    /// interval.
    void finish() { out_.push_back(shift()); }

private:
    Bytes& out_;
};

class RangeDecoder : Interval {
public:
    static constexpr bool decodes = true;

    explicit RangeDecoder(std::span<const std::byte> bytes) : bytes_(bytes) {
        for (std::size_t i = 0; i < sizeof value_; ++i) pull();
    }

    bool code(bool /*unknown*/, Probability one) {
        const std::uint32_t middle = split(one);
        const bool bit = value_ <= middle;
        narrow(bit, middle);
        for (; top_byte_settled(); pull()) shift();
        return bit;
    }

    /// Whether it has read just what an encoder of the same bits wrote.
    bool used_all() const { return next_ == bytes_.size() + sizeof value_ - 1; }

private:
    void pull() {
        value_ = value_ << 8U | (next_ < bytes_.size() ? static_cast<std::uint32_t>(bytes_[next_]) : 0);
        ++next_;
    }

    std::span<const std::byte> bytes_;
    std::size_t next_ = 0;
    std::uint32_t value_ = 0;
};

}  // namespace replay::codec
