#include "app/front/option_rows.hpp"

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/client/presentations.hpp"
#include "app/front/game_front.hpp"
#include "app/panels/icon_tile.hpp"
#include "core/options.hpp"
#include "core/text.hpp"

namespace recess::app {
namespace {

/// What was picked in a browser of levels, until the rows that opened it are back on top to take it.
struct BrowsedLevel {
    std::optional<std::string> value;
};

/// A value from the command line that the menu does not offer shows as none of them.
bool option_chooser(ui::Menu& menu, const ui::Rect& row, const view::MenuChoice& choice,
                    const std::vector<OwnLevels::Level>& own, bool narrowed, std::string& value) {
    std::vector<std::string_view> values(choice.values.begin(), choice.values.end());
    std::vector<std::string_view> captions(choice.captions.begin(), choice.captions.end());
    for (const OwnLevels::Level& level : own) {
        values.emplace_back(level.value);
        captions.emplace_back(level.name);
    }
    int chosen = static_cast<int>(std::ranges::find(values, value) - values.begin());
    if (narrowed && chosen == std::ssize(values)) --chosen;
    if (!menu.chooser(row, choice.label, captions, chosen)) return false;
    value = values[chosen];
    return true;
}

/// A level that the list lacks, such as one from the command line, joins it. Returns false instead if it is a
/// file that has gone.
bool list_chosen_level(const view::MenuChoice& choice, const std::string& value,
                       std::vector<OwnLevels::Level>& own) {
    if (std::ranges::count(choice.values, value) + std::ranges::count(own, value, &OwnLevels::Level::value) >
        0)
        return true;
    const std::filesystem::path file = value;
    if (std::error_code ignored; file.is_absolute() && !std::filesystem::exists(file, ignored)) return false;
    own.push_back({value, printable(file.stem().string())});
    return true;
}

bool browsing_row(Client& client, ui::Menu& menu, const ui::Rect& row, const OwnLevels& levels,
                  std::string& value) {
    std::optional<std::string>& browsed = client.kept<BrowsedLevel>().value;
    const bool picked = browsed.has_value();
    if (browsed) value = *browsed;
    browsed.reset();
    if (icon_tile(menu, client.canvas, row, {levels.browse_label, ui::Icon::folder}))
        levels.browse(client, value, [&browsed](std::string level) { browsed = std::move(level); });
    return picked;
}

}  // namespace

bool option_rows(Client& client, ui::Menu& menu, ui::Form& form, const Rules& rules, MatchOptions& options) {
    bool any = false;
    for (const view::MenuChoice& whole : presentation_of(rules).choices) {
        const view::MenuChoice choice = whole.narrow != nullptr ? whole.narrow(whole, options) : whole;
        const OwnLevels* levels = own_levels_of(rules, choice.option);
        std::vector<OwnLevels::Level> own =
            levels != nullptr ? levels->list(client) : std::vector<OwnLevels::Level>();
        const OptionInfo& option = *std::ranges::find(rules.info().options, choice.option, &OptionInfo::name);
        std::string value = option_text(options, option);

        bool changed = levels != nullptr && !list_chosen_level(choice, value, own);
        if (changed) value = option.default_value;
        changed |=
            option_chooser(menu, form.row(), choice, own, choice.values.size() < whole.values.size(), value);
        if (levels != nullptr && !own.empty())
            changed |= browsing_row(client, menu, form.row(42), *levels, value);
        if (changed) options.named[std::string(choice.option)] = value;
        any |= changed;
    }
    return any;
}

}  // namespace recess::app
