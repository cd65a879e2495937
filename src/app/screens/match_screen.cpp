#include "app/screens/match_screen.hpp"

#include <algorithm>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/gaze/gaze_aim.hpp"
#include "app/profile/careers.hpp"
#include "app/replays/live/match_replays.hpp"
#include "app/screens/pause_menu.hpp"
#include "input/binding.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::app {
namespace {

/// Long enough for the last clicks of the match to be over, and its result to be up.
constexpr float pointer_freed_after_s = 1.8F;

/// Escape stands in if the keyboard has no pause key, or there would be no way out of a match.
bool asks_for_menu(const input::Binding& pause, const input::Devices& devices) {
    const bool has_key = std::ranges::any_of(pause.controls, [](const input::Control& control) {
        return control.kind != input::Control::Kind::none && control.device() == input::Device::desk;
    });
    return pause.pressed(devices) || (!has_key && devices.pressed(input::Key::escape));
}

}  // namespace

MatchScreen::MatchScreen(Client& client, std::unique_ptr<MatchSource> source, ReplayOptions replays)
    : client_(client),
      source_(std::move(source)),
      replays_(std::make_unique<MatchReplays>(client, *source_, std::move(replays))) {
    if (client.keeps<Careers>()) client.kept<Careers>().dismiss_reward();
    if (presentation_of(rules()).uses_gaze) gaze_ = std::make_unique<GazeAim>(client);
    source_->on_tick = [this](const match::Tick& tick) {
        replays_->add(tick);
        if (on_tick) on_tick(tick);
    };
}

MatchScreen::~MatchScreen() = default;

void MatchScreen::run(float delta_s) {
    const input::Devices idle;
    const input::Devices& devices = hands_busy() ? idle : client_.devices;
    const bool was_replaying = replays_->on_air();
    replays_->advance(devices, delta_s);
    // The key that ends a replay is not also a move in the match.
    const bool replaying = was_replaying || replays_->on_air();

    const bool blind = follow_gaze(replaying ? idle : devices, delta_s);
    // Buttons that came up because the window lost focus were not let go of by the player.
    const bool hands_off = replaying || blind || client_.news.lost_focus || is_pointing();
    read_hands(hands_off ? idle : devices, delta_s);
    view::Frame frame = advance(replays_->missing_play() || blind, delta_s);
    if (replays_->on_air()) {
        interrupted_ = true;
    } else {
        show_live(frame, delta_s);
    }
    replays_->draw(delta_s);

    const bool at_result = source_->finished() && !replaying;
    result_shown_s_ = at_result ? result_shown_s_ + delta_s : 0;
    const bool skipped = replaying && input::back_binding.pressed(devices);
    const bool wants_menu = asks_for_menu(client_.bound(input::pause_binding), devices) && !skipped;
    const bool goes_back = at_result && source_->can_pause() && result_shown_s_ > pointer_freed_after_s &&
                           input::back_binding.pressed(devices);
    if (at_result && (input::rematch_binding.pressed(devices) || clicked_on(view::rematch_mark))) {
        rematch();
    } else if (wants_menu || goes_back || clicked_on(view::menu_mark) || has_lost_player()) {
        replays_->stop();
        client_.screens.push(std::make_unique<PauseMenu>(client_, *this));
    }
}

bool MatchScreen::is_pointing() const {
    return result_shown_s_ > pointer_freed_after_s && client_.devices.last_used() == input::Device::desk;
}

bool MatchScreen::clicked_on(std::string_view mark) const {
    const std::optional<ui::Rect> button = client_.canvas.marked(mark);
    const input::MenuInput& hands = client_.menu_input;
    return is_pointing() && hands.click && button && button->contains(client_.canvas.to_units(hands.pointer));
}

bool MatchScreen::has_lost_player() const {
    const bool pad_in_use =
        client_.devices.last_used() == input::Device::pad || source_->second_controls() != nullptr;
    const bool lost = client_.news.lost_focus || (client_.news.lost_pad && pad_in_use);
    return lost && source_->can_pause() && !source_->finished();
}

void MatchScreen::run_behind(float delta_s) {
    result_shown_s_ = 0;
    if (gaze_ && source_->controls() != nullptr) client_.kept<EyeTracking>().need_tags();
    // With nothing left to miss, the winners go on celebrating.
    const bool celebrating = source_->finished() && source_->can_pause();
    if (celebrating) read_hands({}, delta_s);
    view::Frame frame = advance(!celebrating, delta_s);
    frame.cut |= std::exchange(interrupted_, false);
    direct(frame);
    client_.show(rules(), frame, WithHud::no);
}

bool MatchScreen::captures_mouse() const {
    return !is_pointing() && (!gaze_ || !gaze_->needs_pointer());
}

void MatchScreen::draw_controls_card(Vec2 centre) {
    presentation_of(rules()).draw_card(client_.canvas, centre, client_.menu_input.device,
                                       client_.settings.keymap);
}

std::string_view MatchScreen::cost_of_quitting() const {
    return source_->finished() ? "" : "This match does not count.";
}

std::filesystem::path MatchScreen::recording() const {
    return replays_->finished_file();
}

void MatchScreen::read_hands(const input::Devices& devices, float delta_s) {
    view::Controls* first = source_->controls();
    if (view::Controls* second = source_->second_controls()) {
        first->read(devices.only(input::Device::desk), client_.settings, delta_s);
        second->read(devices.only(input::Device::pad), client_.settings, delta_s);
    } else if (first != nullptr) {
        first->read(devices, client_.settings, delta_s);
    }
}

view::Frame MatchScreen::advance(bool absent, float delta_s) {
    const bool waits = absent && source_->can_pause();
    const bool away = absent && !waits;
    if (std::exchange(away_, away) != away) source_->set_away(away);
    const float speed = source_->can_pause() ? client_.settings.game_speed : 1;
    if (const float skipped_s = replays_->skipped_s(); skipped_s > 0) source_->advance(skipped_s);
    view::Frame frame = source_->advance(waits ? 0 : delta_s * speed);
    frame.real_delta_s = delta_s;
    return frame;
}

bool MatchScreen::follow_gaze(const input::Devices& devices, float delta_s) {
    view::Controls* controls = source_->controls();
    if (!gaze_ || controls == nullptr) return false;
    const bool pad_is_anothers = source_->second_controls() != nullptr;
    gaze_->update(pad_is_anothers ? devices.only(input::Device::desk) : devices, delta_s);
    controls->look(gaze_->eyes(client_.view_of(rules()).camera()));
    return gaze_->blind() && source_->can_pause() && !source_->finished();
}

void MatchScreen::show_live(view::Frame& frame, float delta_s) {
    frame.cut |= std::exchange(interrupted_, false);
    const input::Binding* scores = presentation_of(rules()).scores_action;
    frame.wants_scores = scores != nullptr && !hands_busy() && client_.bound(*scores).held(client_.devices);
    direct(frame);
    client_.show(rules(), frame, WithHud::no);
    draw_under(frame);
    client_.show_hud(rules(), frame);
    draw_over(frame, delta_s);
    const view::Controls* controls = source_->controls();
    if (controls == nullptr) return;
    if (gaze_ && !source_->finished()) gaze_->draw(source_->can_pause());
    if (const view::Controls* second = source_->second_controls()) {
        client_.window.rumble(second->rumble(frame.events));
    } else if (client_.devices.last_used() == input::Device::pad) {
        client_.window.rumble(controls->rumble(frame.events));
    }
    if (std::exchange(client_.settings.teach_controls, false)) client_.view_of(rules()).teach_controls();
}

}  // namespace recess::app
