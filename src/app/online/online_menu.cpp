#include "app/online/online_menu.hpp"

#include <memory>
#include <string>

#include "app/hub/hub_panel.hpp"
#include "app/hub/quick_play/quick_play.hpp"
#include "app/online/browser/browser_panel.hpp"
#include "app/online/host_form.hpp"
#include "app/online/join_form.hpp"
#include "app/online/voice_panel.hpp"

namespace recess::app {

void OnlineMenu::lay_out(ui::Rect body, float /*delta_s*/) {
    ScreenStack& screens = client_.screens;
    ui::Form form(menu_, body);
    const bool has_hub = !client_.settings.hub.view().empty();
    const std::string_view promise =
        has_hub ? "A fair match, casual or ranked" : "Choose a hub, and it finds you a match";
    if (menu_.button(form.row(84), {"Quick Play", promise, ui::Icon::play, true})) open_quick_play(client_);
    if (menu_.button(form.row(64), {"Find a game", "Nearby, on your hub, or starred", ui::Icon::search})) {
        screens.push(std::make_unique<BrowserPanel>(client_));
    }
    if (menu_.button(form.row(64),
                     {"Host a game", "Bots fill the seats that friends leave", ui::Icon::crown})) {
        screens.push(std::make_unique<HostForm>(client_));
    }
    if (menu_.button(form.row(64),
                     {"Join a friend", "Paste an invite, or type an address", ui::Icon::people})) {
        screens.push(std::make_unique<JoinForm>(client_));
    }

    Settings& settings = client_.settings;
    const ui::Button hub{.label = has_hub ? "Your hub" : "Choose a hub", .icon = ui::Icon::waves};
    if (menu_.button(form.row(), hub)) screens.push(std::make_unique<HubPanel>(client_));

    form.heading("What others see and hear");
    std::string name(settings.name.view());
    if (menu_.text_field(form.row(), "Your name", name, settings.name.capacity())) settings.name = {name};
    const ui::Button voice{.label = settings.voice ? "Voice is on" : "Voice is off",
                           .icon = settings.voice ? ui::Icon::microphone : ui::Icon::muted};
    if (menu_.button(form.row(), voice)) screens.push(std::make_unique<VoicePanel>(client_));
}

}  // namespace recess::app
