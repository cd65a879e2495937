#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <schema/schema.hpp>

namespace schema {

inline constexpr std::size_t block_bytes = 16;

/// A schema flattened so that a value is quantised sixteen bytes at a time. Fields that do not fit the
/// blocks, such as doubles and variants, are walked one by one to the same result.
class Schema::Quantiser {
public:
    struct Field {
        const Node* node;
        std::size_t offset;
    };

    /// Four words. One that is not a float of this block has every limit zero and all its `keep` bits set.
    struct alignas(block_bytes) FloatBlock {
        std::array<float, 4> min{};
        std::array<float, 4> max{};
        std::array<float, 4> rounder{};
        std::array<std::int32_t, 4> keep{-1, -1, -1, -1};
        std::size_t offset = 0;
    };

    /// Integers of one width. One is in range when `value - min`, wrapping round, is at most `span`. Both are
    /// kept with their top bit flipped, which makes that a signed comparison: the only kind that SSE2 has.
    template <class T>
    struct alignas(block_bytes) RangeBlock {
        static constexpr T top_bit = T{1} << (8 * sizeof(T) - 1);

        RangeBlock() { span.fill(top_bit - 1); }

        std::array<T, block_bytes / sizeof(T)> min{};
        std::array<T, block_bytes / sizeof(T)> span{};
        std::size_t offset = 0;
    };

    explicit Quantiser(const Node& root);

    void run(std::byte* value) const;

private:
    std::vector<FloatBlock> floats_;
    std::vector<RangeBlock<std::uint8_t>> ranges8_;
    std::vector<RangeBlock<std::uint16_t>> ranges16_;
    std::vector<RangeBlock<std::uint32_t>> ranges32_;
    std::vector<Field> ranged_;  ///< The integers in the range blocks, clamped only when one is out of range.
    std::vector<Field> others_;
};

}  // namespace schema
