#include "view/hud/badges.hpp"

#include <array>

namespace recess::view {

const TeamBadge& badge_of(int team) {
    static const std::array<TeamBadge, 3> badges{{
        {"Waves", "WAVES", ui::Icon::waves, ui::theme::blue, ui::rgb(0x1F6BE0), ui::rgb(0x9CC4FF)},
        {"Blaze", "BLAZE", ui::Icon::flame, ui::theme::orange, ui::rgb(0xE8640A), ui::rgb(0xFFB070)},
        {"Stars", "STARS", ui::Icon::star, ui::rgb(0x2FB463), ui::rgb(0x1E9850), ui::rgb(0x9CEBB8)},
    }};
    return badges[team == 1 || team == 2 ? team : 0];
}

void draw_badge(ui::Canvas& canvas, int team, Vec2 centre, float radius) {
    draw_badge(canvas, badge_of(team), centre, radius);
}

void draw_badge(ui::Canvas& canvas, const TeamBadge& badge, Vec2 centre, float radius) {
    if (!badge.crest) canvas.disc(canvas.snap(centre), radius, badge.colour);
    draw_emblem(canvas, badge, centre, radius * (badge.crest ? 1.4F : 1.25F));
}

void draw_emblem(ui::Canvas& canvas, const TeamBadge& badge, Vec2 centre, float size,
                 const ui::Colour& colour) {
    if (!badge.crest) return canvas.icon(badge.icon, centre, size, colour);
    canvas.picture(ui::Rect::around(centre, Vec2(1.55F * size)), 0, badge.crest);
}

std::string_view name_of(const Roster& roster, int seat) {
    if (seat < 0 || seat >= static_cast<int>(roster.seats.size())) return "Someone";
    return roster.seats[seat].name.view();
}

}  // namespace recess::view
