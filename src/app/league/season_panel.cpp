#include "app/league/season_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "app/league/art.hpp"
#include "app/league/boards.hpp"
#include "app/league/fixture_screen.hpp"
#include "app/league/maker_panel.hpp"
#include "app/league/pick_panel.hpp"
#include "app/league/round_panel.hpp"

namespace recess::app {

SeasonPanel::SeasonPanel(Client& client, Tab tab) : LeaguePanel(client, ""), tab_(static_cast<int>(tab)) {
    if (tab == Tab::match_day) menu_.focus(1);
}

Exhibit SeasonPanel::exhibit() const {
    const league::Team& team = office_.team(office_.own_team());
    const bool champions = office_.season().champion() == office_.own_team();
    return {team.club, team, true, champions ? Exhibit::Mood::crowned : Exhibit::Mood::ready};
}

void SeasonPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr std::array<std::string_view, 6> tabs{"Match",   "Table",     "Schedule",
                                                   "Leaders", "Play-offs", "Club"};
    const int round = office_.season().round();
    if (std::exchange(next_round_, round) != round) shown_round_ = std::min(round, league::final_round);
    title_ = fmt::format("SEASON {}", office_.franchise().seasons.size());
    if (menu_.tabs(ui::cut_top(body), tabs, tab_)) menu_.focus(0);
    switch (static_cast<Tab>(tab_)) {
        case Tab::match_day: return lay_out_match_day(body);
        case Tab::table: return draw_table(client_, body);
        case Tab::schedule: return lay_out_schedule(body);
        case Tab::leaders: return lay_out_leaders(body);
        case Tab::play_offs: return draw_bracket(client_, body);
        case Tab::club: return lay_out_club(body);
    }
}

void SeasonPanel::lay_out_match_day(ui::Rect body) {
    const std::optional<league::Fixture> fixture = office_.season().next_fixture_of(office_.own_team());
    if (!fixture) return lay_out_idle_day(body);
    ui::Canvas& canvas = client_.canvas;
    const bool at_home = fixture->teams[0] == office_.own_team();
    const league::Team& rivals = office_.team(fixture->teams[at_home ? 1 : 0]);

    const ui::Rect head = ui::cut_top(body, 20);
    const bool regular = fixture->round < league::regular_rounds;
    canvas.text(round_name(fixture->round) + (regular ? fmt::format(" of {}", league::regular_rounds) : ""),
                head.from_left(4), league_heading(21, ui::Align::left, ui::theme::gold));
    canvas.text(fmt::format("{}, {} the {}", at_home ? "At home" : "Away",
                            office_.team(fixture->teams[0]).court == "park" ? "in" : "on",
                            office_.team(fixture->teams[0]).court.view()),
                head.from_right(4), league_small(ui::Align::right));

    ui::Rect buttons = ui::cut_bottom(body, std::min(0.18F * body.height, 76.0F));
    const ui::Rect simulate = ui::cut_right(buttons, 0.36F * buttons.width);
    if (menu_.button(buttons, {.label = "Play", .icon = ui::Icon::play, .primary = true}))
        client_.screens.push(std::make_unique<FixtureScreen>(client_, *fixture));
    if (menu_.button(simulate, {"Simulate", "A bot plays for you", ui::Icon::skip_forward}))
        client_.screens.push(std::make_unique<RoundPanel>(client_, RoundPanel::Played::no));

    const ui::Rect report = ui::cut_bottom(body, std::min(0.18F * body.height, 62.0F));
    canvas.box(report, 16, league_row_colour);
    canvas.icon(ui::Icon::eye, report.from_left(30), 26, ui::theme::gold);
    canvas.text(fmt::format("Scouting the {}: {}", rivals.club.name.view(), rivals.way.view()),
                report.from_left(58) - Vec2{0, 10},
                league_heading(19, ui::Align::left, ui::theme::gold, report.width - 70));
    canvas.text(rivals.report.view(), report.from_left(58) + Vec2{0, 11},
                {.size = 14, .max_width = report.width - 70});
    draw_billboard(client_, body, *fixture);
}

/// The player's team is out, or the season is over.
void SeasonPanel::lay_out_idle_day(ui::Rect body) {
    const league::Season& season = office_.season();
    const ui::Rect button = ui::cut_bottom(body, 68);
    const std::string finish = fmt::format("Your finish: {}", finish_of(season, office_.own_team()));
    draw_bracket(client_, body);
    if (!menu_.button(button,
                      {season.over() ? "Next season" : "Simulate", finish, ui::Icon::skip_forward, true}))
        return;
    if (season.over()) return office_.begin_season();
    client_.screens.push(std::make_unique<RoundPanel>(client_, RoundPanel::Played::no));
}

void SeasonPanel::lay_out_schedule(ui::Rect body) {
    const ui::Rect strip = ui::cut_top(body, 96);
    for (int round = 0; round < league::round_count; ++round)
        round_tile(ui::column(strip, round, league::round_count), round);
    client_.canvas.text(round_name(shown_round_), ui::cut_top(body, 18).from_left(4),
                        league_heading(21, ui::Align::left, ui::theme::gold));
    draw_round(client_, body, shown_round_);
}

/// Whom the player's team meets in a round, and how it went.
void SeasonPanel::round_tile(const ui::Rect& rect, int round) {
    ui::Canvas& canvas = client_.canvas;
    const int own = office_.own_team();
    menu_.tile(rect, round_name(round), round == shown_round_ ? ui::theme::blue : ui::theme::slate);
    if (menu_.last_has_focus()) shown_round_ = round;
    const char* play_off = round == league::final_round ? "Final" : "Semi";
    canvas.text(
        round < league::regular_rounds ? std::to_string(round + 1) : play_off, rect.at(0.5F, 0.16F),
        league_heading(16, ui::Align::centre, round == next_round_ ? ui::theme::gold : ui::theme::paper));
    for (const league::Fixture& fixture : office_.season().fixtures(round)) {
        const std::optional<int> side = fixture.side_of(own);
        if (!side) continue;
        draw_crest(client_, office_.club(fixture.teams[1 - *side]).crest, rect.at(0.5F, 0.49F), 40);
        if (const league::Result* result = office_.season().result_of(fixture))
            return draw_form_mark(canvas, *result, own, rect.at(0.5F, 0.84F), 9);
        canvas.text(side == 0 ? "Home" : "Away", rect.at(0.5F, 0.84F),
                    league_small(ui::Align::centre, ui::theme::paper));
        return;
    }
    draw_trophy(client_, rect.at(0.5F, 0.58F), round == league::final_round ? 54 : 38);
}

void SeasonPanel::lay_out_leaders(ui::Rect body) {
    using hoops::Statistics;
    constexpr std::array<std::string_view, 7> names{"Points", "Threes", "Dunks",   "Assists",
                                                    "Steals", "Blocks", "Rebounds"};
    constexpr std::array statistics{&Statistics::points,  &Statistics::threes, &Statistics::dunks,
                                    &Statistics::assists, &Statistics::steals, &Statistics::blocks,
                                    &Statistics::rebounds};
    menu_.chooser(ui::cut_top(body, 42), "Most", names, statistic_);
    draw_leaders(client_, body, statistics.at(statistic_));
}

void SeasonPanel::lay_out_club(const ui::Rect& body) {
    ui::Form form(menu_, body);
    draw_honours(form.row(210));
    if (menu_.button(form.row(62),
                     {"Edit the team", "Its name, its jersey and its crest", ui::Icon::pencil})) {
        client_.screens.push(std::make_unique<MakerPanel>(
            client_, MakerPanel::Brief{.club = office_.club(office_.own_team()),
                                       .team = office_.own_team(),
                                       .on_done = [this](const hoops::Club& club, int /*team*/) {
                                           office_.set_club(club);
                                       }}));
    }
    Skill skill = office_.franchise().skill;
    int minutes = office_.franchise().minutes;
    if (choose_terms(form, skill, minutes)) office_.set_terms(skill, minutes);
    if (!menu_.button(form.row(), {.label = "Start again", .icon = ui::Icon::bin})) return;
    ask({.title = "Start again?",
         .detail = fmt::format("The {}, their seasons and their trophies will be gone.",
                               full_name(office_.club(office_.own_team()))),
         .yes = "Delete the league",
         .on_yes = [this] {
             office_.disband();
             give_way_to<PickPanel>();
         }});
}

/// The cabinet: how many titles, and a card for each of the last seasons.
void SeasonPanel::draw_honours(ui::Rect row) {
    constexpr std::size_t cards = 4;
    ui::Canvas& canvas = client_.canvas;
    const std::vector<league::Season>& seasons = office_.franchise().seasons;
    const int own = office_.own_team();
    const auto titles = std::ranges::count(seasons, std::optional(own), &league::Season::champion);
    const ui::Rect cabinet = ui::cut_left(row, 150);
    canvas.box(cabinet, 16, ui::faded(ui::theme::ink, 0.6F));
    {
        const ui::Canvas::Layer dim(canvas, {.opacity = titles > 0 ? 1 : 0.35F});
        draw_trophy(client_, cabinet.at(0.5F, 0.4F), 116);
    }
    canvas.text(fmt::format("{} title{}", titles, titles == 1 ? "" : "s"), cabinet.at(0.5F, 0.86F),
                league_heading(24, ui::Align::centre, ui::theme::gold));

    const std::size_t first = seasons.size() - std::min(seasons.size(), cards);
    for (std::size_t number = first; number < first + cards; ++number) {
        const ui::Rect card = ui::column(row, number - first, cards);
        const std::optional<int> champion =
            number < seasons.size() ? seasons[number].champion() : std::nullopt;
        canvas.box(card, 16, champion ? club_paint(office_.club(*champion)) : ui::Paint(league_row_colour));
        canvas.text(fmt::format("Season {}", number + 1), card.at(0.5F, 0.12F),
                    league_heading(18, ui::Align::centre, champion ? ui::theme::paper : ui::theme::muted));
        if (!champion) {
            canvas.text("?", card.centre(), league_heading(48, ui::Align::centre, ui::theme::slate));
            continue;
        }
        draw_crest(client_, office_.club(*champion).crest, card.at(0.5F, 0.42F), 66);
        canvas.text(office_.club(*champion).name.view(), card.at(0.5F, 0.72F),
                    league_heading(20, ui::Align::centre, ui::theme::paper, card.width - 8));
        canvas.text(champion == own ? "Champions" : "You: " + finish_of(seasons[number], own),
                    card.at(0.5F, 0.88F), {.font = ui::Font::strong, .size = 11, .align = ui::Align::centre});
    }
}

}  // namespace recess::app
