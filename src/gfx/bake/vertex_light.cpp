#include "gfx/bake/vertex_light.hpp"

namespace recess::gfx {
namespace {

/// What has its back to the sun faces sunlit ground, and is warmed by it.
Vec3 bounced_light(const Vec3& normal, const Light& light) {
    return light.sun_color * (0.2F * ramp(-0.3F, 1, -dot(flat(normal), light.to_sun)));
}

Vec3 light_on_solid(const ModelVertex& vertex, const Light& light, const HeightMap* sun) {
    constexpr float clear_of_itself_m = 0.1F;
    constexpr float penumbra_m = 0.08F;
    float sunshine = light.band(vertex.normal);
    if (sun != nullptr && sunshine > 0) {
        const Vec3 outside = vertex.position + (vertex.normal + light.to_sun) * clear_of_itself_m;
        sunshine *= sun->share_reaching(outside, penumbra_m, 6);
    }
    const float above_ground = mix(0.72F, 1.0F, smooth_ramp(0, 0.7F, vertex.position.y));
    return (light.fill(vertex.normal) * 1.15F + bounced_light(vertex.normal, light) +
            light.sun_color * sunshine) *
           above_ground;
}

/// Light wraps round foliage and comes through it, so its shade is never complete.
Vec3 light_on_leaves(const ModelVertex& vertex, const Light& light, const HeightMap* sun) {
    constexpr Vec3 green_bounce{0.95F, 1.15F, 1.1F};
    constexpr float through_leaves_m = 1;
    constexpr float penumbra_m = 0.5F;
    constexpr float shining_through = 0.42F;
    float sunshine = smooth_ramp(-0.4F, 0.65F, dot(vertex.normal, light.to_sun));
    if (sun != nullptr && sunshine > 0) {
        sunshine *=
            mix(0.35F, 1.0F,
                sun->share_reaching(vertex.position + light.to_sun * through_leaves_m, penumbra_m, 6));
    }
    const float backlit = shining_through * smooth_ramp(-0.2F, 1, vertex.normal.y);
    return light.fill(vertex.normal) * green_bounce + bounced_light(vertex.normal, light) * 0.6F +
           light.sun_color * mix(backlit, 1.0F, sunshine);
}

}  // namespace

Vec3 VertexLight::fogged(const Vec3& color, const Vec3& position) const {
    constexpr float clear_m = 14;
    constexpr float half_hidden_m = 150;
    const float distance = length(position);
    if (distance <= clear_m) return color;
    // A thin veil comes in at once, to set the surroundings back from the play.
    const float veil = 0.07F * smooth_ramp(clear_m, 24, distance);
    const float low_mist = 0.55F * smooth_ramp(55, 5, position.y) * smooth_ramp(30, 150, distance);
    const float clarity = std::exp2((clear_m - distance) / half_hidden_m) * (1 - veil) * (1 - low_mist);
    const Vec3 direction = position / distance;
    const float glare =
        0.2F * smooth_ramp(0, 1, dot(direction, light.to_sun)) * smooth_ramp(clear_m, 30, distance);
    return mix(mix(sky.fog(direction, light.to_sun), color, clarity), sky.glare, glare);
}

Vec3 VertexLight::lamplight(const Vec3& point, const Vec3& normal) const {
    Vec3 sum{};
    for (const Lamp& lamp : lamps) sum += lamp.light_at(point, normal);
    return sum;
}

Vec3 VertexLight::color_of(const ModelVertex& vertex) const {
    const Paint& paint = vertex.paint;
    // What is itself a light shows through the haze.
    if (paint.glow == 1)
        return glm::mix(fogged(to_screen(paint.color), vertex.position), to_screen(paint.color), 0.45F);
    const Vec3 daylight = paint.matter == Matter::solid ? light_on_solid(vertex, light, sun)
                                                        : light_on_leaves(vertex, light, sun);
    const Vec3 received = daylight * light.on_scenery + lamplight(vertex.position, vertex.normal);
    return fogged(to_screen(paint.color * glm::mix(received * paint.open, Vec3(1), paint.glow)),
                  vertex.position);
}

void VertexLight::add_wire(const Wire& wire, const Vec3& eye, Batch<WireVertex>& batch) const {
    for (std::size_t point = 0; point < wire.path.size(); ++point) {
        const Vec3& position = wire.path[point];
        const Vec3 along = tangent_at(wire.path, point);
        const Vec3 to_eye = direction_of(eye - position);
        const Vec3 sideways = direction_of(cross(along, to_eye));
        const float radius = mix(wire.start_radius, wire.end_radius, fraction_at(wire.path, point));
        const auto side = [&](float sign) {
            const Vec3 normal = sideways * (0.8F * sign) + cross(sideways, along) * 0.6F;
            const Vec3 color = color_of({position + normal * radius, normal, wire.paint});
            return WireVertex{position, along, radius * sign, to_pixel({color, 1}),
                              wire.sheathed ? 0 : 2 * radius};
        };
        batch.strip(side(-1), side(1), point > 0);
    }
}

LitModel VertexLight::bake(const Model& model) const {
    constexpr float sway_room_m = 0.15F;
    LitModel lit{.two_sided = model.two_sided, .texture = model.texture, .uvs = model.uvs};
    lit.faces.indices = model.indices;
    lit.faces.vertices.reserve(model.vertices.size());
    for (const ModelVertex& vertex : model.vertices) {
        lit.faces.vertices.push_back({vertex.position, to_pixel({color_of(vertex), vertex.paint.sway})});
        lit.bounds.include(vertex.position, sway_room_m);
    }
    for (const Wire& wire : model.wires) add_wire(wire, typical_eye, lit.wires);
    for (const WireVertex& vertex : lit.wires.vertices)
        lit.bounds.include(vertex.position, std::abs(vertex.radius));
    return lit;
}

}  // namespace recess::gfx
