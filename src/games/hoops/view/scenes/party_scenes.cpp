#include "games/hoops/view/scenes/party_scenes.hpp"

#include "games/hoops/view/controls/aiming.hpp"
#include "games/hoops/view/scenes/rehearsal.hpp"

namespace recess::hoops {
namespace {

MatchOptions party_of(const std::string& party, const std::string& map = "park") {
    return {.named = {{"party", party}, {"map", map}, {"minutes", "2"}}};
}

/// The first seat has the ball at `feet`, and the others stand between there and the ring.
Rehearsal party_attack(const Rules& rules, const MatchOptions& options, const Vec3& feet) {
    constexpr std::array<Vec3, 5> others{
        {{1.6F, 0, 5.4F}, {3, 0, 9.6F}, {-1.7F, 0, 10.4F}, {-5.6F, 0, 9.6F}, {5.6F, 0, 5.5F}}};
    Rehearsal play(rules, 0, options);
    play.place(0, feet, hoop_of(play.setup().court, 0).ring);
    for (int seat = 1; seat < seat_count(play.state()); ++seat) play.place(seat, others[seat - 1], feet);
    return play;
}

view::Take aiming_under(const Rules& rules, const MatchOptions& options, const Vec3& feet) {
    Rehearsal play = party_attack(rules, options, feet);
    play.input(0).pitch = hoop_look(play.setup(), play.state(), 0).pitch;
    play.input(0).aim = true;
    play.run(0.8F);
    return play.played_by(0);
}

view::Take moon_shot(const Rules& rules) {
    return aiming_under(rules, party_of("none", "moon"), {-2.4F, 0, 2.6F});
}

view::Take moon_dunk(const Rules& rules) {
    const auto dunking = [](const State& state) {
        return state.ball.holder != nobody && state.players[state.ball.holder].grip == Grip::dunk &&
               state.ball.position.z < 0;
    };
    view::Take take = from_bot_match(rules, dunking, 0.15F, party_of("none", "moon"));
    take.camera.mode = view::CameraMode::free;
    take.camera.free = {
        .position = {-6, 2.2F, -2}, .yaw = radians(150), .pitch = radians(9), .vertical_fov = radians(56)};
    take.hud = false;
    return take;
}

view::Take wind_and_moving_hoop(const Rules& rules) {
    return aiming_under(rules, party_of("wind,moving-hoop"), {-1.5F, 0, 3.6F});
}

/// One is down a trapdoor, one is up off a trampoline, and a shell is on its way to a third.
Rehearsal mayhem_play(const Rules& rules, const std::string& map) {
    Rehearsal play = party_attack(rules, party_of("mayhem", map), {-2.2F, 0, 0.8F});
    play.place(1, {0, 0, 7.4F}, {});
    play.run(2.5F);
    play.place(2, {4.3F, 0, 7.6F}, {});
    play.run(0.45F);
    return play;
}

view::Take mayhem(const Rules& rules) {
    return mayhem_play(rules, "park").seen_from({-6, 3.6F, -3}, {1.5F, 1, 7}, radians(52));
}

view::Take mayhem_at_night(const Rules& rules) {
    return mayhem_play(rules, "rooftop").played_by(0);
}

view::Take three_teams(const Rules& rules) {
    const auto attacking = [](const State& state) {
        return state.phase == Phase::restart && state.possession == 0 && state.score[2] > 0;
    };
    return as_played_by(from_bot_match(rules, attacking, 0.7F, party_of("three-teams")), 0);
}

view::Take three_team_result(const Rules& rules) {
    return as_played_by(from_bot_match(
                            rules, [](const State&) { return false; }, 4, party_of("three-teams")),
                        0);
}

}  // namespace

std::span<const view::Scene> party_scenes() {
    static constexpr auto all = std::to_array<view::Scene>({
        {"moon", moon_shot},
        {"moon-dunk", moon_dunk},
        {"party-wind", wind_and_moving_hoop},
        {"party-mayhem", mayhem},
        {"party-incoming", mayhem_at_night},
        {"party-three-teams", three_teams},
        {"party-box-score", three_team_result},
    });
    return all;
}

}  // namespace recess::hoops
