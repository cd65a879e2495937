#include "games/hoops/view/hud/sights.hpp"

#include <array>

#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/ease.hpp"
#include "view/hud/lens.hpp"

namespace recess::hoops {
namespace {

constexpr float dot_spacing = 22;

ui::Colour grade_colour(AimGrade grade, const Signals& signals) {
    if (grade == AimGrade::away) return ui::theme::paper;
    return grade == AimGrade::good ? signals.good : signals.bad;
}

void edged_arc(ui::Canvas& canvas, Vec2 centre, float radius, float from, float to, float thickness,
               const ui::Colour& colour) {
    canvas.arc(centre, radius, from, to, thickness + 3, ui::faded(dark_edge, colour.w));
    canvas.arc(centre, radius, from, to, thickness, colour);
}

/// Beads when good, diamonds when near and specks when away, so that colour is not the only sign.
void draw_dot(ui::Canvas& canvas, Vec2 centre, float radius, AimGrade grade, const Signals& signals) {
    const auto diamond = [&](float reach, const ui::Colour& colour) {
        canvas.polygon(std::array{centre - Vec2{0, reach}, centre + Vec2{reach, 0}, centre + Vec2{0, reach},
                                  centre - Vec2{reach, 0}},
                       colour);
    };
    switch (grade) {
        case AimGrade::good:
            canvas.disc(centre, radius + 1.3F, ui::rgb(0x0E6B3F));
            canvas.disc(centre, radius, signals.good);
            canvas.disc(centre - radius * 0.15F, radius * 0.5F, ui::rgb(0xD6FFE6));
            break;
        case AimGrade::near:
            diamond(radius * 1.15F + 1.8F, ui::rgb(0x6E1420));
            diamond(radius * 1.15F, signals.bad);
            break;
        case AimGrade::away:
            canvas.disc(centre, radius * 0.6F + 1.3F, dark_edge);
            canvas.disc(centre, radius * 0.6F, ui::theme::paper);
            break;
    }
}

/// The rules throw from above the head. The drawn arc leaves the drawn ball, and has joined the true one by
/// the time it lands.
std::vector<Vec2> arc_on_canvas(const view::Lens& lens, const ArcPreview& arc, const Vec3& ball) {
    std::vector<Vec2> path;
    const auto last = static_cast<float>(std::max<std::size_t>(arc.path.size(), 2) - 1);
    float index = 0;
    for (const Vec3& point : arc.path) {
        const Vec3 bent = point + (ball - arc.path[0]) * square(1 - index++ / last);
        if (const auto seen = lens.project(bent)) path.push_back(*seen);
    }
    return path;
}

/// A true arc peaks above the top of the picture, where it would read as two unrelated lines. This squeezes
/// its height under `ceiling`, and leaves its ends and their directions as they are.
void squeeze_under(std::vector<Vec2>& path, float ceiling) {
    if (path.empty()) return;
    const float base = std::min(path.front().y, path.back().y);
    const float room = std::max(base - ceiling, 60.0F);
    for (Vec2& point : path) {
        const float height = base - point.y;
        if (height > 0) point.y = base - height / std::sqrt(1 + square(height / room));
    }
}

void draw_dots(ui::Canvas& canvas, const view::Lens& lens, const Moment& moment, const ArcPreview& arc,
               const Vec3& ball, float unrolled) {
    constexpr float drift_hz = 1.5F;  // Dots flow toward the hoop at this many spacings a second.
    const float ball_radius = moment.setup.tuning.ball.radius * lens.scale_at(ball);
    const float drift = moment.time_s * drift_hz - std::floor(moment.time_s * drift_hz);
    std::vector<Vec2> path = arc_on_canvas(lens, arc, ball);
    squeeze_under(path, 56);
    for (const ArcDot& dot : space_dots(path, drift * dot_spacing, dot_spacing, canvas.bounds().grown(10))) {
        const float clear_of_ball = ramp(ball_radius, ball_radius + 14, length(dot.centre - path.front()));
        const float size = mix(6.5F, 3.6F, dot.progress) * clear_of_ball * ramp(1, 0.985F, dot.progress);
        if (size > 0.5F && dot.progress <= unrolled)
            draw_dot(canvas, dot.centre, size, arc.grade, signals_of(moment));
    }
}

/// A level circle the size of the ring. The eye is close to its plane, where long and short look alike, so a
/// miss that way is also put in words.
void draw_landing(ui::Canvas& canvas, const view::Lens& lens, const Setup& setup, const ArcPreview& arc,
                  Vec2 offset, const Signals& signals) {
    constexpr int sides = 24;
    std::array<Vec2, sides + 1> outline{};
    const auto centre = lens.project(arc.landing);
    if (!centre) return;
    const float radius = setup.court.basket.ring_radius * lens.scale_at(arc.landing) * 0.8F;
    for (int i = 0; i <= sides; ++i) {
        outline[i] =
            *centre + ui::clock_hand(2 * pi * static_cast<float>(i) / sides) * Vec2{radius, radius * 0.36F};
    }
    canvas.curve(outline, true, 6, dark_edge);
    canvas.curve(outline, true, 3, grade_colour(arc.grade, signals));
    if (arc.grade == AimGrade::good || std::abs(offset.y) < setup.tuning.shot.aim.good * 0.7F) return;
    const ui::Rect label = ui::Rect::around(canvas.snap(*centre + Vec2{0, radius * 0.36F + 18}), {66, 22});
    canvas.box(label, 11, ui::theme::card);
    canvas.text(offset.y > 0 ? "LONG" : "SHORT", label.centre(),
                {ui::Font::heading, 14, grade_colour(arc.grade, signals), ui::Align::centre, 1});
}

/// They close in as the aim gets better.
void draw_brackets(ui::Canvas& canvas, Vec2 centre, float radius, AimGrade grade, const Signals& signals) {
    const bool good = grade == AimGrade::good;
    const float half_sweep = good ? 0.5F : 0.26F;
    for (const float side : {pi / 2, -pi / 2}) {
        edged_arc(canvas, centre, radius, side - half_sweep, side + half_sweep, good ? 4 : 3,
                  grade_colour(grade, signals));
    }
    if (!good || !signals.marked) return;
    canvas.icon(ui::Icon::tick, centre + Vec2{radius + 20, 0}, 20, dark_edge, 2);
    canvas.icon(ui::Icon::tick, centre + Vec2{radius + 20, 0}, 20, signals.good);
}

/// A ring that shrinks onto the brackets as the jump rises, and meets them at its top.
void draw_apex_cue(ui::Canvas& canvas, Vec2 centre, float radius, float timing, bool rising) {
    const bool top = timing > 0.9F;
    const float opacity = rising || top ? ramp(0, 0.3F, timing) : ramp(0.6F, 0.9F, timing);
    edged_arc(canvas, centre, radius + 7 + (rising ? 80 * (1 - timing) : 0), 0, 2 * pi, top ? 5 : 3,
              ui::faded(top ? ui::theme::gold : ui::theme::paper, opacity));
}

void draw_aim(ui::Canvas& canvas, const Moment& moment, const Player& player, const Vec3& ball,
              float aiming_s) {
    const Setup& setup = moment.setup;
    const view::Lens lens(canvas, moment.camera);
    const Vec2 offset{player.input.arc_right, player.input.arc_long};
    const ArcPreview arc = preview_arc(setup, moment.state, moment.viewer, offset);
    const float shown = ui::ease_out(aiming_s / 0.18F);
    draw_dots(canvas, lens, moment, arc, ball, shown);

    const ui::Canvas::Layer fade(canvas, {shown});
    const Vec3 ring = attacked_hoop(setup, moment.state, moment.viewer).ring;
    const auto centre = lens.project(ring);
    if (!centre) return;
    const float snug = std::clamp(setup.court.basket.ring_radius * lens.scale_at(ring) + 14, 28.0F, 120.0F);
    const float slack = 16 * (1 - aim_score(setup.tuning.shot.aim, length(offset))) + 30 * (1 - shown);
    draw_brackets(canvas, *centre, snug + slack, arc.grade, signals_of(moment));
    if (!player.grounded)
        draw_apex_cue(canvas, *centre, snug, timing_score(setup, player), player.velocity.y > 0);
    draw_landing(canvas, lens, setup, arc, offset, signals_of(moment));
}

/// Three chevrons beside the crosshair light from the bottom up.
void draw_jump_charge(ui::Canvas& canvas, float level) {
    constexpr int steps = 3;
    for (int i = 0; i < steps; ++i) {
        const Vec2 centre = canvas.bounds().centre() + Vec2(-96, 12 - 12 * i);
        const float lit = ramp(0, 1, level * steps - static_cast<float>(i));
        canvas.icon(ui::Icon::up, centre, 20, dark_edge, 1.5F);
        canvas.icon(ui::Icon::up, centre, 20,
                    level >= 1 ? ui::theme::gold : ui::faded(ui::theme::paper, lit));
    }
}

}  // namespace

std::vector<ArcDot> space_dots(std::span<const Vec2> path, float lead, float spacing,
                               const ui::Rect& bounds) {
    // A point just in front of the camera lies absurdly far off the canvas, and is not worth walking to.
    constexpr float longest_step = 20000;
    std::vector<ArcDot> dots;
    float next = lead;  // Along the step in hand.
    for (std::size_t i = 1; i < path.size(); ++i) {
        const float step = length(path[i] - path[i - 1]);
        if (!(step < longest_step)) continue;
        while (next < step) {
            const Vec2 centre = glm::mix(path[i - 1], path[i], next / step);
            const float progress =
                (static_cast<float>(i - 1) + next / step) / static_cast<float>(path.size() - 1);
            if (bounds.contains(centre)) dots.push_back({centre, progress});
            next += spacing;
        }
        next -= step;
    }
    return dots;
}

void Sights::update(const Moment& moment, float delta_s) {
    const Player* player = viewer_of(moment);
    // A seek that lands in the middle of an aim shows it whole.
    aiming_s_ = player && player->grip == Grip::aim
                    ? aiming_s_ + (moment.cut || moment.delta_s < 0 ? 1 : delta_s)
                    : 0;
}

void Sights::draw(ui::Canvas& canvas, const Moment& moment, const Vec3& ball) const {
    const Player* player = viewer_of(moment);
    if (!player || !(moment.playing || moment.first_person) || player->down_ticks > 0) return;
    if (player->grip == Grip::aim) {
        draw_aim(canvas, moment, *player, ball, aiming_s_);
    } else {
        canvas.disc(canvas.bounds().centre(), 4.2F, dark_edge);
        canvas.disc(canvas.bounds().centre(), 2.6F, ui::theme::paper);
    }
    if (player->jump_ticks > 0) {
        draw_jump_charge(canvas, ramp(0, moment.setup.tuning.jump.charge_s, to_seconds(player->jump_ticks)));
    }
}

}  // namespace recess::hoops
