#include "app/replays/replay_row.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <vector>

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

struct TeamScore {
    int team = 0;
    int points = 0;
};

/// From a tag such as "3--1-0".
std::vector<TeamScore> scores_in(std::string_view tag) {
    std::vector<TeamScore> scores;
    while (!tag.empty() && scores.size() < max_seats) {
        int points = 0;
        const auto [end, error] = std::from_chars(tag.data(), tag.data() + tag.size(), points);
        if (error != std::errc()) break;
        scores.push_back({static_cast<int>(scores.size()), points});
        tag.remove_prefix(std::min<std::size_t>(end - tag.data() + 1, tag.size()));
    }
    return scores;
}

void draw_tile(ui::Canvas& canvas, const ui::Rect& tile, const ui::Colour& colour, std::string_view text,
               float size) {
    canvas.box(tile, 11, {colour, glm::mix(colour, ui::theme::ink, 0.2F)});
    canvas.text(
        text, tile.centre(),
        {.font = ui::Font::heading, .size = size, .align = ui::Align::centre, .max_width = tile.width});
}

/// On the winner's colour, or a dash if nobody finished.
void draw_winning_time(ui::Canvas& canvas, ui::Rect rect, std::string_view tag) {
    std::vector<TeamScore> times = scores_in(tag);
    std::erase_if(times, [](const TeamScore& time) { return time.points <= 0; });
    rect.width -= 3;
    if (times.empty()) return draw_tile(canvas, rect, ui::theme::slate, "–", 27);
    const auto [team, ms] = std::ranges::min(times, {}, &TeamScore::points);
    draw_tile(canvas, rect, team_colour(team), race_time_text(ms), 21);
}

/// Each team's points on its colour, side by side. Of more than two, the two best, because no more can be
/// read.
void draw_score(ui::Canvas& canvas, ui::Rect rect, std::string_view tag) {
    std::vector<TeamScore> scores = scores_in(tag);
    if (scores.size() > 2) {
        std::ranges::stable_sort(scores, std::greater(), &TeamScore::points);
        scores.resize(2);
    }
    for (const auto& [team, points] : scores) {
        const float pitch = rect.width / static_cast<float>(scores.size());
        draw_tile(canvas, {rect.x, rect.y, pitch - 3, rect.height}, team_colour(team), std::to_string(points),
                  27);
        rect.x += pitch;
    }
}

}  // namespace

void draw_replay_row(ui::Canvas& canvas, const ui::Rect& rect, const LibraryEntry& entry) {
    constexpr float line_offset = 13;
    const bool readable = entry.problem.empty();
    ui::Rect rest = rect.grown(-11);
    const ui::Rect score = ui::cut_left(rest, 98);
    if (readable && !entry.tag(match::tags::times_ms).empty()) {
        draw_winning_time(canvas, score, entry.tag(match::tags::times_ms));
    } else if (readable) {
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
