#include "gfx/people/model/body.hpp"

#include <algorithm>
#include <ranges>

namespace recess::gfx::people {
namespace {

/// How much wider than a portrait's a grid's cells may be when each level is the finest.
constexpr std::array<float, level_count> grid_scales{1, 1.45F, 1.9F, 2.6F};

// A coarse mesh spreads each vertex over a wide patch, so it takes smoother normals and less shade.
constexpr std::array<float, level_count> normal_steps{0.0035F, 0.005F, 0.009F, 0.016F};
constexpr std::array<float, level_count> shade_strengths{1, 0.9F, 0.75F, 0.6F};

Vec3 mirrored(const Vec3& p) {
    return {-p.x, p.y, p.z};
}

Influences mirrored(Influences left) {
    for (std::uint8_t& id : left.joints) id = on(skeleton::right, static_cast<joint::Id>(id));
    return left;
}

Vertex mirrored(const Part& part, Vertex left) {
    left.position = mirrored(left.position);
    left.paint = part.paint(left.position);
    left.normal[0] = static_cast<std::int8_t>(-left.normal[0]);
    left.influences = mirrored(left.influences);
    return left;
}

std::int8_t to_snorm(float value) {
    return static_cast<std::int8_t>(std::lround(value * 127));
}

struct NearestPart {
    const Part* part = nullptr;
    float distance = sdf::nowhere;
};

/// A part's bounds stand in for its field from farther than `care` metres off.
NearestPart nearest_part(const Parts& parts, const Vec3& p, float care, bool swollen = false) {
    NearestPart nearest;
    for (const Part& part : parts) {
        const Vec3 q = part.paired ? sdf::fold(p) : p;
        const float swell = swollen ? part.hull_swell : 0;
        const float outside = part.bounds.outside(q) - swell;
        if (outside > std::max(nearest.distance, 0.0F)) continue;
        const float distance = outside > care ? outside : part.field(q) - swell;
        if (distance < nearest.distance) nearest = {&part, distance};
    }
    return nearest;
}

Vertex make_vertex(const Parts& parts, const Part& part, const Vec3& point, Level level) {
    Vec3 normal = sdf::normal_at(part.field, point, normal_steps[level]);
    const sdf::Field whole = [&](const Vec3& p) {
        return nearest_part(parts, p, part.occlusion_reach).distance;
    };
    const float openness =
        sdf::openness_at(whole, point - normal * part.field(point), normal, part.occlusion_reach);
    if (part.bend_normal) normal = part.bend_normal(point, normal);
    return {.position = point,
            .paint = part.paint(point),
            .normal = {to_snorm(normal.x), to_snorm(normal.y), to_snorm(normal.z)},
            .openness = to_snorm(mix(1.0F, openness, part.occlusion_strength * shade_strengths[level])),
            .influences = part.weights(point).strongest()};
}

void add_section(const Parts& parts, const Part& part, const sdf::Surface& surface, Level level,
                 BodyMesh& body) {
    const auto first_index = static_cast<std::uint32_t>(body.indices.size());
    const auto left = static_cast<std::uint32_t>(body.vertices.size());
    for (const Vec3& point : surface.points) body.vertices.push_back(make_vertex(parts, part, point, level));
    for (const std::uint32_t index : surface.indices) body.indices.push_back(left + index);
    if (part.paired) {
        const auto right = static_cast<std::uint32_t>(body.vertices.size());
        for (std::uint32_t i = left; i < right; ++i)
            body.vertices.push_back(mirrored(part, body.vertices[i]));
        // A mirror turns triangles inside out, and reading their corners backward turns them back.
        for (const auto index : std::views::reverse(surface.indices)) body.indices.push_back(right + index);
    }
    body.sections.push_back({level, part.material, part.dye, part.region, first_index,
                             static_cast<std::uint32_t>(body.indices.size()) - first_index});
}

void add_levels(const Parts& parts, const Part& part, const Sculpt& sculpt, Level finest, BodyMesh& body) {
    sdf::Surface surface = sdf::mesh(part.field, part.bounds, sculpt.cell * grid_scales[finest]);
    if (sculpt.hidden) sdf::remove_covered(surface, sculpt.hidden);
    for (int level = finest; level < level_count && sculpt.triangles[level] > 0; ++level) {
        surface = sdf::simplify(surface, sculpt.triangles[level], sculpt.ripple);
        sdf::Surface filled_out = surface;
        sdf::restore_volume(filled_out, part.field);
        add_section(parts, part, filled_out, static_cast<Level>(level), body);
    }
}

void add_levels(const Parts& parts, const Part& part, const Wrap& wrap, Level finest, BodyMesh& body) {
    for (int level = finest; level < level_count; ++level) {
        std::vector<float> rings;
        for (const Wrap::Ring& ring : wrap.rings) {
            if (level == portrait && !rings.empty()) rings.push_back((rings.back() + ring.at) / 2);
            if (level <= ring.coarsest) rings.push_back(ring.at);
        }
        add_section(parts, part, sdf::wrap(part.field, wrap.axis, rings, wrap.sides[level]),
                    static_cast<Level>(level), body);
    }
}

Hull make_hull(const Parts& parts, int triangles) {
    constexpr sdf::Bounds anyone{{-1.05F, -0.05F, -0.5F}, {1.05F, 2.15F, 0.4F}};
    const bool coarse = triangles < 1000;
    const float cell = coarse ? 0.024F : 0.015F;
    const sdf::Field whole = [&](const Vec3& p) { return nearest_part(parts, p, 2 * cell, coarse).distance; };
    sdf::Surface surface = sdf::simplify(sdf::mesh(whole, anyone, cell), triangles, 0.008F);
    Hull hull{surface.points, {}, std::move(surface.indices)};
    for (const Vec3& point : hull.points) {
        const Part& part = *nearest_part(parts, point, 2 * cell).part;
        const bool on_right = part.paired && point.x < 0;
        const Influences influences = part.weights(on_right ? mirrored(point) : point).strongest();
        hull.influences.push_back(on_right ? mirrored(influences) : influences);
    }
    return hull;
}

/// Visits a body's arrays in the one order in which they are both saved and loaded.
template <class Visit>
void each_array(BodyMesh& body, Visit visit) {
    visit(body.vertices);
    visit(body.indices);
    visit(body.sections);
    visit(body.hull.points);
    visit(body.hull.influences);
    visit(body.hull.indices);
}

std::string cache_name(const Shape& shape, const Detail& detail) {
    Blob key;
    [&](const auto&... values) { (key.put(values), ...); }(shape.build, shape.hair_style, shape.headwear,
                                                           shape.beard, shape.earrings, shape.arm_sleeve,
                                                           shape.cut, detail.finest, detail.hull_triangles);
    return "body-" + digest(key.bytes());
}

}  // namespace

BodyMesh build_body(const Shape& shape, const Detail& detail) {
    const Physique physique(shape.build);
    Parts parts;
    add_hands(physique, shape.cut, parts);
    add_head(physique, shape, parts);
    add_hair(physique, shape, parts);
    add_upper_body(physique, shape, parts);
    add_lower_body(physique, shape.cut, parts);
    add_shoes(physique, parts);

    BodyMesh body;
    for (const Part& part : parts) {
        std::visit([&](const auto& meshing) { add_levels(parts, part, meshing, detail.finest, body); },
                   part.meshing);
    }
    body.hull = make_hull(parts, detail.hull_triangles);
    return body;
}

BodyMesh cached_body(const Cache& cache, const Shape& shape, const Detail& detail) {
    Blob blob = cache.fetch(cache_name(shape, detail), [&] {
        BodyMesh built = build_body(shape, detail);
        Blob saved;
        each_array(built, [&](const auto& array) { saved.put(array); });
        return saved;
    });
    BodyMesh body;
    each_array(body, [&](auto& array) { blob.take(array); });
    return body;
}

}  // namespace recess::gfx::people
