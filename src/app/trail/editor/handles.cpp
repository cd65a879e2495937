#include "app/trail/editor/handles.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "view/hud/lens.hpp"

namespace recess::app {
namespace {

/// A handle stands this far above its platform, like a pin, so as not to hide it.
constexpr float pin_height = 26;
constexpr float lift_height = 40;

float radius_of(const Handle& handle) {
    return handle.kind == Handle::Kind::move ? 14 : 11;
}

ui::Colour pin_colour(const Draft& draft, int point) {
    if (point == draft.selected()) return ui::theme::orange;
    if (point == 0) return ui::theme::good;
    return point == draft.count() - 1 ? ui::theme::gold : ui::theme::paper;
}

void draw_pin(ui::Canvas& canvas, const Handle& handle, float radius, const ui::Colour& colour) {
    const Vec2 foot = handle.centre + Vec2{0, pin_height};
    canvas.line(handle.centre, foot, 5, ui::theme::ink);
    canvas.disc(handle.centre, radius + 2.5F, ui::theme::ink);
    canvas.disc(handle.centre, radius, colour);
    canvas.text(
        std::to_string(handle.point + 1), handle.centre,
        {.font = ui::Font::heading, .size = 17, .colour = ui::theme::ink, .align = ui::Align::centre});
}

}  // namespace

std::vector<Handle> handles_for(const Draft& draft, std::span<const Vec3> places, float scale,
                                const ui::Canvas& canvas, const gfx::Camera& camera) {
    const view::Lens lens(canvas, camera);
    std::vector<Handle> handles;
    const auto offer = [&](Handle::Kind kind, int point, const Vec3& place, float above) {
        if (const std::optional<Vec2> seen = lens.project(place))
            handles.push_back({kind, point, place, *seen - Vec2{0, above}});
    };
    const int last = draft.count() - 1;
    const int selected = draft.selected();
    for (const int point : {selected - 1, selected}) {
        if (point >= 0 && point < last)
            offer(Handle::Kind::add, point, mix(places[point], places[point + 1], 0.5F), 0);
    }
    offer(Handle::Kind::add, last,
          places[last] + (draft.place_after(last) - draft.path().points.back().position) * scale, 0);
    for (int point = 0; point <= last; ++point) {
        if (point != selected) offer(Handle::Kind::move, point, places[point], pin_height);
    }
    offer(Handle::Kind::lift, selected, places[selected], pin_height + lift_height);
    offer(Handle::Kind::move, selected, places[selected], pin_height);
    return handles;
}

const Handle* handle_at(std::span<const Handle> handles, Vec2 pointer) {
    constexpr float slack = 7;
    const Handle* nearest = nullptr;
    float least = slack;
    for (const Handle& handle : handles) {
        float apart = distance(pointer, handle.centre) - radius_of(handle);
        // The platform at a pin's foot is as good as its head.
        if (handle.kind == Handle::Kind::move)
            apart =
                std::min(apart, distance(pointer, handle.centre + Vec2{0, pin_height}) - radius_of(handle));
        if (std::max(apart, 0.0F) > least) continue;
        least = std::max(apart, 0.0F);
        nearest = &handle;
    }
    return nearest;
}

void draw_handles(ui::Canvas& canvas, std::span<const Handle> handles, const Draft& draft,
                  const Handle* lit) {
    for (const Handle& handle : handles) {
        const float radius = radius_of(handle) + (&handle == lit ? 3.0F : 0.0F);
        switch (handle.kind) {
            case Handle::Kind::move: draw_pin(canvas, handle, radius, pin_colour(draft, handle.point)); break;
            case Handle::Kind::add:
                canvas.disc(handle.centre, radius + 2, ui::theme::paper);
                canvas.disc(handle.centre, radius, ui::theme::blue);
                canvas.icon(ui::Icon::plus, canvas.snap(handle.centre), 13, ui::theme::paper);
                break;
            case Handle::Kind::lift:
                canvas.box(ui::Rect::around(handle.centre, {2 * radius + 2, 3 * radius + 2}), radius + 1,
                           ui::theme::ink);
                canvas.icon(ui::Icon::up, canvas.snap(handle.centre - Vec2{0, 7}), 13, ui::theme::orange);
                canvas.icon(ui::Icon::down, canvas.snap(handle.centre + Vec2{0, 7}), 13, ui::theme::orange);
                break;
        }
    }
}

void draw_plumb_line(ui::Canvas& canvas, const gfx::Camera& camera, const Vec3& place, float ground) {
    constexpr int sides = 24;
    constexpr float radius_m = 5.5F;
    const view::Lens lens(canvas, camera);
    const Vec3 foot = flat(place) + up * ground;
    std::vector<Vec2> ring;
    for (int side = 0; side <= sides; ++side) {
        const std::optional<Vec2> seen =
            lens.project(foot + heading(2 * pi * static_cast<float>(side % sides) / sides) * radius_m);
        if (!seen) return;
        ring.push_back(*seen);
    }
    const std::optional<Vec2> top = lens.project(place);
    const std::optional<Vec2> bottom = lens.project(foot);
    if (!top || !bottom) return;
    const ui::Colour colour = ui::faded(ui::theme::orange, 0.85F);
    canvas.curve(ring, true, 2.5F, colour);
    canvas.line(*top, *bottom, 2.5F, colour);
}

}  // namespace recess::app
