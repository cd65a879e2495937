#include "codec/table_codec.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "codec/range_coder.hpp"

namespace replay::codec {
namespace {

struct AdaptiveBit {
    Probability one = even_chance;
    std::uint8_t seen = 0;

    template <class Coder>
    bool code(Coder& coder, bool bit) {
        bit = coder.code(bit, one);
        one = static_cast<Probability>(one + ((bit ? 65504 : 32) - one) / (seen + 2));
        if (seen < 250) ++seen;
        return bit;
    }
};

struct NumberModel {
    std::array<AdaptiveBit, 65> longer;

    template <class Coder>
    std::uint64_t code(Coder& coder, std::uint64_t value) {
        const std::uint64_t folded = value << 1U ^ (0 - (value >> 63U));
        unsigned width = 0;
        while (width < 64 && longer[width].code(coder, folded >> width != 0)) ++width;
        std::uint64_t result = width > 0 ? 1 : 0;
        for (unsigned bit = width; bit-- > 1;)
            result = result << 1U | coder.code((folded >> (bit - 1) & 1U) != 0, even_chance);
        return result >> 1U ^ (0 - (result & 1U));
    }
};

template <class Coder>
void code_table(Coder& coder, std::size_t columns, Table& table) {
    AdaptiveBit still;
    NumberModel first;
    std::array<NumberModel, 8> changes;
    for (std::size_t c = 0; c < columns; ++c) {
        const std::span<std::int64_t> codes = table[c];
        std::uint64_t value = first.code(coder, static_cast<std::uint64_t>(codes[0]));
        if (still.code(coder, std::ranges::count(codes, codes[0]) == std::ssize(codes))) {
            std::ranges::fill(codes, static_cast<std::int64_t>(value));
            continue;
        }
        codes[0] = static_cast<std::int64_t>(value);
        std::uint64_t slope = 0;
        std::uint64_t miss = 0;
        for (std::int64_t& code : codes.subspan(1)) {
            const std::uint64_t size = std::min<std::uint64_t>(std::min(miss, 0 - miss), 127);
            miss =
                changes[std::bit_width(size)].code(coder, static_cast<std::uint64_t>(code) - value - slope);
            slope += miss;
            value += slope;
            code = static_cast<std::int64_t>(value);
        }
    }
}

}  // namespace

void encode_table(std::span<const Column> columns, double /*tick_rate*/, Table& table, Bytes& out) {
    RangeEncoder encoder(out);
    code_table(encoder, columns.size(), table);
    encoder.finish();
}

bool decode_table(std::span<const Column> columns, double /*tick_rate*/, std::span<const std::byte> bytes,
                  Table& table) {
    RangeDecoder decoder(bytes);
    code_table(decoder, columns.size(), table);
    return decoder.used_all();
}

}  // namespace replay::codec
