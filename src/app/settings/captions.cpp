#include "app/settings/captions.hpp"

#include <cmath>

namespace recess::app {

void draw_captions(ui::Canvas& canvas, const audio::Mixer& mixer) {
    constexpr ui::TextStyle style{.font = ui::Font::strong, .size = 16, .align = ui::Align::centre};
    constexpr float height = 28;
    constexpr float arrow_room = 28;
    constexpr float off_centre = 0.35F;
    Vec2 corner = canvas.bounds().at(1, 0.8F) - Vec2{ui::theme::margin, 0};
    for (const audio::Caption& caption : mixer.captions()) {
        const ui::Canvas::Layer fade(
            canvas, {.opacity = ramp(audio::Caption::life_s, audio::Caption::life_s - 0.5F, caption.age_s)});
        const float width = canvas.measure(caption.text, style) + 2 * arrow_room;
        const ui::Rect pill{corner.x - width, corner.y - height, width, height};
        canvas.box(pill, 10, ui::theme::card);
        canvas.text(caption.text, pill.centre(), style);
        const float side = caption.position ? mixer.side_of(*caption.position) : 0;
        if (side < -off_centre)
            canvas.icon(ui::Icon::left, pill.from_left(arrow_room / 2), 13, ui::theme::gold);
        if (side > off_centre)
            canvas.icon(ui::Icon::right, pill.from_right(arrow_room / 2), 13, ui::theme::gold);
        corner.y -= height + 4;
    }
}

}  // namespace recess::app
