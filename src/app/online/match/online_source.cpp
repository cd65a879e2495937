#include "app/online/match/online_source.hpp"

#include <algorithm>
#include <utility>

#include "app/client/presentations.hpp"
#include "net/time.hpp"

namespace recess::app {

OnlineSource::OnlineSource(std::shared_ptr<Session> session)
    : session_(std::move(session)), match_(session_->link().match()) {
    match_->on_tick = [this](const match::Tick& tick) {
        if (rules().finished(tick.state)) final_roster_ = tick.roster;
        if (seat_ != net::no_seat && net::plays_for_absentee(rules(), tick.roster, tick.state, seat_))
            ++minded_ticks_;
        if (on_tick) on_tick(tick);
    };
    // They may have been in a menu when the last match ended.
    set_away(false);
    controls();
}

OnlineSource::~OnlineSource() {
    match_->on_tick = nullptr;
    match_->controls = nullptr;
}

view::Controls* OnlineSource::controls() {
    if (std::exchange(seat_, match_->seat()) == match_->seat()) return controls_.get();
    cut_ = true;
    match_->controls = nullptr;
    controls_.reset();
    if (seat_ == net::no_seat) return nullptr;
    controls_ = presentation_of(rules()).make_controls(setup(), seat_);
    match_->controls = [this](const Value& state) -> const Value& { return controls_->tick(state); };
    return controls_.get();
}

std::optional<double> OnlineSource::minded_s() const {
    if (seat_ == net::no_seat || finished() || !roster().seats[seat_].bot) return std::nullopt;
    return static_cast<double>(minded_ticks_) / rules().info().tick_rate;
}

view::Frame OnlineSource::advance(float delta_s) {
    // After the controls have been read, so that this frame shows what they did.
    session_->link().update(net::now_s());
    const net::Shown shown = match_->show();
    const auto passed_s = static_cast<float>(shown.time_s - std::exchange(time_s_, shown.time_s));
    view::Frame frame{.setup = setup(),
                      .roster = roster(),
                      .state = shown.state,
                      .events = shown.events,
                      .time_s = static_cast<float>(shown.time_s),
                      .delta_s = std::clamp(passed_s, 0.0F, Client::longest_frame_s),
                      .real_delta_s = delta_s,
                      .cut = std::exchange(cut_, false) || shown.cut};
    if (controls_) {
        frame.camera = {view::CameraMode::first_person, seat_};
        frame.input = &controls_->show(shown.state, delta_s);
    }
    return frame;
}

}  // namespace recess::app
