#include "app/client/live_match.hpp"

#include <random>
#include <utility>

namespace recess::app {

std::uint32_t fresh_seed() {
    return std::random_device()();
}

Value last_input(const Rules& rules, const Value& state, int seat) {
    const std::size_t size = rules.schemas().input.size();
    Values inputs(size, max_seats);
    rules.last_inputs(state, inputs);
    return {inputs[seat], size};
}

LiveMatch::LiveMatch(match::Match match)
    : match_(std::move(match)), previous_(match_.state()), shown_(match_.state()), events_(match_.events()) {}

void LiveMatch::seat_person(int seat, std::unique_ptr<view::Controls> controls) {
    seat_ = seat;
    controls_ = std::move(controls);
    set_away(false);
}

void LiveMatch::seat_second_person(std::unique_ptr<view::Controls> controls) {
    second_controls_ = std::move(controls);
    const auto name = match_.roster().seats[1].name;
    match_.seat_person(1, name.view());
}

void LiveMatch::set_away(bool away) {
    if (seat_ < 0) return;
    if (away) return match_.seat_bot(seat_);
    const auto name = match_.roster().seats[seat_].name;
    match_.seat_person(seat_, name.view());
}

view::Frame LiveMatch::advance(float delta_s) {
    const int tick_rate = match_.rules().info().tick_rate;
    events_.clear();
    for (owed_ticks_ += double{delta_s} * tick_rate; owed_ticks_ >= 1; --owed_ticks_) tick();

    // Blended backward, because what does not blend keeps the first state's value, and the latest state's is
    // the one that agrees with the events.
    const double share_of_previous = std::min(1 - owed_ticks_, 0.999);
    match_.rules().schemas().state.blend(match_.state().data(), previous_.data(), share_of_previous,
                                         shown_.data());

    view::Frame frame{.setup = match_.setup(),
                      .roster = match_.roster(),
                      .state = shown_,
                      .events = events_,
                      .time_s = static_cast<float>((match_.ticks() + owed_ticks_) / tick_rate),
                      .delta_s = delta_s,
                      .real_delta_s = delta_s,
                      .cut = std::exchange(cut_, false)};
    if (controls_) {
        frame.camera = {view::CameraMode::first_person, seat_};
        frame.input = &controls_->show(shown_, delta_s);
    }
    if (second_controls_) frame.second_input = &second_controls_->show(shown_, delta_s);
    return frame;
}

void LiveMatch::skip(float seconds) {
    advance(seconds);
    cut_ = true;
}

void LiveMatch::tick() {
    const bool was_finished = match_.finished();
    previous_ = match_.state();
    if (controls_) match_.set_input(seat_, controls_->tick(previous_));
    if (second_controls_) match_.set_input(1, second_controls_->tick(previous_));
    match_.tick();
    events_.append(match_.events());
    if (on_tick && !was_finished) on_tick(match_.last_tick());
}

}  // namespace recess::app
