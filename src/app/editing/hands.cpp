#include "app/editing/hands.hpp"

#include <algorithm>
#include <cmath>

#include "app/editing/keys.hpp"

namespace recess::app {

float lean(const input::Devices& devices, const input::Binding& less, const input::Binding& more) {
    const auto amount = [&](const input::Binding& one) {
        return one.pressed(devices) && !one.held(devices) ? 1.0F : one.amount(devices);
    };
    return amount(more) - amount(less);
}

bool chording(const input::Devices& devices) {
    return editor_keys::control.held(devices) || editor_keys::control.pressed(devices);
}

Vec3 pushed_way(const Boom& boom, const input::Devices& devices) {
    const Vec3 ahead = heading(boom.yaw);
    return ahead * lean(devices, editor_keys::nearer, editor_keys::away) +
           right_of(ahead) * lean(devices, editor_keys::left, editor_keys::right);
}

void steer_boom(Boom& boom, const input::Devices& devices, float delta_s) {
    namespace keys = editor_keys;
    constexpr float turn_per_s = radians(110);
    boom.turn(lean(devices, keys::look_left, keys::look_right) * turn_per_s * delta_s,
              lean(devices, keys::look_down, keys::look_up) * turn_per_s * delta_s / 2);
    boom.zoom(std::exp(-1.5F * lean(devices, keys::zoom_out, keys::zoom_in) * delta_s));
}

void drag_boom(Boom& boom, Vec2 units) {
    constexpr float turn_per_unit = radians(0.3F);
    boom.turn(units.x * turn_per_unit, -units.y * turn_per_unit);
}

bool slide_boom(Boom& boom, const gfx::Camera& camera, const input::Devices& devices, Vec2 before,
                bool over) {
    constexpr float zoom_per_notch = 0.87F;
    const std::optional<Vec3> under = point_under(camera, devices.pointer(), boom.target.y);
    const bool zooming = over && devices.wheel() != 0;
    if (zooming) {
        // Toward whatever is under the pointer, which stays there.
        const float was_m = boom.distance_m;
        boom.zoom(std::pow(zoom_per_notch, devices.wheel()));
        if (under) boom.target += limit_length(*under - boom.target, was_m) * (1 - boom.distance_m / was_m);
    }
    if (!devices.held(input::Mouse::right) && !devices.held(input::Mouse::middle)) return zooming;
    const std::optional<Vec3> was_under = point_under(camera, before, boom.target.y);
    if (under && was_under && !devices.pressed(input::Mouse::right))
        boom.target += limit_length(*was_under - *under, boom.distance_m);
    return true;
}

void draw_help_card(ui::Canvas& canvas, const ui::Rect& room, const HelpRows& rows) {
    const auto& [first, second] = rows;
    const float width = std::max(ui::hints_width(canvas, first), ui::hints_width(canvas, second)) + 36;
    const Vec2 foot = room.at(0.5F, 1) - Vec2{0, ui::theme::margin};
    const ui::Canvas::Layer fit(
        canvas, {.scale = std::min((room.width - ui::theme::margin) / width, 1.0F), .pivot = foot});
    const ui::Rect card = ui::Rect::around(foot - Vec2{0, help_card_height / 2}, {width, help_card_height});
    canvas.card(card);
    ui::draw_hints(canvas, first, card.at(0.5F, 0.29F), ui::Align::centre);
    ui::draw_hints(canvas, second, card.at(0.5F, 0.71F), ui::Align::centre);
}

}  // namespace recess::app
