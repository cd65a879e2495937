#include "games/hoops/view/scenes/rehearsal.hpp"

#include <deque>

#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/step.hpp"
#include "match/match.hpp"

namespace recess::hoops {

Rehearsal::Rehearsal(const Rules& rules, int holder, const MatchOptions& options) {
    const match::Match match(rules, options);
    take_.setup = match.setup();
    take_.roster = match.roster();
    state_ = match.state().as<State>();
    for (int seat = 0; seat < seat_count(state_); ++seat) inputs_[seat] = state_.players[seat].input;
    state_.phase = Phase::live;
    if (holder != nobody) give_ball(setup(), state_, holder);
}

void Rehearsal::place(int seat, const Vec3& feet, const Vec3& facing) {
    Player& player = state_.players[seat];
    inputs_[seat].yaw = yaw_of(facing - feet);
    player.position = feet;
    player.input = inputs_[seat];
    if (state_.ball.holder == seat) state_.ball.position = carry_spot(setup(), state_, seat);
}

void Rehearsal::run(float seconds) {
    for (int tick = 0; tick < to_ticks(seconds); ++tick) {
        step(setup(), state_, inputs_, events_);
        Values events(sizeof(Event), events_.size());
        events.append(events_.data(), events_.size());
        events_.clear();
        take_.ticks.push_back({Value::of(state_), std::move(events)});
    }
}

view::Take Rehearsal::played_by(int seat) {
    return as_played_by(take_, seat);
}

view::Take Rehearsal::seen_from(const Vec3& from, const Vec3& at, float vertical_fov) {
    view::Take take = take_;
    take.camera.mode = view::CameraMode::free;
    take.camera.free = {.position = from,
                        .yaw = yaw_of(at - from),
                        .pitch = pitch_of(at - from),
                        .vertical_fov = vertical_fov};
    take.hud = false;
    return take;
}

view::Take from_bot_match(const Rules& rules, const std::function<bool(const State&)>& is_cue, float after_s,
                          const MatchOptions& options) {
    constexpr std::size_t kept_ticks = to_ticks(6);
    match::Match match(rules, options);
    std::deque<view::Take::Tick> latest;
    const auto tick = [&] {
        match.tick();
        latest.push_back({match.state(), match.events()});
        if (latest.size() > kept_ticks) latest.pop_front();
    };
    while (!match.finished() && !is_cue(match.state().as<State>())) tick();
    for (int i = 0; i < to_ticks(after_s); ++i) tick();
    return {.setup = match.setup(),
            .roster = match.roster(),
            .ticks = {latest.begin(), latest.end()},
            .first_tick = latest.front().state.as<State>().tick};
}

view::Take as_played_by(view::Take take, int seat) {
    take.camera = {view::CameraMode::first_person, seat};
    take.roster.seats[seat].bot = false;
    take.playing = true;
    return take;
}

}  // namespace recess::hoops
