#include "app/gaze/dwell.hpp"

#include <algorithm>

#include "app/gaze/marks.hpp"

namespace recess::app {
namespace {

/// How far gaze may stray from what it rests on.
constexpr float dwell_slack = 14;

ui::Rect way_back(const ui::Canvas& canvas) {
    return ui::Rect::around(canvas.bounds().at(1, 1) - Vec2{90, 60}, {140, 80});
}

/// The part of a menu that a click at `look` would be for.
std::optional<ui::Rect> part_at(const ui::Menu& menu, Vec2 look) {
    using Kind = ui::Menu::Entry::Kind;
    for (const ui::Menu::Entry& entry : menu.entries()) {
        if (!entry.rect.contains(look) || entry.kind == Kind::text_field) continue;
        if (entry.kind == Kind::button || entry.kind == Kind::tile || entry.kind == Kind::toggle)
            return entry.rect;
        return ui::Rect::around(look, {50, 20});  // In the others it matters where the click is.
    }
    return std::nullopt;
}

}  // namespace

void Dwell::update(const ui::Menu& menu, const ui::Canvas& canvas, std::optional<Vec2> look, float share,
                   input::MenuInput& input) {
    const auto holds_look = [&](const std::optional<ui::Rect>& part) {
        return look && part && part->grown(dwell_slack).contains(*look);
    };
    const auto point_at = [&](Vec2 place) {
        input.pointer = place / canvas.to_units(Vec2(1));
        input.pointer_moved = true;
    };
    look_ = look;
    if (look && !holds_look(spent_)) spent_.reset();
    if (!holds_look(resting_on_)) {
        progress_ = 0;
        resting_on_.reset();
        if (!look || spent_) return;
        resting_on_ = way_back(canvas).contains(*look) ? way_back(canvas) : part_at(menu, *look);
        if (resting_on_) point_at(resting_on_->centre());
        return;
    }

    progress_ += share;
    if (progress_ < 1) return;
    if (way_back(canvas).contains(resting_on_->centre())) {
        input.back = true;
    } else {
        point_at(resting_on_->centre());
        input.click = true;
    }
    spent_ = resting_on_;
    resting_on_.reset();
    progress_ = 0;
}

void Dwell::draw(ui::Canvas& canvas) const {
    if (!look_) return;
    const ui::Rect back = way_back(canvas);
    canvas.card(back);
    canvas.icon(ui::Icon::left, back.from_left(34), 18, ui::theme::gold);
    canvas.text("Back", back.from_left(56), {.font = ui::Font::heading, .size = 24});
    draw_gaze_point(canvas, *look_);
    if (progress_ > 0) canvas.arc(*look_, 23, 0, 2 * pi * progress_, 6, ui::theme::gold);
}

}  // namespace recess::app
