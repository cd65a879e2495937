#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <typeindex>

#include "app/client/display_options.hpp"
#include "app/client/screen.hpp"
#include "app/client/settings.hpp"
#include "audio/mixer.hpp"
#include "core/rules.hpp"
#include "input/menu_input.hpp"
#include "input/window.hpp"
#include "ui/painter.hpp"
#include "view/view.hpp"

namespace recess::app {

/// Only `play` uses the player's settings. A benchmark has no vsync, and a screenshot no display or sound. A
/// video has no display, and its sound is for `Mixer::render`.
enum class Purpose : std::uint8_t { play, benchmark, screenshot, video };

class SettingsFile;

enum class WithHud : bool { no, yes };
enum class Drawn : bool { no, yes };

/// The window, all that screens share, and the loop that runs them.
class Client {
public:
    /// A frame that took longer, as after a suspend, counts as this long: the game waits, and does not race.
    static constexpr float longest_frame_s = 0.1F;

    Client(const DisplayOptions& display, Purpose purpose);
    ~Client();

    /// Until `quit`, a signal or the closing of the window.
    void run();
    /// Polls, composes and presents. Returns how long that took, in seconds.
    float run_frame();
    /// Runs the screens once, and leaves the picture in the framebuffer. A frame that is not drawn costs
    /// little.
    void compose_frame(float delta_s, Drawn drawn = Drawn::yes);
    /// Of the frame that is being composed.
    Drawn drawn() const { return drawn_; }
    /// Draws the canvas over the framebuffer.
    void paint() { painter_.draw(canvas); }
    bool running() const;
    void quit() { quit_ = true; }
    Purpose purpose() const { return purpose_; }
    /// The next frame may have a scene to build, so the splash is shown until it is ready.
    void expect_loading() { loading_ = true; }

    /// Updates the game's view and draws it.
    void show(const Rules& rules, const view::Frame& frame, WithHud hud);
    /// Of a frame that has just been shown without it.
    void show_hud(const Rules& rules, const view::Frame& frame);
    /// Made when first asked for. Ask again in each frame.
    view::View& view_of(const Rules& rules);

    /// The client's one T, made of the client or of nothing when first asked for: for what outlasts a screen.
    template <class T>
    T& kept() {
        std::shared_ptr<void>& one = kept_[typeid(T)];
        if constexpr (std::is_default_constructible_v<T>) {
            if (!one) one = std::make_shared<T>();
        } else if (!one) {
            one = std::make_shared<T>(*this);
        }
        return *static_cast<T*>(one.get());
    }

    template <class T>
    bool keeps() const {
        return kept_.contains(typeid(T));
    }

    /// Tells the player of something that went wrong, on standard error and for a while on the screen.
    void notify(std::string message);
    void withdraw_notice() { notice_.clear(); }
    /// Writes `settings` to their file, if they have changed. That also happens by itself, each second.
    void save_settings();
    /// What was wrong in their file at launch.
    std::span<const std::string> settings_problems() const;

    /// What the player has really bound to an action.
    const input::Binding& bound(const input::Binding& action) const { return settings.keymap[action]; }
    bool pressed(const input::Binding& action) const { return bound(action).pressed(devices); }

    /// It may change between frames, and then every view is made again.
    gfx::Quality quality() const { return quality_; }
    /// From the next frame, in place of the setting and of the command line.
    void choose_quality(QualityChoice choice);

    input::Window window;
    input::Devices devices;
    input::WindowNews news;
    input::MenuInput menu_input;
    audio::Mixer mixer;
    ui::Canvas canvas;
    Settings settings;  ///< Whatever is written here applies from the next frame.

private:
    using Clock = std::chrono::steady_clock;

    void show_splash();
    void load_settings();
    void apply_settings();
    void hand_over_dropped_file();
    void wait_for_frame_cap();
    void draw_notice(float delta_s);

    Purpose purpose_;
    gfx::Quality quality_;
    bool quality_pending_ = false;
    ui::Painter painter_;
    input::MenuReader menu_reader_;
    std::unique_ptr<SettingsFile> settings_file_;
    std::string save_error_;  ///< The last, which is not told twice.
    float until_save_s_ = 0;
    std::map<const Rules*, std::unique_ptr<view::View>> views_;
    std::map<std::type_index, std::shared_ptr<void>> kept_;
    Drawn drawn_ = Drawn::yes;
    Clock::time_point frame_start_ = Clock::now();
    Clock::time_point frame_due_ = frame_start_;
    float last_frame_s_ = 0;
    std::string notice_;
    float notice_age_s_ = 0;
    bool loading_ = false;
    bool quit_ = false;

public:
    ScreenStack screens;  ///< Last, because screens use all the rest.
};

}  // namespace recess::app
