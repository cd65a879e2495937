#include "games/hoops/view/scenes/hud_scenes.hpp"

#include "games/hoops/view/controls/aiming.hpp"
#include "games/hoops/view/scenes/rehearsal.hpp"

namespace recess::hoops {
namespace {

constexpr int viewer_seat = 0;

/// Late in a close match, with the viewer at `feet` facing the hoop and the rest about the key.
Rehearsal half_court(const Rules& rules, const Vec3& feet, int holder) {
    constexpr std::array<Vec3, max_players - 1> others{
        {{-0.6F, 0, 9}, {3.4F, 0, 9.4F}, {2.6F, 0, 10.6F}, {-3.2F, 0, 9.8F}, {0.2F, 0, 10.8F}}};
    Rehearsal play(rules, holder);
    play.state().score = {31, 32};
    play.state().clock_ticks = to_ticks(26);
    play.place(viewer_seat, feet, hoop_of(play.setup().court, team_of(play.setup(), viewer_seat)).ring);
    for (int seat = 1; seat < max_players; ++seat) play.place(seat, others[seat - 1], feet);
    return play;
}

/// Aims, charges and leaps, and stops `airborne_s` after leaving the floor.
Rehearsal jump_shot(const Rules& rules, Vec2 offset, float airborne_s) {
    Rehearsal play = half_court(rules, {1.5F, 0, 4.6F}, viewer_seat);
    Input& input = play.input(viewer_seat);
    input.pitch = hoop_look(play.setup(), play.state(), viewer_seat).pitch;
    input.arc_right = offset.x;
    input.arc_long = offset.y;
    input.aim = true;
    play.run(0.5F);
    input.charge = input.jump = true;
    play.run(0.3F);
    input.jump = false;
    play.run(airborne_s);
    return play;
}

}  // namespace

view::Take hud_near_miss(const Rules& rules) {
    return jump_shot(rules, {-0.7F, -0.6F}, 0.15F).played_by(viewer_seat);
}

view::Take hud_verdict(const Rules& rules) {
    Rehearsal play = jump_shot(rules, {}, 0.62F);
    play.input(viewer_seat).charge = play.input(viewer_seat).aim = false;
    play.run(0.35F);
    return play.played_by(viewer_seat);
}

view::Take hud_pass(const Rules& rules) {
    Rehearsal play = half_court(rules, {0, 0, 1}, viewer_seat);
    play.state().shot_clock_ticks = to_ticks(4.3F);
    Input& input = play.input(viewer_seat);
    input.yaw += radians(10);
    input.pass = input.charge = true;
    play.run(0.3F);
    return play.played_by(viewer_seat);
}

view::Take hud_defence(const Rules& rules) {
    constexpr int carrier = 1;
    Rehearsal play = half_court(rules, {0, 0, -6}, carrier);
    play.place(carrier, {5, 0, -7}, {});
    play.state().clock_ticks = to_ticks(8.4F);
    play.input(viewer_seat).jump = true;
    play.run(0.2F);
    return play.played_by(viewer_seat);
}

view::Take hud_knocked_down(const Rules& rules) {
    constexpr int rival = 1;
    constexpr Vec3 feet{0, 0, 5};
    Rehearsal play = half_court(rules, feet, viewer_seat);
    play.place(rival, feet + Vec3{0, 0, 2.2F}, feet);
    play.input(rival).move_forward = 1;
    play.input(rival).dash = true;
    play.run(0.2F);
    play.input(rival).move_forward = 0;
    play.run(0.35F);
    return play.played_by(viewer_seat);
}

view::Take hud_overtime(const Rules& rules) {
    Rehearsal play = half_court(rules, {2, 0, -2}, viewer_seat);
    play.state().score = {32, 32};
    play.state().overtime = true;
    play.state().clock_ticks = to_ticks(play.setup().tuning.match.overtime_s);
    play.announce(Overtime{});
    play.run(0.6F);
    return play.played_by(viewer_seat);
}

}  // namespace recess::hoops
