#include <algorithm>
#include <vector>

#include "games/trail/view/hud/cards.hpp"
#include "gfx/frustum.hpp"

namespace recess::trail {

void draw_minimap(ui::Canvas& canvas, const Moment& moment, const ui::Rect& card) {
    constexpr float padding = 20;
    constexpr int most_points = 90;
    const Level& level = moment.level();
    gfx::Bounds extent;
    for (const Row& row : level.rows) extent.include(row.centre, 1);
    const float scale = (card.width / 2 - padding) / std::max(extent.half().x, extent.half().z);
    const auto on_map = [&](const Vec3& point) {
        const Vec3 offset = (point - extent.center()) * scale;
        return card.centre() + Vec2{offset.x, offset.z};
    };

    canvas.card(card);
    const int stride = level.last_row() / most_points + 2;
    // Road by road, since a curve takes only gentle bends.
    const auto draw_way = [&](int last, float thickness, const ui::Colour& colour) {
        std::vector<Vec2> points;
        for (int platform = 1; platform < std::ssize(level.platforms); ++platform) {
            const int end = std::min(level.platforms[platform], last);
            points.clear();
            for (int row = level.platforms[platform - 1]; row < end + stride; row += stride) {
                const Vec2 point = on_map(level.rows[std::min(row, end)].centre);
                if (points.empty() || length(point - points.back()) > 0.5F) points.push_back(point);
            }
            if (points.size() > 1) canvas.curve(points, false, thickness, colour);
        }
    };
    draw_way(level.last_row(), 5, ui::rgb(0x6876B8));
    draw_way(moment.racer().cell.row, 5, ui::theme::cyan);
    for (int platform = 0; platform + 1 < std::ssize(level.platforms); ++platform) {
        canvas.disc(on_map(level.middle_of(platform).centre), level.platforms.size() > 16 ? 3 : 4.5F,
                    platform <= moment.racer().platform ? ui::theme::paper : ui::theme::muted);
    }
    canvas.icon(ui::Icon::star, on_map(level.rows[level.last_row()].centre), 22, ui::theme::gold);

    if (moment.ghost != nullptr) draw_token(canvas, ui::rgb(0xC4E8FF), on_map(moment.ghost->position), 9);
    for (int seat = 0; seat < std::ssize(moment.state.racers); ++seat) {
        if (seat != moment.subject)
            draw_token(canvas, ui::rgb(racer_colors[seat]), on_map(moment.state.racers[seat].position), 9);
    }
    draw_token(canvas, ui::rgb(racer_colors[moment.subject]), on_map(moment.racer().position), 15);
}

}  // namespace recess::trail
