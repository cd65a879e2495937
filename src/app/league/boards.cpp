#include "app/league/boards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/league/art.hpp"
#include "ui/layout.hpp"

namespace recess::app {
namespace {

/// One of `count` equal rows.
ui::Rect board_row(const ui::Rect& body, int index, int count) {
    constexpr float between = 5;
    const float pitch = (body.height + between) / static_cast<float>(count);
    return {body.x, body.y + pitch * static_cast<float>(index), body.width, pitch - between};
}

void draw_row_ground(ui::Canvas& canvas, const ui::Rect& row, const hoops::Club& club, bool own,
                     float share = 0.5F) {
    constexpr float radius = 12;
    const ui::Colour colour = club_paint(club).from;
    canvas.box(row, radius, league_row_colour);
    canvas.box({row.x, row.y, row.width * share, row.height}, radius,
               {ui::faded(colour, 0.85F), ui::faded(colour, 0), true});
    if (own) canvas.frame(row, radius, 2.5F, ui::theme::gold);
}

/// The last five results of the round robin, with the latest at the right.
void draw_form(ui::Canvas& canvas, const league::Season& season, int team, Vec2 centre) {
    constexpr float pitch = 21;
    std::vector<const league::Result*> latest;
    for (const league::Result& result : season.results) {
        if (result.fixture.side_of(team) && result.fixture.round < league::regular_rounds)
            latest.push_back(&result);
    }
    if (latest.size() > 5) latest.erase(latest.begin(), latest.end() - 5);
    centre.x -= pitch * (static_cast<float>(latest.size()) + 1) / 2;
    for (const league::Result* result : latest)
        draw_form_mark(canvas, *result, team, centre += Vec2{pitch, 0}, 9);
}

/// One team's line in a tie of the bracket.
void draw_tie_line(Client& client, const ui::Rect& row, const league::Fixture& tie, int side) {
    const auto& office = client.kept<LeagueOffice>();
    const int team = tie.teams[side];
    const league::Result* result = office.season().result_of(tie);
    const bool beaten = result != nullptr && result->winner() != team;
    const ui::Canvas::Layer dim(client.canvas, {.opacity = beaten ? 0.5F : 1});
    draw_row_ground(client.canvas, row, office.club(team), team == office.own_team(), 1);
    client.canvas.text(std::to_string(office.season().place_of(team) + 1), row.from_left(14),
                       league_small(ui::Align::centre, ui::theme::paper));
    draw_crest(client, office.club(team).crest, row.from_left(45), row.height - 12);
    client.canvas.text(office.club(team).name.view(), row.from_left(72),
                       league_heading(21, ui::Align::left, ui::theme::paper, row.width - 116));
    if (result != nullptr)
        client.canvas.text(std::to_string(result->score[side]), row.from_right(12),
                           league_heading(26, ui::Align::right));
}

void draw_tie(Client& client, const ui::Rect& rect, std::string_view name, const league::Fixture* tie) {
    client.canvas.text(name, rect.at(0, 0) + Vec2{4, -14},
                       league_heading(17, ui::Align::left, ui::theme::gold));
    for (const int side : {0, 1}) {
        const ui::Rect row = board_row(rect, side, 2);
        if (tie != nullptr) {
            draw_tie_line(client, row, *tie, side);
        } else {
            client.canvas.box(row, 12, league_row_colour);
            client.canvas.text("To be decided", row.centre(), league_small(ui::Align::centre));
        }
    }
}

std::string top_scorer(const LeagueOffice& office, const league::Result& result, int side) {
    int best = side;
    for (int seat = side; seat < hoops::max_players; seat += 2)
        best = result.box[seat].points > result.box[best].points ? seat : best;
    return fmt::format("{} {}", office.player_name(result.fixture.teams[side], best / 2),
                       result.box[best].points);
}

void draw_fixture(Client& client, const ui::Rect& card, const league::Fixture& fixture, float counted) {
    constexpr float radius = 16;
    ui::Canvas& canvas = client.canvas;
    const auto& office = client.kept<LeagueOffice>();
    const league::Result* result = office.season().result_of(fixture);
    const bool settled = result != nullptr && counted >= 1;
    const float crest = std::min(card.height - 14, 76.0F);
    const bool roomy = card.height > 54;
    canvas.box(card, radius, league_row_colour);
    for (const int side : {0, 1}) {
        const int team = fixture.teams[side];
        const hoops::Club& club = office.club(team);
        const auto in = [&](float inset) {
            return side == 0 ? card.from_left(inset) : card.from_right(inset);
        };
        const ui::Align align = side == 0 ? ui::Align::left : ui::Align::right;
        const ui::Colour colour = club_paint(club).from;
        const float room = card.width / 2 - crest - 100;
        const bool won = settled && result->winner() == team;
        const ui::Canvas::Layer dim(canvas, {.opacity = settled && result->winner() && !won ? 0.62F : 1});
        canvas.box(ui::Rect::around(in(card.width / 4), {card.width / 2, card.height}), radius,
                   {ui::faded(colour, side == 0 ? 0.9F : 0), ui::faded(colour, side == 0 ? 0 : 0.9F), true});
        draw_crest(client, club.crest, in(12 + crest / 2), crest);
        canvas.text(club.name.view(), in(crest + 24) - Vec2{0, roomy ? 9 : 0},
                    league_heading(25, align, ui::theme::paper, room));
        const std::string detail =
            settled ? top_scorer(office, *result, side) : std::string(office.team(team).way.view());
        if (roomy)
            canvas.text(detail, in(crest + 24) + Vec2{0, 14}, league_small(align, ui::theme::paper, room));
        if (result == nullptr) continue;
        canvas.text(std::to_string(std::lround(static_cast<float>(result->score[side]) * counted)),
                    in(card.width / 2 - 42),
                    league_heading(40, ui::Align::centre, won ? ui::theme::gold : ui::theme::paper));
    }
    canvas.text(result != nullptr ? "–" : "v", card.centre(),
                league_heading(24, ui::Align::centre, ui::theme::muted));
    if (fixture.side_of(office.own_team())) canvas.frame(card, radius, 2.5F, ui::theme::gold);
}

}  // namespace

void draw_table(Client& client, ui::Rect body) {
    constexpr std::array heads{"W", "D", "L", "+/−", "PTS"};
    constexpr std::array<float, heads.size()> insets{206, 170, 134, 88, 34};
    constexpr float form_inset = 290;
    constexpr float divider = 12;
    ui::Canvas& canvas = client.canvas;
    const auto& office = client.kept<LeagueOffice>();
    const ui::Rect head = ui::cut_top(body, 12);
    canvas.text("The top four play off", head.from_left(6), league_small(ui::Align::left, ui::theme::gold));
    canvas.text("FORM", head.from_right(form_inset), league_small(ui::Align::centre));
    for (std::size_t i = 0; i < heads.size(); ++i)
        canvas.text(heads[i], head.from_right(insets[i]), league_small(ui::Align::centre));

    body.height -= divider;
    canvas.box(ui::Rect::around(body.centre() + Vec2{0, divider / 2}, {body.width - 12, 2}), 1,
               ui::faded(ui::theme::gold, 0.7F));
    int place = 0;
    for (const league::Standing& standing : office.season().table()) {
        const hoops::Club& club = office.club(standing.team);
        const ui::Rect row = board_row(body, place, league::team_count)
                                 .moved({0, place < league::play_off_places ? 0 : divider});
        draw_row_ground(canvas, row, club, standing.team == office.own_team());
        canvas.text(std::to_string(++place), row.from_left(22), league_heading(22, ui::Align::centre));
        draw_crest(client, club.crest, row.from_left(62), row.height - 8);
        canvas.text(full_name(club), row.from_left(92),
                    league_heading(21, ui::Align::left, ui::theme::paper, row.width - form_inset - 150));
        draw_form(canvas, office.season(), standing.team, row.from_right(form_inset));
        const std::array cells{std::to_string(standing.won), std::to_string(standing.drawn),
                               std::to_string(standing.lost),
                               fmt::format("{:+}", standing.scored - standing.conceded)};
        for (std::size_t i = 0; i < cells.size(); ++i)
            canvas.text(cells[i], row.from_right(insets[i]), league_heading(20, ui::Align::centre));
        canvas.text(std::to_string(standing.points()), row.from_right(insets.back()),
                    league_heading(26, ui::Align::centre, ui::theme::gold));
    }
}

void draw_leaders(Client& client, ui::Rect body, int hoops::Statistics::*statistic) {
    constexpr int rows = 7;
    ui::Canvas& canvas = client.canvas;
    const auto& office = client.kept<LeagueOffice>();
    if (office.season().results.empty()) {
        canvas.text("Nobody has played yet.", body.at(0.5F, 0.3F),
                    {.size = 17, .colour = ui::theme::muted, .align = ui::Align::centre});
        return;
    }
    const ui::Rect head = ui::cut_top(body, 12);
    canvas.text("A MATCH", head.from_right(120), league_small(ui::Align::centre));
    canvas.text("TOTAL", head.from_right(40), league_small(ui::Align::centre));
    const std::vector<league::Leader> leaders = office.season().leaders(statistic);
    const auto is_own = [&](const league::Leader& leader) {
        return leader.team == office.own_team() && leader.player == 0;
    };
    const auto own_rank = static_cast<int>(std::ranges::find_if(leaders, is_own) - leaders.begin());
    for (int index = 0; index < rows; ++index) {
        // The last row is the player's, however far down they are.
        const int rank = index == rows - 1 ? std::max(index, own_rank) : index;
        const league::Leader& leader = leaders[rank];
        const hoops::Club& club = office.club(leader.team);
        const ui::Rect row = board_row(body, index, rows);
        const auto total = static_cast<float>(leader.total);
        draw_row_ground(canvas, row, club, rank == own_rank,
                        mix(0.15F, 1.0F, total / static_cast<float>(std::max(leaders[0].total, 1))));
        if (rank == 0) canvas.icon(ui::Icon::crown, row.from_left(24), 22, ui::theme::gold);
        if (rank > 0)
            canvas.text(std::to_string(rank + 1), row.from_left(24), league_heading(22, ui::Align::centre));
        draw_crest(client, club.crest, row.from_left(66), row.height - 8);
        const float named = canvas.text(office.player_name(leader.team, leader.player), row.from_left(98),
                                        league_heading(23, ui::Align::left, ui::theme::paper, 220));
        canvas.text(club.name.view(), row.from_left(110 + named),
                    league_small(ui::Align::left, ui::theme::paper, 160));
        canvas.text(fmt::format("{:.1f}", total / static_cast<float>(leader.matches)), row.from_right(120),
                    league_heading(20, ui::Align::centre));
        canvas.text(std::to_string(leader.total), row.from_right(40),
                    league_heading(26, ui::Align::centre, ui::theme::gold));
    }
}

void draw_bracket(Client& client, const ui::Rect& body) {
    ui::Canvas& canvas = client.canvas;
    const auto& office = client.kept<LeagueOffice>();
    const league::Season& season = office.season();
    const std::vector<league::Fixture> semis = season.semi_finals();
    const std::vector<league::Fixture> last = season.fixtures(league::final_round);
    const Vec2 size{0.4F * body.width, 0.23F * body.height};
    const ui::Rect final_tie = ui::Rect::around(body.at(0.5F, 0.48F), size * Vec2{1.1F, 1});
    for (const int half : {0, 1}) {
        const ui::Rect tie = ui::Rect::around(body.at(half == 0 ? 0.2F : 0.8F, 0.87F), size);
        const Vec2 corner{tie.centre().x + (half == 0 ? -10.0F : 10.0F), final_tie.centre().y};
        canvas.line({corner.x, tie.y - 32}, corner, 3, ui::theme::slate);
        canvas.line(corner, half == 0 ? final_tie.from_left(-8) : final_tie.from_right(-8), 3,
                    ui::theme::slate);
        draw_tie(client, tie,
                 season.round() < league::regular_rounds ? "Semi-final, as things stand" : "Semi-final",
                 &semis[half]);
    }
    draw_tie(client, final_tie, "The final", last.empty() ? nullptr : last.data());
    const float cup = 0.33F * body.height;
    const Vec2 centre = body.at(0.5F, 0.165F);
    draw_trophy(client, centre, cup);
    if (const auto champion = season.champion())
        draw_crest(client, office.club(*champion).crest, centre - Vec2{0, 0.07F * cup}, 0.26F * cup);
}

void draw_round(Client& client, ui::Rect body, int round, float counted) {
    const auto& office = client.kept<LeagueOffice>();
    std::vector<league::Fixture> fixtures = office.season().fixtures(round);
    if (fixtures.empty())
        client.canvas.text("Its teams are still to be decided.", body.at(0.5F, 0.3F),
                           {.size = 17, .colour = ui::theme::muted, .align = ui::Align::centre});
    std::ranges::stable_sort(
        fixtures, {}, [&](const league::Fixture& fixture) { return !fixture.side_of(office.own_team()); });
    const float height = (body.height - 3 * ui::gap) / 4;
    for (const league::Fixture& fixture : fixtures)
        draw_fixture(client, ui::cut_top(body, height), fixture, counted);
}

void draw_billboard(Client& client, const ui::Rect& rect, const league::Fixture& fixture) {
    constexpr float radius = 24;
    constexpr float slant = 26;
    ui::Canvas& canvas = client.canvas;
    const auto& office = client.kept<LeagueOffice>();
    const league::Season& season = office.season();
    const float crest = std::min(rect.height - 118, 150.0F);
    canvas.shadow(rect, radius, 14, 0.4F);
    for (const int side : {0, 1}) {
        const int team = fixture.teams[side];
        const hoops::Club& club = office.club(team);
        const auto edge = static_cast<float>(side);
        const float inner = mix(rect.x + 2 * radius, rect.right() - 2 * radius, edge);
        canvas.box(ui::Rect::around({inner, rect.centre().y}, {4 * radius, rect.height}), radius,
                   club_paint(club));
        canvas.polygon(std::array{Vec2{inner, rect.y}, rect.at(0.5F, 0) + Vec2{slant, 0},
                                  rect.at(0.5F, 1) - Vec2{slant, 0}, Vec2{inner, rect.bottom()}},
                       club_paint(club));

        const Vec2 foot = rect.at(mix(0.23F, 0.77F, edge), 1);
        const int place = season.place_of(team);
        const league::Standing standing = season.table()[place];
        const std::string record =
            fmt::format("{}, won {} of {}", place_name(place), standing.won, standing.played());
        draw_crest(client, club.crest, {foot.x, rect.y + (rect.height - 92) / 2}, crest);
        canvas.text(club.name.view(), foot - Vec2{0, 76},
                    league_heading(34, ui::Align::centre, ui::theme::paper, 0.38F * rect.width));
        canvas.text(season.results.empty() ? std::string(office.team(team).way.view()) : record,
                    foot - Vec2{0, 48}, league_small(ui::Align::centre, ui::theme::paper));
        draw_form(canvas, season, team, foot - Vec2{0, 22});
    }
    canvas.line(rect.at(0.5F, 0) + Vec2{slant, 2}, rect.at(0.5F, 1) - Vec2{slant, 2}, 5, ui::theme::paper);
    canvas.disc(rect.centre(), 40, ui::theme::paper);
    canvas.disc(rect.centre(), 35, ui::theme::ink);
    canvas.text("VS", rect.centre(), league_heading(32, ui::Align::centre, ui::theme::gold));
}

}  // namespace recess::app
