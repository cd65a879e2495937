#include "app/league/round_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "app/league/art.hpp"
#include "app/league/boards.hpp"
#include "audio/stock.hpp"

namespace recess::app {

RoundPanel::RoundPanel(Client& client, Played played)
    : LeaguePanel(client, "RESULTS"), round_(office_.season().round() - (played == Played::yes ? 1 : 0)) {
    if (played == Played::no) office_.begin_round();
}

const league::Result* RoundPanel::own_result() const {
    for (const league::Fixture& fixture : office_.season().fixtures(round_)) {
        if (counted_ >= 1 && fixture.side_of(office_.own_team())) return office_.season().result_of(fixture);
    }
    return nullptr;
}

Exhibit RoundPanel::exhibit() const {
    const league::Team& team = office_.team(office_.own_team());
    const league::Result* result = own_result();
    if (result == nullptr || !result->winner()) return {team.club, team};
    return {team.club, team, true,
            result->winner() == office_.own_team() ? Exhibit::Mood::glad : Exhibit::Mood::glum};
}

std::string RoundPanel::verdict() const {
    const int place = office_.season().place_of(office_.own_team());
    const int left = league::regular_rounds - 1 - round_;
    if (left > 0) return fmt::format("You are {}, with {} to play", place_name(place), left);
    if (left == 0)
        return fmt::format("You finish {}, and {} the play-offs", place_name(place),
                           place < league::play_off_places ? "reach" : "miss");
    const league::Result* result = own_result();
    if (result == nullptr) return "";
    if (result->winner() != office_.own_team()) return "So close";
    return round_ == league::final_round ? "The cup is yours!" : "You are in the final!";
}

void RoundPanel::lay_out(ui::Rect body, float delta_s) {
    constexpr float counting_s = 0.8F;
    if (!ended() && office_.round_is_ready()) office_.end_round();
    if (ended() && counted_ < 1) {
        counted_ = client_.settings.reduced_motion() ? 1 : approach(counted_, 1, delta_s / counting_s);
        if (exhibit().mood == Exhibit::Mood::glad)
            client_.mixer.play(client_.mixer.load("league/chime", audio::stock::chime),
                               {.gain = 0.4F, .bus = audio::Bus::menus});
    }
    const ui::Rect head = ui::cut_top(body, 22);
    client_.canvas.text(round_name(round_), head.from_left(4),
                        league_heading(23, ui::Align::left, ui::theme::gold));
    if (counted_ >= 1)
        client_.canvas.text(verdict(), head.from_right(4), league_heading(23, ui::Align::right));
    const bool leaving = menu_.button(ui::cut_bottom(body, 64),
                                      {.label = "Continue", .icon = ui::Icon::play, .primary = true});
    draw_round(client_, body, round_, counted_);
    // The play-offs have fewer fixtures than the page has room for.
    if (round_ >= league::regular_rounds) {
        ui::cut_top(body, body.height / (round_ == league::final_round ? 4 : 2));
        draw_trophy(client_, body.centre(), 0.86F * body.height);
    }
    if (leaving) back();
}

void RoundPanel::back() {
    if (!ended()) office_.end_round();
    if (office_.season().over()) return give_way_to<TrophyPanel>();
    client_.screens.close(*this);
}

TrophyPanel::TrophyPanel(Client& client)
    : LeaguePanel(client, "CHAMPIONS", Width::narrow), champion_(office_.season().champion().value_or(0)) {
    audio::Mixer& mixer = client.mixer;
    mixer.play(mixer.load("league/fanfare", audio::stock::fanfare), {.gain = 0.5F, .bus = audio::Bus::menus});
    mixer.play(mixer.load("league/cheer", audio::stock::cheer),
               {.gain = 0.5F, .bus = audio::Bus::surroundings});
}

Exhibit TrophyPanel::exhibit() const {
    return {office_.club(champion_), office_.team(champion_), champion_ == office_.own_team(),
            Exhibit::Mood::crowned};
}

void TrophyPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    struct Award {
        std::string_view title;
        std::string_view unit;
        int hoops::Statistics::*statistic;
    };
    constexpr std::array<Award, 4> awards{{{"Top scorer", "points", &hoops::Statistics::points},
                                           {"Playmaker", "assists", &hoops::Statistics::assists},
                                           {"High flyer", "dunks", &hoops::Statistics::dunks},
                                           {"Pickpocket", "steals", &hoops::Statistics::steals}}};
    ui::Canvas& canvas = client_.canvas;
    const hoops::Club& club = office_.club(champion_);
    const ui::Rect button = ui::cut_bottom(body, 64);
    const ui::Rect plate = ui::cut_top(body, 0.26F * body.height);
    const float crest = plate.height - 24;
    canvas.card(plate, 22, club_paint(club));
    draw_crest(client_, club.crest, plate.from_left(16 + crest / 2), crest);
    canvas.text(club.town.view(), plate.from_left(crest + 30) - Vec2{0, 22},
                league_heading(20, ui::Align::left, ui::theme::paper, plate.width - crest - 40));
    canvas.text(club.name.view(), plate.from_left(crest + 30) + Vec2{0, 12},
                league_heading(42, ui::Align::left, ui::theme::paper, plate.width - crest - 40));

    const float height = (body.height + ui::gap) / awards.size() - ui::gap;
    for (const Award& award : awards) {
        const ui::Rect row = ui::cut_top(body, height);
        const league::Leader best = office_.season().leaders(award.statistic).front();
        canvas.box(row, 16, league_row_colour);
        if (best.team == office_.own_team() && best.player == 0) canvas.frame(row, 16, 2.5F, ui::theme::gold);
        draw_crest(client_, office_.club(best.team).crest, row.from_left(38), height - 18);
        canvas.text(award.title, row.from_left(78) - Vec2{0, 12},
                    league_small(ui::Align::left, ui::theme::gold));
        canvas.text(office_.player_name(best.team, best.player), row.from_left(78) + Vec2{0, 9},
                    league_heading(24, ui::Align::left, ui::theme::paper, 220));
        canvas.text(std::to_string(best.total), row.from_right(46) - Vec2{0, 8},
                    league_heading(28, ui::Align::centre));
        canvas.text(award.unit, row.from_right(46) + Vec2{0, 14}, league_small(ui::Align::centre));
    }
    const std::string finish =
        fmt::format("Your finish: {}", finish_of(office_.season(), office_.own_team()));
    if (menu_.button(button, {"Continue", finish, ui::Icon::play, true})) back();
}

}  // namespace recess::app
