#include "app/front/play_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "app/client/presentations.hpp"
#include "app/front/game_front.hpp"
#include "app/front/option_rows.hpp"
#include "app/front/playground/playground.hpp"
#include "app/gaze/eye_tracking.hpp"
#include "app/lessons/lesson_screen.hpp"
#include "app/profile/careers.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/two_players/join_panel.hpp"
#include "catalog/catalog.hpp"
#include "core/error.hpp"

namespace recess::app {
namespace {

/// What the player has picked for one game.
struct GamePicks {
    const Rules* rules;
    const view::Presentation* presentation = &presentation_of(*rules);
    MatchOptions chosen;
    int skill = static_cast<int>(Skill::pro);
    bool with_tracker = false;  ///< As things stood when the defaults were last chosen.

    explicit GamePicks(const Rules& game) : rules(&game) { choose_defaults(); }

    /// Of those that are yet to be chosen.
    void choose_defaults() {
        for (const view::MenuChoice& choice : presentation->choices) {
            const auto option = std::ranges::find(rules->info().options, choice.option, &OptionInfo::name);
            chosen.named.emplace(choice.option, option->default_value);
        }
    }

    /// Changes the option that has another default with an eye tracker, when one is taken up or put down.
    void suit_tracker(bool in_use) {
        const auto [name, preferred] = presentation->with_tracker;
        if (std::exchange(with_tracker, in_use) == in_use || name.empty()) return;
        chosen.named.erase(std::string(name));
        if (in_use) chosen.named.emplace(name, preferred);
        choose_defaults();
    }

    MatchOptions options() const {
        return {.seed = fresh_seed(), .skills = {static_cast<Skill>(skill)}, .named = chosen.named};
    }
};

struct Picks {
    std::vector<GamePicks> games;
    std::vector<std::string_view> titles;
    int game = 0;

    explicit Picks(Client& client) {
        for (const Rules* rules : catalog::games()) {
            GamePicks& picks = games.emplace_back(*rules);
            if (client.kept<Careers>().is_new_to(*rules)) picks.skill = static_cast<int>(Skill::rookie);
            titles.push_back(rules->info().title);
        }
    }

    GamePicks& current() { return games.at(game); }
};

/// A level of the player's own may have gone, or may not fit the other options.
template <class SomeScreen, class... Arguments>
void leave_for(Client& client, const Arguments&... arguments) {
    try {
        client.screens.reset(std::make_unique<SomeScreen>(client, arguments...));
        client.expect_loading();
        client.settings.tutorial_offered = true;
    } catch (const Error& error) {
        client.notify(error.what());
    }
}

void start_lesson(Client& client, const GamePicks& game, view::MakeLesson make) {
    leave_for<LessonScreen>(client, *game.rules, make, game.options());
}

/// Side by side, for as many as the game has.
void lesson_buttons(Client& client, ui::Menu& menu, ui::Form& form, const GamePicks& game) {
    std::vector<std::pair<ui::Button, view::MakeLesson>> lessons{
        {{"Tutorial", "Learn by doing", ui::Icon::star}, game.presentation->make_tutorial},
        {{"Practice", "Nothing to lose", ui::Icon::replay}, game.presentation->make_practice}};
    std::erase_if(lessons, [](const auto& lesson) { return lesson.second == nullptr; });
    if (lessons.empty()) return;
    const ui::Rect row = form.row(64);
    for (std::size_t i = 0; i < lessons.size(); ++i) {
        const auto& [face, make] = lessons[i];
        if (menu.button(ui::column(row, i, lessons.size()), face)) start_lesson(client, game, make);
    }
}

void mode_tiles(Client& client, ui::Menu& menu, ui::Form& form, const Rules& rules) {
    const std::vector<GameMode> modes = modes_of(rules);
    if (modes.empty()) return;
    const ui::Rect row = form.row(68);
    for (std::size_t i = 0; i < modes.size(); ++i) {
        const ui::Rect tile = ui::column(row, i, modes.size());
        if (menu.tile(tile, modes[i].title)) modes[i].open(client);
        client.canvas.icon(modes[i].icon, client.canvas.snap(tile.at(0.5F, 0.34F)), 26, ui::theme::gold);
        client.canvas.text(
            modes[i].title, tile.at(0.5F, 0.74F),
            {.font = ui::Font::heading, .size = 19, .align = ui::Align::centre, .max_width = tile.width - 8});
    }
}

}  // namespace

void start_first_tutorial(Client& client) {
    const std::vector<GamePicks>& games = client.kept<Picks>().games;
    const auto game = std::ranges::find_if(
        games, [](const GamePicks& one) { return one.presentation->make_tutorial != nullptr; });
    start_lesson(client, *game, game->presentation->make_tutorial);
}

view::Corner PlayPanel::first_corner(Client& client) {
    return client.kept<Picks>().current().presentation->corner;
}

PlayPanel::PlayPanel(Client& client, const Rules* game) : Panel(client, "PLAY") {
    const auto games = catalog::games();
    if (game != nullptr)
        client.kept<Picks>().game = static_cast<int>(std::ranges::find(games, game) - games.begin());
    if (games.size() > 1) menu_.focus(1);
}

bool PlayPanel::take_file(const std::filesystem::path& file) {
    open_dropped_file(client_, file);
    return true;
}

void PlayPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::array<std::string_view, 3> skill_captions{"Rookie", "Pro", "Legend"};
    Picks& picks = client_.kept<Picks>();
    if (picks.games.size() > 1) choose_game(ui::cut_top(body));
    GamePicks& game = picks.current();
    game.suit_tracker(client_.kept<EyeTracking>().tracker() != nullptr);

    ui::Form form(menu_, body);
    if (const GameFront* front = front_of(*game.rules)) {
        front->play_rows(client_, menu_, form);
        return lesson_buttons(client_, menu_, form, game);
    }
    const std::string label = fmt::format("Play {}", game.rules->info().title);
    if (menu_.button(form.row(86), {label, game.presentation->blurb, ui::Icon::play, true})) {
        leave_for<BotMatchScreen>(client_, *game.rules, game.options());
    }
    mode_tiles(client_, menu_, form, *game.rules);
    lesson_buttons(client_, menu_, form, game);
    if (modes_of(*game.rules).empty()) form.heading("The match");  // Modes leave no room for it.
    menu_.chooser(form.row(), "Bots", skill_captions, game.skill);
    option_rows(client_, menu_, form, *game.rules, game.chosen);
    if (game.presentation->two_players &&
        menu_.button(form.row(66),
                     {"Two players", "One at the keyboard, and one with a pad", ui::Icon::people})) {
        client_.screens.push(std::make_unique<JoinPanel>(client_, *game.rules, game.options()));
    }
}

void PlayPanel::choose_game(const ui::Rect& row) {
    Picks& picks = client_.kept<Picks>();
    if (!menu_.tabs(row, picks.titles, picks.game)) return;
    client_.kept<Playground>().fly_to(first_corner(client_));
    // The rows below are another game's, so a focus among them starts again on Play.
    if (!menu_.last_has_focus()) menu_.focus(1);
}

}  // namespace recess::app
