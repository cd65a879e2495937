#include "app/front/game_front.hpp"

#include "app/challenges/challenge_menu.hpp"
#include "app/courts/court_gallery.hpp"
#include "app/courts/own_courts.hpp"
#include "app/league/league.hpp"
#include "app/trail/gallery/actions.hpp"
#include "app/trail/trail_front.hpp"

namespace recess::app {

const GameFront* front_of(const Rules& rules) {
    return rules.info().name == "trail" ? &trail_front : nullptr;
}

std::vector<GameMode> modes_of(const Rules& rules) {
    std::vector<GameMode> modes;
    modes.push_back({"hoops", "League", ui::Icon::crown, open_league});
    modes.push_back({"hoops", "Challenges", ui::Icon::star, open_challenges});
    modes.push_back({"hoops", "Court editor", ui::Icon::pencil, open_court_gallery});
    std::erase_if(modes, [&](const GameMode& mode) { return mode.game != rules.info().name; });
    return modes;
}

const OwnLevels* own_levels_of(const Rules& rules, std::string_view option) {
    return rules.info().name == "hoops" && option == "map" ? &own_courts : nullptr;
}

void open_dropped_file(Client& client, const std::filesystem::path& file) {
    if (file.extension() == court_ending) return bring_court(client, file);
    bring_file(client, file);
}

}  // namespace recess::app
