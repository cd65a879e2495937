#include "app/trail/gallery/level_settings_panel.hpp"

#include <fmt/core.h>

#include <cmath>

#include "app/settings/rows.hpp"
#include "app/trail/marks.hpp"

namespace recess::app {
namespace {

void driver_row(SettingRows& rows, std::string_view label, Follows& driver) {
    constexpr std::array<std::string_view, 5> captions{"Light", "Proximity", "Speed", "Slope", "Nothing"};
    constexpr std::array<std::string_view, 5> helps{
        "More where the walk was brighter. A walk with no light readings follows its speed.",
        "More where the phone was covered. A walk with no proximity readings follows its slope.",
        "More where the walker was quick.", "More where the ground is steep, or the way winds.",
        "The same all the way, as Difficulty says."};
    int chosen = static_cast<int>(driver);
    rows.choose(label, captions, chosen, helps.at(static_cast<std::size_t>(chosen)));
    driver = static_cast<Follows>(chosen);
}

void shape_rows(SettingRows& rows, LevelSettings& levels) {
    constexpr std::array<std::string_view, 2> modes{"Last platform", "Start (Classic)"};
    rows.heading("The level");
    int mode = levels.classic ? 1 : 0;
    rows.choose("A mishap leads to", modes, mode,
                "Where an enemy or a hole sends you. Each has its own best times.");
    levels.classic = mode == 1;
    rows.choose_number("Length", walk_lengths_m, " m", levels.length_m,
                       "A longer walk is scaled down to this. Trails from the editor, and those that come "
                       "with the game, keep their size.");
    rows.choose_number("Scale", std::array{1, 2, 3, 4, 5, 6, 7, 8}, "×", levels.scale,
                       "How many blocks each metre of the walk becomes.");
    rows.choose_number(
        "Jitter", std::array{0, 1, 2, 3, 4, 5, 6, 8, 10}, "", levels.jitter,
        "How many blocks a platform may stray from its place, so that no two levels are alike.");
}

void danger_rows(SettingRows& rows, LevelSettings& levels) {
    rows.heading("Dangers");
    rows.choose_number("Enemies", std::array{0, 1, 2, 3, 4, 5, 6, 8, 10}, "%", levels.enemy_rate,
                       "The share of blocks with an enemy, where a trail has the most.");
    rows.choose_number("Holes", std::array{0, 5, 10, 15, 20, 25, 30, 35, 40}, "%", levels.hole_rate,
                       "The share of blocks that are missing, where a trail has the most.");
    driver_row(rows, "Enemies follow", levels.enemies_from);
    driver_row(rows, "Holes follow", levels.holes_from);
    rows.slide("Difficulty", levels.difficulty, {0, 1}, std::string(amount_in_words(levels.difficulty)),
               "How many enemies and holes a walk has where no sensor or person placed them.");
}

}  // namespace

LevelSettingsPanel::LevelSettingsPanel(Client& client)
    : Panel(client, "LEVEL SETTINGS", Width::wide), trails_(client.kept<Trails>()) {}

void LevelSettingsPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    const ui::Rect foot = ui::cut_bottom(body, 44);
    std::string_view help;
    {
        LevelSettings& levels = trails_.settings.levels;
        SettingRows rows(menu_, body, 0);
        shape_rows(rows, levels);
        danger_rows(rows, levels);
        if (rows.button("Back to the usual",
                        "Best times are kept for each level, so they come back with its settings."))
            levels = {};
        help = rows.help();
    }
    client_.canvas.paragraph_around(help, foot.from_left(4),
                                    {.size = 15, .colour = ui::theme::muted, .max_width = foot.width - 8});
}

}  // namespace recess::app
