#include "games/orbit/view/hud/scores.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <string>
#include <tuple>
#include <vector>

#include "games/orbit/rules/game.hpp"
#include "games/orbit/view/hud/news.hpp"
#include "ui/panel.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::orbit {
namespace {

constexpr std::array<std::string_view, 5> score_columns{"POINTS", "KILLS", "DEATHS", "CRASHES", "ON TARGET"};

/// The best first, with each team together.
std::vector<int> seats_by_rank(const Readings& now) {
    std::vector<int> seats(now.setup.seats);
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::sort(seats, {}, [&](int seat) {
        const Ship& ship = now.state.ships[seat];
        return std::tuple(-team_score(now.state, ship.team), ship.team, -ship.statistics.points, seat);
    });
    return seats;
}

struct Wing {
    std::string label;
    int figure = 0;
    ui::Colour colour;
};

Wing pilot_wing(const Readings& now, int seat) {
    return {now.is_player(seat) ? "You" : std::string(pilot_name(now.roster, seat)),
            now.state.ships[seat].statistics.points, now.colour_of(seat)};
}

std::array<Wing, 2> wings_of(const Readings& now) {
    const State& state = now.state;
    if (now.setup.mode == Mode::waves) {
        return {{{"Wave", std::max(state.waves.number, 1), ui::theme::bad},
                 {"Spares", state.waves.lives, now.colour_of(0)}}};
    }
    if (now.setup.mode == Mode::teams) {
        // Seats 0 and 1 are in teams 0 and 1.
        const auto wing = [&](int team) {
            return Wing{std::string(Game::info.team_names[team]), team_score(state, team),
                        now.colour_of(team)};
        };
        return {wing(0), wing(1)};
    }
    // The pilot, and whoever is to be caught or kept off.
    const std::vector<int> seats = seats_by_rank(now);
    const int first = now.pilot == nobody ? seats.front() : now.pilot;
    const auto rival = std::ranges::find_if(seats, [&](int seat) { return seat != first; });
    return {pilot_wing(now, first),
            rival == seats.end() ? Wing{"Deaths", state.ships[first].statistics.deaths, ui::theme::slate}
                                 : pilot_wing(now, *rival)};
}

void draw_wing(ui::Canvas& canvas, const ui::Rect& bug, const Wing& wing, bool left) {
    constexpr float width = 164;
    // Everything is measured inward from the wing's own end.
    const auto in = [&](float inset) { return left ? bug.from_left(inset) : bug.from_right(inset); };
    const Vec2 half_height{0, bug.height / 2};
    // Dark enough for white letters, whatever the colour.
    const ui::Paint paint{glm::mix(wing.colour, ui::theme::ink, 0.15F),
                          glm::mix(wing.colour, ui::theme::ink, 0.35F)};
    canvas.box(ui::Rect::around(in(22), {44, bug.height}), ui::theme::corner, paint);
    canvas.polygon(std::array{in(22) - half_height, in(width - 5) - half_height, in(width + 5) + half_height,
                              in(22) + half_height},
                   paint);
    canvas.text(
        wing.label, in(17),
        {ui::Font::heading, 18, ui::theme::paper, left ? ui::Align::left : ui::Align::right, 0.2F, 94});
    canvas.text(std::to_string(wing.figure), in(width - 28),
                {ui::Font::heading, 34, ui::theme::paper, ui::Align::centre});
}

void draw_raiders_left(ui::Canvas& canvas, const ui::Rect& bug, const State& state) {
    const auto here = std::ranges::count_if(
        state.ships, [](const Ship& it) { return it.flying && it.team == raider_team; });
    const std::string note = state.waves.rest_ticks > 0
                                 ? fmt::format("NEXT IN {}", state.waves.rest_ticks / tick_rate + 1)
                                 : fmt::format("{} LEFT", here + state.waves.to_come);
    constexpr ui::TextStyle style{ui::Font::heading, 15, ui::theme::ink, ui::Align::centre, 0.6F};
    const ui::Rect pill =
        ui::Rect::around(bug.at(0.5F, 1) + Vec2{0, 6}, {canvas.measure(note, style) + 22, 24});
    canvas.card(pill, 11, ui::theme::gold);
    canvas.text(note, pill.centre(), style);
}

Vec2 score_cell(const ui::Rect& row, std::size_t column) {
    constexpr float pitch = 88;
    return row.from_right(12 + (static_cast<float>(score_columns.size() - column) - 0.5F) * pitch);
}

void draw_score_row(ui::Canvas& canvas, const ui::Rect& row, const Readings& now, int seat) {
    const Ship& ship = now.state.ships[seat];
    const Statistics& did = ship.statistics;
    canvas.box(row, 11, ui::faded(ui::theme::paper, now.is_player(seat) ? 0.17F : 0.05F));
    if (now.is_player(seat)) canvas.frame(row, 11, 1.5F, ui::theme::gold);
    const auto ahead = std::ranges::count_if(
        now.state.ships, [&](const Ship& other) { return other.statistics.points > did.points; });
    const ui::Rect chip = ui::Rect::around(row.from_left(23), {32, 24});
    canvas.box(chip, 8, now.colour_of(seat));
    if (now.setup.mode == Mode::free_for_all) {
        canvas.text(std::to_string(ahead + 1), chip.centre(),
                    {ui::Font::heading, 18, ui::theme::ink, ui::Align::centre});
    } else {
        canvas.icon(ship.team == 0 ? ui::Icon::waves : ui::Icon::flame, chip.centre(), 16, ui::theme::paper);
    }
    const float written = canvas.text(pilot_name(now.roster, seat), row.from_left(52),
                                      {.font = ui::Font::strong, .size = 17, .max_width = 170});
    if (ahead == 0 && did.points > 0)
        canvas.icon(ui::Icon::crown, row.from_left(written + 71), 18, ui::theme::gold);
    const std::array<std::string, score_columns.size()> figures{
        std::to_string(did.points), std::to_string(did.kills), std::to_string(did.deaths),
        std::to_string(did.crashes),
        did.shots > 0 ? fmt::format("{:.0f}%", 100.0 * did.hits / did.shots) : "–"};
    for (std::size_t column = 0; column < figures.size(); ++column) {
        canvas.text(figures[column], score_cell(row, column),
                    {ui::Font::heading, column == 0 ? 25.0F : 20.0F,
                     column == 0 ? ui::theme::gold : ui::theme::paper, ui::Align::centre});
    }
}

std::string verdict_of(const Readings& now) {
    const int winner = now.state.winner;
    if (now.state.phase != Phase::over) return "SCORES";
    if (now.setup.mode == Mode::waves) return winner == nobody ? "WIPED OUT" : "YOU HELD OUT!";
    if (winner == nobody) return "DRAW";
    if (now.playing && now.own().team == winner) return "YOU WIN!";
    if (now.setup.mode == Mode::teams) return fmt::format("{} wins!", Game::info.team_names[winner]);
    return fmt::format("{} wins!", pilot_name(now.roster, winner));
}

std::string summary_of(const Readings& now) {
    const State& state = now.state;
    if (now.setup.mode == Mode::waves) return fmt::format("Wave {}", std::max(state.waves.number, 1));
    if (now.setup.mode != Mode::teams) return "";
    return fmt::format("{} {} – {} {}", Game::info.team_names[0], team_score(state, 0), team_score(state, 1),
                       Game::info.team_names[1]);
}

}  // namespace

void draw_score_bug(ui::Canvas& canvas, const Readings& now) {
    constexpr int last_seconds = 10;
    const ui::Rect bug = ui::Rect::around(canvas.snap(canvas.bounds().at(0.5F, 0) + Vec2{0, 42}), {440, 48});
    canvas.card(bug, ui::theme::corner, ui::theme::ink);
    const std::array<Wing, 2> wings = wings_of(now);
    draw_wing(canvas, bug, wings[0], true);
    draw_wing(canvas, bug, wings[1], false);
    const int seconds = (now.state.clock_ticks + tick_rate - 1) / tick_rate;
    canvas.text(fmt::format("{}:{:02}", seconds / 60, seconds % 60), bug.centre() - Vec2{0, 1},
                {.font = ui::Font::heading,
                 .size = 30,
                 .colour = seconds <= last_seconds ? ui::theme::gold : ui::theme::paper,
                 .align = ui::Align::centre,
                 .tabular = true});
    if (now.setup.mode == Mode::waves && now.state.phase == Phase::play)
        draw_raiders_left(canvas, bug, now.state);
}

void draw_score_table(ui::Canvas& canvas, const Readings& now, const Prompts& prompts) {
    constexpr float padding = 28;
    constexpr float header = 84;
    constexpr float pitch = 38;
    constexpr float rematch_row = 76;
    const bool over = now.state.phase == Phase::over;
    const bool rematch = over && now.playing;
    const float height =
        header + pitch * static_cast<float>(now.setup.seats) + (rematch ? rematch_row + 8 : padding);
    const ui::Rect panel =
        ui::Rect::around(canvas.snap(canvas.bounds().centre() + Vec2{0, 16}), {780, height});
    ui::draw_panel(canvas, panel);
    const bool won = over && now.state.winner != nobody;
    canvas.title(verdict_of(now), panel.at(0.5F, 0), over ? 68 : 48,
                 won ? now.colour_of(now.state.winner) : ui::theme::orange);

    ui::Rect row{panel.x + padding, panel.y + header - pitch, panel.width - 2 * padding, pitch - 3};
    canvas.text(summary_of(now), row.from_left(8), {ui::Font::heading, 22});
    for (std::size_t column = 0; column < score_columns.size(); ++column)
        canvas.text(score_columns[column], score_cell(row, column),
                    {ui::Font::heading, 14, ui::theme::muted, ui::Align::centre, 0.8F});
    for (const int seat : seats_by_rank(now)) {
        row.y += pitch;
        draw_score_row(canvas, row, now, seat);
    }
    if (!rematch) return;
    view::draw_rematch(canvas, {row.x, row.y + pitch, row.width, rematch_row},
                       prompts[input::rematch_binding], prompts[input::pause_binding]);
}

}  // namespace recess::orbit
