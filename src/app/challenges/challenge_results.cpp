#include "app/challenges/challenge_results.hpp"

#include <fmt/core.h>

#include <array>
#include <string>
#include <utility>

#include "app/challenges/best_heats.hpp"
#include "app/challenges/heats.hpp"
#include "app/challenges/medal_row.hpp"
#include "app/hub/boards/entries.hpp"
#include "app/panels/icon_tile.hpp"
#include "games/hoops/view/challenges/briefs.hpp"
#include "ui/ease.hpp"
#include "view/hud/medals.hpp"

namespace recess::app {
namespace {

/// The score counts up for this long, and the buttons wait, since jump is also confirm.
constexpr float count_up_s = 0.6F;

bool is_new_best(const HeatResult& result) {
    return result.best_before && result.score > *result.best_before;
}

std::string heat_verdict(const ChallengeScreen& run) {
    if (is_new_best(run.result())) return "NEW BEST!";
    const int rank = hoops::medal_rank(run.heat().challenge, run.result().score);
    return rank > 0 ? std::string(view::medal_title(rank)) + '!' : "TIME!";
}

std::string against_best_heat(const HeatResult& result) {
    if (!result.best_before) return "Next time, take on your ghost";
    const int lead = result.score - *result.best_before;
    if (lead == 0) return "The same as your best";
    return lead > 0 ? fmt::format("{} more than your old best", lead)
                    : fmt::format("{} short of your best, {}", -lead, *result.best_before);
}

}  // namespace

ChallengeResults::ChallengeResults(Client& client, ChallengeScreen& run)
    : Panel(client, heat_verdict(run)), run_(run) {
    set_deaf(true);
}

void ChallengeResults::lay_out(ui::Rect body, float delta_s) {
    shown_s_ += delta_s;
    set_deaf(shown_s_ < count_up_s);
    hint(input::prompt(client_.bound(hoops::retry_binding), client_.devices.last_used()), "Retry");
    ui::Form form(menu_, body);
    draw_score(form.row(176));
    draw_figures(form.row(62));
    const bool again =
        menu_.button(form.row(72), {.label = "Try again", .icon = ui::Icon::replay, .primary = true});
    if (again || client_.pressed(hoops::retry_binding)) run_.rematch();
    leaderboard_tile(client_, menu_, form.row(leaderboard_tile_height), board_of(run_.heat()));
    const auto [watch, leave] = ui::columns<2>(form.row());
    if (icon_tile(menu_, client_.canvas, watch, {"Watch this run", ui::Icon::play}))
        watch_heat(client_, run_.heat(), run_.recording());
    if (icon_tile(menu_, client_.canvas, leave, {"Back", ui::Icon::left})) back();
}

void ChallengeResults::draw_score(ui::Rect card) {
    constexpr float pop_s = 0.4F;
    ui::Canvas& canvas = client_.canvas;
    const HeatResult& result = run_.result();
    const float shown_s = client_.settings.reduced_motion() ? count_up_s + pop_s : shown_s_;
    canvas.box(card, ui::theme::corner, ui::faded(ui::theme::ink, 0.6F));
    card = card.grown(-12);
    draw_medal_scores(canvas, ui::cut_bottom(card, 32), run_.heat().challenge);

    const Vec2 medal = canvas.snap(ui::cut_left(card, 112).centre());
    canvas.text(heat_title(run_.heat()), card.at(0, 0.12F),
                {.font = ui::Font::strong, .size = 16, .colour = ui::theme::muted, .max_width = card.width});
    canvas.text(fmt::format("{:.0f}", static_cast<float>(result.score) * ui::ease_out(shown_s / count_up_s)),
                card.at(0, 0.5F), {.font = ui::Font::heading, .size = 62});
    canvas.text(against_best_heat(result), card.at(0, 0.88F),
                {.font = ui::Font::strong,
                 .size = 15,
                 .colour = is_new_best(result) ? ui::theme::good : ui::theme::paper,
                 .max_width = card.width});
    view::draw_medal(canvas, 0, medal, 46);
    const int rank = hoops::medal_rank(run_.heat().challenge, result.score);
    const float popped = ui::ease_pop((shown_s - count_up_s / 2) / pop_s);
    if (rank > 0 && popped > 0.05F) view::draw_medal(canvas, rank, medal, 46 * popped);
}

void ChallengeResults::draw_figures(const ui::Rect& row) {
    ui::Canvas& canvas = client_.canvas;
    const hoops::Run& run = run_.live().match().state().as<hoops::State>().run;
    const int tries = run.hits + run.misses;
    const std::array<std::pair<std::string, std::string_view>, 3> figures{
        {{fmt::format("{} of {}", run.hits, tries), hoops::brief_of(run.challenge).successes},
         {fmt::format("{:.0f}%", 100.0 * run.hits / std::max(tries, 1)), "Success"},
         {std::to_string(run.best_streak), "Longest streak"}}};
    for (std::size_t i = 0; i < figures.size(); ++i) {
        const ui::Rect cell = ui::column(row, i, figures.size());
        canvas.box(cell, 14, ui::faded(ui::theme::ink, 0.6F));
        canvas.text(figures[i].first, cell.at(0.5F, 0.36F),
                    {ui::Font::heading, 24, ui::theme::paper, ui::Align::centre});
        canvas.text(figures[i].second, cell.at(0.5F, 0.74F),
                    {ui::Font::strong, 13, ui::theme::muted, ui::Align::centre});
    }
}

}  // namespace recess::app
