#include <schema/schema.hpp>

#include <algorithm>
#include <cmath>

#include "quantiser.hpp"
#include "storage.hpp"

namespace schema {
namespace {

/// Precisions stay well inside a float's exponents, so that no rounding step overflows or goes subnormal.
constexpr int largest_precision_exponent = 60;
/// A value counted in steps of its precision fits a double and a 64-bit integer exactly.
constexpr double most_steps = 0x1p53;

double power_of_two_below(double precision) {
    if (!(precision > 0)) return 0;
    return std::ldexp(
        1.0, std::clamp(std::ilogb(precision), -largest_precision_exponent, largest_precision_exponent));
}

/// Moves a scalar's limits inwards to values that it can hold, so that clamping and rounding cannot undo each
/// other.
void settle_limits(Node& node) {
    Spec& spec = node.spec;
    spec.precision = node.kind == Kind::real ? power_of_two_below(spec.precision) : 0;
    double lowest = lowest_of(node.storage);
    double highest = node.kind == Kind::boolean ? 1 : highest_of(node.storage);
    if (spec.precision > 0) {
        highest = most_steps * spec.precision;
        lowest = -highest;
    }
    const bool ranged = node.kind == Kind::integer || node.kind == Kind::real;
    spec.min = ranged && spec.min > lowest ? std::min(spec.min, highest) : lowest;
    spec.max = ranged && spec.max < highest ? spec.max : highest;
    if (const double step = node.kind == Kind::real ? spec.precision : 1; step > 0) {
        spec.min = std::ceil(spec.min / step) * step;
        spec.max = std::floor(spec.max / step) * step;
    }
    spec.max = std::max(spec.min, spec.max);
    for (double* limit : {&spec.min, &spec.max}) {
        if (node.storage == Storage::f32) *limit = static_cast<float>(*limit);
        if (*limit == 0) *limit = 0;  // Drops the sign of a negative zero.
    }
}

void settle(Node& node) {
    if (node.is_scalar()) settle_limits(node);
    for (Node& child : node.children) {
        if (node.kind == Kind::array || node.kind == Kind::list) child.name.clear();
        if (node.kind == Kind::list || node.kind == Kind::variant) child.defaults.resize(child.size);
        settle(child);
    }
}

}  // namespace

Schema::Schema() : Schema(Node{}, 1) {}

Schema::Schema(Node root, std::size_t alignment) : alignment_(alignment) {
    root.defaults.resize(root.size);
    settle(root);
    root_ = std::make_shared<const Node>(std::move(root));
    quantiser_ = std::make_shared<const Quantiser>(*root_);
}

void Schema::quantise(void* value) const {
    quantiser_->run(static_cast<std::byte*>(value));
}

}  // namespace schema
