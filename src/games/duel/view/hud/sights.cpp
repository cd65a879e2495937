#include "games/duel/view/hud/sights.hpp"

#include <vector>

#include "games/duel/rules/blows.hpp"
#include "games/duel/rules/body.hpp"
#include "games/duel/rules/moves.hpp"
#include "view/hud/badges.hpp"
#include "view/hud/lens.hpp"

namespace recess::duel {
namespace {

constexpr ui::Colour sight_edge = ui::faded(ui::theme::ink, 0.7F);

/// The fight's plane, on a canvas.
struct Plane {
    ui::Canvas& canvas;
    view::Lens lens;

    Vec2 at(Vec2 point) const { return lens.project({point, 0}).value_or(Vec2(-1000)); }
    float units(float metres, Vec2 point) const { return metres * lens.scale_at({point, 0}); }

    void edged_arc(Vec2 centre, float radius, float from, float to, const ui::Colour& colour) const {
        canvas.arc(centre, radius, from, to, 6.5F, ui::faded(sight_edge, colour.w));
        canvas.arc(centre, radius, from, to, 3.5F, colour);
    }
};

/// The two seats' differ in shape as well as in colour.
void draw_aim(const Plane& plane, Vec2 aim, int seat) {
    constexpr float radius = 15;
    const Vec2 centre = plane.at(aim);
    const int arcs = seat == 0 ? 4 : 3;
    const float pitch = 2 * pi / static_cast<float>(arcs);
    for (int arc = 0; arc < arcs; ++arc) {
        const float start = pitch * static_cast<float>(arc);
        plane.edged_arc(centre, radius, start + 0.3F, start + pitch - 0.3F,
                        glm::mix(view::badge_of(seat).pale, ui::theme::paper, 0.35F));
    }
    plane.canvas.disc(centre, 4.5F, sight_edge);
    plane.canvas.disc(centre, 2.8F, ui::theme::paper);
}

/// An arc before the arms.
void draw_shield(const Plane& plane, const Fighter& fighter) {
    constexpr float radius_m = 0.5F;
    const Vec2 fists = fighter.to_plane((fighter.form.tips[lead_hand] + fighter.form.tips[rear_hand]) / 2.0F);
    const Vec2 centre = fists + Vec2(fighter.sign() * (0.17F - radius_m), -0.04F);
    const float ahead = fighter.sign() * pi / 2;
    const ui::Colour colour = fighter.guard < 30 ? ui::rgb(0xFF6B6F) : ui::theme::cyan;
    const float radius = plane.units(radius_m, centre);
    plane.canvas.arc(plane.at(centre), radius, ahead - 0.5F, ahead + 0.5F, 13, ui::faded(colour, 0.3F));
    plane.canvas.arc(plane.at(centre), radius, ahead - 0.5F, ahead + 0.5F, 4,
                     glm::mix(colour, ui::theme::paper, 0.6F));
}

/// It is shut at the moment that the blow is due.
void draw_warning(const Plane& plane, const Setup& setup, const Fighter& attacker, int seat, bool own) {
    const int due = timing_of(setup, setup.moves[attacker.strike.move]).extended;
    const float left = ramp(static_cast<float>(due), 0, static_cast<float>(attacker.act_ticks));
    const Vec2 centre = plane.at(attacker.strike.target);
    const ui::Colour colour =
        ui::faded(own ? view::badge_of(seat).pale : ui::rgb(0xFFE45C), ramp(1.3F, 0.8F, left));
    plane.edged_arc(centre, mix(9.0F, 46.0F, left), 0, 2 * pi, colour);
    plane.canvas.disc(centre, 5, sight_edge);
    plane.canvas.disc(centre, 3.5F, colour);
}

void draw_capsule(const Plane& plane, Vec2 from, Vec2 to, float radius_m, const ui::Colour& colour) {
    constexpr int steps = 8;
    const Vec2 along = plane.at(to) - plane.at(from);
    const float bearing = arctangent(along.x, -along.y);
    std::vector<Vec2> outline;
    for (const auto& [end, start] : {std::pair{to, bearing - pi / 2}, std::pair{from, bearing + pi / 2}}) {
        for (int step = 0; step <= steps; ++step) {
            const Vec2 out = ui::clock_hand(start + pi * static_cast<float>(step) / steps);
            outline.push_back(plane.at(end) + out * plane.units(radius_m, end) +
                              ui::clock_hand(start + pi / 2) * 0.2F);
        }
    }
    plane.canvas.polygon(outline, ui::faded(colour, 0.1F));
    outline.push_back(outline.front());
    plane.canvas.curve(outline, true, 1.5F, ui::faded(colour, 0.8F));
}

}  // namespace

void draw_sights(ui::Canvas& canvas, const Moment& moment) {
    const Plane plane{canvas, {canvas, moment.camera}};
    for (const int seat : {0, 1}) {
        const Fighter& fighter = moment.state.fighters[seat];
        if (fighter.blocking) draw_shield(plane, fighter);
        if (stage_of(moment.setup, fighter) == Stage::windup)
            draw_warning(plane, moment.setup, fighter, seat, seat == moment.player());
    }
    for (const int seat : {0, 1}) {
        if (moment.knows_aim(seat)) draw_aim(plane, moment.aim_of(seat), seat);
    }
}

void draw_hit_volumes(ui::Canvas& canvas, const Moment& moment) {
    const Plane plane{canvas, {canvas, moment.camera}};
    for (const Fighter& fighter : moment.state.fighters) {
        if (fighter.floored()) continue;
        const Body body = body_of(fighter);
        for (const Volume& volume : body.volumes) {
            const ui::Colour colour = guards(fighter, volume.part) ? ui::theme::cyan : ui::theme::paper;
            draw_capsule(plane, Vec2(volume.capsule.from), Vec2(volume.capsule.to), volume.capsule.radius,
                         colour);
        }
        if (stage_of(moment.setup, fighter) != Stage::swing) continue;
        const Vec2 tip = body.tips[moment.setup.moves[fighter.strike.move].limb];
        canvas.disc(plane.at(tip), plane.units(moment.setup.tuning.strike.radius, tip), ui::theme::bad);
    }
}

}  // namespace recess::duel
