// How a menu's widgets share the focus. The widgets themselves are in the files beside this one.

#include "ui/menu/menu.hpp"

#include <algorithm>
#include <utility>

#include "ui/ease.hpp"

namespace recess::ui {
namespace {

constexpr float focus_lag_s = 0.05F;

/// How far `to` is from `from` for someone moving along `direction`, where straying sideways costs most.
/// It is negative for what lies behind.
float travel(const Rect& from, const Rect& to, Vec2 direction) {
    const Vec2 offset = to.centre() - from.centre();
    const Vec2 gap = glm::max(glm::abs(offset) - (from.size() + to.size()) / 2.0F, 0.0F);
    const Vec2 sideways = 1.0F - glm::abs(direction);
    // Of two that are as near, the one that comes first in reading order.
    const float tie = dot(to.at(0, 0), sideways) * 1e-3F;
    return dot(offset, direction) - dot((from.size() + to.size()) / 2.0F, glm::abs(direction)) +
           4 * dot(gap, sideways) + tie;
}

bool lies_toward(const Rect& from, const Rect& to, Vec2 direction) {
    const float reach = dot((from.size() + to.size()) / 2.0F, glm::abs(direction));
    return dot(to.centre() - from.centre(), direction) >= reach - 1;
}

}  // namespace

void Menu::begin(Canvas& canvas, const input::MenuInput& input, float delta_s) {
    canvas_ = &canvas;
    input_ = &input;
    delta_s_ = delta_s;
    blink_s_ = std::fmod(blink_s_ + delta_s, 1.0F);
    arrows_ = {int{input.right} - int{input.left}, int{input.down} - int{input.up}};
    confirm_ = input.confirm;
    typing_ = false;
    cue_ = Cue::none;
    if (!input.pointer_held) dragged_ = -1;
    // An arrow and a confirmation within one long frame mean the widget that the arrow leads to.
    if (confirm_ && arrows_ != glm::ivec2{} && focus_ < count_) {
        const Entry::Kind kind = widgets_[focus_].kind;
        if (kind == Entry::Kind::button || kind == Entry::Kind::tile) {
            move_focus();
            arrows_ = {};
        }
    }
    count_ = 0;
}

Cue Menu::end() {
    widgets_.resize(static_cast<std::size_t>(count_));
    focus_ = std::clamp(focus_, 0, std::max(count_ - 1, 0));
    if (count_ > 0 && arrows_ != glm::ivec2{}) move_focus();
    return cue_;
}

void Menu::move_focus() {
    const Vec2 direction = arrows_.y != 0 ? Vec2(0, arrows_.y) : Vec2(arrows_.x, 0);
    const auto nearest_from = [&](const Rect& from) {
        int nearest = -1;
        for (int i = 0; i < count_; ++i) {
            const Rect to = unscrolled(widgets_[i]);
            if (!lies_toward(from, to, direction)) continue;
            if (nearest < 0 ||
                travel(from, to, direction) < travel(from, unscrolled(widgets_[nearest]), direction)) {
                nearest = i;
            }
        }
        return nearest;
    };
    const Rect from = unscrolled(widgets_[focus_]);
    int target = nearest_from(from);
    // Past the top or the bottom, the focus comes round from the other.
    if (target < 0 && direction.y != 0)
        target = nearest_from(from.moved(-2 * (canvas_->bounds().height + scroller_.overflow) * direction));
    if (target < 0 || target == focus_) return;
    focus_ = target;
    cue(Cue::focus);
}

/// Where a widget would be if the form were as high as its content.
Rect Menu::unscrolled(const Widget& widget) const {
    if (widget.in_form) return widget.rect.moved({0, scroller_.shown});
    return widget.rect.moved({0, widget.rect.y >= scroller_.view.bottom() ? scroller_.overflow : 0});
}

std::vector<Menu::Entry> Menu::entries() const {
    return {widgets_.begin(), widgets_.end()};
}

bool Menu::has_tabs() const {
    return std::ranges::count(widgets_, Entry::Kind::tabs, &Widget::kind) > 0;
}

Vec2 Menu::pointer() const {
    return canvas_->to_units(input_->pointer);
}

Menu::Widget& Menu::next(const Rect& rect, Entry::Kind kind, std::string_view label) {
    const int index = count_++;
    const bool added = index == static_cast<int>(widgets_.size());
    Widget& widget = added ? widgets_.emplace_back() : widgets_[index];
    const bool fresh = added || widget.kind != kind;
    if (fresh) widget = {};
    const bool in_sight = !scroller_.open || scroller_.view.contains(pointer());
    const bool under_pointer = rect.contains(pointer()) && in_sight && dragged_ < 0 && !scroller_.dragged;
    if (under_pointer && (input_->pointer_moved || input_->click) && std::exchange(focus_, index) != index) {
        cue(Cue::focus);
    }
    widget.kind = kind;
    widget.label = label;
    widget.rect = rect;
    widget.in_form = scroller_.open;
    widget.fresh = fresh;
    widget.focused = focus_ == index;
    widget.clicked = under_pointer && input_->click;
    if (widget.clicked && input_->pointer_held) dragged_ = index;
    const float glow = widget.focused ? 1 : 0;
    widget.glow = fresh ? glow : follow(widget.glow, glow, focus_lag_s, delta_s_);
    widget.pressed = follow(widget.pressed, 0.0F, 2 * focus_lag_s, delta_s_);
    return widget;
}

bool Menu::take_confirm(const Widget& widget) {
    return widget.focused && std::exchange(confirm_, false);
}

int Menu::take_sideways(const Widget& widget) {
    return widget.focused ? std::exchange(arrows_.x, 0) : 0;
}

void Menu::ease(Widget& widget, float target) const {
    widget.shown = widget.fresh ? target : follow(widget.shown, target, focus_lag_s, delta_s_);
}

}  // namespace recess::ui
