#include "app/screens/pause_menu.hpp"

#include "app/client/presentations.hpp"
#include "app/screens/controls_menu.hpp"
#include "app/screens/decor.hpp"
#include "app/screens/settings_menu.hpp"
#include "input/binding.hpp"
#include "ui/menu/menu_sounds.hpp"

namespace recess::app {

void PauseMenu::run(float delta_s) {
    const input::MenuInput& input = client_.menu_input;
    age_s_ += delta_s;
    SideMenu side(client_.canvas, age_s_);
    side.heading("PAUSED");
    presentation_of(match_.rules())
        .draw_controls(client_.canvas, side.beside().centre(), input.device, client_.settings.keymap);
    menu_.begin(client_.canvas, input, delta_s);

    const bool resume =
        menu_.button(side.row(72), {.label = "Resume", .icon = ui::Icon::play, .primary = true});
    if (resume || input.back || client_.pressed(input::pause_binding)) client_.screens.pop();
    side.gap();
    if (menu_.button(side.row(), {"Controls"}))
        client_.screens.push(std::make_unique<ControlsMenu>(client_, &match_.rules()));
    if (menu_.button(side.row(), {"Settings"})) client_.screens.push(std::make_unique<SettingsMenu>(client_));
    side.gap();
    if (match_.source().can_pause()) {
        const auto [restart, leave] = side.pair();
        if (menu_.button(restart, {"Restart"})) match_.rematch();
        if (menu_.button(leave, {"Leave"})) match_.leave();
    } else if (menu_.button(side.row(), {"Leave"})) {
        match_.leave();
    }
    if (menu_.button(side.row(), {"Quit"})) client_.quit();

    ui::play_cue(client_.mixer, menu_.end());
    side.hints(input.device, "Resume");
}

}  // namespace recess::app
