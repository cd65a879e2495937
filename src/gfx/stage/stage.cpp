#include "gfx/stage/stage.hpp"

#include "gfx/gl/state.hpp"

namespace recess::gfx {
namespace {

/// The block in frame.glsl, laid out by the rules of std140.
struct FrameBlock {
    glm::mat4 view_projection;
    glm::mat4 shadow_matrix;
    Vec3 eye;
    float pixel_angle;
    Vec3 to_sun;
    float time_s;
    Vec3 sun_color;
    float shadow_blur;
    alignas(16) Vec3 sky_fill;
    alignas(16) Vec3 ground_fill;
    alignas(16) Vec3 rim_color;
    alignas(16) Vec3 to_rim;
    alignas(8) Vec2 shadow_slant;
    Vec2 pixels;
    alignas(16) glm::vec4 shade_area;
};

/// The sun's view of `points`. Its width goes up in steps and it moves by whole texels, so that the edges of
/// still shadows do not crawl.
glm::mat4 sun_view_of(const std::vector<Vec3>& points, const Vec3& to_sun, glm::ivec2 texels) {
    const glm::mat4 turn = glm::lookAt(Vec3(0), -to_sun, up);
    Vec2 low(points.empty() ? 0.0F : INFINITY);
    Vec2 high = -low;
    for (const Vec3& point : points) {
        const Vec2 seen(turn * glm::vec4(point, 1));
        low = glm::min(low, seen);
        high = glm::max(high, seen);
    }
    constexpr float step_m = 4;
    constexpr float border_m = 0.5F;
    constexpr float half_depth_m = 80;
    const Vec2 half = glm::ceil(((high - low) / 2.0F + border_m) / step_m) * step_m;
    const Vec2 texel = 2.0F * half / Vec2(texels);
    const Vec2 center = glm::round((low + high) / 2.0F / texel) * texel;
    return glm::ortho(center.x - half.x, center.x + half.x, center.y - half.y, center.y + half.y,
                      -half_depth_m, half_depth_m) *
           turn;
}

}  // namespace

void Stage::ShadowMap::draw(const Shadows& shadows, const Vec3& to_sun) {
    const glm::mat4 to_clip = sun_view_of(shadows.vertices, to_sun, depth.size());
    to_map = glm::scale(glm::translate(glm::mat4(1), Vec3(0.5F)), Vec3(0.5F)) * to_clip;
    target.bind();
    set_pass(Pass::two_sided);
    glClear(GL_DEPTH_BUFFER_BIT);
    program.use();
    program.set("to_clip", to_clip);
    casters.stream(shadows.vertices, shadows.indices);
    casters.draw();
    depth.bind(shadow_map_unit);
}

Stage::Stage(const Light& light, Quality quality, const ShadeMap& shade)
    : light_(light),
      film_(preset_of(quality), light.glow),
      shade_(shade.layers),
      shade_half_extent_(shade.half_extent) {
    if (preset_of(quality).shadow_map) shadow_map_.emplace(ShadowMap{});
}

void Stage::begin(const Camera& camera, const Shadows& shadows, float time_s, float render_scale) {
    camera_ = camera;
    camera_.pixels =
        glm::max(glm::ivec2(Vec2(camera.pixels) * std::clamp(render_scale, 0.25F, 2.0F) + 0.5F), 1);
    if (shadow_map_) {
        const FramebufferScope scope;
        shadow_map_->draw(shadows, light_.to_sun);
    }
    film_.load(camera_.pixels, camera.pixels);
    set_pass(Pass::opaque);
    glClear(GL_DEPTH_BUFFER_BIT);
    shade_.bind(shade_map_unit);
    glActiveTexture(GL_TEXTURE0);
    time_s_ = time_s;
    light_as(Role::player);
}

void Stage::finish() const {
    film_.develop();
}

void Stage::light_as(Role role) const {
    const Vec3 share = role == Role::extra ? glm::mix(light_.on_scenery, Vec3(0.9F), 0.3F) : Vec3(1);
    const Camera& camera = camera_;
    constexpr float shadow_blur_texels = 2.2F;
    const Vec3 ahead = heading(camera.yaw);
    const FrameBlock block{
        .view_projection = camera.view_projection(),
        .shadow_matrix = shadow_map_ ? shadow_map_->to_map : glm::mat4(1),
        .eye = camera.position,
        .pixel_angle = camera.pixel_angle(),
        .to_sun = light_.to_sun,
        .time_s = time_s_,
        .sun_color = light_.sun_color * share * (role == Role::extra ? 0.75F : 1),
        .shadow_blur = shadow_map_ ? shadow_blur_texels / static_cast<float>(shadow_map_->depth.size().x) : 0,
        .sky_fill = light_.sky_fill * share,
        .ground_fill = light_.ground_fill * share,
        .rim_color = light_.rim_color * share,
        .to_rim = glm::normalize(right_of(ahead) * 0.8F + up * 0.5F + ahead * 0.4F),
        .shadow_slant = light_.shadow_slant(),
        .pixels = camera.pixels,
        .shade_area = {0.5F / shade_half_extent_, 0.5F, 0.5F}};
    glBindBufferBase(GL_UNIFORM_BUFFER, frame_block_binding, uniforms_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

}  // namespace recess::gfx
