#include "app/screens/settings_menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/gaze/gaze_menu.hpp"
#include "app/screens/controls_menu.hpp"
#include "app/settings/rows.hpp"
#include "audio/microphone.hpp"

namespace recess::app {
namespace {

constexpr std::array<std::string_view, 5> settings_tabs{"Controls", "Picture", "Sound", "Comfort", "Game"};

/// Keeps who the player is, what they have been shown, and what has a reset of its own.
Settings with_defaults(const Settings& settings) {
    Settings fresh;
    fresh.name = settings.name;
    fresh.look = settings.look;
    fresh.keymap = settings.keymap;
    fresh.gaze_source = settings.gaze_source;
    fresh.gaze_calibrated = settings.gaze_calibrated;
    fresh.gaze_calibration = settings.gaze_calibration;
    fresh.gaze_dwell_s = settings.gaze_dwell_s;  // It may be the player's only way to work this menu.
    fresh.quality = settings.quality;
    fresh.replay_limit_mb = settings.replay_limit_mb;  // A lower one would delete replays.
    fresh.tutorial_offered = settings.tutorial_offered;
    fresh.teach_controls = settings.teach_controls;
    return fresh;
}

}  // namespace

SettingsMenu::SettingsMenu(Client& client, Tab tab)
    : Panel(client, "SETTINGS", Width::wide), settings_(client.settings), tab_(static_cast<int>(tab)) {}

void SettingsMenu::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::array tabs{&SettingsMenu::controls_tab, &SettingsMenu::picture_tab,
                              &SettingsMenu::sound_tab, &SettingsMenu::comfort_tab, &SettingsMenu::game_tab};
    if (menu_.tabs(ui::cut_top(body), settings_tabs, tab_)) menu_.focus(0);
    const ui::Rect foot = ui::cut_bottom(body, 30);

    std::string_view help;
    {
        SettingRows rows(menu_, body, 1);
        for (const std::string& problem : client_.settings_problems()) rows.warning(problem);
        (this->*tabs.at(static_cast<std::size_t>(tab_)))(rows);
        help = rows.help();
    }
    client_.canvas.text(help.empty() ? "Changes apply at once, and are saved." : help, foot.from_left(4),
                        {.size = 15, .colour = ui::theme::muted, .max_width = foot.width});
}

void SettingsMenu::controls_tab(SettingRows& rows) {
    constexpr Vec2 sensitivities{Settings::min_sensitivity, Settings::max_sensitivity};
    constexpr Vec2 dead_zones{0, 0.4F};
    if (rows.button("Keys and buttons", "Rebind anything, and choose between holding and toggling.")) {
        client_.screens.push(std::make_unique<ControlsMenu>(client_));
    }
    if (rows.button("Eye tracker", "Aim where you look, or where your head points.")) {
        client_.screens.push(std::make_unique<GazeMenu>(client_));
    }
    rows.factor("Mouse sensitivity", settings_.sensitivity, sensitivities,
                "At 1, a full turn is 3,600 counts of the mouse.");
    rows.factor("Stick sensitivity", settings_.stick_sensitivity, sensitivities,
                "How fast the right stick turns you.");
    rows.toggle("Invert look", settings_.invert_look, "Push forward to look down.");
    rows.percent("Aim assist", settings_.aim_assist,
                 "Draws your aim toward the target, more strongly the nearer you are to it.");
    rows.percent("Move dead zone", settings_.move_dead_zone,
                 "Raise it if you drift with the left stick at rest.", dead_zones);
    rows.percent("Look dead zone", settings_.look_dead_zone,
                 "Raise it if the view drifts with the right stick at rest.", dead_zones);
    rows.percent("Rumble", settings_.rumble, "How hard the pad shakes.");
}

void SettingsMenu::picture_tab(SettingRows& rows) {
    constexpr std::array<std::string_view, 3> presets{"Low", "Medium", "High"};
    constexpr std::array frame_caps{0, 30, 60, 90, 120, 144, 165, 240};
    constexpr std::array interface_percents{75, 90, 100, 110, 125};
    rows.toggle("Full screen", settings_.full_screen, "Fills the display, at its own resolution.");
    if (int preset = static_cast<int>(client_.quality()); rows.choose(
            "Quality", presets, preset, "Low needs no graphics card. High adds soft shadows and glow.")) {
        client_.choose_quality(static_cast<QualityChoice>(preset));
    }
    rows.percent("Render scale", settings_.render_scale, "Lower is faster. Text stays sharp.", {0.5F, 1});
    rows.toggle("Vertical sync", settings_.vsync,
                "Waits for the display, so that the picture does not tear.");
    rows.choose_number("Frame cap", frame_caps, " a second", settings_.frame_cap,
                       "Saves power, and keeps fans quiet.");
    // Not a slider, which would move from under the pointer that drags it.
    const int percent = static_cast<int>(std::lround(100 * settings_.interface_scale));
    int chosen = percent;
    rows.choose_number("Interface scale", interface_percents, "%", chosen, "The size of menus and the HUD.");
    if (chosen != percent) settings_.interface_scale = static_cast<float>(chosen) / 100;
    if (rows.button("Pick the quality for me",
                    "Measures this machine for a second, at this size of window.")) {
        client_.choose_quality(QualityChoice::automatic);
    }
}

void SettingsMenu::sound_tab(SettingRows& rows) {
    rows.percent("Volume", settings_.volume, "Everything at once.");
    rows.percent("Music", settings_.music_volume, "The tunes of the menu and the courts.");
    rows.percent("Effects", settings_.effects_volume, "The ball, shoes, shouts and whistles.");
    rows.percent("Crowd and place", settings_.surroundings_volume, "Onlookers, wind, birds and traffic.");
    rows.percent("Menus", settings_.menus_volume, "The taps of these buttons.");
    rows.percent("Other players", settings_.voice_volume, "Their voices, online.");
    rows.toggle("Voice chat", settings_.voice, "The microphone stays closed until this is on.");
    if (settings_.voice) microphone_row(rows);
}

void SettingsMenu::microphone_row(SettingRows& rows) {
    if (!microphones_) {
        microphones_ = audio::microphones();
        microphones_->insert(microphones_->begin(), "");
        // One that is unplugged stays chosen.
        if (std::ranges::count(*microphones_, settings_.microphone.view()) == 0)
            microphones_->emplace_back(settings_.microphone.view());
    }
    std::vector<std::string_view> names(microphones_->begin(), microphones_->end());
    int chosen = static_cast<int>(std::ranges::find(names, settings_.microphone.view()) - names.begin());
    names.front() = "System's choice";
    if (rows.choose("Microphone", names, chosen, "Others hear it only while you push to talk.")) {
        settings_.microphone = std::string_view(microphones_->at(static_cast<std::size_t>(chosen)));
    }
}

void SettingsMenu::comfort_tab(SettingRows& rows) {
    rows.slide("Field of view", settings_.field_of_view, {70, 110},
               fmt::format("{:.0f}°", settings_.field_of_view),
               "A wider view helps many people who feel sick.");
    rows.toggle("Second camera", settings_.third_person, "Over your shoulder, or in Orbit from the cockpit.");
    rows.toggle("Colour-blind cues", settings_.colour_blind,
                "Mint and amber with marks, in place of green against red.");
    rows.toggle("Captions", settings_.captions,
                "Names each sound that matters, and points to where it came from.");
    const std::array motions{&settings_.bob, &settings_.shake, &settings_.roll, &settings_.zoom};
    bool reduced = settings_.reduced_motion();
    if (rows.toggle("Reduced motion", reduced,
                    "Turns off the four motions below, and the flights between menus.")) {
        for (float* amount : motions) *amount = reduced ? 0 : 1;
    }
    rows.percent("Camera bob", settings_.bob, "The dip as you crouch, land and fall.");
    rows.percent("Camera shake", settings_.shake, "The jolt of dunks and collisions.");
    rows.percent("Camera roll", settings_.roll, "The tilt of the horizon when you are knocked down.");
    rows.percent("Camera zoom", settings_.zoom, "The stretch of a dash, and the zoom of replay cameras.");
}

void SettingsMenu::game_tab(SettingRows& rows) {
    constexpr std::array limits_mb{50, 100, 250, 500, 1000, 2000, 5000};
    rows.percent("Game speed", settings_.game_speed, "Only when you play alone.", {0.5F, 1.5F});
    rows.toggle("Show the controls", settings_.teach_controls,
                "For a few seconds, at the start of your next match.");
    rows.heading("REPLAYS");
    rows.toggle("Automatic replays", settings_.automatic_replays,
                "Of each score, and of how you were put out. You can skip them.");
    rows.toggle("Record matches", settings_.record_matches, "Keeps every match, to watch under Replays.");
    rows.choose_number("Space for replays", limits_mb, " MB", settings_.replay_limit_mb,
                       "Past this the oldest go, but never a starred one.");
    if (rows.button("Restore defaults", "For all five tabs.")) {
        ask({"Restore defaults?", "Your name, your look, your keys and your eye tracker stay as they are.",
             "Restore", [this] { settings_ = with_defaults(settings_); }});
    }
}

}  // namespace recess::app
