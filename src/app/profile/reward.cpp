#include "app/profile/reward.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "ui/ease.hpp"
#include "ui/layout.hpp"

namespace recess::app {

Reward::Reward(int experience_before, int experience_after, const profile::Career& before,
               const profile::Career& after)
    : from_(experience_before), to_(experience_after) {
    constexpr std::size_t most_lines = 4;
    for (const profile::Unlock& unlock : profile::unlocks()) {
        const int level = profile::level_needed(unlock.part, unlock.choice);
        if (level > profile::level_at(from_).number && level <= profile::level_at(to_).number)
            lines_.push_back({ui::Icon::star, fmt::format("In your locker: {}", unlock_name(unlock))});
    }
    for (const auto& [game, career] : before.games) {
        const auto now = after.games.find(game);
        if (now == after.games.end()) continue;
        for (const auto& [column, tally] : now->second.statistics) {
            const auto old = career.statistics.find(column);
            if (old == career.statistics.end() || tally.record <= old->second.record) continue;
            if (is_feat(column) && lines_.size() < most_lines)
                lines_.push_back({ui::Icon::crown,
                                  fmt::format("New record: {} {}", statistic_name(column), tally.record)});
        }
    }
}

bool Reward::draw(ui::Canvas& canvas, float delta_s) {
    constexpr float life_s = 10;
    constexpr float width = 310;
    constexpr float line_height = 28;
    age_s_ += delta_s;
    const ui::Canvas::Layer arrival(canvas, {.opacity = ui::presence(age_s_, life_s),
                                             .offset = {60 * (1 - ui::ease_out(age_s_ / 0.3F)), 0}});
    const ui::Rect card{canvas.bounds().right() - ui::theme::margin - width, ui::theme::margin, width,
                        80 + line_height * static_cast<float>(lines_.size())};
    canvas.card(card, ui::theme::corner, {ui::theme::navy, ui::theme::ink});
    ui::Rect rest = card.grown(-14);
    const auto counted =
        static_cast<int>(std::lround(static_cast<float>(to_ - from_) * ramp(0.2F, 0.9F, age_s_)));
    const bool risen = profile::level_at(from_ + counted).number > profile::level_at(from_).number;
    draw_level(canvas, ui::cut_top(rest, 52), from_ + counted,
               fmt::format("+{} XP{}", counted, risen ? "  Level up!" : ""));
    for (const Line& line : lines_) {
        const ui::Rect row = ui::cut_top(rest, line_height - ui::gap);
        canvas.icon(line.icon, row.from_left(12), 18, ui::theme::gold);
        canvas.text(line.text, row.from_left(30),
                    {.font = ui::Font::strong, .size = 14, .max_width = row.width - 30});
    }
    return age_s_ < life_s;
}

void draw_level(ui::Canvas& canvas, const ui::Rect& rect, int experience, std::string_view caption) {
    const profile::Level level = profile::level_at(experience);
    ui::Rect rest = rect;
    const Vec2 badge = ui::cut_left(rest, rect.height).centre();
    canvas.disc(badge, rect.height / 2, ui::theme::orange);
    canvas.disc(badge, rect.height / 2 - 4, ui::theme::gold);
    canvas.text(
        std::to_string(level.number), badge,
        {.font = ui::Font::heading, .size = 26, .colour = ui::theme::ink, .align = ui::Align::centre});
    canvas.text(caption, rest.at(0, 0.26F), {.font = ui::Font::heading, .size = 22, .max_width = rest.width});
    ui::Rect bar = ui::cut_bottom(rest, 18);
    const Vec2 middle = bar.centre();
    canvas.box(bar, 9, ui::faded(ui::theme::muted, 0.25F));
    bar.width =
        mix(bar.height, bar.width, static_cast<float>(level.gained) / static_cast<float>(level.needed));
    canvas.box(bar, 9, ui::theme::blue);
    canvas.text(fmt::format("{} / {} XP", level.gained, level.needed), middle,
                {.font = ui::Font::strong, .size = 12, .align = ui::Align::centre});
}

std::string unlock_name(const profile::Unlock& unlock) {
    const std::string_view name = looks::choices(unlock.part)[unlock.choice];
    if (unlock.part == looks::Part::celebration) return fmt::format("{} move", name);
    return fmt::format("{} {}", name, unlock.part == looks::Part::ball ? "ball" : "shoes");
}

std::string statistic_name(std::string_view column) {
    std::string name(column);
    std::ranges::replace(name, '_', ' ');
    if (!name.empty())
        name.front() = static_cast<char>(std::toupper(static_cast<unsigned char>(name.front())));
    return name;
}

bool is_feat(std::string_view column) {
    constexpr std::array<std::string_view, 5> others{"falls", "caught", "hops", "deaths", "crashes"};
    return !column.ends_with("_ms") && std::ranges::count(others, column) == 0;
}

}  // namespace recess::app
