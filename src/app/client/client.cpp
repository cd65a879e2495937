#include "app/client/client.hpp"

#include <thread>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/screens/decor.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/folders.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

constexpr float notice_life_s = 9;
/// A minimised window has no vsync to wait for.
constexpr std::chrono::milliseconds minimised_nap{50};

gfx::Quality suitable_quality(const input::Window& window, Purpose purpose) {
    return purpose != Purpose::screenshot && window.software_renderer() ? gfx::Quality::low
                                                                        : gfx::Quality::high;
}

}  // namespace

Client::Client(const DisplayOptions& display, Purpose purpose)
    : window({.size = display.size,
              .offscreen = purpose == Purpose::screenshot,
              .vsync = purpose == Purpose::play}),
      mixer(purpose == Purpose::screenshot ? audio::Output::none : audio::Output::speakers),
      purpose_(purpose),
      quality_(display.quality.value_or(suitable_quality(window, purpose))) {
    if (purpose != Purpose::play) return;
    settings_file_.emplace(user_settings_folder() / "settings.toml");
    settings = settings_file_->load();
    for (const std::string& problem : settings_file_->problems()) {
        notify(fmt::format("{}. Settings will not be saved until that is mended", problem));
    }
    window.set_full_screen(settings.full_screen);
    show_splash();
}

Client::~Client() = default;

void Client::run() {
    while (running()) {
        run_frame();
        if (window.minimised()) std::this_thread::sleep_for(minimised_nap);
    }
    save_settings();
}

float Client::run_frame() {
    news = window.poll(devices);
    if (news.closed) quit();
    if (pressed(input::full_screen_binding)) settings.full_screen = !settings.full_screen;

    compose_frame(std::min(last_frame_s_, longest_frame_s));
    window.capture_mouse(screens.captures_mouse());
    window.set_full_screen(settings.full_screen);
    mixer.set_volume(settings.volume);
    window.present();

    const Clock::time_point now = Clock::now();
    last_frame_s_ = std::chrono::duration<float>(now - std::exchange(frame_start_, now)).count();
    return last_frame_s_;
}

void Client::compose_frame(float delta_s) {
    menu_input = menu_reader_.read(devices, delta_s);
    canvas.begin(window.pixels());
    screens.run(delta_s);
    mixer.update(delta_s);
    draw_notice(delta_s);
    paint();
}

bool Client::running() const {
    return !quit_ && !cli::stop_requested();
}

void Client::show(const Rules& rules, const view::Frame& frame, WithHud hud) {
    view::View& view = view_of(rules);
    view.update(frame, window.pixels());
    view.draw();
    if (hud == WithHud::yes) view.draw_hud(canvas, devices.last_used());
}

view::View& Client::view_of(const Rules& rules) {
    std::unique_ptr<view::View>& view = views_[&rules];
    if (!view) view = presentation_of(rules).make_view(quality_, mixer, settings);
    return *view;
}

void Client::notify(std::string message) {
    cli::warn(message);
    notice_ = std::move(message);
    notice_age_s_ = 0;
}

void Client::save_settings() {
    try {
        if (settings_file_) settings_file_->save(settings);
    } catch (const Error& error) {
        notify(error.what());
    }
}

/// Something to look at while the first frame builds its scene.
void Client::show_splash() {
    window.poll(devices);
    canvas.begin(window.pixels());
    draw_splash(canvas);
    paint();
    window.present();
}

void Client::draw_notice(float delta_s) {
    if (notice_.empty()) return;
    notice_age_s_ += delta_s;
    draw_toast(canvas, notice_, ui::presence(notice_age_s_, notice_life_s));
    if (notice_age_s_ > notice_life_s) notice_.clear();
}

}  // namespace recess::app
