#include "net/wire/input_codec.hpp"

#include <algorithm>
#include <cstring>

#include "core/error.hpp"
#include "net/wire/datagram.hpp"

namespace recess::net {
namespace {

bool is_flat(const schema::Node& node) {
    if (node.is_scalar()) return code_bits(node) <= 32;
    const bool fixed = node.kind == schema::Kind::structure || node.kind == schema::Kind::array;
    return fixed && std::ranges::all_of(node.children, is_flat);
}

std::uint32_t code_in(const ScalarField& field, const void* input) {
    return static_cast<std::uint32_t>(to_code(*field.node, field.in(input)));
}

}  // namespace

InputCodec::InputCodec(const Rules& rules)
    : schema_(rules.schemas().input),
      fields_(scalar_fields(schema_.root())),
      neutral_(schema_.defaults().data(), schema_.size()) {
    schema_.quantise(neutral_.data());
    std::size_t worst_bits = 16;  // For the count.
    for (const ScalarField& field : fields_) worst_bits += 2 * code_bits(*field.node) + 1;
    if (!is_flat(schema_.root()) || worst_bits * max_seats > max_tick_bytes * 8) {
        throw Error(
            "{} cannot be played online: its Input must be plain numbers, flags and choices, with "
            "ranges that add up to about 100 bits at most",
            rules.info().title);
    }
}

void InputCodec::write(const void* before, const void* input, BitWriter& out) const {
    const auto same = [&](const ScalarField& field) {
        return std::memcmp(field.in(before), field.in(input), field.node->size) == 0;
    };
    std::size_t count = fields_.size();
    while (count > 0 && same(fields_[count - 1])) --count;
    out.number(static_cast<std::uint32_t>(count));
    for (const ScalarField& field : std::span(fields_).first(count)) {
        out.signed_number(static_cast<std::int32_t>(code_in(field, input) - code_in(field, before)));
    }
}

void InputCodec::read(BitReader& in, void* input) const {
    const std::size_t count = in.number();
    if (!in.require(count <= fields_.size()) || count == 0) return;
    for (const ScalarField& field : std::span(fields_).first(count)) {
        const auto change = static_cast<std::uint32_t>(in.signed_number());
        if (change != 0) from_code(*field.node, code_in(field, input) + change, field.in(input));
    }
    schema_.quantise(input);
}

}  // namespace recess::net
