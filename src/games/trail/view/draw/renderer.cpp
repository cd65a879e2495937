#include "games/trail/view/draw/renderer.hpp"

#include "games/trail/view/draw/air.hpp"
#include "games/trail/view/models/models.hpp"
#include "gfx/gl/state.hpp"

namespace recess::trail {
namespace {

struct PieceVertex {
    Vec3 position{};
    Vec3 normal{};
    float sway = 0;
    gfx::Pixel color{};  ///< As seen on screen, and its glow.
};

gfx::Mesh instanced_mesh(const gfx::Model& model) {
    using enum gfx::Attribute;
    std::vector<PieceVertex> vertices;
    for (const auto& [position, normal, paint] : model.vertices) {
        const Vec3 color = paint.color * mix(Vec3(0.3F, 0.28F, 0.45F), Vec3(1), paint.open);
        vertices.push_back({position, normal, paint.sway, gfx::to_pixel({glm::sqrt(color), paint.glow})});
    }
    gfx::Mesh mesh({float3, float4, unorm4}, vertices, model.indices);
    mesh.make_instanced({float3, float3, float3, float3, float4, float4});
    static_assert(sizeof(Placement) == 20 * sizeof(float));
    return mesh;
}

/// What lies on a surface is drawn a little nearer than it is.
void lift_decals(bool lifted) {
    lifted ? glEnable(GL_POLYGON_OFFSET_FILL) : glDisable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
}

}  // namespace

Renderer::Renderer(gfx::Quality quality)
    : stage_(morning_light(), quality), cutouts_(quality), panorama_(cutouts_, quality) {
    for (std::size_t piece = 0; piece < piece_count; ++piece)
        pieces_.push_back(instanced_mesh(model_of(static_cast<Piece>(piece))));
}

void Renderer::draw(Draft& draft, const gfx::Camera& camera, float time_s, float render_scale,
                    gfx::Guest* guest) {
    stage_.begin(camera, {}, time_s, render_scale);
    const gfx::Viewpoint view(stage_.camera());
    // A camera that looks up a shaft takes the sun with it, or it would see only shade.
    const glm::mat4 to_camera =
        glm::rotate(glm::mat4(turned(camera.yaw + pi)), std::max(camera.pitch, 0.0F), gfx::x_axis);
    for (const gfx::Program* program : {&plain_, &faced_}) {
        program->use();
        program->set("to_key", glm::mat3(to_camera) * morning_light().to_sun);
        program->set("clear_m", draft.clear_m);
        program->set("haze", haze_color);
    }
    draw_pieces(draft.solid);
    if (guest != nullptr) guest->draw_opaque(brushes_, stage_.camera());
    panorama_.draw(brushes_, view);

    gfx::set_pass(gfx::Pass::blended);
    lift_decals(true);
    draw_sprites(draft.shadows);
    lift_decals(false);
    cutouts_.draw(draft.standees, view.to_clip, view.eye, view.pixel_angle);
    glEnable(GL_CULL_FACE);
    draw_pieces(draft.faint);
    gfx::set_pass(gfx::Pass::blended);
    draw_sprites(draft.glows);
    if (guest != nullptr) guest->draw_blended(brushes_, stage_.camera());
    stage_.finish();
}

void Renderer::draw_pieces(const std::array<std::vector<Placement>, piece_count>& placements) {
    for (std::size_t piece = 0; piece < piece_count; ++piece) {
        if (placements[piece].empty()) continue;
        (static_cast<Piece>(piece) <= Piece::enemy ? faced_ : plain_).use();
        pieces_[piece].draw_instances(placements[piece]);
    }
}

void Renderer::draw_sprites(const gfx::Batch<gfx::SpriteVertex>& sprites) {
    brushes_.use_sprite();
    sprites_.stream(sprites.vertices, sprites.indices);
    sprites_.draw();
}

}  // namespace recess::trail
