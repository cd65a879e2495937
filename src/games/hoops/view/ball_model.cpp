#include "games/hoops/view/ball_model.hpp"

#include <array>
#include <cstdint>
#include <vector>

#include "gfx/color.hpp"
#include "gfx/gl/mesh.hpp"
#include "gfx/gl/program.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/people/skin/fingers.hpp"
#include "gfx/sdf/surface.hpp"

namespace recess::hoops {
namespace {

/// Of unit radius, with `rings` bands from pole to pole and twice as many gores.
gfx::sdf::Surface globe(std::uint32_t rings) {
    const std::uint32_t gores = 2 * rings;
    const float step = pi / static_cast<float>(rings);
    gfx::sdf::Surface surface;
    for (std::uint32_t ring = 0; ring <= rings; ++ring) {
        for (std::uint32_t gore = 0; gore < gores; ++gore) {
            surface.points.push_back(
                look_direction(step * static_cast<float>(gore), pi / 2 - step * static_cast<float>(ring)));
            const std::uint32_t here = ring * gores + gore;
            const std::uint32_t next = ring * gores + (gore + 1) % gores;
            if (ring + 1 < rings)
                surface.indices.insert(surface.indices.end(), {here, here + gores, next + gores});
            if (ring > 0 && ring < rings)
                surface.indices.insert(surface.indices.end(), {here, next + gores, next});
        }
    }
    return surface;
}

gfx::Mesh globe_mesh(std::uint32_t rings) {
    const gfx::sdf::Surface surface = globe(rings);
    return {{gfx::Attribute::float3}, surface.points, surface.indices};
}

/// The pads of up to two hands.
struct Touches {
    std::array<Vec3, 2 * std::tuple_size_v<gfx::people::HandPads>> pads{};
    std::size_t count = 0;
};

Touches touches_near(const Vec3& center, float radius, std::span<const gfx::Figure> figures) {
    constexpr float hand_reach = 0.25F;
    Touches touches;
    for (const gfx::Figure& figure : figures) {
        for (const skeleton::Side side : {skeleton::left, skeleton::right}) {
            const Vec3& wrist = figure.pose[on_side(skeleton::left_hand, side)].position;
            if (length(wrist - center) > radius + hand_reach || touches.count == touches.pads.size())
                continue;
            for (const Vec3& pad : gfx::people::hand_pads(figure, side)) touches.pads[touches.count++] = pad;
        }
    }
    return touches;
}

}  // namespace

struct BallModel::Parts {
    float radius = 0;
    gfx::Program program;
    gfx::Mesh mesh;
    gfx::sdf::Surface shadow;
};

BallModel::BallModel(float radius, gfx::Quality quality) {
    const bool low = quality == gfx::Quality::low;
    parts_ =
        std::make_unique<Parts>(Parts{radius, gfx::Program("basketball.glsl", {gfx::quality_define(quality)}),
                                      globe_mesh(low ? 16 : 32), globe(low ? 6 : 12)});
}

BallModel::BallModel(BallModel&& other) noexcept = default;
BallModel& BallModel::operator=(BallModel&& other) noexcept = default;
BallModel::~BallModel() = default;

void BallModel::cast_shadow(const Vec3& position, gfx::Shadows& shadows) const {
    const float radius = parts_->radius;
    const auto first = static_cast<std::uint32_t>(shadows.vertices.size());
    for (const Vec3& point : parts_->shadow.points) shadows.vertices.push_back(position + point * radius);
    for (const std::uint32_t index : parts_->shadow.indices) shadows.indices.push_back(first + index);

    // The spot never quite goes: it is how a player judges where a high ball is.
    constexpr float faintest_at_m = 6;
    const float height = ramp(radius, faintest_at_m, position.y);
    shadows.spots.push_back({flat(position), radius * mix(2.1F, 1.3F, height), mix(0.75F, 0.3F, height)});
}

void BallModel::draw(const Vec3& position, const skeleton::Quat& orientation,
                     std::span<const gfx::Figure> figures, const gfx::BallColors& colors) const {
    const gfx::Program& program = parts_->program;
    gfx::set_pass(gfx::Pass::opaque);
    program.use();
    program.set("center", position);
    program.set("radius", parts_->radius);
    program.set("orientation", glm::mat3_cast(orientation));
    const std::array panels{gfx::rgb(colors.panel), gfx::rgb(colors.other_panel)};
    program.set("panels", panels);
    program.set("seam_color", gfx::rgb(colors.seam));
    const Touches touches = touches_near(position, parts_->radius, figures);
    program.set("pad_count", static_cast<int>(touches.count));
    program.set("pads", touches.pads);
    parts_->mesh.draw();
}

}  // namespace recess::hoops
