#include "app/profile/career_panel.hpp"

#include <algorithm>
#include <array>
#include <ctime>

#include "app/challenges/heat_career.hpp"
#include "app/challenges/medal_row.hpp"
#include "app/profile/careers.hpp"
#include "app/profile/profiles_panel.hpp"
#include "catalog/catalog.hpp"
#include "view/hud/medals.hpp"

namespace recess::app {
namespace {

constexpr ui::TextStyle career_figure{.font = ui::Font::heading, .size = 20, .align = ui::Align::right};
constexpr ui::TextStyle career_note{.size = 14, .colour = ui::theme::muted, .align = ui::Align::right};

void draw_figure_card(ui::Canvas& canvas, const ui::Rect& rect, const std::string& figure,
                      std::string_view label) {
    canvas.box(rect, 14, ui::theme::slate);
    canvas.text(
        figure, rect.at(0.5F, 0.36F),
        {.font = ui::Font::heading, .size = 28, .colour = ui::theme::gold, .align = ui::Align::centre});
    canvas.text(label, rect.at(0.5F, 0.76F), {.size = 14, .align = ui::Align::centre});
}

profile::GameCareer career_in(const profile::Career& career, std::string_view game) {
    const auto found = career.games.find(std::string(game));
    return found == career.games.end() ? profile::GameCareer{} : found->second;
}

void draw_career_cards(ui::Canvas& canvas, const ui::Rect& row, const profile::GameCareer& career,
                       const std::array<std::string_view, 3>& labels) {
    const auto cards = ui::columns<4>(row);
    draw_figure_card(canvas, cards[0], std::to_string(career.played), labels[0]);
    draw_figure_card(canvas, cards[1], std::to_string(career.won), labels[1]);
    draw_figure_card(canvas, cards[2], std::to_string(career.best_streak), labels[2]);
    draw_figure_card(canvas, cards[3],
                     fmt::format("{}h {:02}m", career.seconds / 3600, career.seconds / 60 % 60), "In play");
}

std::string when_it_ended(std::time_t ended_at) {
    std::tm local{};
    std::array<char, 40> text{};
    if (localtime_r(&ended_at, &local) == nullptr) return "";
    return {text.data(), std::strftime(text.data(), text.size(), "%e %b %Y, %H:%M", &local)};
}

void draw_played(ui::Canvas& canvas, const ui::Rect& rect, const profile::Played& match) {
    constexpr std::array words{"LOST", "DRAW", "WON", "RUN", "RUN", "MEDAL"};
    constexpr std::array colours{ui::theme::bad,   ui::theme::muted, ui::theme::good,
                                 ui::theme::muted, ui::theme::muted, ui::theme::gold};
    const std::size_t result =
        static_cast<std::size_t>(match.result) + (match.game == challenge_career ? 3 : 0);
    canvas.box(ui::Rect::around(rect.from_left(46), {68, 28}), 14, colours.at(result));
    canvas.text(
        words.at(result), rect.from_left(46),
        {.font = ui::Font::heading, .size = 16, .colour = ui::theme::ink, .align = ui::Align::centre});
    canvas.text(match.game == challenge_career
                    ? match.billing.mode
                    : fmt::format("{} {}", statistic_name(match.game), match.billing.mode),
                rect.from_left(94) - Vec2{0, 9}, {.font = ui::Font::strong, .size = 16, .max_width = 250});
    canvas.text(fmt::format("{}{}", match.billing.map, match.online ? ", online" : ""),
                rect.from_left(94) + Vec2{0, 11}, {.size = 13, .colour = ui::theme::muted, .max_width = 250});
    canvas.text(match.summary, rect.from_right(190), career_figure);
    canvas.text(when_it_ended(match.ended_at), rect.from_right(16), career_note);
}

std::string next_unlock_text(int level) {
    const auto next = static_cast<std::size_t>(level - 1);
    if (next >= profile::unlocks().size()) return "Your locker is complete.";
    return fmt::format("Level {} unlocks the {}.", level + 1, unlock_name(profile::unlocks()[next]));
}

}  // namespace

CareerPanel::CareerPanel(Client& client, int tab)
    : Panel(client, "CAREER", Width::wide), careers_(client.kept<Careers>()), tab_(tab) {}

void CareerPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    ui::Rect head = ui::cut_top(body, 52);
    if (menu_.button(ui::cut_right(head, 170), {"Profiles"}))
        client_.screens.push(std::make_unique<ProfilesPanel>(client_));
    draw_level(client_.canvas, head, careers_.current().experience, client_.settings.name.view());
    client_.canvas.text(next_unlock_text(careers_.level().number), ui::cut_top(body, 14).from_left(62),
                        {.size = 14, .colour = ui::theme::muted});

    const auto games = catalog::games();
    std::vector<std::string_view> tabs;
    for (const Rules* rules : games) tabs.push_back(rules->info().title);
    tabs.insert(tabs.end(), {"Challenges", "History"});
    if (menu_.tabs(ui::cut_top(body), tabs, tab_)) row_ = 0;
    if (tab_ == std::ssize(games)) return draw_challenges(body);
    if (tab_ > std::ssize(games)) return lay_out_history(body);
    lay_out_game(body, games[tab_]->info());
}

void CareerPanel::lay_out_game(ui::Rect body, const GameInfo& game) {
    ui::Canvas& canvas = client_.canvas;
    profile::GameCareer career = career_in(careers_.career(), game.name);
    draw_career_cards(canvas, ui::cut_top(body, 66), career, {"Played", "Won", "Most wins in a row"});

    // Times on different levels cannot be added up or compared.
    std::vector<std::string_view> columns(game.statistics.begin(), game.statistics.end());
    std::erase_if(columns, [](std::string_view column) { return column.ends_with("_ms"); });
    const auto place = [&](const ui::Rect& row, float share) {
        return Vec2{body.x + body.width * share, row.centre().y};
    };
    const ui::Rect heads = ui::cut_top(body, 14);
    canvas.text("Total", place(heads, 0.52F), career_note);
    canvas.text("A match", place(heads, 0.73F), career_note);
    canvas.text("Record", place(heads, 0.94F), career_note);
    menu_.list(body, static_cast<int>(columns.size()), 32, row_, [&](int row, const ui::Rect& rect) {
        const std::string_view column = columns[row];
        const profile::Tally tally = career.statistics[std::string(column)];
        canvas.text(statistic_name(column), rect.from_left(16), {.font = ui::Font::strong, .size = 16});
        if (is_feat(column)) canvas.text(std::to_string(tally.record), place(rect, 0.94F), career_figure);
        if (column.starts_with("best_")) return;
        canvas.text(std::to_string(tally.total), place(rect, 0.52F), career_figure);
        canvas.text(fmt::format("{:.1f}", static_cast<double>(tally.total) / std::max(career.played, 1)),
                    place(rect, 0.73F), career_figure);
    });
}

void CareerPanel::draw_challenges(ui::Rect body) {
    ui::Canvas& canvas = client_.canvas;
    const profile::GameCareer career = career_in(careers_.career(), challenge_career);
    draw_career_cards(canvas, ui::cut_top(body, 66), career, {"Runs", "Medals", "Medals in a row"});
    const float height = std::min(body.height / hoops::challenges.size() - ui::gap, 84.0F);
    for (const hoops::Challenge challenge : hoops::challenges) {
        ui::Rect row = ui::cut_top(body, height);
        const auto tally = career.statistics.find(std::string(hoops::name_of(challenge)));
        const bool tried = tally != career.statistics.end();
        const int best = tried ? tally->second.record : 0;
        canvas.box(row, 14, ui::faded(ui::theme::ink, 0.6F));
        view::draw_medal(canvas, hoops::medal_rank(challenge, best), canvas.snap(row.from_left(44)),
                         0.3F * height);
        canvas.text(hoops::title_of(challenge), row.from_left(88) - Vec2{0, 10},
                    {.font = ui::Font::heading, .size = 24});
        canvas.text(
            tried ? fmt::format("Best {}", best) : "Not tried", row.from_left(88) + Vec2{0, 14},
            {.font = ui::Font::strong, .size = 15, .colour = tried ? ui::theme::gold : ui::theme::muted});
        row.width -= 16;
        draw_medal_scores(canvas, ui::cut_right(row, 250), challenge);
    }
}

void CareerPanel::lay_out_history(const ui::Rect& body) {
    const std::vector<profile::Played>& history = careers_.career().history;
    if (history.empty()) {
        client_.canvas.text("Finish a match, and it will be here.", body.at(0.5F, 0.3F),
                            {.size = 17, .colour = ui::theme::muted, .align = ui::Align::centre});
        return;
    }
    menu_.list(body, static_cast<int>(history.size()), 52, row_,
               [&](int row, const ui::Rect& rect) { draw_played(client_.canvas, rect, history[row]); });
}

}  // namespace recess::app
