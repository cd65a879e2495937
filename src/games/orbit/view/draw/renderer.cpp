#include "games/orbit/view/draw/renderer.hpp"

#include "games/orbit/view/cameras.hpp"
#include "gfx/gl/state.hpp"

namespace recess::orbit {
namespace {

constexpr std::uint32_t rock_shapes = 6;

struct HullVertex {
    static constexpr gfx::Layout layout{gfx::Attribute::float3, gfx::Attribute::float3,
                                        gfx::Attribute::float2, gfx::Attribute::unorm4};
    Vec3 position{};
    Vec3 normal{};
    Vec2 uv{};
    gfx::Pixel paint{};  ///< As seen on screen, and its glow.
};

gfx::Mesh hull_mesh(const gfx::Model& model) {
    std::vector<HullVertex> vertices;
    for (const auto& [position, normal, paint] : model.vertices) {
        const Vec2 uv = model.uvs.empty() ? Vec2(0) : model.uvs[vertices.size()];
        vertices.push_back({position, normal, uv, gfx::to_pixel({glm::sqrt(paint.color), paint.glow})});
    }
    return {HullVertex::layout, vertices, model.indices};
}

}  // namespace

Renderer::Part::Part(const gfx::Model& model) : mesh(hull_mesh(model)) {
    if (!model.texture.cells.empty()) livery.emplace(model.texture, gfx::Filter::mipmap).make_tiling();
}

Renderer::Renderer(gfx::Quality quality)
    : stage_({.glow = 0.3F}, quality), heavens_(quality), bodies_(quality) {
    const auto parts_of = [](const std::vector<gfx::Model>& models) {
        return std::vector<Part>(models.begin(), models.end());
    };
    for (int design = 0; design < design_count; ++design) {
        const ShipModel fine = ship_for(static_cast<Design>(design), gfx::Detail::fine);
        const ShipModel coarse = ship_for(static_cast<Design>(design), gfx::Detail::coarse);
        ships_.push_back({parts_of(fine.parts), parts_of(coarse.parts), fine.nozzles});
    }
    cockpit_ = parts_of(model_cockpit());
    for (std::uint32_t shape = 0; shape < rock_shapes; ++shape) rocks_.emplace_back(model_asteroid(shape));
}

void Renderer::draw(const System& system, float time_s, const Draft& draft, const gfx::Camera& camera,
                    float render_scale) {
    bodies_.arrange(system, time_s, camera.position);
    stage_.begin(camera, {}, time_s, render_scale);
    const gfx::Viewpoint view(stage_.camera());
    const Vec3 sun = body_position(system, 0, time_s);
    for (const gfx::Program* program : {&plain_, &liveried_}) {
        program->use();
        program->set("overhead", attitude_of(camera).top);
        program->set("gloss", 1.0F);
    }
    draw_ships(draft, sun, view);
    draw_asteroids(system, time_s, sun, view);
    bodies_.draw_globes(view);
    heavens_.draw();

    bodies_.draw_air_and_rings();
    glow_.use();
    glows_.stream(draft.glows.batch().vertices, draft.glows.batch().indices);
    glows_.draw();
    stage_.finish();
}

void Renderer::draw_ships(const Draft& draft, const Vec3& sun, const gfx::Viewpoint& view) const {
    for (const PlacedShip& ship : draft.ships) {
        const Vec3 position(ship.place[3]);
        if (!view.frustum.may_see({position - ship_size_m, position + ship_size_m})) continue;
        const ShipMeshes& meshes = ships_[static_cast<std::size_t>(ship.design)];
        const bool large = ship_size_m > 70 * view.pixel_angle * length(position - view.eye);
        const std::vector<Part>& outside = large ? meshes.near : meshes.far;
        for (const Part& part : ship.cockpit ? cockpit_ : outside) {
            const gfx::Program& program = part.livery ? liveried_ : plain_;
            program.use();
            program.set("place", ship.place);
            program.set("to_sun", direction_of(sun - position));
            program.set("team", ship.color);
            program.set("flash", ship.flash);
            if (part.livery) part.livery->bind();
            part.mesh.draw();
        }
    }
}

void Renderer::draw_asteroids(const System& system, float time_s, const Vec3& sun,
                              const gfx::Viewpoint& view) const {
    plain_.use();
    plain_.set("gloss", 0.0F);
    plain_.set("flash", glm::vec4(0));
    for (int index = 0; index < std::ssize(system.asteroids); ++index) {
        const float radius = system.asteroids[index].radius;
        const Vec3 position = asteroid_position(system, index, time_s);
        if (!view.frustum.may_see({position - 1.3F * radius, position + 1.3F * radius})) continue;
        const float own = gfx::golden_angle * static_cast<float>(index);
        plain_.set("place", glm::rotate(placement(position, {}, radius), own + 1.5F * time_s / radius,
                                        look_direction(own, 3 * own)));
        plain_.set("to_sun", direction_of(sun - position));
        rocks_[index % rock_shapes].mesh.draw();
    }
}

}  // namespace recess::orbit
