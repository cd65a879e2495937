#include "app/screens/settings_menu.hpp"

#include <fmt/core.h>

#include <cmath>

#include "ui/menu/menu_sounds.hpp"

namespace recess::app {

void settings_rows(ui::Menu& menu, SideMenu& side, Settings& settings) {
    // Each step along the slider multiplies the sensitivity by the same amount.
    const float range = Settings::max_sensitivity / Settings::min_sensitivity;
    float along = std::log(settings.sensitivity / Settings::min_sensitivity) / std::log(range);
    if (menu.slider(side.row(), "Sensitivity", along, fmt::format("{:.2f}", settings.sensitivity))) {
        settings.sensitivity = std::round(100 * Settings::min_sensitivity * std::pow(range, along)) / 100;
    }
    menu.toggle(side.row(), "Invert look", settings.invert_look);
    menu.slider(side.row(), "Volume", settings.volume, fmt::format("{:.0f}%", 100 * settings.volume));
    menu.toggle(side.row(), "Full screen", settings.full_screen);
}

void SettingsMenu::run(float delta_s) {
    constexpr float already_there_s = 1;  // It takes over the panel of the menu that opened it.
    SideMenu side(client_.canvas, already_there_s);
    side.heading("SETTINGS");
    menu_.begin(client_.canvas, client_.menu_input, delta_s);
    settings_rows(menu_, side, client_.settings);
    side.gap();
    if (menu_.button(side.row(), {"Done"}) || client_.menu_input.back) {
        client_.save_settings();
        client_.screens.pop();
    }
    ui::play_cue(client_.mixer, menu_.end());
    side.hints(client_.menu_input.device, "Back");
}

}  // namespace recess::app
