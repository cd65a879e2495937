#include "games/hoops/view/hud/markers.hpp"

#include "games/hoops/view/hud/style.hpp"
#include "view/hud/pins.hpp"

namespace recess::hoops {
namespace {

void draw_hoop_marker(ui::Canvas& canvas, const view::Lens& lens, const Moment& moment) {
    const Hoop hoop = attacked_hoop(moment.setup, moment.state, moment.viewer);
    if (!in_sight(canvas, lens, hoop.ring))
        return draw_arrow(canvas, lens, hoop.ring, ui::Icon::hoop, ui::theme::paper);
    const auto top = lens.project(hoop.board + up * hoop.board_half.y);
    if (!top) return;
    // Close up, the hoop speaks for itself.
    const ui::Canvas::Layer fade(canvas, {ramp(5, 7, flat_distance(moment.camera.position, hoop.ring))});
    view::draw_pin_over(canvas, *top, moment.time_s, ui::Icon::hoop, ui::theme::paper);
}

}  // namespace

void draw_markers(ui::Canvas& canvas, const Moment& moment, const Vec3& ball) {
    const Player* player = viewer_of(moment);
    if (!moment.playing || !player || !in_play(moment.state)) return;
    const view::Lens lens(canvas, moment.camera);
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
