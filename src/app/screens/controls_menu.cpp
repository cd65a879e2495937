#include "app/screens/controls_menu.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "app/client/presentations.hpp"
#include "catalog/catalog.hpp"

namespace recess::app {
namespace {

using input::Binding;
using input::Control;

constexpr Binding clear_slot_binding{"clear", {input::Key::del, input::Key::backspace, input::Pad::west}};
constexpr float action_label_share = 0.22F;
constexpr std::size_t binding_columns = input::all_slots.size() + 1;

/// A stick's prompt is the same for its four directions, so an arrow follows it.
void draw_control(ui::Canvas& canvas, Vec2 centre, Control control) {
    constexpr std::array arrows{ui::Icon::left, ui::Icon::right, ui::Icon::up, ui::Icon::down};
    const input::Prompt prompt = input::prompt(control);
    const bool stick = prompt.shape == input::Prompt::Shape::pad_stick;
    const float width = ui::prompt_width(canvas, prompt) + (stick ? 22.0F : 0.0F);
    ui::draw_prompt(canvas, prompt, centre - Vec2{width / 2, 0});
    if (!stick) return;
    const std::size_t direction = control.code - static_cast<std::size_t>(input::Pad::move_left);
    canvas.icon(arrows[direction % arrows.size()], centre + Vec2{width / 2 - 7, 0}, 14, ui::theme::paper);
}

void draw_column_titles(ui::Canvas& canvas, ui::Rect row) {
    constexpr ui::TextStyle style{ui::Font::heading, 15, ui::theme::gold, ui::Align::centre, 1};
    ui::cut_left(row, row.width * action_label_share);
    canvas.text("KEYBOARD AND MOUSE", row.at(0.195F, 0.6F), style);
    canvas.text("PAD", row.at(0.59F, 0.6F), style);
}

}  // namespace

ControlsMenu::ControlsMenu(Client& client, const Rules* game)
    : Panel(client, "CONTROLS", Width::full), keymap_(client.settings.keymap) {
    for (const Rules* rules : catalog::games()) {
        if (rules == game) tab_ = static_cast<int>(pages_.size());
        const std::span<const Binding> own = presentation_of(*rules).bindings;
        std::vector<Binding> in_use(own.begin(), own.end());
        in_use.insert(in_use.end(), input::shared_bindings.begin(), input::shared_bindings.end());
        pages_.push_back({rules->info().title, own, std::move(in_use)});
    }
    pages_.push_back({"Every game", input::shared_bindings, rebindable_actions()});
}

void ControlsMenu::lay_out(ui::Rect body, float delta_s) {
    was_listening_ = listening_.has_value();
    if (listening_) listen(delta_s);

    std::vector<std::string_view> titles;
    titles.reserve(pages_.size());
    for (const Page& each : pages_) titles.push_back(each.title);
    const ui::Rect head = ui::cut_top(body, 44);
    // Under the rows, since beside the tabs, which take left and right, no arrow would lead to it.
    ui::Rect foot = ui::cut_bottom(body, 36);
    const ui::Rect reset = ui::cut_right(foot, 200);
    if (menu_.tabs(head, titles, tab_)) menu_.focus(0);
    if (menu_.button(reset, {"Restore defaults"})) {
        ask({"Restore defaults?", "For every action on this tab.", "Restore", [this] {
                 for (const Binding& action : page().actions) keymap_.set(action);
             }});
    }
    focused_.reset();
    draw_column_titles(client_.canvas, ui::cut_top(body, 16));
    {
        ui::Form form(menu_, body);
        for (const Binding& action : page().actions) action_row(form.row(31), action);
    }
    client_.canvas.text(warning(), foot.from_left(4),
                        {ui::Font::strong, 16, ui::theme::gold, ui::Align::left, 0, foot.width});
    set_deaf(listening_.has_value());
}

void ControlsMenu::action_row(ui::Rect row, const Binding& action) {
    constexpr std::array<std::string_view, 2> manners{"Hold", "Toggle"};
    client_.canvas.box(row, 12, ui::faded(ui::theme::paper, 0.05F));
    const ui::Rect label = ui::cut_left(row, row.width * action_label_share);
    client_.canvas.text(action.label, label.from_left(16),
                        {.font = ui::Font::strong, .size = 17, .max_width = label.width - 16});
    const auto cells = ui::columns<binding_columns>(row);
    for (std::size_t i = 0; i < input::all_slots.size(); ++i)
        slot_tile(cells[i], action, input::all_slots[i]);

    if (action.press == input::Press::tap) return;
    Binding bound = keymap_[action];
    int manner = bound.press == input::Press::toggle ? 1 : 0;
    if (!menu_.chooser(cells.back(), "", manners, manner)) return;
    bound.press = manner == 1 ? input::Press::toggle : input::Press::hold;
    keymap_.set(bound);
}

void ControlsMenu::slot_tile(const ui::Rect& rect, const Binding& action, input::Slot slot) {
    ui::Canvas& canvas = client_.canvas;
    const Control control = input::control_in(keymap_[action], slot);
    const bool empty = control == Control{};
    const bool clashes = !input::conflicts(keymap_, page().in_use, action, control).empty();
    const bool focused = menu_.count() == menu_.focused();
    if (focused) focused_ = {action, control};
    const bool waiting = focused && listening_;

    ui::Colour face = empty ? ui::faded(ui::theme::ink, 0.55F) : ui::theme::slate;
    if (clashes) face = ui::theme::bad;
    if (menu_.tile(rect, action.label, waiting ? ui::theme::gold : face)) listening_ = {action, slot};

    if (waiting) {
        canvas.text(fmt::format("Press one… {:.0f}", std::ceil(listening_->left_s)), rect.centre(),
                    {ui::Font::strong, 15, ui::theme::ink, ui::Align::centre});
    } else if (empty) {
        canvas.text("+", rect.centre(),
                    {ui::Font::strong, 18, ui::faded(ui::theme::muted, 0.5F), ui::Align::centre});
    } else {
        draw_control(canvas, rect.centre(), control);
        if (clashes)
            canvas.text("!", rect.from_right(16),
                        {ui::Font::heading, 22, ui::theme::paper, ui::Align::centre});
    }

    // With no way to pause, a player could not get back to this screen.
    const bool only_way_out =
        action == input::pause_binding && input::control_in(keymap_[action], {slot.device, 1}) == Control{};
    if (!focused || waiting || empty || only_way_out || active_menu() != &menu_) return;
    hint(input::prompt(clear_slot_binding, client_.menu_input.device), "Clear");
    if (!was_listening_ && clear_slot_binding.pressed(client_.devices)) bind(action, slot, {});
}

/// Escape gives up, unless the action comes bound to it; so does the other device, and waiting.
void ControlsMenu::listen(float delta_s) {
    listening_->left_s -= delta_s;
    const auto edges = client_.devices.edges();
    const auto press = std::ranges::find(edges, true, &input::Edge::down);
    if (press != edges.end()) {
        const Control control = press->control;
        const bool gives_up = control.device() != listening_->slot.device ||
                              (control == Control(input::Key::escape) && !listening_->action.has(control));
        if (!gives_up) bind(listening_->action, listening_->slot, control);
    }
    if (press != edges.end() || listening_->left_s <= 0) listening_.reset();
}

void ControlsMenu::bind(const Binding& action, input::Slot slot, Control control) {
    keymap_.set(input::with_control(keymap_[action], slot, control));
}

std::string ControlsMenu::clash_of(const Binding& action, Control control) const {
    const std::vector<Binding> rivals = input::conflicts(keymap_, page().in_use, action, control);
    if (rivals.empty()) return {};
    return fmt::format("{} and {} share a control, so it does both.", action.label, rivals.front().label);
}

/// Of the slot that has the focus, or else the first on the page.
std::string ControlsMenu::warning() const {
    if (listening_) {
        return fmt::format("Press {} for {}, or wait to leave it as it is.",
                           listening_->slot.device == input::Device::pad ? "a button, trigger or stick"
                                                                         : "a key or a mouse button",
                           listening_->action.label);
    }
    if (focused_) {
        if (std::string clash = clash_of(focused_->first, focused_->second); !clash.empty()) return clash;
    }
    for (const Binding& action : page().actions) {
        for (const Control control : keymap_[action].controls) {
            if (std::string clash = clash_of(action, control); !clash.empty()) return clash;
        }
        if (keymap_[action].controls.front() == Control{})
            return fmt::format("Nothing is bound to {}.", action.label);
    }
    return {};
}

}  // namespace recess::app
