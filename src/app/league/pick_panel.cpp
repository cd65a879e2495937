#include "app/league/pick_panel.hpp"

#include <fmt/core.h>

#include "app/client/live_match.hpp"
#include "app/league/art.hpp"
#include "app/league/maker_panel.hpp"
#include "app/league/season_panel.hpp"

namespace recess::app {

PickPanel::PickPanel(Client& client) : LeaguePanel(client, "PICK A TEAM") {}

Exhibit PickPanel::exhibit() const {
    const league::Team& team = office_.stock().at(draft_.team);
    return {team.club, team};
}

void PickPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    constexpr int across = 4;
    ui::Canvas& canvas = client_.canvas;
    ui::Form form(menu_, body);
    ui::Rect row;
    for (int team = 0; team < league::team_count; ++team) {
        if (team % across == 0) row = form.row(138);
        team_tile(ui::column(row, team % across, across), team);
    }
    const ui::Rect report = form.row(38);
    canvas.icon(ui::Icon::eye, report.from_left(18), 22, ui::theme::gold);
    canvas.paragraph_around(
        fmt::format("What rivals are told: {}", office_.stock().at(draft_.team).report.view()),
        report.from_left(42), {.size = 15, .max_width = report.width - 44});
    if (menu_.button(form.row(64),
                     {"Make your own team", "Its name, its jersey and its crest", ui::Icon::pencil}))
        make_own();
    choose_terms(form, draft_.skill, draft_.minutes);
}

void PickPanel::team_tile(const ui::Rect& rect, int team) {
    const league::Team& shown = office_.stock().at(team);
    const bool picked = menu_.tile(rect, shown.club.name.view(), club_paint(shown.club));
    if (menu_.last_has_focus()) draft_.team = team;
    if (picked) {
        ask({fmt::format("Play for the {}?", shown.club.name.view()),
             "They stay your team from season to season. The bots and the length of matches can be changed "
             "later.",
             "Start the season", [this] { start(); }});
    }
    draw_crest(client_, shown.club.crest, rect.at(0.5F, 0.35F), 76);
    client_.canvas.text(shown.club.name.view(), rect.at(0.5F, 0.73F),
                        league_heading(23, ui::Align::centre, ui::theme::paper, rect.width - 10));
    client_.canvas.text(shown.way.view(), rect.at(0.5F, 0.885F),
                        league_small(ui::Align::centre, ui::theme::paper, rect.width - 10));
}

void PickPanel::make_own() {
    client_.screens.push(std::make_unique<MakerPanel>(
        client_, MakerPanel::Brief{.club = blank_club(),
                                   .team = draft_.team,
                                   .founding = true,
                                   .on_done = [this](const hoops::Club& club, int team) {
                                       draft_.own_club = club;
                                       draft_.team = team;
                                       start();
                                   }}));
}

void PickPanel::start() {
    draft_.seed = client_.purpose() == Purpose::play ? fresh_seed() : 1;
    office_.found(draft_);
    give_way_to<SeasonPanel>();
}

}  // namespace recess::app
