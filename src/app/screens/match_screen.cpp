#include "app/screens/match_screen.hpp"

#include <utility>

#include "app/screens/pause_menu.hpp"
#include "input/binding.hpp"

namespace recess::app {

MatchScreen::MatchScreen(Client& client, std::unique_ptr<MatchSource> source, ReplayOptions replays)
    : client_(client), source_(std::move(source)), replays_(std::move(replays)) {
    source_->on_tick = [this](const match::Tick& tick) {
        if (on_tick) on_tick(tick);
    };
}

MatchScreen::~MatchScreen() = default;

void MatchScreen::run(float delta_s) {
    set_away(false);
    const input::Devices idle;
    const input::Devices& devices = hands_busy() ? idle : client_.devices;
    view::Controls* controls = source_->controls();
    if (controls != nullptr) {
        controls->read(devices, client_.settings, delta_s);
    }
    view::Frame frame = source_->advance(delta_s * (source_->can_pause() ? client_.settings.game_speed : 1));
    frame.real_delta_s = delta_s;
    direct(frame);
    client_.show(rules(), frame, WithHud::yes);
    draw_over(frame, delta_s);
    if (controls != nullptr) {
        if (devices.last_used() == input::Device::pad) client_.window.rumble(controls->rumble(frame.events));
        if (std::exchange(client_.settings.teach_controls, false)) client_.view_of(rules()).teach_controls();
    }

    const bool finished = source_->finished();
    const bool left_window = client_.news.lost_focus && !finished && source_->can_pause();
    if (finished && input::rematch_binding.pressed(devices)) {
        rematch();
    } else if (client_.pressed(input::pause_binding) || left_window) {
        client_.screens.push(std::make_unique<PauseMenu>(client_, *this));
    }
}

void MatchScreen::run_behind(float delta_s) {
    const bool waits = source_->can_pause();
    set_away(!waits);
    view::Frame frame = source_->advance(waits ? 0 : delta_s);
    frame.real_delta_s = delta_s;
    direct(frame);
    client_.show(rules(), frame, WithHud::no);
}

void MatchScreen::set_away(bool away) {
    if (std::exchange(away_, away) != away) source_->set_away(away);
}

}  // namespace recess::app
