#include "app/trail/editor/workbench.hpp"

#include <algorithm>
#include <utility>

#include "app/editing/hands.hpp"
#include "app/editing/keys.hpp"
#include "ui/ease.hpp"
#include "ui/prompts.hpp"
#include "view/hud/lens.hpp"

namespace recess::app {
namespace {

HelpRows help_rows(input::Device device) {
    namespace keys = editor_keys;
    const auto hint = [&](const input::Binding& binding, std::string_view label = {}) {
        return ui::Hint{input::prompt(binding, device), label};
    };
    if (device == input::Device::pad) {
        return {{{hint(keys::away, "Move"), hint(keys::lower), hint(keys::raise, "Down, up"),
                  hint(keys::point_before), hint(keys::point_after, "Other points")},
                 {hint(keys::look_up, "Turn; press to zoom"), hint(keys::add, "Add"),
                  hint(keys::undo, "Undo"), hint(keys::play, "Play")}}};
    }
    return {{{hint(keys::away), hint(keys::left), hint(keys::nearer), hint(keys::right, "Move"),
              hint(keys::lower), hint(keys::raise, "Down, up"), hint(keys::point_before),
              hint(keys::point_after, "Other points"), hint(keys::add, "Add")},
             {{input::prompt(input::Mouse::left), "Drag a pin, or turn"},
              {input::prompt(input::Mouse::right), "Slide"},
              {input::prompt(input::Mouse::middle), ""},
              hint(keys::close_up, "Zoom"),
              hint(keys::play, "Play")}}};
}

}  // namespace

Workbench::Workbench(Client& client, Draft& draft, const MatchOptions& options)
    : client_(client), draft_(draft), model_(draft.path(), options) {}

bool Workbench::work(const input::Devices& devices, const ui::Rect& room, float delta_s) {
    steer_camera(devices, room, delta_s);
    const bool pointer_fits = work_pointer(devices, room);
    return push_point(devices, delta_s) && pointer_fits;
}

void Workbench::show(const ui::Rect& room, float delta_s) {
    model_.follow(draft_.path(), delta_s);
    if (!std::exchange(framed_, true)) {
        // A short trail fits as it is, with north up.
        constexpr int most_seen_from_anywhere = 6;
        if (draft_.count() > most_seen_from_anywhere) boom_.face_broadside(model_.places(draft_.path()));
        frame_all(room);
    }
    camera_ = boom_.camera(client_.window.pixels(), pixels_before(room));
    handles_ = handles_for(draft_, model_.places(draft_.path()), model_.scale(), client_.canvas, camera_);
    model_.show(client_, camera_, delta_s);
}

void Workbench::draw_handles() {
    ui::Canvas& canvas = client_.canvas;
    const Vec3 place = selected_place();
    draw_plumb_line(canvas, camera_, place, place.y - draft_.height_m() * model_.scale());
    const bool pointing = !grip_ && client_.devices.last_used() == input::Device::desk;
    app::draw_handles(canvas, handles_, draft_,
                      pointing ? handle_at(handles_, canvas.to_units(last_pixel_)) : nullptr);
}

void Workbench::draw_help(const ui::Rect& room, input::Device device) {
    draw_help_card(client_.canvas, room, help_rows(device));
}

bool Workbench::work_pointer(const input::Devices& devices, const ui::Rect& room) {
    const Vec2 pixel = devices.pointer();
    const Vec2 before = std::exchange(last_pixel_, pixel);
    const bool over = room.contains(client_.canvas.to_units(pixel));
    if (slide_boom(boom_, camera_, devices, before, over)) seeking_ = false;

    bool fits = true;
    if (over && devices.pressed(input::Mouse::left)) {
        fits = take_hold(pixel);
    } else if (grip_ && grip_->kind) {
        fits = drag(*grip_, pixel);
    } else if (grip_) {
        drag_boom(boom_, client_.canvas.to_units(pixel - before));
    }
    if (!devices.held(input::Mouse::left)) grip_.reset();
    return fits;
}

bool Workbench::take_hold(Vec2 pixel) {
    const Handle* handle = handle_at(handles_, client_.canvas.to_units(pixel));
    seeking_ = false;
    draft_.end_gesture();
    if (handle == nullptr) {
        grip_ = Grip{};
        return true;
    }
    if (handle->kind != Handle::Kind::add) {
        draft_.select(handle->point);
    } else if (!draft_.add_after(handle->point)) {
        return false;
    }
    // A new platform strays from the plus that made it, and comes to the pointer once it is dragged.
    model_.follow(draft_.path(), 0);
    const Vec2 to_foot =
        handle->kind == Handle::Kind::add ? Vec2{0} : camera_.project(handle->place).value_or(pixel) - pixel;
    grip_ = {handle->kind, draft_.point().position, selected_place(), pixel, to_foot};
    return true;
}

bool Workbench::drag(const Grip& grip, Vec2 pixel) {
    // A click that slips a little only selects.
    constexpr float slip = 4;
    if (draft_.point().position == grip.position &&
        length(client_.canvas.to_units(pixel - grip.pixel)) < slip)
        return true;
    if (grip.kind == Handle::Kind::lift) {
        const float metres_per_pixel = camera_.pixel_angle() * distance(camera_.position, grip.place) /
                                       std::max(cosine(camera_.pitch), 0.5F);
        return draft_.move_to(grip.position +
                              up * ((grip.pixel.y - pixel.y) * metres_per_pixel / model_.scale()));
    }
    const std::optional<Vec3> to = point_under(camera_, pixel + grip.to_foot, grip.place.y);
    return !to || draft_.move_to(grip.position + flat(*to - grip.place) / model_.scale());
}

bool Workbench::push_point(const input::Devices& devices, float delta_s) {
    namespace keys = editor_keys;
    const Vec3 way = pushed_way(boom_, devices) + up * lean(devices, keys::lower, keys::raise);
    pushing_ = way != Vec3{0} && !grip_ && !chording(devices);
    pushed_s_ = pushing_ ? pushed_s_ + delta_s : 0;
    if (!pushing_) return true;
    seeking_ = true;
    // Slowly at first, for small changes.
    const float metres_per_s = mix(4.0F, 16.0F, ramp(0.2F, 1.2F, pushed_s_));
    return draft_.move_to(draft_.point().position + limit_length(way, 1) * (metres_per_s * delta_s));
}

void Workbench::steer_camera(const input::Devices& devices, const ui::Rect& room, float delta_s) {
    namespace keys = editor_keys;
    constexpr float close_up_m = 42;
    constexpr float safe_margin = help_card_height + 40;
    steer_boom(boom_, devices, delta_s);
    if (keys::close_up.pressed(devices)) {
        close_up_ = !close_up_;
        frame_all(room);
        if (close_up_) {
            boom_.target = selected_place();
            boom_.distance_m = close_up_m;
        }
    }
    if (!seeking_) return;
    const std::optional<Vec2> seen = view::Lens(client_.canvas, camera_).project(selected_place());
    seeking_ = !seen || !room.grown(-safe_margin).contains(*seen);
    if (seeking_) boom_.target = ui::follow(boom_.target, selected_place(), 0.3F, delta_s);
}

void Workbench::frame_all(const ui::Rect& room) {
    std::vector<Vec3> places = model_.places(draft_.path());
    places.push_back(places.back() +
                     (draft_.place_after(draft_.count() - 1) - draft_.path().points.back().position) *
                         model_.scale());
    boom_.frame(places, client_.window.pixels(), pixels_before(room));
}

}  // namespace recess::app
