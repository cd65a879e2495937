#include "games/hoops/view/hud/markers.hpp"

#include <array>

#include "games/hoops/view/hud/lens.hpp"
#include "games/hoops/view/hud/style.hpp"

namespace recess::hoops {
namespace {

/// A round sign with a point along `toward`.
void draw_pin(ui::Canvas& canvas, Vec2 centre, Vec2 toward, ui::Icon icon, const ui::Colour& colour) {
    constexpr float radius = 21;
    const Vec2 across{-toward.y, toward.x};
    const auto teardrop = [&](float swell, const ui::Colour& fill) {
        const Vec2 base = centre + toward * (radius * 0.55F);
        const float half_width = radius * 0.78F + swell;
        canvas.polygon(std::array{base - across * half_width, base + across * half_width,
                                  centre + toward * (radius * 1.95F + 1.6F * swell)},
                       fill);
        canvas.disc(centre, radius + swell, fill);
    };
    teardrop(2, ui::theme::ink);
    teardrop(0, ui::theme::gold);
    canvas.disc(centre, radius - 3.5F, ui::theme::ink);
    canvas.icon(icon, centre, icon == ui::Icon::ball ? 32 : 23, colour);
}

bool in_sight(const ui::Canvas& canvas, const Lens& lens, const Vec3& point) {
    const auto seen = lens.project(point);
    return seen && canvas.bounds().contains(*seen);
}

void draw_arrow(ui::Canvas& canvas, const Lens& lens, const Vec3& target, ui::Icon icon,
                const ui::Colour& colour) {
    const Vec2 bearing = lens.bearing(target);
    draw_pin(canvas, canvas.snap(arrow_spot(canvas.bounds(), bearing)), bearing, icon, colour);
}

void draw_hoop_marker(ui::Canvas& canvas, const Lens& lens, const Moment& moment) {
    const Hoop hoop = hoop_of(moment.setup.court, team_of(moment.viewer));
    if (!in_sight(canvas, lens, hoop.ring))
        return draw_arrow(canvas, lens, hoop.ring, ui::Icon::hoop, ui::theme::paper);
    const auto top = lens.project(hoop.board + up * hoop.board_half.y);
    if (!top) return;
    // Close up, the hoop speaks for itself.
    const ui::Canvas::Layer fade(canvas, {ramp(5, 7, flat_distance(moment.camera.position, hoop.ring))});
    const float bob = 3 * sine(2 * pi * (moment.time_s - std::floor(moment.time_s)));
    draw_pin(canvas, canvas.snap(*top + Vec2{0, bob - 48}), {0, 1}, ui::Icon::hoop, ui::theme::paper);
}

}  // namespace

Vec2 arrow_spot(const ui::Rect& bounds, Vec2 bearing) {
    const Vec2 reach{std::min(bounds.width / 2 - 70, bounds.height * 0.76F), bounds.height / 2 - 150};
    return bounds.centre() + bearing / length(bearing / reach);
}

void draw_markers(ui::Canvas& canvas, const Moment& moment, const Vec3& ball) {
    const Player* player = viewer_of(moment);
    if (!moment.playing || !player || !in_play(moment.state)) return;
    const Lens lens(canvas, moment.camera);
    if (player->grip == Grip::dribble) draw_hoop_marker(canvas, lens, moment);
    // A player's own shot leaves the top of the picture, and they know where it is.
    const bool own_shot =
        moment.state.ball.flight == Flight::shot && moment.state.attempt.player == moment.viewer;
    if (player->grip == Grip::none && !own_shot && !in_sight(canvas, lens, ball)) {
        draw_arrow(canvas, lens, ball, ui::Icon::ball, ui::theme::orange);
    }
}

void draw_knocked_down(ui::Canvas& canvas, const Moment& moment) {
    const Player* player = viewer_of(moment);
    if (!moment.first_person || !player || player->down_ticks == 0) return;
    constexpr float width = 130;
    const float left = ramp(0, moment.setup.tuning.knockdown.down_s, to_seconds(player->down_ticks));
    const ui::Colour red = ui::faded(ui::theme::bad, 0.6F * left);
    const ui::Colour clear = ui::faded(red, 0);
    const ui::Rect bounds = canvas.bounds();
    canvas.box({0, 0, width, bounds.height}, 0, {red, clear, true});
    canvas.box({bounds.width - width, 0, width, bounds.height}, 0, {clear, red, true});
}

}  // namespace recess::hoops
