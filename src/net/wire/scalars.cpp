#include "net/wire/scalars.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace recess::net {
namespace {

using schema::Kind;
using schema::Node;

static_assert(std::endian::native == std::endian::little, "Raw scalars are sent as they lie in memory.");

/// Whether a double cannot count its steps.
bool is_raw(const Node& scalar) {
    if (scalar.kind != Kind::real) return scalar.size == 8;
    return scalar.spec.precision == 0 || (scalar.spec.max - scalar.spec.min) / scalar.spec.precision > 0x1p52;
}

double step_of(const Node& scalar) {
    return scalar.kind == Kind::real ? scalar.spec.precision : 1;
}

std::uint64_t steps_to(const Node& scalar, double value) {
    return static_cast<std::uint64_t>((value - scalar.spec.min) / step_of(scalar));
}

void collect_scalars(const Node& node, std::size_t offset, std::vector<ScalarField>& fields) {
    if (node.is_scalar()) return fields.push_back({&node, offset});
    if (node.kind == Kind::variant) return;
    const std::size_t copies = node.kind == Kind::structure ? 1 : node.capacity;
    for (const Node& child : node.children) {
        for (std::size_t i = 0; i < copies; ++i)
            collect_scalars(child, offset + child.offset + i * child.size, fields);
    }
}

}  // namespace

int code_bits(const Node& scalar) {
    if (scalar.kind == Kind::enumeration)
        return static_cast<int>(std::bit_width(scalar.enumerators.size() - 1));
    return static_cast<int>(is_raw(scalar) ? 8 * scalar.size
                                           : std::bit_width(steps_to(scalar, scalar.spec.max)));
}

std::uint64_t to_code(const Node& scalar, const void* at) {
    if (scalar.kind == Kind::enumeration) {
        const schema::Enumerator* chosen = scalar.enumerator(scalar.get_integer(at));
        return chosen != nullptr ? chosen - scalar.enumerators.data() : 0;
    }
    if (!is_raw(scalar))
        return steps_to(scalar, std::clamp(scalar.get(at), scalar.spec.min, scalar.spec.max));
    std::uint64_t raw = 0;
    std::memcpy(&raw, at, scalar.size);
    return raw;
}

void from_code(const Node& scalar, std::uint64_t code, void* at) {
    if (scalar.kind == Kind::enumeration) {
        scalar.set_integer(
            at, scalar.enumerators[std::min<std::size_t>(code, scalar.enumerators.size() - 1)].value);
    } else if (is_raw(scalar)) {
        std::memcpy(at, &code, scalar.size);
    } else {
        scalar.set(at, scalar.spec.min + static_cast<double>(code) * step_of(scalar));
    }
}

std::vector<ScalarField> scalar_fields(const Node& root) {
    std::vector<ScalarField> fields;
    collect_scalars(root, 0, fields);
    return fields;
}

}  // namespace recess::net
