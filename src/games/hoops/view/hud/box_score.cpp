#include "games/hoops/view/hud/box_score.hpp"

#include <fmt/core.h>

#include <array>
#include <numeric>
#include <utility>
#include <vector>

#include "games/hoops/rules/referee.hpp"
#include "games/hoops/view/hud/style.hpp"
#include "ui/panel.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::hoops {
namespace {

constexpr float table_width = 800;
constexpr float table_padding = 28;
constexpr float team_row_height = 46;
constexpr float player_row_height = 38;
constexpr float between_teams = 14;
constexpr float column_pitch = 88;

constexpr std::array<std::string_view, 6> column_titles{"POINTS", "SHOTS",  "ASSISTS",
                                                        "STEALS", "BLOCKS", "REBOUNDS"};

Vec2 cell_centre(const ui::Rect& row, std::size_t column) {
    return row.from_right(12 + (static_cast<float>(column_titles.size() - column) - 0.5F) * column_pitch);
}

void draw_team_row(ui::Canvas& canvas, const ui::Rect& row, const Moment& moment, int team) {
    const TeamBadge& badge = badge_of(moment, team);
    canvas.box(row, 14, {badge.colour, badge.deep});
    draw_emblem(canvas, badge, row.from_left(27), 25);
    const float named = canvas.text(badge.title, row.from_left(52),
                                    {.font = ui::Font::heading, .size = 23, .tracking = 1, .max_width = 150});
    canvas.text(std::to_string(moment.state.score[team]), row.from_left(std::max(152.0F, named + 66)),
                {.font = ui::Font::heading, .size = 36});
    for (std::size_t column = 0; column < column_titles.size(); ++column) {
        canvas.text(column_titles[column], cell_centre(row, column),
                    {ui::Font::heading, 14, ui::theme::paper, ui::Align::centre, 0.8F});
    }
}

void draw_player_row(ui::Canvas& canvas, const ui::Rect& row, const Moment& moment, int seat, bool best) {
    const Statistics& did = moment.state.players[seat].statistics;
    const bool own = moment.playing && seat == moment.viewer;
    const ui::Rect face{row.x, row.y + 3, row.width, row.height - 3};
    canvas.box(face, 11, ui::faded(ui::theme::paper, own ? 0.17F : 0.05F));
    if (own) canvas.icon(ui::Icon::play, face.from_left(27), 13, ui::theme::paper);
    const float written = canvas.text(name_of(moment.roster, seat), face.from_left(52),
                                      {.font = ui::Font::strong, .size = 17, .max_width = 140});
    if (best) {
        canvas.icon(ui::Icon::crown, face.from_left(written + 71), 18, ui::theme::gold);
        canvas.text("MVP", face.from_left(written + 84),
                    {ui::Font::heading, 14, ui::theme::gold, ui::Align::left, 1});
    }
    const std::array<int, column_titles.size()> counts{did.points, did.shots,  did.assists,
                                                       did.steals, did.blocks, did.rebounds};
    for (std::size_t column = 0; column < counts.size(); ++column) {
        const std::string figure =
            column == 1 ? fmt::format("{}/{}", did.made, did.shots) : std::to_string(counts[column]);
        const ui::Colour colour = column == 0 ? ui::theme::gold : ui::theme::paper;
        canvas.text(
            figure, cell_centre(face, column),
            {ui::Font::heading, column == 0 ? 25.0F : 21.0F,
             counts[column] == 0 ? ui::faded(ui::theme::muted, 0.55F) : colour, ui::Align::centre, 0.5F});
    }
}

void draw_result(ui::Canvas& canvas, const Moment& moment, Vec2 centre) {
    constexpr float size = 76;
    const int winner = leader(moment.state);
    if (winner == nobody) return canvas.title("DRAW", centre, size, ui::theme::gold);
    const bool own = moment.playing && team_of(moment.setup, moment.viewer) == winner;
    canvas.title(fmt::format("{} WIN!", own ? "YOU" : badge_of(moment, winner).title), centre, size,
                 badge_of(moment, winner).colour);
}

}  // namespace

int best_player(const State& state) {
    const int winner = leader(state);
    int best = nobody;
    int best_worth = 0;
    for (int seat = 0; seat < seat_count(state); ++seat) {
        // The usual efficiency rating: all that helps, less the shots that missed.
        const Statistics& did = state.players[seat].statistics;
        const int worth =
            did.points + did.assists + did.steals + did.blocks + did.rebounds - (did.shots - did.made);
        if ((winner != nobody && team_of(state, seat) != winner) || (best != nobody && worth <= best_worth))
            continue;
        best = seat;
        best_worth = worth;
    }
    return best;
}

void draw_box_score(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) {
    constexpr float header = 54;
    constexpr float rematch_row = 76;
    const State& state = moment.state;
    const int seats = seat_count(state);
    const float table = static_cast<float>(team_count(state)) * (team_row_height + between_teams) -
                        between_teams + static_cast<float>(seats) * player_row_height;
    const ui::Rect panel =
        ui::Rect::around(canvas.bounds().centre() + Vec2{0, 16},
                         {table_width + 2 * table_padding,
                          header + table + (moment.playing ? rematch_row + 10 : table_padding)});
    ui::draw_panel(canvas, panel);
    draw_result(canvas, moment, panel.at(0.5F, 0));

    const int best = best_player(state);
    float y = panel.y + header;
    const auto next_row = [&](float height) {
        return ui::Rect{panel.x + table_padding, std::exchange(y, y + height), table_width, height};
    };
    std::vector<int> ranking(state.score.size());
    std::iota(ranking.begin(), ranking.end(), 0);
    std::ranges::sort(ranking, {}, [&](int team) { return std::pair{-state.score[team], team}; });
    for (const int team : ranking) {
        if (team != ranking.front()) y += between_teams;
        draw_team_row(canvas, next_row(team_row_height), moment, team);
        for (int seat = 0; seat < seats; ++seat) {
            if (team_of(state, seat) == team)
                draw_player_row(canvas, next_row(player_row_height), moment, seat, seat == best);
        }
    }
    if (moment.playing)
        view::draw_rematch(canvas, next_row(rematch_row + 8), prompts.rematch, prompts.pause,
                           moment.setup.clubs.empty() ? "REMATCH" : "CONTINUE");
}

}  // namespace recess::hoops
