#include "gfx/model/modeller.hpp"

#include <glm/gtc/matrix_transform.hpp>

namespace recess::gfx {
namespace {

Vec3 unit_axis(int axis) {
    Vec3 unit{};
    unit[axis] = 1;
    return unit;
}

/// The signs of a box's corner, from one bit an axis.
Vec3 corner_signs(int corner) {
    return {(corner & 1) != 0 ? 1 : -1, (corner & 2) != 0 ? 1 : -1, (corner & 4) != 0 ? 1 : -1};
}

/// Outward from the stretch of a lathe's profile that starts at `point`.
Vec2 profile_normal(const std::vector<Vec2>& profile, std::size_t point) {
    const Vec2 along = glm::normalize(profile[point + 1] - profile[point]);
    return {along.y, -along.x};
}

}  // namespace

Modeller Modeller::at(const Vec3& offset, float yaw) const {
    Modeller moved = turned(up, yaw);
    moved.origin_ = to_world(offset);
    return moved;
}

Modeller Modeller::turned(const Vec3& axis, float angle) const {
    Modeller moved = *this;
    moved.turn_ = glm::rotate(glm::mat4(turn_), angle, axis);
    return moved;
}

Modeller Modeller::scaled(float factor) const {
    Modeller moved = *this;
    moved.scale_ *= factor;
    return moved;
}

std::uint32_t Modeller::vertex(const Vec3& position, const Vec3& normal, const Paint& paint) const {
    model_->vertices.push_back({to_world(position), direction_of(turn_ * normal), paint});
    return vertex_count() - 1;
}

void Modeller::triangle(std::uint32_t a, std::uint32_t b, std::uint32_t c) const {
    const std::vector<ModelVertex>& all = model_->vertices;
    const Vec3 facing = cross(all[b].position - all[a].position, all[c].position - all[a].position);
    if (facing == Vec3(0)) return;  // Where a ring has shrunk to a point.
    if (dot(facing, all[a].normal + all[b].normal + all[c].normal) < 0) std::swap(b, c);
    for (const std::uint32_t corner : {a, b, c}) model_->indices.push_back(corner);
}

void Modeller::quad(std::uint32_t a, std::uint32_t b, std::uint32_t c, std::uint32_t d) const {
    triangle(a, b, c);
    triangle(a, c, d);
}

void Modeller::close_face(std::uint32_t corners) const {
    const std::uint32_t first = vertex_count() - corners;
    for (std::uint32_t next = first + 2; next < vertex_count(); ++next) triangle(first, next - 1, next);
}

void Modeller::join_last_rings(int sides) const {
    const std::uint32_t upper = vertex_count() - sides;
    const std::uint32_t lower = upper - sides;
    for (int side = 0; side < sides; ++side) {
        const int next = (side + 1) % sides;
        quad(lower + side, lower + next, upper + next, upper + side);
    }
}

void Modeller::add_wire(Wire wire) const {
    for (Vec3& point : wire.path) point = to_world(point);
    wire.start_radius *= scale_;
    wire.end_radius *= scale_;
    model_->wires.push_back(std::move(wire));
}

void Modeller::panel(const Vec3& center, const Vec3& half_across, const Vec3& half_up, const Paint& lower,
                     const Paint& upper) const {
    const Vec3 normal = cross(half_across, half_up);
    vertex(center - half_across - half_up, normal, lower);
    vertex(center + half_across - half_up, normal, lower);
    vertex(center + half_across + half_up, normal, upper);
    vertex(center - half_across + half_up, normal, upper);
    close_face(4);
}

void Modeller::plate(const Path& outline, const Paint& lower, const Paint& upper) const {
    const auto [lowest, highest] =
        std::ranges::minmax(outline, {}, [](const Vec3& point) { return point.y; });
    for (const Vec3& point : outline) {
        Paint shade = lower;
        shade.color = glm::mix(lower.color, upper.color, ramp(lowest.y, highest.y, point.y));
        vertex(point, z_axis, shade);
    }
    close_face(static_cast<std::uint32_t>(outline.size()));
}

void Modeller::box(const Vec3& center, const Vec3& half, const Paint& paint, float bevel) const {
    const float least_bevel = fine() ? 0.001F : 0.05F;
    if (bevel >= least_bevel) return bevelled_box(center, half, paint, bevel);
    for (int axis = 0; axis < 3; ++axis) {
        const Vec3 across = half * unit_axis((axis + 1) % 3);
        const Vec3 upward = half * unit_axis((axis + 2) % 3);
        for (const float sign : {-1.0F, 1.0F}) {
            panel(center + half * unit_axis(axis) * sign, across * sign, upward, paint);
        }
    }
}

void Modeller::bevelled_box(const Vec3& center, const Vec3& half, const Paint& paint, float bevel) const {
    // Each corner of a box smaller by the bevel is pushed out along each of the three axes.
    const std::uint32_t first = vertex_count();
    const auto inner = [&](int corner) { return center + corner_signs(corner) * (half - bevel); };
    const auto pushed = [&](int corner, int axis) { return first + corner * 3 + axis; };
    for (int corner = 0; corner < 8; ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            const Vec3 normal = corner_signs(corner) * unit_axis(axis);
            vertex(inner(corner) + normal * bevel, normal, paint);
        }
        close_face(3);
    }
    for (int corner = 0; corner < 8; ++corner) {
        for (int axis = 0; axis < 3; ++axis) {
            const int u = (axis + 1) % 3;
            const int v = (axis + 2) % 3;
            const int along = corner | 1 << axis;
            if (along != corner) {
                quad(pushed(corner, u), pushed(corner, v), pushed(along, v), pushed(along, u));
                if (!fine()) add_wire({{inner(corner), inner(along)}, bevel, bevel, paint, true});
            }
            if ((corner & (1 << u | 1 << v)) == 0) {
                quad(pushed(corner, axis), pushed(corner | 1 << u, axis),
                     pushed(corner | 1 << u | 1 << v, axis), pushed(corner | 1 << v, axis));
            }
        }
    }
}

void Modeller::tube(const Path& path, float start_radius, float end_radius, const Paint& paint) const {
    constexpr float thin_m = 0.06F;
    const bool thin = std::max(start_radius, end_radius) * scale_ < thin_m;
    if (!fine()) add_wire({path, start_radius, end_radius, paint, !thin});
    if (fine() || !thin) pipe(path, start_radius, end_radius, paint, fine() && !thin ? 12 : 8);
}

void Modeller::solid_tube(const Path& path, float radius, const Paint& paint) const {
    if (!fine()) add_wire({path, radius, radius, paint, true});
    pipe(path, radius, radius, paint, fine() ? 10 : 5);
}

void Modeller::pipe(const Path& path, float start_radius, float end_radius, const Paint& paint,
                    int sides) const {
    // Starting square to the first bend, a closed path in one plane meets itself without a twist.
    const Vec3 start = tangent_at(path, 0);
    const Vec3 any_side = direction_of(cross(start, std::abs(start.y) < 0.9F ? up : x_axis));
    Vec3 side = direction_of(cross(start, tangent_at(path, 1)), any_side);
    for (std::size_t point = 0; point < path.size(); ++point) {
        const Vec3 along = tangent_at(path, point);
        side = direction_of(side - along * dot(side, along));
        const float radius = mix(start_radius, end_radius, fraction_at(path, point));
        for (int step = 0; step < sides; ++step) {
            const float angle = 2 * pi * fraction(step, sides);
            const Vec3 outward = side * cosine(angle) + cross(along, side) * sine(angle);
            vertex(path[point] + outward * radius, outward, paint);
        }
        if (point > 0) join_last_rings(sides);
    }
}

void Modeller::ring(const Vec3& foot, Vec2 point, Vec2 normal, const Paint& paint, int sides) const {
    for (int step = 0; step < sides; ++step) {
        const Vec3 outward = heading(2 * pi * fraction(step, sides));
        vertex(foot + outward * point.x + up * point.y, outward * normal.x + up * normal.y, paint);
    }
}

void Modeller::lathe(const Vec3& foot, const std::vector<Vec2>& profile, const Paint& paint,
                     int sides) const {
    if (sides == 0) sides = fine() ? 16 : 7;
    const auto gentle = [](Vec2 a, Vec2 b) { return dot(a, b) > cosine(radians(50)); };
    bool smooth_joint = false;
    for (std::size_t point = 0; point + 1 < profile.size(); ++point) {
        const Vec2 normal = profile_normal(profile, point);
        if (!smooth_joint) ring(foot, profile[point], normal, paint, sides);
        const Vec2 next = point + 2 < profile.size() ? profile_normal(profile, point + 1) : normal;
        smooth_joint = gentle(normal, next);
        ring(foot, profile[point + 1], smooth_joint ? normal + next : normal, paint, sides);
        join_last_rings(sides);
    }
}

void Modeller::orb(const Vec3& center, const Vec3& radii, const Paint& paint, int bands) const {
    orb(center, radii, bands, [&](const Vec3& position, const Vec3& normal) {
        return ModelVertex{position, normal, paint};
    });
}

void Modeller::orb(const Vec3& center, const Vec3& radii, int bands, const Dresser& dress) const {
    const int sides = 2 * bands;
    for (int band = 0; band <= bands; ++band) {
        const float angle = pi * fraction(band, bands);
        const float girth = band % bands == 0 ? 0 : sine(angle);
        for (int step = 0; step < sides; ++step) {
            const Vec3 outward = heading(2 * pi * fraction(step, sides)) * girth + up * cosine(angle);
            const ModelVertex made = dress(center + outward * radii, direction_of(outward / radii));
            vertex(made.position, made.normal, made.paint);
        }
        if (band > 0) join_last_rings(sides);
    }
}

}  // namespace recess::gfx
