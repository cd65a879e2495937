#include "app/screens/pause_menu.hpp"

#include <replay/file_store.hpp>

#include "app/replays/theatre/theatre.hpp"
#include "app/screens/controls_menu.hpp"
#include "app/screens/settings_menu.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

const char* title_over(const MatchSource& source) {
    if (!source.can_pause()) return "MENU";
    return source.finished() ? "MATCH OVER" : "PAUSED";
}

}  // namespace

PauseMenu::PauseMenu(Client& client, MatchScreen& match)
    : Panel(client, title_over(match.source())), match_(match) {}

void PauseMenu::lay_out(ui::Rect body, float /*delta_s*/) {
    const MatchSource& source = match_.source();
    match_.draw_controls_card(beside().centre());

    ui::Form form(menu_, body);
    const bool over = source.can_pause() && source.finished();
    const char* onward = match_.is_fixture() ? "Continue" : "Rematch";
    const bool first = menu_.button(
        form.row(84), {.label = over ? onward : "Resume", .icon = ui::Icon::play, .primary = true});
    if (first && over) match_.rematch();
    // Going back closes a panel already, and Escape does both.
    const bool unpaused = !asking() && client_.pressed(input::pause_binding) && !client_.menu_input.back;
    if ((first && !over) || unpaused) back();
    if (source.can_pause() && !over && !match_.is_fixture() && menu_.button(form.row(), {"Restart"}))
        match_.rematch();
    if (source.can_pause() && !match_.recording().empty() && menu_.button(form.row(), {"Watch the replay"})) {
        watch_again();
    }
    if (menu_.button(form.row(), {"Controls"})) {
        client_.screens.push(std::make_unique<ControlsMenu>(client_, &source.rules()));
    }
    if (menu_.button(form.row(), {"Settings"})) client_.screens.push(std::make_unique<SettingsMenu>(client_));
    if (menu_.button(form.row(), {match_.leave_label()})) match_.leave();
    if (menu_.button(form.row(), {"Quit"})) quit();
    if (!over && !match_.leave_note().empty()) form.note(match_.leave_note());
    if (!source.can_pause() && source.seat() >= 0)
        form.note("The match goes on, and a bot is minding your seat.");
}

void PauseMenu::quit() {
    const std::string cost(match_.cost_of_quitting());
    if (cost.empty()) return client_.quit();
    ask({"Quit Recess?", cost, "Quit", [this] { client_.quit(); }});
}

void PauseMenu::watch_again() {
    try {
        client_.screens.push(std::make_unique<Theatre>(
            client_,
            Showing{std::make_unique<replay::FileStore>(match_.recording()), "This match", {}, [this] {
                        client_.screens.pop();
                    }}));
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

}  // namespace recess::app
