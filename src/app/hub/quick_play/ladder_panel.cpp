#include "app/hub/quick_play/ladder_panel.hpp"

#include <algorithm>
#include <array>

#include "app/hub/quick_play/cards.hpp"
#include "app/online/marks.hpp"

namespace recess::app {
namespace {

constexpr float rung_height = 46;

void draw_position(ui::Canvas& canvas, Vec2 centre, int position) {
    constexpr std::array medals{ui::theme::gold, ui::rgb(0xC5D0E6), ui::rgb(0xE0925A)};
    const bool has_medal = position >= 1 && position <= std::ssize(medals);
    if (has_medal) canvas.disc(centre, 15, medals[position - 1]);
    canvas.text(position > 0 ? std::to_string(position) : "–", centre,
                {ui::Font::heading, 20, has_medal ? ui::theme::ink : ui::theme::muted, ui::Align::centre});
}

void draw_rung(ui::Canvas& canvas, const ui::Rect& row, const hub_api::Rung& rung) {
    draw_position(canvas, row.from_left(34), rung.position);
    canvas.text(rung.name, row.from_left(74),
                {.font = ui::Font::strong,
                 .size = 17,
                 .colour = rung.own ? ui::theme::gold : ui::theme::paper,
                 .max_width = row.width - 440});
    canvas.text(fmt::format("{} won of {}", rung.wins, rung.matches), row.from_right(250),
                {ui::Font::body, 13, ui::theme::muted, ui::Align::right});
    draw_rank_badge(canvas, row.from_right(204), 14, rung.points);
    canvas.text(rung.rank, row.from_right(170), {ui::Font::strong, 14, rank_colour(rung.points)});
    canvas.text(std::to_string(rung.points), row.from_right(18),
                {.font = ui::Font::heading, .size = 24, .align = ui::Align::right, .tabular = true});
}

}  // namespace

LadderPanel::LadderPanel(Client& client)
    : Panel(client, "LADDER", Width::wide),
      state_(client.kept<QuickPlay>()),
      playlists_(state_.news().playlists.value().playlists),
      chosen_(static_cast<int>(state_.playlist() - state_.news().playlists->playlists.data())) {}

void LadderPanel::lay_out(ui::Rect body, float delta_s) {
    shown_s_ += delta_s;
    ui::Canvas& canvas = client_.canvas;
    std::vector<std::string> lines(playlists_.size());
    std::ranges::transform(playlists_, lines.begin(), playlist_line);
    if (menu_.chooser(ui::cut_top(body), "Ranked", std::vector<std::string_view>(lines.begin(), lines.end()),
                      chosen_))
        row_ = 0;

    const hub_api::Ladder* ladder = feed_.follow(state_, playlists_[chosen_].name);
    if (ladder == nullptr || ladder->entries.empty()) {
        draw_well(canvas, body);
        if (ladder == nullptr) return draw_spinner(canvas, body.centre(), 36, shown_s_);
        draw_rank_badge(canvas, body.centre() - Vec2{0, 40}, 56, std::nullopt);
        canvas.text("Nobody has played this ranked yet. The top is there for the taking.",
                    body.centre() + Vec2{0, 60}, {ui::Font::strong, 16, ui::theme::muted, ui::Align::centre});
        return;
    }
    if (ladder->own) {
        const ui::Rect own = ui::cut_bottom(body, 50);
        draw_well(canvas, own);
        canvas.frame(own, 16, 2, ui::theme::gold);
        const bool has_scroll_bar = rung_height * static_cast<float>(ladder->entries.size()) > body.height;
        draw_rung(canvas, {own.x, own.y, own.width - (has_scroll_bar ? 14 : 0), own.height}, *ladder->own);
    }
    menu_.list(body, static_cast<int>(ladder->entries.size()), rung_height, row_,
               [&](int row, const ui::Rect& rect) { draw_rung(canvas, rect, ladder->entries[row]); });
    const hub_api::Rung& chosen =
        ladder->entries[std::clamp(row_, 0, static_cast<int>(ladder->entries.size()) - 1)];
    draw_rank_card(canvas, beside(),
                   {.heading = chosen.name, .points = chosen.points, .footing = record_line(chosen)},
                   shown_s_);
}

}  // namespace recess::app
