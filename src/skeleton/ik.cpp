#include "skeleton/ik.hpp"

#include "skeleton/rotation.hpp"

namespace recess::skeleton {

Bend reach(const Vec3& root, const Vec3& target, const Vec3& pole, float inner_length, float outer_length) {
    constexpr float least_span = 1e-3F;  // Keeps the division safe when the bones are equal.
    const Vec3 along = direction_of(target - root, -up);
    const Vec3 across = square_to(along, pole);
    const float span = std::clamp(length(target - root), std::abs(inner_length - outer_length) + least_span,
                                  inner_length + outer_length);
    // The middle joint is at (x, y) with x² + y² = inner² and (span − x)² + y² = outer².
    const float x = (square(span) + square(inner_length) - square(outer_length)) / (2 * span);
    const float y = std::sqrt(std::max(square(inner_length) - square(x), 0.0F));
    return {
        .middle = root + along * x + across * y, .end = root + along * span, .hinge = cross(across, along)};
}

}  // namespace recess::skeleton
