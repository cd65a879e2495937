#include "games/trail/view/hud/cards.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "ui/panel.hpp"
#include "view/hud/badges.hpp"
#include "view/hud/control_lists.hpp"
#include "view/hud/medals.hpp"

namespace recess::trail {
namespace {

using ui::Align;
using ui::Font;

int ticks_run(const Moment& moment) {
    return moment.racer().act == Act::finished ? moment.racer().time_ticks : moment.state.clock_ticks;
}

int seat_ranked(const State& state, int rank) {
    for (int seat = 0; seat < std::ssize(state.racers); ++seat) {
        if (rank_of(state, seat) == rank) return seat;
    }
    return rank;
}

float share_covered(const Setup& setup, const Racer& racer) {
    return rows_covered(setup, racer) / static_cast<float>(setup.level.last_row());
}

void draw_progress(ui::Canvas& canvas, const Moment& moment, const ui::Rect& bar) {
    const Level& level = moment.level();
    const float covered = share_covered(moment.setup, moment.racer());
    canvas.box(bar, 4, ui::theme::slate);
    canvas.box({bar.x, bar.y, std::max(bar.width * covered, 8.0F), bar.height}, 4,
               {ui::theme::cyan, ui::theme::good, true});
    const float dot_radius = level.platforms.size() > 16 ? 2.5F : 6;
    for (int platform = 0; platform + 1 < std::ssize(level.platforms); ++platform) {
        const float share =
            static_cast<float>(level.platforms[platform]) / static_cast<float>(level.last_row());
        canvas.disc(bar.at(share, 0.5F), dot_radius,
                    platform <= moment.racer().platform ? ui::theme::paper : ui::rgb(0x6876B8));
    }
    canvas.icon(ui::Icon::star, bar.from_right(-3), 26, ui::theme::gold);
    if (moment.ghost != nullptr)
        draw_token(canvas, ui::rgb(0xC4E8FF), bar.at(share_covered(moment.setup, *moment.ghost), 0.5F), 14);
    for (int seat = 0; seat < std::ssize(moment.state.racers); ++seat) {
        if (seat == moment.subject) continue;
        draw_token(canvas, ui::rgb(racer_colors[seat]),
                   bar.at(share_covered(moment.setup, moment.state.racers[seat]), 0.5F), 14);
    }
    draw_token(canvas, ui::rgb(racer_colors[moment.subject]), bar.at(covered, 0.5F), 22);
}

void draw_result_row(ui::Canvas& canvas, const Moment& moment, int rank, const ui::Rect& row) {
    const int seat = seat_ranked(moment.state, rank);
    const Racer& racer = moment.state.racers[seat];
    const bool finished = racer.act == Act::finished;
    canvas.box(row, 12, ui::faded(ui::theme::paper, seat == moment.subject ? 0.18F : 0.06F));
    canvas.text(finished ? rank_text(rank) : "–", row.from_left(16),
                {Font::heading, 22, rank == 0 ? ui::theme::gold : ui::theme::paper});
    draw_token(canvas, ui::rgb(racer_colors[seat]), row.from_left(84), 26);
    canvas.text(view::name_of(moment.roster, seat), row.from_left(108),
                {.font = Font::strong, .size = 18, .max_width = 170});
    canvas.text(fmt::format("Fell {}  ·  Caught {}", racer.statistics.falls, racer.statistics.caught),
                row.from_left(292), {.size = 14, .colour = ui::theme::muted});
    const std::string time = finished ? time_text(racer.time_ticks)
                                      : fmt::format("{:.0f}%", 100 * share_covered(moment.setup, racer));
    canvas.text(time, row.from_right(52),
                {.font = Font::heading, .size = 24, .align = Align::right, .tabular = true});
    const Medal medal = finished ? medal_for(moment.setup.medals, racer.time_ticks) : Medal::none;
    if (medal != Medal::none) draw_medal(canvas, medal, row.from_right(25), 14);
}

}  // namespace

std::string time_text(int ticks, bool hundredths) {
    const int seconds = ticks / tick_rate;
    const std::string whole = fmt::format("{}:{:02}", seconds / 60, seconds % 60);
    return hundredths ? fmt::format("{}.{:02}", whole, ticks % tick_rate * 100 / tick_rate) : whole;
}

std::string rank_text(int rank) {
    return fmt::format("{}{}", rank + 1, std::array{"st", "nd", "rd", "th"}[std::clamp(rank, 0, 3)]);
}

std::string_view medal_name(Medal medal) {
    return std::array{"", "Bronze", "Silver", "Gold"}[static_cast<std::size_t>(medal)];
}

ui::Colour medal_colour(Medal medal) {
    return view::medal_colour(static_cast<int>(medal));
}

void draw_medal(ui::Canvas& canvas, Medal medal, Vec2 centre, float radius) {
    view::draw_medal(canvas, static_cast<int>(medal), centre, radius);
}

void draw_token(ui::Canvas& canvas, const ui::Colour& colour, Vec2 centre, float size) {
    const ui::Rect body = ui::Rect::around(canvas.snap(centre), Vec2(size));
    canvas.box(body.grown(2), 0.28F * size + 2, ui::theme::ink);
    canvas.box(body, 0.28F * size, {glm::mix(colour, ui::theme::paper, 0.2F), colour});
    for (const float across : {0.3F, 0.7F}) {
        canvas.disc(body.at(across, 0.45F), 0.17F * size, ui::theme::paper);
        canvas.disc(body.at(across + 0.02F, 0.46F), 0.1F * size, ui::theme::ink);
    }
}

void draw_timer(ui::Canvas& canvas, const Moment& moment) {
    const ui::Rect card = ui::Rect::around(canvas.bounds().at(0.5F, 0) + Vec2{0, 46}, {450, 52});
    canvas.card(card);
    const std::string time = time_text(ticks_run(moment));
    const float size = time.size() > 7 ? 27 : 32;
    canvas.text(time, card.from_left(20), {.font = Font::heading, .size = size, .tabular = true});
    draw_progress(canvas, moment, {card.x + 164, card.centre().y - 4, card.width - 196, 8});

    constexpr int hurry_s = 30;
    const int left_s = (moment.state.deadline_ticks - moment.state.clock_ticks + tick_rate - 1) / tick_rate;
    if (moment.state.phase != Phase::race || (left_s > hurry_s && moment.state.winner == nobody)) return;
    const ui::Rect pill = ui::Rect::around(card.at(0.5F, 1) + Vec2{0, 10}, {104, 28});
    canvas.card(pill, 14, left_s > 10 ? ui::theme::gold : ui::theme::orange);
    canvas.text(fmt::format("{} s left", left_s), pill.centre(),
                {Font::heading, 18, ui::theme::ink, Align::centre});
}

void draw_medal_times(ui::Canvas& canvas, const Moment& moment) {
    const MedalTimes& times = moment.setup.medals;
    const ui::Rect card{ui::theme::margin, ui::theme::margin, 222, 78};
    canvas.card(card);
    canvas.text(moment.setup.name.view(), card.at(0, 0) + Vec2{16, 24},
                {.font = Font::heading, .size = 20, .max_width = card.width - 32});
    Vec2 pen = card.at(0, 0) + Vec2{25, 54};
    for (const auto& [medal, ticks] :
         {std::pair{Medal::gold, times.gold}, {Medal::silver, times.silver}, {Medal::bronze, times.bronze}}) {
        const ui::Canvas::Layer missed(canvas, {ticks_run(moment) <= ticks ? 1 : 0.3F});
        draw_medal(canvas, medal, pen, 10);
        canvas.text(time_text(ticks, false), pen + Vec2{15, 0},
                    {Font::strong, ticks < 600 * tick_rate ? 15.0F : 12.0F});
        pen.x += 66;
    }
}

void draw_standings(ui::Canvas& canvas, const Moment& moment) {
    constexpr float pitch = 29;
    const int racers = static_cast<int>(moment.state.racers.size());
    const ui::Rect card{ui::theme::margin, ui::theme::margin, 186, pitch * static_cast<float>(racers) + 14};
    canvas.card(card);
    ui::Rect row{card.x + 7, card.y + 7, card.width - 14, pitch};
    for (int rank = 0; rank < racers; ++rank, row.y += pitch) {
        const int seat = seat_ranked(moment.state, rank);
        const bool own = seat == moment.subject;
        const ui::Colour ink = own ? ui::theme::ink : ui::theme::paper;
        if (own) canvas.box(row, 12, ui::theme::gold);
        canvas.text(std::to_string(rank + 1), row.from_left(16), {Font::heading, 19, ink, Align::centre});
        draw_token(canvas, ui::rgb(racer_colors[seat]), row.from_left(42), 18);
        canvas.text(view::name_of(moment.roster, seat), row.from_left(60),
                    {.font = Font::strong, .colour = ink, .max_width = 86});
        if (moment.state.racers[seat].act == Act::finished)
            canvas.icon(ui::Icon::tick, row.from_right(15), 15, ink);
    }
}

void draw_results(ui::Canvas& canvas, const Moment& moment, const Prompts& prompts) {
    constexpr float pitch = 44;
    const State& state = moment.state;
    const int racers = static_cast<int>(state.racers.size());
    const float height = 72 + pitch * static_cast<float>(racers) + (moment.playing ? 84.0F : 16.0F);
    // A short table leaves the finish in sight above it.
    const ui::Rect panel =
        ui::Rect::around(canvas.bounds().at(0.5F, 1) - Vec2{0, 30 + height / 2}, {660, height});
    ui::draw_panel(canvas, panel);
    const std::string verdict = state.winner == nobody ? "TIME'S UP"
                                : racers == 1          ? "TRAIL COMPLETE!"
                                : moment.playing && state.winner == moment.subject
                                    ? "YOU WIN!"
                                    : fmt::format("{} wins!", view::name_of(moment.roster, state.winner));
    canvas.title(verdict, panel.at(0.5F, 0), 60,
                 state.winner == nobody ? ui::theme::orange : ui::rgb(racer_colors[state.winner]));
    ui::Rect row{panel.x + 24, panel.y + 60, panel.width - 48, pitch - 4};
    for (int rank = 0; rank < racers; ++rank, row.y += pitch) draw_result_row(canvas, moment, rank, row);
    if (!moment.playing) return;
    view::draw_rematch(canvas, {row.x, panel.bottom() - 86, row.width, 76}, prompts[input::rematch_binding],
                       prompts[input::pause_binding]);
}

}  // namespace recess::trail
