#pragma once

// Adaptive models of bits and of whole numbers. They start blank in each chunk, so they must learn from few
// samples.

#include <array>
#include <bit>
#include <cstdint>

#include "codec/range_coder.hpp"

namespace replay::codec {

/// Codes are added and subtracted modulo 2^64, so any two have a difference.
inline std::int64_t wrapping_add(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
}

inline std::int64_t wrapping_subtract(std::int64_t a, std::int64_t b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) - static_cast<std::uint64_t>(b));
}

inline std::uint64_t magnitude(std::int64_t value) {
    return static_cast<std::uint64_t>(value < 0 ? wrapping_subtract(0, value) : value);
}

/// The bits that a magnitude needs: 0 for 0.
inline unsigned width_of(std::uint64_t value) {
    return static_cast<unsigned>(std::bit_width(value));
}

/// The running mean of the bits seen, which forgets slowly once it has seen many.
class BitModel {
public:
    Probability one() const { return one_; }

    void learn(bool bit) {
        const int target = bit ? 65536 - never : never;
        one_ = static_cast<Probability>(one_ + ((target - one_) * rates[seen_] >> 15));
        if (seen_ + 1U < rates.size()) ++seen_;
    }

    template <class Coder>
    bool code(Coder& coder, bool bit) {
        bit = coder.code(bit, one_);
        learn(bit);
        return bit;
    }

private:
    static constexpr int never = 32;  ///< Bounds the cost of a surprise at 11 bits.
    /// 1 / (n + 1.5), out of 2^15.
    static constexpr std::array<std::int16_t, 256> rates = [] {
        std::array<std::int16_t, 256> table{};
        for (int n = 0; n < 256; ++n) table[n] = static_cast<std::int16_t>(65536 / (2 * n + 3));
        return table;
    }();

    Probability one_ = even_chance;
    std::uint8_t seen_ = 0;
};

/// A number is coded as: is it not zero, is it negative, its width in unary, and the bits below its top one.
struct NumberModel {
    static constexpr std::size_t nonzero = 0;
    static constexpr std::size_t negative = 1;
    static constexpr std::size_t wider_than(unsigned width) { return 1 + width; }

    std::array<BitModel, 65> bits;
};

/// Takes the mean of two models' chances: one that is shared widely and learns soon, and one that is
/// specific.
template <class Coder>
std::int64_t code_number(Coder& coder, NumberModel& broad, NumberModel& narrow, std::int64_t value) {
    const auto decide = [&](std::size_t question, bool bit) {
        BitModel& a = broad.bits[question];
        BitModel& b = narrow.bits[question];
        bit = coder.code(bit, static_cast<Probability>((a.one() + b.one()) / 2));
        a.learn(bit);
        b.learn(bit);
        return bit;
    };
    if (!decide(NumberModel::nonzero, value != 0)) return 0;
    const bool negative = decide(NumberModel::negative, value < 0);
    const std::uint64_t size = magnitude(value);
    unsigned width = 1;
    while (width < 64 && decide(NumberModel::wider_than(width), size >> width != 0)) ++width;
    std::uint64_t coded = 1;
    while (--width > 0)
        coded = coded << 1U | (coder.code((size >> (width - 1) & 1U) != 0, even_chance) ? 1U : 0U);
    return static_cast<std::int64_t>(negative ? 0 - coded : coded);
}

}  // namespace replay::codec
