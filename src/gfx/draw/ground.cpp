#include "gfx/draw/ground.hpp"

#include "gfx/gl/state.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {
namespace {

constexpr int shaded_floor_unit = 1;

struct LineVertex {
    static constexpr Layout layout{Attribute::float3, Attribute::float3, Attribute::float1};
    Vec3 position;
    Vec3 sideways;
    float side;  ///< −1 or 1.
};

/// The shader widens a line by a pixel at each vertex, so long lines need vertices along the way.
Path in_short_steps(const Path& line) {
    constexpr float step_m = 3;
    Path steps{line.front()};
    for (std::size_t point = 1; point < line.size(); ++point) {
        const int count = 1 + static_cast<int>(length(line[point] - line[point - 1]) / step_m);
        for (int step = 1; step < count; ++step) {
            steps.push_back(glm::mix(line[point - 1], line[point], fraction(step, count)));
        }
        steps.push_back(line[point]);
    }
    return steps;
}

Mesh ribbons_of(const Markings& markings) {
    Batch<LineVertex> batch;
    for (const Path& line : markings.lines) {
        const Path path = in_short_steps(line);
        for (std::size_t point = 0; point < path.size(); ++point) {
            const Vec3 sideways = right_of(tangent_at(path, point));
            batch.strip({path[point], sideways, -1}, {path[point], sideways, 1}, point > 0);
        }
    }
    return batch.to_mesh();
}

/// The surround's four sides, so that nothing is drawn under the floor.
Mesh frame_round(const Painting& floor, const Painting& surround) {
    constexpr float overlap = 0.999F;
    const Vec2 hole = Vec2(floor.across.x / surround.across.x, floor.down.z / surround.down.z) * overlap;
    const Vec2 low = 0.5F - hole / 2.0F;
    const Vec2 high = 0.5F + hole / 2.0F;
    Batch<TextureVertex> batch;
    surround.add_to(batch, {0, 0}, {1, low.y});
    surround.add_to(batch, {0, high.y}, {1, 1});
    surround.add_to(batch, {0, low.y}, {low.x, high.y});
    surround.add_to(batch, {high.x, low.y}, {1, high.y});
    return batch.to_mesh();
}

}  // namespace

Ground::Ground(const LitGround& ground, const Markings& markings, Quality quality)
    : quality_(quality),
      floor_(ground.floor, preset_of(quality).filter),
      floor_shaded_(ground.floor_shaded, preset_of(quality).filter),
      surround_(ground.surround, preset_of(quality).filter),
      lines_(ribbons_of(markings)),
      shadow_program_(
          preset_of(quality).shadow_map ? "scenery/floor_mapped.glsl" : "scenery/floor_flattened.glsl",
          {quality_define(quality)}),
      line_program_("scenery/markings.glsl", {quality_define(quality)}) {
    surround_.mesh = frame_round(ground.floor, ground.surround);
    const Vec2 half_extent = ground.floor.half_extent();
    shadow_program_.use();
    shadow_program_.set("half_extent", half_extent);
    shadow_program_.set("shaded_floor", shaded_floor_unit);
    line_program_.use();
    line_program_.set("half_extent", half_extent);
    line_program_.set("half_width", markings.half_width);
    line_program_.set("sunlit", markings.sunlit);
    line_program_.set("shaded", markings.shaded);
}

void Ground::draw_opaque(const Brushes& brushes, const Viewpoint& view, const Shadows& shadows) {
    set_pass(Pass::opaque);
    floor_shaded_.bind(shaded_floor_unit);
    shadow_program_.use();
    if (!preset_of(quality_).shadow_map) {
        casters_.stream(shadows.vertices, shadows.indices);
        casters_.draw();
        brushes.use_textured(view.to_clip);
    }
    floor_.draw();
    brushes.use_textured(view.to_clip);
    surround_.draw();
}

void Ground::draw_blended(const Brushes& brushes, const Shadows& shadows) {
    line_program_.use();
    floor_.texture.bind();
    lines_.draw();

    constexpr Vec3 spot_color{0.05F, 0.04F, 0.16F};
    constexpr float above_shadows_m = 0.01F;
    spots_.clear();
    for (const ContactSpot& spot : shadows.spots) {
        add_sprite(spots_, spot.position + up * above_shadows_m, {spot.radius, 0, 0}, {0, 0, spot.radius},
                   glm::vec4(spot_color, spot.strength), 1);
    }
    brushes.use_sprite();
    spots_.draw();
}

}  // namespace recess::gfx
