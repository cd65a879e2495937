#include "games/hoops/view/scenes/scenes.hpp"

#include <vector>

#include "games/hoops/rules/dunk.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/controls/aiming.hpp"
#include "games/hoops/view/scenes/cast_scene.hpp"
#include "games/hoops/view/scenes/court_scenes.hpp"
#include "games/hoops/view/scenes/hud_scenes.hpp"
#include "games/hoops/view/scenes/party_scenes.hpp"
#include "games/hoops/view/scenes/rehearsal.hpp"
#include "games/hoops/view/scenes/strip_scenes.hpp"

namespace recess::hoops {
namespace {

constexpr int you = 0;

/// Where someone stands as `you` see it: metres to the right, and ahead.
struct Mark {
    int seat = 0;
    float right = 0;
    float ahead = 0;
};

/// The middle of a close match, with `you` on the ball at `feet`, facing the hoop, and the others facing you.
Rehearsal attack_from(const Rules& rules, const Vec3& feet, std::span<const Mark> marks) {
    Rehearsal play(rules, you);
    play.state().score = {18, 16};
    play.state().clock_ticks = to_ticks(169);
    play.state().shot_clock_ticks = to_ticks(11);

    const Vec3 ring = hoop_of(play.setup().court, team_of(play.setup(), you)).ring;
    const Vec3 ahead = direction_of(flat(ring - feet));
    play.place(you, feet, ring);
    for (const Mark& mark : marks) {
        play.place(mark.seat, feet + ahead * mark.ahead + right_of(ahead) * mark.right, feet);
    }
    return play;
}

/// Holds aim and charge until the power bar is in its green.
void wind_up(Rehearsal& play) {
    const ShotTuning& shot = play.setup().tuning.shot;
    play.input(you).pitch = hoop_look(play.setup(), play.state(), you).pitch;
    play.input(you).aim = true;
    play.run(0.2F);
    play.input(you).charge = true;
    play.run(shot.power.charge_s * green_power(shot, shot_distance(play.setup(), play.state(), you)));
}

view::Take park(const Rules& rules) {
    constexpr std::array<Mark, 5> marks{
        {{2, -4.3F, 5.7F}, {3, -1.3F, 3.3F}, {5, 2.6F, 7.6F}, {4, 5.3F, 8.6F}, {1, 6.6F, 7.2F}}};
    Rehearsal play = attack_from(rules, {-2.9F, 0, 4.4F}, marks);
    play.announce(Knockdown{.player = 4, .victim = 1});
    play.announce(Catch{.player = 2, .gain = Gain::steal});
    play.state().players[you].dashes = 2;
    play.run(0.6F);

    // One team-mate calls for it, while the other cuts across with two defenders in the chase.
    play.input(2).pass = true;
    for (const int runner : {4, 5, 1}) {
        play.input(runner).yaw += runner == 1 ? radians(25) : radians(40);
        play.input(runner).move_forward = 0.55F;
    }
    wind_up(play);
    return play.played_by(you);
}

view::Take corner(const Rules& rules) {
    constexpr std::array<Mark, 5> marks{
        {{2, 5.5F, 7}, {3, 0.6F, 5.4F}, {5, -2.4F, 6.6F}, {4, -1.2F, 8.5F}, {1, -1.6F, 2.9F}}};
    Rehearsal play = attack_from(rules, {-6.2F, 0, 10.9F}, marks);
    play.run(0.5F);
    wind_up(play);
    return play.played_by(you);
}

view::Take dribble(const Rules& rules) {
    constexpr std::array<Mark, 2> marks{{{3, -1.1F, 4.3F}, {2, 3.5F, 6}}};
    Rehearsal play = attack_from(rules, {1.5F, 0, 2.2F}, marks);
    play.input(you).pitch = radians(-64);
    play.input(you).move_forward = 0.45F;
    play.run(2.3F * play.setup().tuning.handling.dribble_s);
    return play.played_by(you);
}

view::Take dunk(const Rules& rules) {
    constexpr std::array<Mark, 5> marks{
        {{2, -3.6F, 1.2F}, {3, -1.1F, 5.6F}, {5, -2.4F, 2.6F}, {4, -4.6F, 5.4F}, {1, -0.9F, 0.9F}}};
    Rehearsal play = attack_from(rules, {0, 0, 6}, marks);
    const Setup& setup = play.setup();
    const Vec3 ring = hoop_of(setup.court, team_of(play.setup(), you)).ring;
    Input& input = play.input(you);
    input.move_forward = 1;
    input.jump = true;
    constexpr float take_off_m = 2.6F;
    for (int tick = 0; tick < to_ticks(3) && play.state().players[you].grip != Grip::dunk; ++tick) {
        input.jump = input.jump && shot_distance(setup, play.state(), you) > take_off_m;
        input.charge = can_dunk(setup, play.state(), you);
        for (const Mark& mark : marks) {
            play.input(mark.seat).yaw =
                yaw_of(play.state().ball.position - play.state().players[mark.seat].position);
        }
        play.run(tick_s);
    }
    play.run(0.4F * setup.tuning.dunk.duration_s);
    return play.seen_from(flat(ring) + Vec3{-4.2F, 1.5F, -0.9F}, ring + Vec3{0, -0.6F, -1}, radians(54));
}

view::Take tip_off(const Rules& rules) {
    view::Take take = as_played_by(from_bot_match(
                                       rules, [](const State&) { return true; }, 1.3F),
                                   you);
    take.teach_controls = true;
    return take;
}

view::Take celebration(const Rules& rules) {
    const auto you_scored = [](const State& state) { return state.players[you].statistics.points > 0; };
    return as_played_by(from_bot_match(rules, you_scored, 0.6F), you);
}

view::Take box_score(const Rules& rules) {
    return as_played_by(from_bot_match(
                            rules, [](const State&) { return false; }, 4),
                        you);
}

bool you_shoot(const State& state) {
    return state.ball.flight == Flight::shot && state.attempt.player == you;
}

view::Take broadcast(const Rules& rules) {
    return from_bot_match(rules, you_shoot, 0.15F);
}

view::Take follow(const Rules& rules) {
    view::Take take = from_bot_match(rules, you_shoot, 0.1F);
    take.camera = {view::CameraMode::follow, you};
    return take;
}

constexpr auto all_scenes = std::to_array<view::Scene>({
    {"hoops", park},
    {"hoops-far-end", far_end},
    {"hoops-crowd", crowd},
    {"rooftop", on_rooftop<park>},
    {"rooftop-far-end", on_rooftop<far_end>},
    {"rooftop-dunk", on_rooftop<dunk>},
    {"rooftop-broadcast", on_rooftop<broadcast>},
    {"strip-crowd", crowd_strip},
    {"strip-net", net_strip},
    {"strip-gust", gust_strip},
    {"strip-particles", particle_strip},
    {"hoops-corner", corner},
    {"hoops-dribble", dribble},
    {"hoops-dunk", dunk},
    {"hoops-tip-off", tip_off},
    {"hoops-celebration", celebration},
    {"hoops-box-score", box_score},
    {"hoops-broadcast", broadcast},
    {"hoops-follow", follow},
    {"hoops-near-miss", hud_near_miss},
    {"hoops-verdict", hud_verdict},
    {"hoops-pass", hud_pass},
    {"hoops-defence", hud_defence},
    {"hoops-knocked-down", hud_knocked_down},
    {"hoops-overtime", hud_overtime},
    {"characters", cast_picture},
});

}  // namespace

std::span<const view::Scene> scenes() {
    static const std::vector<view::Scene> with_strips = [] {
        std::vector<view::Scene> all(all_scenes.begin(), all_scenes.end());
        all.insert(all.end(), party_scenes().begin(), party_scenes().end());
        all.insert(all.end(), strip_scenes().begin(), strip_scenes().end());
        return all;
    }();
    return with_strips;
}

}  // namespace recess::hoops
