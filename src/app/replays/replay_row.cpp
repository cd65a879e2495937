#include "app/replays/replay_row.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/replays/graphics.hpp"
#include "catalog/catalog.hpp"
#include "core/text.hpp"
#include "match/recording.hpp"
#include "ui/layout.hpp"

namespace recess::app {
namespace {

std::string game_title(const std::string& name) {
    for (const Rules* rules : catalog::games()) {
        if (rules->info().name == name) return std::string(rules->info().title);
    }
    return printable(name);
}

/// Each team's points on its colour, side by side.
void draw_score(ui::Canvas& canvas, const ui::Rect& rect, std::string_view score) {
    const auto teams =
        std::min<std::size_t>(static_cast<std::size_t>(std::ranges::count(score, '-')) + 1, max_seats);
    const float pitch = rect.width / static_cast<float>(teams);
    for (std::size_t team = 0; team < teams; ++team) {
        const std::string_view points = score.substr(0, score.find('-'));
        score.remove_prefix(std::min(points.size() + 1, score.size()));
        const ui::Rect tile{rect.x + pitch * static_cast<float>(team), rect.y, pitch - 3, rect.height};
        const ui::Colour colour = team_colour(static_cast<int>(team));
        canvas.box(tile, 11, {colour, glm::mix(colour, ui::theme::ink, 0.2F)});
        canvas.text(
            printable(points), tile.centre(),
            {.font = ui::Font::heading, .size = 27, .align = ui::Align::centre, .max_width = tile.width});
    }
}

}  // namespace

void draw_replay_row(ui::Canvas& canvas, const ui::Rect& rect, const LibraryEntry& entry) {
    constexpr float line_offset = 13;
    const bool readable = entry.problem.empty();
    ui::Rect rest = rect.grown(-11);
    const ui::Rect score = ui::cut_left(rest, 98);
    if (readable) {
        draw_score(canvas, score, entry.tag(match::tags::score));
    } else {
        canvas.icon(ui::Icon::cross, score.centre(), 26, ui::theme::bad);
    }

    const Vec2 upper{0, -line_offset};
    const Vec2 lower{0, line_offset};
    ui::TextStyle small{.size = 14, .colour = ui::theme::muted, .align = ui::Align::right};
    const float date_width = canvas.text(entry.local_date(), rest.from_right(4) + upper, small);
    const std::string length =
        fmt::format("{} · {}{}", game_title(entry.info.game), clock_text(entry.info.duration()),
                    entry.info.complete ? "" : ", cut short");
    const float length_width = readable ? canvas.text(length, rest.from_right(4) + lower, small) : 0;

    const float title_width =
        canvas.text(entry.title(), rest.from_left(0) + upper,
                    {.font = ui::Font::heading, .size = 24, .max_width = rest.width - date_width - 44});
    if (entry.starred)
        canvas.icon(ui::Icon::star, rest.from_left(title_width + 17) + upper, 19, ui::theme::gold);
    canvas.text(readable ? printable(entry.tag(match::tags::players)) : "Cannot be read",
                rest.from_left(1) + lower,
                {.font = ui::Font::strong,
                 .size = 14,
                 .colour = ui::theme::muted,
                 .max_width = rest.width - length_width - 16});
}

}  // namespace recess::app
