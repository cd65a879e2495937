#include "games/hoops/view/challenges/guides.hpp"

#include "games/hoops/rules/challenges/challenge.hpp"
#include "games/hoops/rules/challenges/defending.hpp"
#include "games/hoops/rules/challenges/passing.hpp"
#include "games/hoops/rules/challenges/shooting.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "view/hud/pins.hpp"

namespace recess::hoops {
namespace {

void draw_guide_ring(ui::Canvas& canvas, Vec2 centre, float radius, float thickness,
                     const ui::Colour& colour) {
    canvas.arc(centre, radius, 0, 2 * pi, thickness + 3, ui::faded(dark_edge, colour.w));
    canvas.arc(centre, radius, 0, 2 * pi, thickness, colour);
}

/// From when the last ball of a rack is in hand, so that the player knows which way to set off.
void guide_to_rack(ui::Canvas& canvas, const view::Lens& lens, const Moment& moment) {
    const State& state = moment.state;
    const Vec3 spot = rack_of(moment.setup.court, rack_in_turn(moment.setup, state.run.taken)).spot;
    if (flat_distance(state.players[challenger].position, spot) < rack_reach) return;
    const Vec3 pointed_at = spot + up * 0.4F;
    if (view::in_sight(canvas, lens, pointed_at))
        return view::draw_pin_over(canvas, *lens.project(pointed_at), moment.time_s, ui::Icon::ball,
                                   ui::theme::cyan);
    // Straight left, right, on or back, which is how the player will run there.
    const float across = lens.bearing(spot).x;
    const bool sideways = std::abs(across) > 0.35F;
    const Vec2 side = sideways ? Vec2{across < 0 ? -1 : 1, 0} : Vec2{0, lens.project(spot) ? -1 : 1};
    const Vec2 offset = sideways ? side * 250.0F : Vec2{0, 150};
    const Vec2 centre =
        canvas.snap(canvas.bounds().centre() + offset + side * 6.0F * std::sin(9 * moment.time_s));
    view::draw_pin(canvas, centre, side, ui::Icon::ball, ui::theme::cyan);
    canvas.text(
        state.run.taken % balls_a_rack == 0 ? "NEXT RACK" : "BACK TO THE RACK",
        centre + Vec2{0, side.y > 0 ? -40 : 40},
        {.font = ui::Font::heading, .size = 18, .align = ui::Align::centre, .tracking = 1, .outline = 2.5F});
}

void label_targets(ui::Canvas& canvas, const view::Lens& lens, const Run& run) {
    for (std::size_t index = run.targets.size(); index-- > 0;) {
        const Target& target = run.targets[index];
        const auto seen = lens.project(target.position + up * target_radius);
        if (!seen || target.down_ticks > 0) continue;
        canvas.text(std::to_string(lanes[index].points * (target.golden ? 2 : 1)), *seen - Vec2{0, 14},
                    {.font = ui::Font::heading,
                     .size = target.golden ? 26.0F : 19.0F,
                     .colour = target.golden ? ui::theme::gold : ui::theme::paper,
                     .align = ui::Align::centre,
                     .outline = 2.5F});
    }
}

/// The ring climbs and fills as the pass is charged.
void guide_pass(ui::Canvas& canvas, const view::Lens& lens, const Moment& moment) {
    label_targets(canvas, lens, moment.state.run);
    const std::optional<Vec3> crossing = pass_crossing(moment.setup, moment.state);
    const auto centre = crossing ? lens.project(*crossing) : std::nullopt;
    if (!centre) return;
    const Player& player = moment.state.players[challenger];
    const float level = player.charge_ticks > 0 ? charge_level(moment.setup.tuning, player) : 0;
    const ui::Colour colour = level >= 1 ? signals_of(moment).good : ui::theme::cyan;
    canvas.arc(*centre, 17, 0, 2 * pi, 9, ui::theme::ink);
    canvas.arc(*centre, 17, 0, 2 * pi, 4, level > 0 ? ui::theme::paper : colour);
    if (level > 0) canvas.arc(*centre, 17, 0, 2 * pi * level, 5, colour);
    canvas.disc(*centre, 5, ui::theme::ink);
    canvas.disc(*centre, 3, colour);
}

/// An outer ring shrinks onto one about the driver, and meets it when a dash can no longer be dodged.
void guide_pounce(ui::Canvas& canvas, const view::Lens& lens, const Moment& moment, const Prompts& prompts) {
    constexpr float radius = 44;
    const State& state = moment.state;
    const Player& rival = state.players[driver];
    const Vec3 chest = rival.position + up * 1.1F;
    if (state.ball.holder != driver) return;
    if (!view::in_sight(canvas, lens, chest))
        return view::draw_arrow(canvas, lens, chest, ui::Icon::person, ui::theme::orange);
    const Vec2 centre = *lens.project(chest);
    const float to_go = flat_distance(rival.position, state.players[challenger].position) - pounce_range;
    const bool now = to_go <= 0;
    draw_guide_ring(canvas, centre, radius, now ? 6 : 2, now ? signals_of(moment).good : ui::theme::paper);
    if (!now) {
        return draw_guide_ring(canvas, centre, radius + 32 * to_go, 3,
                               ui::faded(ui::theme::gold, ramp(5, 2, to_go)));
    }
    const std::array hints{ui::Hint{prompts[Action::dash], "DASH!"}};
    const ui::Rect pill = ui::Rect::around(canvas.snap(centre + Vec2{0, radius + 30}),
                                           {ui::hints_width(canvas, hints) + 28, 38});
    canvas.card(pill, 19);
    ui::draw_hints(canvas, hints, pill.from_left(14));
}

}  // namespace

void draw_guides(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) {
    if (!moment.playing || moment.state.clock_ticks == 0) return;
    const view::Lens lens(canvas, moment.camera);
    if (moment.setup.challenge == Challenge::shooting) guide_to_rack(canvas, lens, moment);
    if (moment.setup.challenge == Challenge::passing) guide_pass(canvas, lens, moment);
    if (moment.setup.challenge == Challenge::defending && in_play(moment.state))
        guide_pounce(canvas, lens, moment, prompts);
}

std::vector<ui::Hint> challenge_hints(Challenge challenge, const Prompts& prompts) {
    const auto hint = [&](Action action, std::string_view label) { return ui::Hint{prompts[action], label}; };
    if (challenge == Challenge::passing) return {hint(Action::charge, "Hold, then let go to pass")};
    if (challenge == Challenge::shooting)
        return {hint(Action::charge, "Hold, and let go on green"), hint(Action::jump, "Jump as you shoot")};
    return {hint(Action::charge, "Look at the driver"), hint(Action::dash, "Steal"),
            hint(Action::jump, "Block")};
}

}  // namespace recess::hoops
