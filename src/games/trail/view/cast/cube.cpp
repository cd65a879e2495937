#include "games/trail/view/cast/cube.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "games/trail/view/world/roads.hpp"
#include "gfx/model/modeller.hpp"
#include "gfx/model/paths.hpp"
#include "ui/ease.hpp"

namespace recess::trail {
namespace {

constexpr float cube_size = 0.68F;

/// From 0 to 1, by where the blended position lies, so that it is smooth between ticks.
float share_of_hop(const Level& level, const Racer& racer) {
    const Vec3 from = place(level, racer.from);
    const Vec3 way = place(level, racer.cell) - from;
    return ramp(0, dot(way, way) + 1e-6F, dot(racer.position - from, way));
}

Vec3 way_of(Move move, const Row& row) {
    const Axes axes = axes_of(row);
    const Vec3 onwards = row.ground == Ground::shaft ? axes.above : axes.ahead;
    return std::array{onwards, -onwards, -axes.right, axes.right, Vec3(0)}[static_cast<std::size_t>(move)];
}

/// What an act adds to a pose.
struct Flourish {
    Vec3 offset{};
    float size = 1;
    float stretch = 0;
    float spin = 0;
    float lean = 0;
    Face face;
};

Flourish flourish_of(const Moment& moment, const Racer& racer, int seat) {
    const float since_s = to_seconds(racer.act_ticks);
    const float gone = since_s / moment.setup.tuning.cube.setback_s;
    const float time_s = moment.time_s + 0.37F * static_cast<float>(seat);
    const bool floating = moment.level().rows[racer.cell.row].ground == Ground::shaft;
    switch (racer.act) {
        case Act::falling:
            return {.offset = -up * (floating ? 0 : 3.2F * square(gone) + 0.5F * gone),
                    .size = smooth_ramp(1.05F, floating ? 0 : 0.4F, gone),
                    .stretch = 0.25F * ramp(0, 0.3F, gone),
                    .spin = 9 * square(gone),
                    .face = {.gape = 1, .anger = -1}};
        case Act::caught:
            return {.offset = up * (1.3F * sine(0.7F * pi * gone)),
                    .size = smooth_ramp(1, 0.7F, gone),
                    .stretch = -0.5F * ramp(0.3F, 0, gone),
                    .spin = 7 * gone,
                    .lean = -2 * gone,
                    .face = {.shut = 1, .gape = 0.8F, .anger = -1}};
        case Act::finished: {
            const float bounce = std::abs(sine(4.6F * time_s));
            // Those who come later make a ring round the first.
            const int rank = seat == nobody ? 0 : rank_of(moment.state, seat);
            const float turn = 0.9F * static_cast<float>((rank + 1) >> 1) * (rank % 2 == 0 ? 1.0F : -1.0F);
            const Vec3 stand = heading(moment.level().rows[racer.cell.row].yaw + pi + 0.4F * turn +
                                       std::copysign(1.0F, turn));
            return {.offset =
                        up * (0.6F * bounce) + stand * (rank == 0 ? 0 : 1.6F * smooth_ramp(0, 0.5F, since_s)),
                    .size = rank == 0 ? 1 + 0.4F * smooth_ramp(0, 0.5F, since_s) : 1,
                    .stretch = mix(-0.3F, 0.1F, ramp(0, 0.45F, bounce)),
                    .face = {.shut = bounce > 0.75F ? 1.0F : 0.0F, .gape = 1}};
        }
        default: {
            const float blink = ramp(0.09F, 0.03F, std::abs(glm::fract(time_s / 3.1F) * 3.1F - 1.5F));
            return {.offset = up * (floating ? 0.04F * sine(7 * time_s) : 0),
                    .stretch = 0.025F * sine(4 * time_s),
                    .face = {.shut = blink,
                             .gape = racer.move != Move::none ? 0.6F : 0.15F,
                             .glance = sine(0.9F * time_s)}};
        }
    }
}

}  // namespace

void Cube::react(const Moment& moment, int seat) {
    for (const Event& event : moment.events) {
        const auto* bump = std::get_if<Bump>(&event);
        if (bump == nullptr || bump->racer != seat) continue;
        nudge_.velocity += way_of(bump->move, moment.level().rows[moment.state.racers[seat].cell.row]) * 9.0F;
        stretch_.value = -0.15F;
        idle_s_ = 0;
    }
}

/// It looks where it hops. Left alone, it looks round at the player.
float Cube::wanted_yaw(const Moment& moment, const Racer& racer, const Vec3& eye) const {
    const Row& row = moment.level().rows[racer.cell.row];
    const float to_eye = yaw_of(eye - racer.position);
    if (racer.act != Act::running) return to_eye;
    if (row.ground == Ground::shaft) return row.yaw;
    if (racer.move == Move::left || racer.move == Move::right)
        return row.yaw + (racer.move == Move::left ? 2.0F : -2.0F);
    if (racer.move == Move::back) return row.yaw + pi;
    if (racer.move == Move::forward) return row.yaw;
    return idle_s_ > 0.7F || moment.state.phase == Phase::countdown ? to_eye + 0.3F : yaw_.value;
}

void Cube::update(const Moment& moment, const Racer& racer, int seat, const Vec3& eye) {
    const Level& level = moment.level();
    const Row& row = level.rows[racer.cell.row];
    const float delta_s = std::abs(moment.delta_s);
    const bool floating = is_floating(level, racer);
    const bool hopping = racer.move != Move::none && racer.act == Act::running;
    const float share = hopping && !floating ? share_of_hop(level, racer) : 0;
    if (moment.cut) {
        *this = {};
        setbacks_ = racer.setbacks;
        yaw_.value = row.yaw;
        yaw_.value = wanted_yaw(moment, racer, eye);
    }
    time_s_ = moment.time_s;
    age_s_ = std::exchange(setbacks_, racer.setbacks) != racer.setbacks ? 0 : age_s_ + delta_s;
    idle_s_ = hopping || floating ? 0 : idle_s_ + delta_s;
    // The answer to a key is in the very first frame, before the cube has gone anywhere.
    if (std::exchange(hopping_, hopping) != hopping) stretch_ = {hopping ? 0.28F : -0.32F};
    react(moment, seat);

    const float arc = 4 * share * (1 - share);
    const float step_up = std::abs(place(level, racer.cell).y - place(level, racer.from).y);
    const Flourish flourish = flourish_of(moment, racer, seat);
    const float tall = 1 + stretch_.follow(0.14F * arc, {5, 0.4F}, delta_s) + flourish.stretch;
    const float wide = 1 / std::sqrt(tall);
    // Rivals are smaller and each keeps to its own corner of a cell, so that a pack of them can be told
    // apart.
    const bool rival = seat != moment.subject && seat != nobody && racer.act != Act::finished;
    const Vec3 corner = rival ? heading(gfx::golden_angle * static_cast<float>(seat)) * 0.24F : Vec3(0);
    const float size = cube_size * mix(1.0F, 0.8F, rotor_) * (rival ? 0.76F : 1) * flourish.size *
                       ui::ease_pop(age_s_ / 0.22F);
    view::follow_angle(yaw_, wanted_yaw(moment, racer, eye), {hopping ? 7.0F : 2.6F, 0.8F}, delta_s);
    // It tips its face up to a camera that it looks at.
    const float looking = ramp(0.3F, 1, dot(heading(yaw_.value), direction_of(flat(eye - racer.position))));
    const float tipped = -0.5F * looking * std::clamp(pitch_of(eye - racer.position), 0.0F, 0.9F);
    const float lean =
        lean_.follow(floating ? -0.8F * row.pitch : tipped + 0.3F * arc, {4}, delta_s) + flourish.lean;

    const glm::mat4 upright(turned(yaw_.value + flourish.spin));
    body_.axes =
        glm::mat3(glm::scale(glm::rotate(upright, lean, gfx::x_axis), Vec3(wide, tall, wide) * size));
    ground_ = racer.position + corner + flat(flourish.offset) + nudge_.follow({}, {4, 0.7F}, delta_s);
    const float lift = arc * (0.34F + 0.4F * step_up) + flourish.offset.y;
    body_.origin = ground_ + up * (lift + (floating ? 0 : 0.3F * size * std::abs(sine(lean))));
    // In a shaft it turns about its middle, which stays in the middle of its cell.
    body_.origin += (waist - body_.axes[1] * 0.5F) * rotor_;
    body_.face = flourish.face;
    shadow_ = floating || racer.act == Act::falling ? 0 : size / (1 + 0.5F * std::max(lift, 0.0F));
    if (hopping && step_up > 0.02F) ground_.y = place(level, share < 0.5F ? racer.from : racer.cell).y;
    rotor_ = approach(rotor_, floating ? 1 : 0, moment.cut ? 1 : 6 * delta_s);
}

void Cube::sketch(const glm::vec4& color, Draft& draft) const {
    Placement body = body_;
    body.tint = color;
    if (length(body.axes[1]) < 0.01F) return;
    draft.add(Piece::cube, body);
    const Vec3 top = body.origin + body.axes[1];
    draft.add(Piece::hat, {body.axes * 0.86F, top - body.axes[2] * 0.06F, {1, 1, 1, color.a}});
    if (color.a < 1) return;
    draft.add(Piece::pack, {body.axes, body.origin});
    if (rotor_ > 0)
        draft.add(Piece::rotor, {body.axes * turned(22 * time_s_, rotor_), top + body.axes[1] * 0.22F});
    if (shadow_ > 0)
        draft.add_shadow(ground_, gfx::x_axis * (0.98F * shadow_), gfx::z_axis * (0.98F * shadow_), 0.5F);
}

}  // namespace recess::trail
