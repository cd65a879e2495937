#include "app/courts/editor/court_bench.hpp"

#include <algorithm>
#include <utility>

#include "app/courts/editor/overlay.hpp"
#include "app/editing/hands.hpp"
#include "app/editing/keys.hpp"
#include "ui/ease.hpp"

namespace recess::app {
namespace {

constexpr float grid_lines_per_m = 4;

/// Shift frees a piece from the grid.
Vec2 on_grid(const Vec3& spot, const input::Devices& devices) {
    if (editor_keys::shift.held(devices)) return {spot.x, spot.z};
    return {rounded(spot.x, grid_lines_per_m), rounded(spot.z, grid_lines_per_m)};
}

HelpRows court_help(input::Device device, bool arranging) {
    namespace keys = editor_keys;
    const auto hint = [&](const input::Binding& binding, std::string_view label = {}) {
        return ui::Hint{input::prompt(binding, device), label};
    };
    const bool pad = device == input::Device::pad;
    HelpRows rows;
    auto& [first, second] = rows;
    if (arranging && !pad) first = {hint(keys::away), hint(keys::left), hint(keys::nearer)};
    if (arranging)
        first.insert(first.end(), {hint(pad ? keys::away : keys::right, "Move"), hint(keys::add, "Copy")});
    if (arranging && !pad) first.push_back(hint(keys::remove, "Delete"));
    first.insert(first.end(), {hint(keys::piece_before), hint(keys::piece_after, "Pick a piece")});
    if (pad) {
        second = {hint(keys::look_up, "Turn; press to zoom"), hint(keys::undo, "Undo")};
    } else {
        second = {{input::prompt(input::Mouse::left), "Drag a piece, or turn"},
                  {input::prompt(input::Mouse::right), "Slide"},
                  {input::prompt(input::Mouse::middle), ""},
                  hint(keys::close_up, "Zoom")};
    }
    second.push_back(hint(keys::play, "Play"));
    return rows;
}

}  // namespace

bool CourtBench::work(const input::Devices& devices, const ui::Rect& room, bool arranging, float delta_s) {
    steer_camera(devices, room, delta_s);
    push_piece(devices, arranging, delta_s);
    if (arranging && !chording(devices)) turn_prop(devices);
    return work_pointer(devices, room);
}

void CourtBench::draw_marks(const ui::Rect& room, bool arranging, std::optional<Piece> at_fault) {
    const CourtOverlay overlay(client_.canvas, stage.camera(), draft_.court());
    if (stage.catching_up() && !arranging) overlay.draw_outline();
    const Piece selected = draft_.selected();
    for (const Piece piece : shown_pieces()) {
        if (!arranging || !piece.is_spawn()) continue;
        overlay.draw_ring(piece, ui::faded(ui::theme::paper, 0.75F), 2);
        if (selected.is_spawn() && piece.index == selected.index) overlay.draw_tag(piece, ui::theme::muted);
    }
    const bool pointing = !grip_ && client_.devices.last_used() == input::Device::desk &&
                          room.contains(client_.canvas.to_units(last_pixel_));
    if (const std::optional<Piece> pointed = pointing ? piece_under(last_pixel_) : std::nullopt) {
        overlay.draw_ring(*pointed, ui::theme::paper, 3);
        overlay.draw_tag(*pointed, ui::theme::paper);
    }
    if (arranging) {
        overlay.draw_ring(selected, ui::theme::gold, 3.5F);
        overlay.draw_tag(selected, ui::theme::gold);
    }
    if (!at_fault) return;
    overlay.draw_ring(*at_fault, ui::theme::bad, 4.5F);
    // What is in the way of the selected piece is too near to it for a tag of its own.
    if (!arranging || *at_fault == selected) overlay.draw_tag(*at_fault, ui::rgb(0xFF8C90));
}

void CourtBench::draw_help(const ui::Rect& room, bool arranging) {
    draw_help_card(client_.canvas, room, court_help(client_.menu_input.device, arranging));
}

bool CourtBench::work_pointer(const input::Devices& devices, const ui::Rect& room) {
    const Vec2 pixel = devices.pointer();
    const Vec2 before = std::exchange(last_pixel_, pixel);
    const bool over = room.contains(client_.canvas.to_units(pixel));
    if (slide_boom(stage.boom, stage.camera(), devices, before, over)) seeking_ = false;

    bool taken = false;
    if (over && devices.pressed(input::Mouse::left)) {
        taken = take_hold(pixel);
    } else if (grip_ && !grip_->piece) {
        drag_boom(stage.boom, client_.canvas.to_units(pixel - before));
    } else if (grip_ && over) {
        drag(*grip_, devices);
    }
    if (!devices.held(input::Mouse::left)) grip_.reset();
    return taken;
}

bool CourtBench::take_hold(Vec2 pixel) {
    const std::optional<Piece> piece = piece_under(pixel);
    seeking_ = false;
    draft_.end_gesture();
    grip_ = Grip{};
    if (!piece) return false;
    draft_.select(*piece);
    grip_ = Grip{.piece = true,
                 .pixel = pixel,
                 .to_foot = stage.camera().project(selected_foot()).value_or(pixel) - pixel};
    return true;
}

void CourtBench::drag(Grip& grip, const input::Devices& devices) {
    // A click that slips a little only selects.
    constexpr float slip = 4;
    grip.moved |= length(client_.canvas.to_units(devices.pointer() - grip.pixel)) > slip;
    const std::optional<Vec3> to = point_under(stage.camera(), devices.pointer() + grip.to_foot, 0);
    if (grip.moved && to) draft_.move_to(on_grid(*to, devices));
}

void CourtBench::push_piece(const input::Devices& devices, bool arranging, float delta_s) {
    // Along the court's own axes, whichever are nearest to the picture's, so that pieces can be lined up.
    Boom square_on = stage.boom;
    square_on.yaw = std::round(square_on.yaw / (pi / 2)) * (pi / 2);
    const Vec3 way = limit_length(pushed_way(square_on, devices), 1);
    if (way == Vec3(0) || !arranging || grip_ || chording(devices)) return pushed_to_.reset();
    // A tap is one line of the grid.
    Vec3 to = selected_foot() + direction_of(way) / grid_lines_per_m;
    pushed_s_ = pushed_to_ ? pushed_s_ + delta_s : 0;
    if (pushed_to_) to = *pushed_to_ + way * (9 * ramp(0.12F, 0.7F, pushed_s_) * delta_s);
    draft_.move_to(on_grid(to, devices));
    // It gets no further ahead of a piece that the fence has stopped.
    pushed_to_ = selected_foot() + limit_length(to - selected_foot(), 1 / grid_lines_per_m);
    seeking_ = true;
}

void CourtBench::turn_prop(const input::Devices& devices) {
    constexpr float step_degrees = 15;
    const int way =
        int{editor_keys::turn_left.pressed(devices)} - int{editor_keys::turn_right.pressed(devices)};
    if (way == 0 || draft_.selected().kind != Piece::Kind::prop) return;
    hoops::Court next = draft_.court();
    float& turn = next.props[draft_.selected().index].turn;
    turn = std::remainder(turn + step_degrees * static_cast<float>(way), 360.0F);
    draft_.change(next);
}

void CourtBench::steer_camera(const input::Devices& devices, const ui::Rect& room, float delta_s) {
    constexpr float close_up_m = 16;
    Boom& boom = stage.boom;
    steer_boom(boom, devices, delta_s);
    if (editor_keys::close_up.pressed(devices)) {
        close_up_ = !close_up_;
        boom.target = selected_foot();
        boom.distance_m = close_up_m;
        if (!close_up_) stage.frame_all();
    }
    const Vec3 reach{draft_.court().cage.width, 0, draft_.court().cage.length};
    boom.target = glm::clamp(boom.target, -reach, reach);
    if (!seeking_) return;
    const std::optional<Vec2> seen = view::Lens(client_.canvas, stage.camera()).project(selected_foot());
    seeking_ = !seen || !room.grown(-help_card_height).contains(*seen);
    if (seeking_) boom.target = ui::follow(boom.target, selected_foot(), 0.3F, delta_s);
}

std::vector<Piece> CourtBench::shown_pieces() const {
    std::vector<Piece> pieces = pieces_of(draft_.court());
    const Piece selected = draft_.selected();
    std::erase_if(pieces, [&](Piece piece) {
        return piece.kind > Piece::Kind::toss && !(selected.is_spawn() && piece.index == selected.index);
    });
    return pieces;
}

std::optional<Piece> CourtBench::piece_under(Vec2 pixel) const {
    return CourtOverlay(client_.canvas, stage.camera(), draft_.court())
        .piece_at(client_.canvas.to_units(pixel), shown_pieces());
}

}  // namespace recess::app
