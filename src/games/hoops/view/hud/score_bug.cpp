#include "games/hoops/view/hud/score_bug.hpp"

#include <fmt/core.h>

#include "games/hoops/view/hud/style.hpp"

namespace recess::hoops {
namespace {

constexpr Vec2 bug_size{440, 52};
constexpr float wing_width = 158;  ///< Of a team's part, at its middle.
constexpr int last_seconds = 10;
constexpr int shot_clock_warning_s = 5;

ui::Rect bug_rect(const ui::Canvas& canvas) {
    const Vec2 corner = canvas.snap({(canvas.bounds().width - bug_size.x) / 2, 18});
    const Vec2 size = canvas.snap(bug_size);
    return {corner.x, corner.y, size.x, size.y};
}

int whole_seconds(int ticks) {
    return (std::max(ticks, 0) + tick_rate - 1) / tick_rate;
}

/// 1 as a running clock's second turns, and soon 0.
float beat(int ticks) {
    return square(ramp(0.6F, 1, to_seconds((ticks + tick_rate - 1) % tick_rate)));
}

/// Everything of a team's is measured inward from its own end.
Vec2 inset_for(const ui::Rect& bug, int team, float inset) {
    return team == 1 ? bug.from_right(inset) : bug.from_left(inset);
}

ui::Paint wing_paint(const TeamBadge& badge, float pop) {
    const ui::Colour flash{Vec3(0.3F * pop), 0};
    return {badge.colour + flash, badge.deep + flash};
}

void draw_tally(ui::Canvas& canvas, const ui::Rect& bug, const Moment& moment, int team, float pop) {
    constexpr float name_room = 62;
    const State& state = moment.state;
    const TeamBadge& badge = badge_of(moment, team);
    const auto in = [&](float inset) { return inset_for(bug, team, inset); };
    draw_emblem(canvas, badge, in(badge.crest ? 23 : 25), 25);
    ui::TextStyle name{ui::Font::heading, 15, ui::theme::paper,
                       team == 1 ? ui::Align::right : ui::Align::left, 0.5F};
    while (name.size > 11 && canvas.measure(badge.title, name) > name_room) --name.size;
    name.max_width = name_room;
    canvas.text(badge.title, in(45), name);
    if (state.possession == team && state.phase != Phase::over) {
        canvas.box(ui::Rect::around(in(71) + Vec2{0, 14}, {30, 4}), 2, ui::theme::paper);
    }
    const Vec2 score = in(wing_width - 30);
    const ui::Canvas::Layer swell(canvas, {.scale = 1 + 0.35F * sine(pi * square(pop)), .pivot = score});
    canvas.text(
        std::to_string(state.score[team]), score,
        {ui::Font::heading, state.score[team] < 100 ? 38.0F : 28.0F, ui::theme::paper, ui::Align::centre});
}

void draw_wing(ui::Canvas& canvas, const ui::Rect& bug, const Moment& moment, int team, float pop) {
    const auto in = [&](float inset) { return inset_for(bug, team, inset); };
    const Vec2 half_height{0, bug.height / 2};
    const ui::Paint paint = wing_paint(badge_of(moment, team), pop);
    canvas.box(ui::Rect::around(in(22), {44, bug.height}), ui::theme::corner, paint);
    canvas.polygon(std::array{in(22) - half_height, in(wing_width - 5) - half_height,
                              in(wing_width + 5) + half_height, in(22) + half_height},
                   paint);
    draw_tally(canvas, bug, moment, team, pop);
}

/// A third team has a plate of its own, to the left of the other two.
void draw_third_team(ui::Canvas& canvas, const ui::Rect& bug, const Moment& moment, float pop) {
    const ui::Rect plate{bug.x - wing_width - 8, bug.y, wing_width, bug.height};
    const TeamBadge& badge = badge_of(moment, 2);
    canvas.shadow(plate, ui::theme::corner, 7, 0.45F);
    canvas.box(plate, ui::theme::corner, wing_paint(badge, pop));
    draw_tally(canvas, plate, moment, 2, pop);
}

void draw_match_clock(ui::Canvas& canvas, const ui::Rect& bug, const State& state) {
    const bool ending = whole_seconds(state.clock_ticks) <= last_seconds && state.phase != Phase::over;
    const Vec2 centre = bug.centre() - Vec2{0, 3};
    const ui::Canvas::Layer pulse(
        canvas,
        {.scale = 1 + (ending && in_play(state) ? 0.12F * beat(state.clock_ticks) : 0), .pivot = centre});
    canvas.text(state.phase == Phase::over ? "FINAL" : clock_text(state.clock_ticks), centre,
                {.font = ui::Font::heading,
                 .size = 32,
                 .colour = ending ? bright_red : (state.overtime ? ui::theme::gold : ui::theme::paper),
                 .align = ui::Align::centre,
                 .tabular = true});
}

void draw_shot_clock(ui::Canvas& canvas, const ui::Rect& bug, const State& state) {
    const int seconds = whole_seconds(state.shot_clock_ticks);
    const bool running = state.shot_clock_running && in_play(state);
    const bool urgent = running && seconds <= shot_clock_warning_s;
    const ui::Rect pill = ui::Rect::around(bug.at(0.5F, 1) + Vec2{0, 4}, {48, 26});
    const ui::Canvas::Layer pulse(
        canvas, {.scale = 1 + (urgent ? 0.3F * beat(state.shot_clock_ticks) : 0), .pivot = pill.at(0.5F, 0)});
    canvas.card(pill, 11, urgent ? ui::theme::bad : (running ? ui::theme::gold : ui::theme::slate));
    canvas.text(fmt::format("{:02}", seconds), pill.centre(),
                {.font = ui::Font::heading,
                 .size = 22,
                 .colour = running && !urgent ? ui::theme::ink : ui::theme::paper,
                 .align = ui::Align::centre,
                 .tabular = true});
}

void draw_overtime_note(ui::Canvas& canvas, const ui::Rect& bug, const State& state) {
    const std::string_view note =
        team_count(state) == 2 ? "OVERTIME: NEXT BASKET WINS" : "OVERTIME: FIRST TO LEAD WINS";
    constexpr ui::TextStyle style{ui::Font::heading, 14, ui::theme::gold, ui::Align::centre, 1};
    const ui::Rect pill =
        ui::Rect::around(bug.at(0.5F, 1) + Vec2{0, 34}, {canvas.measure(note, style) + 26, 24});
    canvas.box(pill, 12, ui::theme::card);
    canvas.text(note, pill.centre(), style);
}

}  // namespace

std::string clock_text(int ticks) {
    const int tenths = (std::max(ticks, 0) * 10 + tick_rate - 1) / tick_rate;
    if (tenths < 10 * last_seconds) return fmt::format("{}.{}", tenths / 10, tenths % 10);
    const int seconds = whole_seconds(ticks);
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

ui::Rect ScoreBug::extent(const ui::Canvas& canvas) {
    const ui::Rect bug = bug_rect(canvas);
    return {bug.x, 0, bug.width, bug.bottom() + 20};
}

void ScoreBug::update(const Moment& moment, float delta_s) {
    constexpr float pop_s = 0.7F;
    for (float& pop : pop_) pop = approach(pop, 0, delta_s / pop_s);
    for (const Event& event : moment.events) {
        if (const auto* basket = std::get_if<Basket>(&event)) pop_[basket->team] = 1;
    }
}

void ScoreBug::draw(ui::Canvas& canvas, const Moment& moment) const {
    const State& state = moment.state;
    const ui::Rect bug = bug_rect(canvas);
    canvas.shadow(bug, ui::theme::corner, 7, 0.45F);
    canvas.box(ui::Rect::around(bug.centre(), {bug.width - 2 * wing_width + 14, bug.height}), 0,
               ui::theme::ink);
    for (const int team : {0, 1}) draw_wing(canvas, bug, moment, team, pop_[team]);
    if (team_count(state) > 2) draw_third_team(canvas, bug, moment, pop_[2]);
    draw_match_clock(canvas, bug, state);
    if (state.phase == Phase::over) return;
    if (state.overtime) draw_overtime_note(canvas, bug, state);
    if (state.shot_clock_ticks <= state.clock_ticks) draw_shot_clock(canvas, bug, state);
}

}  // namespace recess::hoops
