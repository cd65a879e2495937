#include "app/panels/icon_tile.hpp"

namespace recess::app {

bool icon_tile(ui::Menu& menu, ui::Canvas& canvas, const ui::Rect& rect, const IconTile& tile) {
    const bool pressed = menu.tile(rect, tile.label, tile.primary ? ui::theme::orange : ui::theme::slate);
    const ui::Colour writing =
        ui::faded(tile.primary ? ui::theme::ink : ui::theme::paper, tile.usable ? 1 : 0.35F);
    const ui::Colour drawing = tile.icon == ui::Icon::star ? ui::theme::gold : writing;
    if (rect.width > 3 * rect.height) {
        canvas.icon(tile.icon, canvas.snap(rect.from_left(27)), 22, drawing);
        canvas.text(tile.label, rect.from_left(50),
                    {.font = ui::Font::strong, .size = 16, .colour = writing, .max_width = rect.width - 58});
    } else {
        canvas.icon(tile.icon, canvas.snap(rect.centre() - Vec2{0, 10}), 26, drawing);
        canvas.text(tile.label, rect.centre() + Vec2{0, 19},
                    {.font = ui::Font::strong, .size = 14, .colour = writing, .align = ui::Align::centre});
    }
    return pressed && tile.usable;
}

}  // namespace recess::app
