#pragma once

#include <cstdint>

namespace recess {

/// A stream of random numbers that is the same everywhere, unlike the standard library's distributions. It is
/// a counter put through an integer hash (the finaliser of MurmurHash3), so its whole state is one word.
/// Never draw twice in one argument list: compilers evaluate arguments in different orders.
struct Random {
    std::uint32_t counter = 0;

    /// One of many unrelated streams of `seed`.
    static constexpr Random stream(std::uint32_t seed, std::uint32_t index) {
        return {scramble(scramble(seed) + scramble(~index))};
    }

    constexpr std::uint32_t next() {
        counter += 0x9E3779B9U;  // Odd, so the counter visits every value.
        return scramble(counter);
    }

    /// From 0 up to, but never, 1.
    constexpr float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }
    constexpr float between(float low, float high) { return low + (high - low) * unit(); }
    constexpr float spread(float half_width) { return between(-half_width, half_width); }
    constexpr bool chance(float probability) { return unit() < probability; }
    constexpr int below(int count) {
        return static_cast<int>(std::uint64_t{next()} * static_cast<std::uint64_t>(count) >> 32);
    }

    /// Bell-shaped about 0 with standard deviation `sigma`, and never past three of them.
    constexpr float bell(float sigma) {
        float sum = 0;
        for (int i = 0; i < 3; ++i) sum += spread(sigma);  // Each has variance sigma² / 3.
        return sum;
    }

    static constexpr std::uint32_t scramble(std::uint32_t x) {
        x = (x ^ x >> 16) * 0x85EBCA6BU;
        x = (x ^ x >> 13) * 0xC2B2AE35U;
        return x ^ x >> 16;
    }
};

}  // namespace recess
