#include "view/hud/plain_controls.hpp"

#include <algorithm>

#include "view/presentation.hpp"

namespace recess::view {

std::vector<ControlLine> plain_control_lines(std::span<const input::Binding> bindings, input::Device device,
                                             const input::Keymap& keymap) {
    constexpr std::size_t most_lines = 9;  // That a card or a strip has room for.
    std::vector<ControlLine> lines;
    for (const input::Binding& action : bindings.first(std::min(bindings.size(), most_lines))) {
        lines.push_back({.name = action.label, .keys = {input::prompt(keymap[action], device)}});
    }
    return lines;
}

void Presentation::draw_card(ui::Canvas& canvas, Vec2 centre, input::Device device,
                             const input::Keymap& keymap) const {
    if (draw_controls != nullptr) return draw_controls(canvas, centre, device, keymap);
    draw_controls_card(canvas, centre - controls_card_size * 0.5F,
                       plain_control_lines(bindings, device, keymap), blurb);
}

}  // namespace recess::view
