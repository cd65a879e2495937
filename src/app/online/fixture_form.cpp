#include "app/online/fixture_form.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "app/front/game_front.hpp"
#include "app/front/option_rows.hpp"
#include "catalog/catalog.hpp"

namespace recess::app {
namespace {

bool game_row(ui::Menu& menu, const ui::Rect& row, net::Fixture& fixture) {
    const std::span games = catalog::games();
    std::vector<std::string_view> titles;
    for (const Rules* rules : games) titles.push_back(rules->info().title);
    int chosen = static_cast<int>(std::ranges::find(games, fixture.rules) - games.begin());
    if (!menu.chooser(row, "Game", titles, chosen)) return false;
    fixture.rules = games[chosen];
    fixture.options.named.clear();
    return true;
}

bool bots_row(ui::Menu& menu, const ui::Rect& row, MatchOptions& options) {
    constexpr std::array<std::string_view, 3> skills{"Rookie", "Pro", "Legend"};
    int chosen = static_cast<int>(options.skills.front());
    if (!menu.chooser(row, "Bots", skills, chosen)) return false;
    options.skills = {static_cast<Skill>(chosen)};
    return true;
}

}  // namespace

bool fixture_rows(Client& client, ui::Menu& menu, ui::Form& form, net::Fixture& fixture) {
    bool changed = game_row(menu, form.row(), fixture);
    if (const GameFront* front = front_of(*fixture.rules)) {
        changed |= front->host_rows(client, menu, form, fixture.options);
    } else {
        changed |= option_rows(client, menu, form, *fixture.rules, fixture.options);
    }
    return bots_row(menu, form.row(), fixture.options) || changed;
}

}  // namespace recess::app
