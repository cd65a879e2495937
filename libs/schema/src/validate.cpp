#include <charconv>
#include <cmath>

#include <schema/schema.hpp>

#include "storage.hpp"
#include "utf8.hpp"

namespace schema {
namespace {

using Verdict = std::optional<Violation>;

Verdict check(const Node& node, const void* at);

/// Prints a float as its own type would, so that 0.1F does not show as 0.10000000149011612.
std::string shown(const Node& node, double number) {
    std::array<char, 32> digits;
    char* const last = digits.data() + digits.size();
    const auto result = node.storage == Storage::f32
                            ? std::to_chars(digits.data(), last, static_cast<float>(number))
                            : std::to_chars(digits.data(), last, number);
    return {digits.data(), result.ptr};
}

Verdict check_range(const Node& node, const void* at) {
    const double value = node.get(at);
    if (value >= node.spec.min && value <= node.spec.max) return {};
    if (!std::isfinite(value)) return Violation{"", "is not a finite number"};
    return Violation{"", "is " + shown(node, value) + ", outside " + shown(node, node.spec.min) + " to " +
                             shown(node, node.spec.max)};
}

Verdict check_enumeration(const Node& node, const void* at) {
    if (node.enumerator(node.get_integer(at)) != nullptr) return {};
    std::string reason = "is " + std::to_string(node.get_integer(at)) + ", not one of:";
    for (const Enumerator& known : node.enumerators) reason += ' ' + known.name;
    return Violation{"", reason};
}

Verdict check_text(std::string_view text) {
    if (valid_start(text).size() == text.size()) return {};
    return Violation{"", "is not valid UTF-8"};
}

/// Paths are built on the way out, so a valid value costs no allocation.
Verdict inside(std::string step, Violation violation) {
    if (!violation.path.empty() && violation.path[0] != '[') step += '.';
    violation.path.insert(0, step);
    return violation;
}

Verdict check_field(const Node& field, const void* parent) {
    Verdict verdict = check(field, field.in(parent));
    return verdict ? inside(field.name, *verdict) : verdict;
}

Verdict check_elements(const Node& node, const void* at) {
    if (node.kind == Kind::list && load<std::uint32_t>(at) > node.capacity) {
        return Violation{"", "has " + std::to_string(load<std::uint32_t>(at)) + " elements, more than " +
                                 std::to_string(node.capacity)};
    }
    for (std::size_t i = 0; i < node.length(at); ++i) {
        if (const Verdict verdict = check(node.element(), node.element().in(at, i))) {
            return inside('[' + std::to_string(i) + ']', *verdict);
        }
    }
    return {};
}

Verdict check(const Node& node, const void* at) {
    switch (node.kind) {
        case Kind::boolean:
        case Kind::integer:
        case Kind::real: return check_range(node, at);
        case Kind::enumeration: return check_enumeration(node, at);
        case Kind::text: return check_text(node.text(at));
        case Kind::array:
        case Kind::list: return check_elements(node, at);
        case Kind::variant:
            if (const Node* held = node.alternative(at)) return check_field(*held, at);
            return Violation{"", "is of no known type"};
        case Kind::structure:
            for (const Node& field : node.children) {
                if (Verdict verdict = check_field(field, at)) return verdict;
            }
    }
    return {};
}

}  // namespace

std::optional<Violation> Schema::validate(const void* value) const {
    return check(root(), value);
}

}  // namespace schema
