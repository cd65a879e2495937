#include "quantiser.hpp"

#include <algorithm>
#include <cmath>

#include "storage.hpp"

namespace schema {
namespace {

/// Floats from 2^23 to 2^24 are one apart, so adding 1.5 * 2^23 steps and taking them away again rounds any
/// value within 2^22 steps of zero to a whole step, ties to even, and gives a positive zero.
constexpr double rounder_steps = 0x1.8p23;
constexpr double most_rounded_steps = 0x1p22;

void quantise_scalar(const Node& node, std::byte* at) {
    const Spec& spec = node.spec;
    const double given = node.get(at);
    double value = std::clamp(std::isnan(given) ? 0 : given, spec.min, spec.max);
    if (spec.precision > 0) value = std::nearbyint(value / spec.precision) * spec.precision;
    // An integer in range is left alone, as a double would lose the low bits of a large one.
    if (node.kind == Kind::real || value != given) node.set(at, value == 0 ? 0 : value);
}

void quantise_tree(const Node& node, std::byte* at) {
    if (node.kind == Kind::real || node.kind == Kind::integer) {
        quantise_scalar(node, at);
    } else if (node.kind == Kind::variant) {
        if (const Node* held = node.alternative(at)) quantise_tree(*held, held->in(at));
    } else {
        const std::size_t count = node.kind == Kind::structure ? 1 : node.capacity;
        for (const Node& child : node.children) {
            for (std::size_t i = 0; i < count; ++i) quantise_tree(child, child.in(at, i));
        }
    }
}

/// Every real, variant and integer with a range of its own, unused list slots included.
template <class Field>
void gather_fields(const Node& node, std::size_t offset, std::vector<Field>& fields) {
    const bool ranged = node.kind == Kind::integer &&
                        (node.spec.min > lowest_of(node.storage) || node.spec.max < highest_of(node.storage));
    if (ranged || node.kind == Kind::real || node.kind == Kind::variant) {
        fields.push_back({&node, offset});
        return;
    }
    const std::size_t count = node.kind == Kind::structure ? 1 : node.capacity;
    for (const Node& child : node.children) {
        for (std::size_t i = 0; i < count; ++i)
            gather_fields(child, offset + child.offset + i * child.size, fields);
    }
}

/// The block that holds `offset`, given offsets in rising order. The last one ends where the value does.
template <class Block>
Block& block_for(std::vector<Block>& blocks, std::size_t offset, std::size_t width, std::size_t value_size) {
    if (blocks.empty() || offset >= blocks.back().offset + block_bytes) {
        blocks.emplace_back().offset = std::min(offset, (value_size - block_bytes) / width * width);
    }
    return blocks.back();
}

template <class Block>
void add_range(std::vector<Block>& blocks, const Node& node, std::size_t offset, std::size_t value_size) {
    using T = typename decltype(Block::min)::value_type;
    Block& block = block_for(blocks, offset, sizeof(T), value_size);
    const std::size_t lane = (offset - block.offset) / sizeof(T);
    block.min[lane] = static_cast<T>(static_cast<std::int64_t>(node.spec.min) ^ Block::top_bit);
    block.span[lane] = static_cast<T>(static_cast<T>(node.spec.max - node.spec.min) ^ Block::top_bit);
}

#if defined(__GNUC__)
constexpr bool has_vectors = true;

template <class T>
struct VectorOf {
    using Type [[gnu::vector_size(block_bytes)]] = T;
};
using Floats = VectorOf<float>::Type;
using Words = VectorOf<std::int32_t>::Type;

template <class Block>
void round_floats(const std::vector<Block>& blocks, std::byte* value) {
    for (const Block& block : blocks) {
        std::byte* const at = value + block.offset;
        const auto bits = load<Words>(at);
        const auto min = load<Floats>(&block.min);
        const auto max = load<Floats>(&block.max);
        const auto rounder = load<Floats>(&block.rounder);
        auto x = std::bit_cast<Floats>(bits);
        x = std::bit_cast<Floats>(bits & (x == x));  // NOLINT(misc-redundant-expression): false for NaN.
        x = min < x ? x : min;
        x = x < max ? x : max;
        x = (x + rounder) - rounder;
        store(at, std::bit_cast<Words>(x) | (bits & load<Words>(&block.keep)));
    }
}

/// Has a bit set if any integer is out of range.
template <class Block>
Words find_strays(const std::vector<Block>& blocks, const std::byte* value) {
    using T = typename decltype(Block::min)::value_type;
    using Lanes = typename VectorOf<T>::Type;
    using SignedLanes = typename VectorOf<std::make_signed_t<T>>::Type;
    Words strays{};
    for (const Block& block : blocks) {
        const Lanes above_min = load<Lanes>(value + block.offset) - load<Lanes>(&block.min);
        strays |=
            std::bit_cast<Words>(std::bit_cast<SignedLanes>(above_min) > load<SignedLanes>(&block.span));
    }
    return strays;
}

bool any(Words words) {
    return (words[0] | words[1] | words[2] | words[3]) != 0;
}
#else
// Without vector types no block is made, and every field is walked.
constexpr bool has_vectors = false;
void round_floats(const auto& /*blocks*/, std::byte* /*value*/) {}
int find_strays(const auto& /*blocks*/, const std::byte* /*value*/) {
    return 0;
}
bool any(int strays) {
    return strays != 0;
}
#endif

bool fits_block(const Node& node, std::size_t offset, std::size_t value_size) {
    if (!has_vectors || value_size < block_bytes) return false;
    if (!node.is_scalar() || node.size > 4 || offset % node.size != 0) return false;
    const Spec& spec = node.spec;
    return spec.precision == 0 || std::max(-spec.min, spec.max) <= most_rounded_steps * spec.precision;
}

}  // namespace

Schema::Quantiser::Quantiser(const Node& root) {
    std::vector<Field> fields;
    gather_fields(root, 0, fields);
    std::ranges::stable_sort(fields, {}, &Field::offset);
    for (const auto& [node, offset] : fields) {
        if (!fits_block(*node, offset, root.size)) {
            others_.push_back({node, offset});
        } else if (node->kind == Kind::real) {
            FloatBlock& block = block_for(floats_, offset, sizeof(float), root.size);
            const std::size_t lane = (offset - block.offset) / sizeof(float);
            block.min[lane] = static_cast<float>(node->spec.min);
            block.max[lane] = static_cast<float>(node->spec.max);
            block.rounder[lane] = static_cast<float>(rounder_steps * node->spec.precision);
            block.keep[lane] = 0;
        } else {
            ranged_.push_back({node, offset});
            if (node->size == 1) add_range(ranges8_, *node, offset, root.size);
            if (node->size == 2) add_range(ranges16_, *node, offset, root.size);
            if (node->size == 4) add_range(ranges32_, *node, offset, root.size);
        }
    }
}

void Schema::Quantiser::run(std::byte* value) const {
    if (any(find_strays(ranges8_, value) | find_strays(ranges16_, value) | find_strays(ranges32_, value))) {
        for (const Field& field : ranged_) quantise_scalar(*field.node, value + field.offset);
    }
    round_floats(floats_, value);
    for (const Field& field : others_) quantise_tree(*field.node, value + field.offset);
}

}  // namespace schema
