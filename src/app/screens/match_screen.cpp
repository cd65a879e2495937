#include "app/screens/match_screen.hpp"

#include <utility>

#include "app/client/presentations.hpp"
#include "app/screens/pause_menu.hpp"
#include "input/binding.hpp"

namespace recess::app {

MatchScreen::MatchScreen(Client& client, const Rules& rules, MatchOptions options)
    : client_(client), options_(std::move(options)), live_(rules, options_) {
    live_.seat_person(0, presentation_of(rules).make_controls(live_.match().setup(), 0));
}

void MatchScreen::run(float delta_s) {
    const input::Devices& devices = client_.devices;
    view::Controls& controls = *live_.controls();
    controls.read(devices, {client_.settings.sensitivity, client_.settings.invert_look}, delta_s);
    const view::Frame frame = live_.advance(delta_s);
    client_.show(rules(), frame, WithHud::yes);
    if (devices.last_used() == input::Device::pad) client_.window.rumble(controls.rumble(frame.events));

    if (std::exchange(client_.settings.teach_controls, false)) client_.view_of(rules()).teach_controls();

    const bool finished = live_.match().finished();
    if (finished && input::rematch_binding.pressed(devices)) {
        rematch();
    } else if (input::pause_binding.pressed(devices) || (client_.news.lost_focus && !finished)) {
        client_.screens.push(std::make_unique<PauseMenu>(client_, *this));
    }
}

void MatchScreen::run_behind(float delta_s) {
    view::Frame frame = live_.advance(0);
    frame.real_delta_s = delta_s;
    client_.show(rules(), frame, WithHud::no);
}

void MatchScreen::rematch() {
    MatchOptions next = options_;
    ++next.seed;
    client_.screens.reset(std::make_unique<MatchScreen>(client_, rules(), next));
}

}  // namespace recess::app
