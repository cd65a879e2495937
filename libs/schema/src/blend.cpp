#include <algorithm>
#include <cmath>
#include <numbers>

#include <schema/schema.hpp>

namespace schema {
namespace {

void blend_node(const Node& node, const void* a, const void* b, double t, void* out);

bool is_vector(const Node& node) {
    return node.kind == Kind::array && node.element().kind == Kind::real;
}

double squared_distance(const Node& node, const void* a, const void* b) {
    const auto squared = [](double x) { return x * x; };
    if (node.is_scalar()) return squared(node.get(b) - node.get(a));
    if (!is_vector(node)) return 0;
    const Node& element = node.element();
    double sum = 0;
    for (std::size_t i = 0; i < node.capacity; ++i)
        sum += squared_distance(element, element.in(a, i), element.in(b, i));
    return sum;
}

bool teleports(const Node& node, const void* a, const void* b) {
    const double limit = node.spec.teleport;
    return limit > 0 && squared_distance(node, a, b) > limit * limit;
}

bool is_cut(const Node& structure, const void* a, const void* b) {
    return std::ranges::any_of(structure.children, [&](const Node& field) {
        const bool cuts = field.spec.blend == Blend::cut || field.spec.blend == Blend::id;
        return cuts ? !field.equal(field.in(a), field.in(b)) : teleports(field, field.in(a), field.in(b));
    });
}

void blend_real(const Node& node, const void* a, const void* b, double t, void* out) {
    double change = node.get(b) - node.get(a);
    if (node.spec.blend == Blend::angle) change = std::remainder(change, 2 * std::numbers::pi);
    node.set(out, node.get(a) + change * t);
}

/// Normalised linear blending: over one tick's turn it cannot be told from spherical.
void blend_rotation(const Node& element, const void* a, const void* b, double t, void* out) {
    std::array<double, 4> q{};
    const auto part = [&](const void* whole, std::size_t i) { return element.get(element.in(whole, i)); };
    double dot = 0;
    for (std::size_t i = 0; i < q.size(); ++i) dot += part(a, i) * part(b, i);
    double norm = 0;
    for (std::size_t i = 0; i < q.size(); ++i) {
        q[i] = part(a, i) * (1 - t) + part(b, i) * std::copysign(t, dot);
        norm += q[i] * q[i];
    }
    if (norm == 0) return;
    for (std::size_t i = 0; i < q.size(); ++i) element.set(element.in(out, i), q[i] / std::sqrt(norm));
}

/// The element of `b` that element `index` of `a` becomes, or null if it is gone or cannot be told.
const std::byte* successor(const Node& node, const Node* id, const void* a, const void* b,
                           std::size_t index) {
    const Node& element = node.element();
    const std::size_t length = node.length(b);
    if (id == nullptr) return length == node.length(a) ? element.in(b, index) : nullptr;
    for (std::size_t step = 0; step < length; ++step) {
        // Entities mostly keep their slot, or move down when an earlier one is erased.
        const std::byte* candidate = element.in(b, (index + length - step) % length);
        if (id->equal(id->in(element.in(a, index)), id->in(candidate))) return candidate;
    }
    return nullptr;
}

void blend_elements(const Node& node, const void* a, const void* b, double t, void* out) {
    const Node& element = node.element();
    if (node.spec.blend == Blend::rotation && is_vector(node) && node.capacity == 4) {
        return blend_rotation(element, a, b, t, out);
    }
    const Node* id = nullptr;
    for (const Node& field : element.children) {
        if (element.kind == Kind::structure && field.spec.blend == Blend::id) id = &field;
    }
    for (std::size_t i = 0; i < node.length(a); ++i) {
        const std::byte* next = successor(node, id, a, b, i);
        if (next != nullptr && !teleports(element, element.in(a, i), next)) {
            blend_node(element, element.in(a, i), next, t, element.in(out, i));
        }
    }
}

/// `out` starts as a copy of `a`, so whatever is held needs no work.
void blend_node(const Node& node, const void* a, const void* b, double t, void* out) {
    if (node.spec.blend == Blend::hold) return;
    const auto blend_child = [&](const Node& child) {
        blend_node(child, child.in(a), child.in(b), t, child.in(out));
    };
    switch (node.kind) {
        case Kind::real: return blend_real(node, a, b, t, out);
        case Kind::array:
        case Kind::list: return blend_elements(node, a, b, t, out);
        case Kind::structure:
            if (!is_cut(node, a, b)) std::ranges::for_each(node.children, blend_child);
            return;
        case Kind::variant:
            if (const Node* held = node.alternative(a); held && held == node.alternative(b))
                blend_child(*held);
            return;
        default: return;
    }
}

}  // namespace

void Schema::blend(const void* a, const void* b, double t, void* out) const {
    std::copy_n(static_cast<const std::byte*>(t >= 1 ? b : a), size(), static_cast<std::byte*>(out));
    if (t > 0 && t < 1) blend_node(root(), a, b, t, out);
}

}  // namespace schema
