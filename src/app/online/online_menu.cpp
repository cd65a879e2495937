#include "app/online/online_menu.hpp"

#include <memory>
#include <string>

#include "app/online/browser/browser_panel.hpp"
#include "app/online/host_form.hpp"
#include "app/online/join_form.hpp"
#include "app/online/voice_panel.hpp"

namespace recess::app {

void OnlineMenu::lay_out(ui::Rect body, float /*delta_s*/) {
    ScreenStack& screens = client_.screens;
    ui::Form form(menu_, body);
    if (menu_.button(form.row(104),
                     {"Find a game", "Nearby servers and your favourites", ui::Icon::search, true})) {
        screens.push(std::make_unique<BrowserPanel>(client_));
    }
    if (menu_.button(form.row(80),
                     {"Host a game", "Bots fill the seats that friends leave", ui::Icon::crown})) {
        screens.push(std::make_unique<HostForm>(client_));
    }
    if (menu_.button(form.row(80),
                     {"Join a friend", "Paste an invite, or type an address", ui::Icon::people})) {
        screens.push(std::make_unique<JoinForm>(client_));
    }

    form.heading("What others see and hear");
    Settings& settings = client_.settings;
    std::string name(settings.name.view());
    if (menu_.text_field(form.row(), "Your name", name, settings.name.capacity())) settings.name = {name};
    const ui::Button voice{.label = settings.voice ? "Voice is on" : "Voice is off",
                           .icon = settings.voice ? ui::Icon::microphone : ui::Icon::muted};
    if (menu_.button(form.row(), voice)) screens.push(std::make_unique<VoicePanel>(client_));
}

}  // namespace recess::app
