#include "app/trail/run/results_panel.hpp"

#include <fmt/core.h>

#include <memory>

#include "app/hub/boards/entries.hpp"
#include "app/panels/icon_tile.hpp"
#include "app/trail/gallery/share_panel.hpp"
#include "app/trail/marks.hpp"
#include "games/trail/view/actions.hpp"
#include "games/trail/view/restart.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

bool beats_best(const RunResult& result) {
    return result.run && result.best_before && result.run->ticks < result.best_before->ticks;
}

const char* results_title(const RunResult& result) {
    if (!result.run) return "OUT OF TIME";
    return beats_best(result) ? "NEW BEST!" : "FINISHED";
}

std::string against_best(const RunResult& result, bool trial) {
    if (!result.run) return "The goal is still out there";
    if (trial) return "A trial, so it is not kept";
    if (!result.best_before) return "Next time, race your ghost";
    const float lead_s = trail::to_seconds(result.best_before->ticks - result.run->ticks);
    if (lead_s == 0) return "The same as your best";
    return fmt::format("{:.2f} s {} than your best", std::abs(lead_s), lead_s > 0 ? "quicker" : "slower");
}

}  // namespace

ResultsPanel::ResultsPanel(Client& client, RunScreen& run, const RunResult& result)
    : Panel(client, results_title(result)), run_(run), result_(result) {
    set_deaf(true);
}

void ResultsPanel::lay_out(ui::Rect body, float delta_s) {
    shown_s_ += delta_s;
    // Whatever carried the cube over the line may still be down, and would run through the buttons.
    still_running_ =
        still_running_ && client_.bound(trail::binding_of(trail::Move::forward)).held(client_.devices);
    set_deaf(still_running_);
    const Run& asked = run_.asked();
    ui::Form form(menu_, body);
    draw_time(form.row(186));
    const bool again =
        menu_.button(form.row(84), {.label = "Run it again", .icon = ui::Icon::replay, .primary = true});
    if (again || client_.pressed(trail::restart_binding)) run_.rematch();
    if (menu_.button(form.row(66), {"Another level", "From this walk", ui::Icon::die})) run_.another_level();
    if (!result_.board.empty())
        leaderboard_tile(client_, menu_, form.row(leaderboard_tile_height), result_.board);
    ui::Rect last_row = form.row();
    if (icon_tile(menu_, client_.canvas, ui::cut_left(last_row, 186),
                  {"Share this level", ui::Icon::share})) {
        client_.screens.push(std::make_unique<SharePanel>(client_, asked.course));
    }
    if (icon_tile(menu_, client_.canvas, last_row,
                  {asked.trial ? "Back to the editor" : "Back", ui::Icon::left}))
        back();
}

void ResultsPanel::draw_time(ui::Rect card) {
    constexpr float pop_s = 0.45F;
    ui::Canvas& canvas = client_.canvas;
    canvas.box(card, ui::theme::corner, ui::faded(ui::theme::ink, 0.6F));
    card = card.grown(-12);
    draw_medal_times(canvas, ui::cut_bottom(card, 32), run_.setup().medals);

    const Vec2 medal = ui::cut_left(card, 112).centre();
    canvas.text(run_.setup().name.view(), card.at(0, 0.14F),
                {.font = ui::Font::strong, .size = 16, .colour = ui::theme::muted, .max_width = card.width});
    canvas.text(result_.run ? trail::time_text(result_.run->ticks) : "-:--", card.at(0, 0.49F),
                {.font = ui::Font::heading, .size = 58});
    canvas.text(against_best(result_, run_.asked().trial), card.at(0, 0.86F),
                {.font = ui::Font::strong,
                 .size = 15,
                 .colour = beats_best(result_) ? ui::theme::good : ui::theme::paper,
                 .max_width = card.width});
    const ui::Canvas::Layer pop(
        canvas,
        {.scale = client_.settings.reduced_motion() ? 1 : ui::ease_pop(shown_s_ / pop_s), .pivot = medal});
    draw_medal_slot(canvas, medal, 46, result_.run.value_or(BestRun{}).medal);
}

}  // namespace recess::app
