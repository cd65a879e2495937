#include "gfx/bake/height_map.hpp"

#include <array>

namespace recess::gfx {
namespace {

constexpr int most_taps = 16;

/// Any first few of these are spread evenly over a disc whose area is π times their number.
const std::array<Vec3, most_taps> tap_spiral = [] {
    std::array<Vec3, most_taps> taps{};
    for (int tap = 0; tap < most_taps; ++tap) {
        const auto turn = static_cast<float>(tap);
        taps[tap] = heading(turn * golden_angle) * std::sqrt(turn + 0.5F);
    }
    return taps;
}();

/// Twice the signed area of a triangle.
float twice_area(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

}  // namespace

HeightMap::HeightMap(Vec2 slant, Vec2 half_extent, float texels_per_m)
    : slant_(slant), texels_per_m_(texels_per_m), heights_(2 * glm::ivec2(half_extent * texels_per_m), -1) {}

Vec3 HeightMap::to_map(const Vec3& point) const {
    return {(Vec2(point.x, point.z) + slant_ * point.y) * texels_per_m_ + Vec2(heights_.size / 2), point.y};
}

void HeightMap::add(const Model& model) {
    for (std::size_t index = 0; index < model.indices.size(); index += 3) {
        const auto corner = [&](int which) -> const ModelVertex& {
            return model.vertices[model.indices[index + which]];
        };
        if (corner(0).paint.matter == Matter::core) continue;
        add_triangle(to_map(corner(0).position), to_map(corner(1).position), to_map(corner(2).position));
    }
    for (const Wire& wire : model.wires) add_wire(wire);
}

void HeightMap::add_wire(const Wire& wire) {
    const Vec3 ray{slant_.x, -1, slant_.y};
    for (std::size_t point = 1; point < wire.path.size(); ++point) {
        const Vec3& from = wire.path[point - 1];
        const Vec3& to = wire.path[point];
        const float radius = mix(wire.start_radius, wire.end_radius, fraction_at(wire.path, point));
        const Vec3 side = direction_of(cross(to - from, ray)) * radius;
        add_triangle(to_map(from - side), to_map(from + side), to_map(to + side));
        add_triangle(to_map(from - side), to_map(to + side), to_map(to - side));
    }
}

void HeightMap::add_triangle(const Vec3& a, const Vec3& b, const Vec3& c) {
    const float area = twice_area(a, b, c);
    if (area == 0) return;
    const Vec2 size(heights_.size);
    const glm::ivec2 first(glm::clamp(Vec2(glm::min(a, glm::min(b, c))) + 0.5F, Vec2(0), size));
    const glm::ivec2 end(glm::clamp(Vec2(glm::max(a, glm::max(b, c))) + 0.5F, Vec2(0), size));
    const float per_area = 1 / area;
    for (int y = first.y; y < end.y; ++y) {
        for (int x = first.x; x < end.x; ++x) {
            const Vec2 middle = Vec2(x, y) + 0.5F;
            const float of_a = twice_area(middle, b, c) * per_area;
            const float of_b = twice_area(a, middle, c) * per_area;
            const float of_c = twice_area(a, b, middle) * per_area;
            if (std::min({of_a, of_b, of_c}) < 0) continue;
            heights_.at(x, y) = std::max(heights_.at(x, y), a.z * of_a + b.z * of_b + c.z * of_c);
        }
    }
}

bool HeightMap::reaches(const Vec3& point) const {
    const Vec3 spot = to_map(point);
    const Vec2 size(heights_.size);
    if (spot.x < 0 || spot.y < 0 || spot.x >= size.x || spot.y >= size.y) return true;
    return heights_.at(static_cast<int>(spot.x), static_cast<int>(spot.y)) <= spot.z;
}

float HeightMap::share_reaching(const Vec3& point, float radius, int taps) const {
    const float spacing = radius / std::sqrt(static_cast<float>(taps));
    int reaching = 0;
    for (int tap = 0; tap < taps; ++tap) reaching += reaches(point + tap_spiral.at(tap) * spacing) ? 1 : 0;
    return fraction(reaching, taps);
}

Grid<float> HeightMap::lit_at(float height, Vec2 half_extent) const {
    Grid<float> lit(glm::min(2 * glm::ivec2(half_extent * texels_per_m_ + 0.5F), heights_.size));
    const glm::ivec2 margin = (heights_.size - lit.size) / 2;
    for (int y = 0; y < lit.size.y; ++y) {
        const float* heights = &heights_.at(margin.x, margin.y + y);
        for (int x = 0; x < lit.size.x; ++x) lit.at(x, y) = heights[x] <= height ? 1 : 0;
    }
    return lit;
}

}  // namespace recess::gfx
