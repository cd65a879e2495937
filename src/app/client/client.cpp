#include "app/client/client.hpp"

#include <thread>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/client/toast.hpp"
#include "app/front/logo.hpp"
#include "app/gaze/eye_tracking.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/profile/careers.hpp"
#include "app/settings/captions.hpp"
#include "app/settings/settings_file.hpp"
#include "audio/music/tunes.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/folders.hpp"
#include "gfx/stage/trial.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

constexpr float notice_life_s = 9;
constexpr float save_every_s = 1;
/// Any fewer frames a second and the match would slow down.
constexpr int lowest_frame_cap = 10;
/// A minimised window has no vsync to wait for.
constexpr std::chrono::milliseconds minimised_nap{50};

audio::Output output_for(Purpose purpose) {
    if (purpose == Purpose::video) return audio::Output::loopback;
    return purpose == Purpose::screenshot ? audio::Output::none : audio::Output::speakers;
}

gfx::Quality suitable_quality(const input::Window& window, Purpose purpose) {
    return purpose != Purpose::screenshot && window.software_renderer() ? gfx::Quality::low
                                                                        : gfx::Quality::high;
}

}  // namespace

Client::Client(const DisplayOptions& display, Purpose purpose)
    : window({.size = display.size,
              .offscreen = purpose >= Purpose::screenshot,
              .vsync = purpose == Purpose::play}),
      mixer(output_for(purpose)),
      purpose_(purpose),
      quality_(display.quality.value_or(suitable_quality(window, purpose))) {
    if (purpose != Purpose::play) return;
    load_settings();
    kept<Careers>();
    if (display.gaze) {
        kept<EyeTracking>().use(*display.gaze);
    } else {
        kept<EyeTracking>().use_saved_source();
    }
    quality_pending_ = !display.quality;
    window.set_full_screen(settings.full_screen);
    window.poll(devices);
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
    if (std::exchange(loading_, false)) show_splash();
    news = window.poll(devices);
    if (news.closed) quit();
    if (!window.typing() && pressed(input::full_screen_binding)) settings.full_screen = !settings.full_screen;

    compose_frame(std::min(last_frame_s_, longest_frame_s));
    window.capture_mouse(screens.captures_mouse());
    window.present();
    until_save_s_ -= last_frame_s_;
    if (until_save_s_ < 0) {
        until_save_s_ = save_every_s;
        save_settings();
    }
    wait_for_frame_cap();

    const Clock::time_point now = Clock::now();
    last_frame_s_ = std::chrono::duration<float>(now - std::exchange(frame_start_, now)).count();
    return last_frame_s_;
}

void Client::compose_frame(float delta_s, Drawn drawn) {
    drawn_ = drawn;
    apply_settings();
    send_waiting_runs(*this);
    mixer.play_music(audio::tunes::menu);  // Unless a screen asks for another.
    menu_input = menu_reader_.read(devices, delta_s);
    EyeTracking& eyes = kept<EyeTracking>();
    canvas.begin(window.pixels(), settings.interface_scale, eyes.begin_frame(delta_s));
    eyes.work_menu(delta_s);
    screens.run(delta_s);
    if (keeps<Careers>()) kept<Careers>().update(delta_s);
    hand_over_dropped_file();
    mixer.update(delta_s);
    draw_notice(delta_s);
    eyes.draw();
    if (std::exchange(drawn_, Drawn::yes) == Drawn::yes) paint();
}

bool Client::running() const {
    return !quit_ && !cli::stop_requested();
}

void Client::show(const Rules& rules, const view::Frame& frame, WithHud hud) {
    view::View& view = view_of(rules);
    view.update(frame, window.pixels());
    if (drawn_ == Drawn::yes) view.draw();
    if (frame.camera.mode == view::CameraMode::backdrop) mixer.play_music(audio::tunes::menu);
    if (hud == WithHud::yes) show_hud(rules, frame);
}

void Client::show_hud(const Rules& rules, const view::Frame& frame) {
    view_of(rules).draw_hud(canvas, devices.last_used());
    if (settings.captions) draw_captions(canvas, mixer);
    if (frame.input != nullptr && !window.typing() && pressed(input::camera_binding)) {
        settings.third_person = !settings.third_person;
    }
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

void Client::load_settings() {
    settings_file_ =
        std::make_unique<SettingsFile>(user_settings_folder() / "settings.toml", rebindable_actions());
    settings = settings_file_->load();
    const std::span<const std::string> problems = settings_problems();
    if (problems.empty()) return;
    notify(problems.front());
    for (const std::string& problem : problems.subspan(1)) cli::warn(problem);
    if (problems.size() > 1)
        notice_ += fmt::format(" (and {} more, listed in Settings)", problems.size() - 1);
}

std::span<const std::string> Client::settings_problems() const {
    return settings_file_ ? std::span(settings_file_->problems()) : std::span<const std::string>();
}

void Client::save_settings() {
    try {
        if (settings_file_) settings_file_->save(settings);
        save_error_.clear();
    } catch (const Error& error) {
        if (std::exchange(save_error_, error.what()) != error.what())
            notify(fmt::format("Settings are not saved: {}", error.what()));
    }
}

void Client::choose_quality(QualityChoice choice) {
    settings.quality = choice;
    quality_pending_ = true;
}

void Client::apply_settings() {
    if (std::exchange(quality_pending_, false)) {
        if (settings.quality == QualityChoice::automatic) {
            settings.quality = static_cast<QualityChoice>(gfx::measure_quality(window.pixels()));
        }
        const auto chosen = static_cast<gfx::Quality>(settings.quality);
        if (std::exchange(quality_, chosen) != chosen) views_.clear();
    }
    window.set_full_screen(settings.full_screen);
    if (settings_file_) window.set_vsync(settings.vsync);
    window.tune_pads({settings.move_dead_zone, settings.look_dead_zone, settings.rumble});

    mixer.set_volume(settings.volume);
    mixer.set_volume(audio::Bus::effects, settings.effects_volume);
    mixer.set_volume(audio::Bus::surroundings, settings.surroundings_volume);
    mixer.set_volume(audio::Bus::music, settings.music_volume);
    mixer.set_volume(audio::Bus::voice, settings.voice_volume);
    mixer.set_volume(audio::Bus::menus, settings.menus_volume);
}

void Client::hand_over_dropped_file() {
    const std::vector<std::string> files = std::exchange(news.dropped_files, {});
    if (files.empty() || screens.top() == nullptr) return;
    if (!screens.top()->take_file(files.front())) {
        notify("A file cannot be opened from here. Go to the main menu, and drop it again");
    } else if (files.size() > 1) {
        notify(fmt::format("Only the first of those {} files was opened. Drop them one at a time",
                           files.size()));
    }
}

/// Each frame is due a period after the last was due, so that oversleeping does not lower the rate.
void Client::wait_for_frame_cap() {
    if (settings.frame_cap == 0) return;
    const Clock::duration period =
        Clock::duration(std::chrono::seconds(1)) / std::max(settings.frame_cap, lowest_frame_cap);
    frame_due_ = std::max(frame_due_ + period, Clock::now());
    std::this_thread::sleep_until(frame_due_);
}

/// Something to look at while a frame builds its scene.
void Client::show_splash() {
    canvas.begin(window.pixels());
    draw_splash(canvas);
    paint();
    window.present();
}

void Client::draw_notice(float delta_s) {
    if (notice_.empty()) return;
    notice_age_s_ += delta_s;
    const float taken = screens.top() != nullptr ? screens.top()->sheet_width() : 0;
    draw_toast(canvas, notice_, taken, ui::presence(notice_age_s_, notice_life_s));
    if (notice_age_s_ > notice_life_s) notice_.clear();
}

}  // namespace recess::app
