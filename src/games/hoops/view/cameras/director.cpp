#include "games/hoops/view/cameras/director.hpp"

#include <algorithm>

namespace recess::hoops {
namespace {

/// A viewer needs about this long to read a new picture.
constexpr float shortest_hold_s = 1.4F;
/// The ball is seen through the net before the scorer is.
constexpr float net_linger_s = 0.7F;
constexpr float bring_up_s = 2.4F;

int top_scorer(const State& state) {
    const auto best =
        std::ranges::max_element(state.players, {}, [](const Player& it) { return it.statistics.points; });
    return static_cast<int>(best - state.players.begin());
}

bool is_driving(const Player& player, const Hoop& hoop) {
    constexpr float range_m = 6;
    constexpr float speed = 3;
    const Vec3 to_ring = flat(hoop.ring - player.position);
    return length(to_ring) < range_m && dot(player.velocity, direction_of(to_ring)) > speed;
}

}  // namespace

const Coverage& Director::choose(const Moment& moment, bool afresh) {
    held_s_ += std::abs(moment.delta_s);
    if (afresh) on_air_ = {};
    const Coverage next = wanted(moment.state, moment.setup);
    // Only in live play can one change follow hard on another.
    const bool may_cut = afresh || held_s_ > shortest_hold_s || moment.state.phase != Phase::live;
    if (afresh || (may_cut && next != on_air_)) {
        on_air_ = next;
        held_s_ = 0;
    }
    return on_air_;
}

Coverage Director::wanted(const State& state, const Setup& setup) const {
    switch (state.phase) {
        case Phase::countdown: return {Angle::crane};
        case Phase::live: return wanted_in_play(state, setup.court);
        case Phase::restart:
            return state.ball.holder == nobody ? Coverage{} : Coverage{Angle::chase, state.ball.holder};
        case Phase::over: return {Angle::close_up, top_scorer(state)};
        case Phase::stoppage: break;
    }
    const bool lingering = to_seconds(state.phase_ticks) > setup.tuning.match.celebration_s - net_linger_s;
    if (lingering || state.ball.last_touch == nobody) return on_air_;
    return on_air_.angle == Angle::close_up ? on_air_ : Coverage{Angle::close_up, state.ball.last_touch};
}

Coverage Director::wanted_in_play(const State& state, const Court& court) const {
    constexpr float near_basket_m = 6.5F;
    constexpr float long_shot_m = 5;
    const Ball& ball = state.ball;
    const float from_ring = flat_distance(ball.position, hoop_of(court, end_at(ball.position)).ring);

    if (on_air_.angle == Angle::chase && ball.holder == on_air_.seat && held_s_ < bring_up_s) return on_air_;
    // An attack on the basket is seen to its end from one place.
    if (on_air_.angle == Angle::baseline && from_ring < near_basket_m) return on_air_;
    if (on_air_.angle == Angle::ring && state.attempt.player == on_air_.seat) return on_air_;

    // Every other long shot, because a cut that always comes stops being noticed.
    if (ball.flight == Flight::shot && state.attempt.player != nobody && state.shots % 2 == 1 &&
        from_ring > long_shot_m) {
        return {Angle::ring, state.attempt.player, team_of(state, state.attempt.player)};
    }
    if (ball.holder != nobody &&
        is_driving(state.players[ball.holder], hoop_of(court, team_of(state, ball.holder)))) {
        return {Angle::baseline, ball.holder, team_of(state, ball.holder)};
    }
    return {};
}

}  // namespace recess::hoops
