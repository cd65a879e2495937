#include "app/online/fixture_form.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "app/client/presentations.hpp"
#include "catalog/catalog.hpp"
#include "core/options.hpp"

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

/// A value from the command line that the menu does not offer shows as none of them.
bool option_row(ui::Menu& menu, const ui::Rect& row, const view::MenuChoice& choice, net::Fixture& fixture) {
    const auto option = std::ranges::find(fixture.rules->info().options, choice.option, &OptionInfo::name);
    const std::string value = option_text(fixture.options, *option);
    int chosen = static_cast<int>(std::ranges::find(choice.values, value) - choice.values.begin());
    if (!menu.chooser(row, choice.label, choice.captions, chosen)) return false;
    fixture.options.named[std::string(choice.option)] = choice.values[chosen];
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

bool fixture_rows(ui::Menu& menu, ui::Form& form, net::Fixture& fixture) {
    bool changed = game_row(menu, form.row(), fixture);
    for (const view::MenuChoice& choice : presentation_of(*fixture.rules).choices) {
        changed |= option_row(menu, form.row(), choice, fixture);
    }
    return bots_row(menu, form.row(), fixture.options) || changed;
}

}  // namespace recess::app
