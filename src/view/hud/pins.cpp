#include "view/hud/pins.hpp"

#include <array>
#include <vector>

namespace recess::view {
namespace {

float share_of_second(float time_s) {
    return time_s - std::floor(time_s);
}

/// Nothing, if part of it is behind the camera or so close to it that it would fill the picture.
std::vector<Vec2> ground_ring(const ui::Canvas& canvas, const Lens& lens, const Vec3& centre, float radius) {
    constexpr int sides = 40;
    std::vector<Vec2> points;
    for (int i = 0; i <= sides; ++i) {
        const auto point =
            lens.project(centre + heading(2 * pi * static_cast<float>(i % sides) / sides) * radius);
        if (!point || length(*point - canvas.bounds().centre()) > 2 * canvas.bounds().width) return {};
        points.push_back(*point);
    }
    return points;
}

}  // namespace

void draw_pin(ui::Canvas& canvas, Vec2 centre, Vec2 toward, ui::Icon icon, const ui::Colour& colour) {
    constexpr float radius = 21;
    const Vec2 across{-toward.y, toward.x};
    const auto teardrop = [&](float swell, const ui::Colour& fill) {
        const Vec2 base = centre + toward * (radius * 0.55F);
        const float half_width = radius * 0.78F + swell;
        canvas.polygon(std::array{base - across * half_width, base + across * half_width,
                                  centre + toward * (radius * 1.95F + 1.6F * swell)},
                       fill);
        canvas.disc(centre, radius + swell, fill);
    };
    teardrop(2, ui::theme::ink);
    teardrop(0, ui::theme::gold);
    canvas.disc(centre, radius - 3.5F, ui::theme::ink);
    canvas.icon(icon, centre, icon == ui::Icon::ball ? 32 : 23, colour);
}

bool in_sight(const ui::Canvas& canvas, const Lens& lens, const Vec3& point) {
    const auto seen = lens.project(point);
    return seen && canvas.bounds().contains(*seen);
}

void draw_arrow(ui::Canvas& canvas, const Lens& lens, const Vec3& target, ui::Icon icon,
                const ui::Colour& colour) {
    const Vec2 bearing = lens.bearing(target);
    draw_pin(canvas, canvas.snap(arrow_spot(canvas.bounds(), bearing)), bearing, icon, colour);
}

Vec2 arrow_spot(const ui::Rect& bounds, Vec2 bearing) {
    const Vec2 reach{std::min(bounds.width / 2 - 70, bounds.height * 0.76F), bounds.height / 2 - 150};
    return bounds.centre() + bearing / length(bearing / reach);
}

void draw_pin_over(ui::Canvas& canvas, Vec2 point, float time_s, ui::Icon icon, const ui::Colour& colour) {
    const float bob = 3 * sine(2 * pi * share_of_second(time_s));
    draw_pin(canvas, canvas.snap(point + Vec2{0, bob - 48}), {0, 1}, icon, colour);
}

void draw_beacon(ui::Canvas& canvas, const Lens& lens, const Vec3& spot, float radius, float time_s) {
    if (const auto ring = ground_ring(canvas, lens, spot, radius); !ring.empty()) {
        canvas.polygon(std::span(ring).first(ring.size() - 1), ui::faded(ui::theme::cyan, 0.3F));
        canvas.curve(ring, true, 7, ui::faded(ui::theme::ink, 0.5F));
        canvas.curve(ring, true, 4, ui::theme::cyan);
    }
    const float ripple = share_of_second(time_s);
    if (const auto ring = ground_ring(canvas, lens, spot, radius * ripple); !ring.empty()) {
        canvas.curve(ring, true, 3, ui::faded(ui::theme::paper, 1 - ripple));
    }
    const Vec3 pointed_at = spot + up * 0.4F;
    if (!in_sight(canvas, lens, pointed_at))
        return draw_arrow(canvas, lens, spot + up, ui::Icon::star, ui::theme::cyan);
    draw_pin_over(canvas, *lens.project(pointed_at), time_s, ui::Icon::star, ui::theme::cyan);
}

}  // namespace recess::view
