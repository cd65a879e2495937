#include "games/trail/view/cast/enemies.hpp"

#include <cmath>

#include "games/trail/view/world/roads.hpp"
#include "gfx/color.hpp"
#include "gfx/model/modeller.hpp"
#include "ui/ease.hpp"

namespace recess::trail {
namespace {

constexpr std::uint32_t enemy_red = 0xF03C48;
constexpr float enemy_size = 0.74F;
constexpr float warning_s = 0.65F;

void sketch_warning(const Level& level, const Enemy& enemy, float size, Draft& draft) {
    const Vec3 to = place(level, enemy.next);
    const Vec3 way = direction_of(to - place(level, enemy.cell));
    const Row& row = level.rows[enemy.next.row];
    if (row.ground != Ground::shaft)
        return draft.add(Piece::chevron, {turned(yaw_of(way), size), to + up * 0.03F, gfx::rgba(enemy_red)});
    const Axes axes = axes_of(row);
    const Vec3 front = std::abs(dot(way, axes.ahead)) < 0.7F ? -axes.ahead : axes.above;
    draft.add(Piece::chevron,
              {glm::mat3(cross(front, way), front, way) * (0.8F * size), to + waist, gfx::rgba(enemy_red)});
}

void sketch_enemy(const Moment& moment, const Enemy& enemy, float size, float phase, const Vec3& eye,
                  Draft& draft) {
    const Level& level = moment.level();
    const Row& row = level.rows[enemy.cell.row];
    const float share = hop_progress(moment.setup, enemy, moment.time_s * tick_rate);
    const float until_s = to_seconds(enemy.step_tick) - moment.time_s;
    const float moves = enemy.next == enemy.cell ? 0 : 1;
    const float arc = moves * 4 * share * (1 - share);
    const float crouch = until_s > 0 ? moves * smooth_ramp(0.35F, 0, until_s) : 0;
    const Vec3 ground = place(level, enemy.cell, enemy.next, share);
    const Vec3 way = place(level, enemy.next) - place(level, enemy.cell);

    // It keeps an eye on the player, and turns only part of the way to its step.
    const float keen = moves * smooth_ramp(warning_s, 0.3F, until_s) * ramp(1, 0.6F, share);
    const Vec3 to_eye = direction_of(eye - ground);
    const bool floating = row.ground == Ground::shaft;
    const Vec3 front =
        direction_of((floating ? to_eye : to_eye * Vec3(1, 0.55F, 1)) + direction_of(way) * (0.45F * keen));
    const Vec3 side = direction_of(cross(axes_of(row).above, front), gfx::x_axis);
    const float tall = 1 - 0.26F * crouch + 0.2F * arc + 0.04F * sine(9 * phase);
    const float wide = size / std::sqrt(tall);
    const glm::mat3 axes{side * wide, cross(front, side) * (size * tall), front * wide};
    const Vec3 origin =
        ground + (floating ? waist : up * (0.52F * size * tall + 0.45F * arc)) - axes[1] * 0.5F;
    const float opacity = opacity_in_shaft(moment, enemy.cell.row);
    draft.add(Piece::enemy,
              {axes, origin, gfx::rgba(enemy_red, opacity), {.gape = 0.3F + 0.7F * keen, .anger = 1}});
    if (length(eye - ground) > 45 || opacity < 0.7F) return;
    draft.add(Piece::spikes, {axes, origin});
    if (!floating) draft.add_shadow(ground, gfx::x_axis * (0.85F * size), gfx::z_axis * (0.85F * size), 0.5F);
    if (moves > 0 && until_s < warning_s)
        sketch_warning(level, enemy, size / enemy_size * ui::ease_pop((warning_s - until_s) / 0.2F), draft);
}

}  // namespace

void sketch_enemies(const Moment& moment, const World& world, const gfx::Viewpoint& view, Draft& draft) {
    float phase = moment.time_s;
    for (const Enemy& enemy : moment.state.enemies) {
        phase += 0.31F;
        const Vec3& near = moment.level().rows[enemy.cell.row].centre;
        // The last few stand aside from the picture of a finish.
        const bool upstaging = moment.racer().act == Act::finished && length(near - view.eye) < 7;
        const float presence = upstaging ? 0 : world.presence_of(enemy.cell.row);
        if (presence > 0 && length(near - view.eye) < std::max(90.0F, 2 * draft.clear_m) &&
            may_see(view, near, 4))
            sketch_enemy(moment, enemy, enemy_size * presence, phase, view.eye, draft);
    }
}

}  // namespace recess::trail
