#include "view/hud/badges.hpp"

#include <array>

namespace recess::view {

const TeamBadge& badge_of(int team) {
    static constexpr std::array<TeamBadge, 2> badges{{
        {"Waves", "WAVES", ui::Icon::waves, ui::theme::blue, ui::rgb(0x1F6BE0), ui::rgb(0x9CC4FF)},
        {"Blaze", "BLAZE", ui::Icon::flame, ui::theme::orange, ui::rgb(0xE8640A), ui::rgb(0xFFB070)},
    }};
    return badges[team == 1 ? 1 : 0];
}

void draw_badge(ui::Canvas& canvas, int team, Vec2 centre, float radius) {
    canvas.disc(canvas.snap(centre), radius, badge_of(team).colour);
    canvas.icon(badge_of(team).icon, centre, radius * 1.25F, ui::theme::paper);
}

std::string_view name_of(const Roster& roster, int seat) {
    if (seat < 0 || seat >= static_cast<int>(roster.seats.size())) return "Someone";
    return roster.seats[seat].name.view();
}

}  // namespace recess::view
