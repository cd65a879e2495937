#include "app/replays/theatre/theatre.hpp"

#include <array>
#include <utility>

#include <replay/export.hpp>

#include "app/replays/camera_names.hpp"
#include "app/replays/graphics.hpp"
#include "app/replays/stores.hpp"
#include "cli/option_values.hpp"
#include "match/recording.hpp"
#include "match/replay_errors.hpp"
#include "ui/ease.hpp"
#include "ui/menu/menu_sounds.hpp"

namespace recess::app {
namespace {

constexpr float console_patience_s = 3.5F;
constexpr float message_life_s = 3.5F;

int own_seat(const match::Playback& playback) {
    const int last = static_cast<int>(playback.roster().seats.size()) - 1;
    return cli::number_within(match::tag_of(playback.info(), match::tags::seat), 0, last).value_or(0);
}

/// The arrows repeat as they do in a menu. The left stick, which a menu also reads, flies the camera here.
bool is_ordered(Order order, const Client& client) {
    const input::Binding& binding = binding_of(order);
    const input::MenuInput& menu = client.menu_input;
    const bool repeats = (order == Order::back && menu.left) || (order == Order::forward && menu.right);
    return binding.pressed(client.devices) || (repeats && binding.held(client.devices));
}

void draw_message(ui::Canvas& canvas, std::string_view words, float opacity) {
    constexpr ui::TextStyle style{.font = ui::Font::strong, .size = 17, .align = ui::Align::centre};
    const ui::Canvas::Layer fade(canvas, {opacity});
    const Vec2 centre = canvas.bounds().at(0.5F, 1) - Vec2{0, Console::height + 46};
    canvas.card(ui::Rect::around(centre, {canvas.measure(words, style) + 44, 42}), 21);
    canvas.text(words, centre, style);
}

}  // namespace

Theatre::Theatre(Client& client, Showing showing)
    : Theatre(client, std::move(showing), Projector(game_in(*showing.store), *showing.store)) {}

Theatre::Theatre(Client& client, Showing&& showing, Projector projector)
    : client_(client),
      showing_(std::move(showing)),
      projector_(std::move(projector)),
      seat_(own_seat(playback())) {}

void Theatre::run(float delta_s) {
    try {
        if (reel_) {
            run_reel(delta_s);
        } else {
            run_by_hand(delta_s);
        }
    } catch (const Error& error) {
        client_.notify(error.what());
        showing_.leave();
    }
    report_problems();
}

bool Theatre::captures_mouse() const {
    return mode_ == view::CameraMode::free && client_.devices.held(input::Mouse::right);
}

view::CameraChoice Theatre::camera() const {
    if (reel_ && reel_->on_air()) return reel_->camera();
    return {.mode = mode_, .seat = named_camera(mode_).needs_seat() ? seat_ : -1, .free = flight_.camera()};
}

void Theatre::obey(Order order) {
    switch (order) {
        case Order::previous_marker: return transport_.jump_to_marker(-1);
        case Order::next_marker: return transport_.jump_to_marker(1);
        case Order::back: return transport_.nudge(-1);
        case Order::forward: return transport_.nudge(1);
        case Order::step_back: return transport_.step(-1);
        case Order::step_forward: return transport_.step(1);
        case Order::play: return transport_.toggle_playing();
        case Order::slower: return transport_.change_speed(-1);
        case Order::faster: return transport_.change_speed(1);
        case Order::reverse: return transport_.toggle_reverse();
        case Order::camera: {
            const auto next = static_cast<std::size_t>(&named_camera(mode_) - named_cameras.data()) + 1;
            return set_camera(named_cameras[next % named_cameras.size()].mode);
        }
        case Order::player: return next_player();
        case Order::highlights: return start_highlights();
        case Order::clip: return mark_clip();
        case Order::hide: hidden_ = !hidden_; return;
        case Order::leave: break;
    }
    // It first takes back whatever is under way.
    if (std::exchange(hidden_, false) || std::exchange(clip_from_s_, std::nullopt)) return;
    showing_.leave();
}

void Theatre::run_reel(float delta_s) {
    const input::MenuInput& input = client_.menu_input;
    if (input.back || input.click || is_ordered(Order::play, client_) ||
        is_ordered(Order::highlights, client_)) {
        reel_->skip();
    }
    reel_->advance(projector_, delta_s);
    draw(delta_s);
    const ui::Hint stop{input::prompt(input::back_binding, input.device), "Stop"};
    reel_->draw(client_.canvas, playback().roster(), std::array{stop});
    if (reel_->finished() || !playback().status()) reel_.reset();
    idle_s_ = 0;
}

void Theatre::run_by_hand(float delta_s) {
    obey_keys();
    fly(delta_s);
    if (!console_.scrubbing()) transport_.advance(delta_s);
    draw(delta_s);
    run_console(delta_s);
    message_age_s_ += delta_s;
    if (!message_.empty())
        draw_message(client_.canvas, message_, ui::presence(message_age_s_, message_life_s));
}

void Theatre::obey_keys() {
    for (std::size_t i = 0; i < order_bindings.size(); ++i) {
        if (!is_ordered(static_cast<Order>(i), client_)) continue;
        obey(static_cast<Order>(i));
        idle_s_ = 0;
    }
    if (const float wheel = client_.menu_input.wheel; wheel != 0) {
        obey(wheel > 0 ? Order::faster : Order::slower);
        idle_s_ = 0;
    }
}

void Theatre::fly(float delta_s) {
    const bool mouse_looks = client_.devices.held(input::Mouse::right);
    if (mouse_looks || FreeFlight::wanted(client_.devices)) set_camera(view::CameraMode::free);
    if (mode_ == view::CameraMode::free) flight_.fly(client_.devices, client_.settings, mouse_looks, delta_s);
}

void Theatre::draw(float delta_s) {
    const Rules& rules = playback().rules();
    const bool hud = !hidden_ && !(reel_ && reel_->on_air());
    client_.show(rules, projector_.frame(camera(), delta_s), hud ? WithHud::yes : WithHud::no);
    last_camera_ = client_.view_of(rules).camera();
}

void Theatre::run_console(float delta_s) {
    const input::MenuInput& input = client_.menu_input;
    const bool points = !captures_mouse() && (input.pointer_moved || input.click);
    idle_s_ = points ? 0 : idle_s_ + delta_s;
    // A mouse has no other way to bring back what it hid.
    if (hidden_ && input.click) return obey(Order::hide);
    const bool wanted = !hidden_ && (idle_s_ < console_patience_s || !transport_.playing() || clip_from_s_);
    console_shown_ = approach(console_shown_, wanted ? 1 : 0, delta_s / 0.15F);
    if (console_shown_ == 0) return;

    const ui::Canvas::Layer fade(client_.canvas, {console_shown_});
    const ConsoleUse use = console_.run(client_.canvas, input,
                                        {.playback = playback(),
                                         .transport = transport_,
                                         .title = showing_.title,
                                         .camera = named_camera(mode_),
                                         .seat = seat_,
                                         .clip_from_s = clip_from_s_});
    if (use.pointed_at && input.device == input::Device::desk) idle_s_ = 0;
    if (use.scrub_to_s) seek(*use.scrub_to_s);
    if (use.marker != nullptr) transport_.cue(*use.marker);
    if (use.order) {
        ui::play_cue(client_.mixer, ui::Cue::press);
        obey(*use.order);
    }
}

void Theatre::report_problems() {
    const std::span<const replay::Damage> damage = playback().damage();
    if (std::exchange(damage_reported_, damage.size()) < damage.size()) {
        client_.notify(fmt::format("{}: {}. The rest plays", showing_.title, damage.back().message()));
    }
    const replay::Status& status = playback().status();
    if (!std::exchange(failure_reported_, !status) && !status) {
        client_.notify(fmt::format("{}. Play tries again", printable(status.error().message)));
    }
}

void Theatre::set_camera(view::CameraMode mode) {
    if (std::exchange(mode_, mode) != mode && mode == view::CameraMode::free)
        flight_.start_from(last_camera_);
}

void Theatre::next_player() {
    if (!named_camera(mode_).needs_seat()) return set_camera(view::CameraMode::follow);
    seat_ = (seat_ + 1) % static_cast<int>(playback().roster().seats.size());
}

void Theatre::start_highlights() {
    std::vector<Excerpt> best = best_excerpts(playback().info().markers);
    if (best.empty()) return say("Nothing in this replay is marked as a highlight");
    transport_.pause();
    reel_.emplace(std::move(best));
}

void Theatre::mark_clip() {
    const double now_s = playback().time();
    if (!clip_from_s_ || *clip_from_s_ == now_s) {
        clip_from_s_ = now_s;
        return say("The clip starts here. Go to its other end and cut again");
    }
    const auto [from_s, to_s] = std::minmax({*std::exchange(clip_from_s_, std::nullopt), now_s});
    try {
        replay::Reader reader = match::or_throw(replay::Reader::open(*showing_.store));
        const double length_s =
            save_clip(reader, from_s, to_s, showing_.library.new_file(playback().info().game));
        say(fmt::format("A clip of {:.1f} s is saved with your replays", length_s));
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void Theatre::say(std::string words) {
    message_ = std::move(words);
    message_age_s_ = 0;
}

}  // namespace recess::app
