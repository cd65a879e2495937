#include "app/courts/editor/overlay.hpp"

#include <algorithm>
#include <string>

namespace recess::app {
namespace {

std::vector<Vec3> floor_rectangle(const Vec3& middle, Vec2 size) {
    std::vector<Vec3> corners;
    for (const Vec2 side : {Vec2{-1, -1}, Vec2{1, -1}, Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}})
        corners.push_back(middle + hoops::on_floor(side * size / 2.0F));
    return corners;
}

}  // namespace

std::optional<Piece> CourtOverlay::piece_at(Vec2 point, const std::vector<Piece>& pieces) const {
    constexpr float least_reach = 13;
    std::optional<Piece> nearest;
    float least = INFINITY;
    for (const Piece piece : pieces) {
        const PieceShape shape = shape_of(court_, piece);
        const Vec3 foot = hoops::on_floor(shape.foot);
        const std::optional<Vec2> low = lens_.project(foot);
        const std::optional<Vec2> high = lens_.project(foot + up * shape.height);
        if (!low || !high) continue;
        const Vec2 axis = *high - *low;
        const float along = std::clamp(dot(point - *low, axis) / std::max(dot(axis, axis), 1.0F), 0.0F, 1.0F);
        const float apart = length(point - *low - axis * along);
        if (apart > std::max(shape.radius * lens_.scale_at(foot), least_reach) || apart > least) continue;
        least = apart;
        nearest = piece;
    }
    return nearest;
}

void CourtOverlay::draw_ring(Piece piece, const ui::Colour& colour, float thickness) const {
    constexpr int sides = 28;
    constexpr float clearance_m = 0.15F;
    const PieceShape shape = shape_of(court_, piece);
    const Vec3 foot = hoops::on_floor(shape.foot);
    if (piece.kind == Piece::Kind::trapdoor)
        return draw_path(floor_rectangle(foot, Vec2(2 * shape.radius + 4 * clearance_m)), colour, thickness);
    std::vector<Vec2> ring;
    for (int side = 0; side <= sides; ++side) {
        const Vec3 out = heading(2 * pi * static_cast<float>(side % sides) / sides);
        const std::optional<Vec2> seen = lens_.project(foot + out * (shape.radius + clearance_m));
        if (!seen) return;
        ring.push_back(*seen);
    }
    canvas_.curve(ring, true, thickness, colour);
    if (piece.kind != Piece::Kind::hoop || court_.hoops[piece.index].travel == 0) return;
    const Vec3 reach{court_.hoops[piece.index].travel, 0, 0};
    draw_path({foot - reach, foot + reach}, colour, thickness);
}

void CourtOverlay::draw_tag(Piece piece, const ui::Colour& colour) const {
    constexpr float pin = 30;
    const PieceShape shape = shape_of(court_, piece);
    const std::optional<Vec2> top = lens_.project(hoops::on_floor(shape.foot) + up * (shape.height + 0.3F));
    if (!top) return;
    const std::string title = title_of(court_, piece);
    const ui::TextStyle style{
        .font = ui::Font::heading, .size = 16, .colour = ui::theme::ink, .align = ui::Align::centre};
    const ui::Rect tag =
        ui::Rect::around(canvas_.snap(*top - Vec2{0, pin}), {canvas_.measure(title, style) + 20, 24});
    canvas_.line(*top, tag.centre(), 3, ui::theme::ink);
    canvas_.box(tag.grown(2), 14, ui::theme::ink);
    canvas_.box(tag, 12, colour);
    canvas_.text(title, tag.centre(), style);
}

void CourtOverlay::draw_outline() const {
    const Vec2 cage{court_.cage.width, court_.cage.length};
    draw_path(floor_rectangle({}, cage), ui::theme::cyan, 2.5F);
    draw_path(floor_rectangle(up * court_.cage.height, cage), ui::faded(ui::theme::cyan, 0.5F), 2);
    draw_path(floor_rectangle({}, {court_.lines.width, court_.lines.length}), ui::theme::cyan, 2);
}

void CourtOverlay::draw_wind() const {
    if (court_.winds.empty()) return;
    const hoops::Wind& wind = court_.winds.front();
    const float reach_m = 2 + 0.4F * wind.max_speed;
    const auto toward = [&](float degrees) { return heading(radians(wind.toward + degrees)); };
    for (const float side : {-1.0F, 1.0F})
        draw_path({Vec3(0), toward(side * wind.veer) * reach_m}, ui::faded(ui::theme::paper, 0.6F), 2);
    const Vec3 tip = toward(0) * reach_m;
    for (const auto& [colour, thickness] :
         {std::pair{ui::theme::ink, 10.0F}, std::pair{ui::theme::cyan, 6.0F}}) {
        draw_path({Vec3(0), tip}, colour, thickness);
        draw_path({tip - toward(35) * 1.3F, tip, tip - toward(-35) * 1.3F}, colour, thickness);
    }
}

void CourtOverlay::draw_path(const std::vector<Vec3>& path, const ui::Colour& colour, float thickness) const {
    for (std::size_t i = 1; i < path.size(); ++i) {
        const std::optional<Vec2> from = lens_.project(path[i - 1]);
        const std::optional<Vec2> to = lens_.project(path[i]);
        if (from && to) canvas_.line(*from, *to, thickness, colour);
    }
}

}  // namespace recess::app
