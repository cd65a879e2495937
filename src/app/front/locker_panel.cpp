#include "app/front/locker_panel.hpp"

#include "app/front/playground/playground.hpp"
#include "gfx/people/stock.hpp"
#include "view/portraits.hpp"

namespace recess::app {
namespace {

std::string_view without_outer_spaces(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

}  // namespace

LockerPanel::LockerPanel(Client& client) : Panel(client, "LOCKER"), name_(client.settings.name.view()) {
    menu_.focus(1 + client.settings.look % gfx::stock_look_count);
}

void LockerPanel::lay_out(ui::Rect body, float delta_s) {
    constexpr int across = 4;
    turn_model(delta_s);
    ui::Form form(menu_, body);
    form.heading("Your name");
    if (menu_.text_field(form.row(), "Type a name", name_, client_.settings.name.capacity())) {
        const std::string_view name = without_outer_spaces(name_);
        client_.settings.name = name.empty() ? Settings{}.name : decltype(Settings::name)(name);
    }
    form.heading("Your character");
    ui::Rect row;
    for (int look = 0; look < gfx::stock_look_count; ++look) {
        if (look % across == 0) row = form.row(126);
        character_tile(ui::column(row, look % across, across), look);
    }
    form.note("Others see your name and character in every match, and in its replay.");
}

void LockerPanel::character_tile(const ui::Rect& rect, int look) {
    constexpr float radius = 17;
    ui::Canvas& canvas = client_.canvas;
    const std::string_view name = gfx::stock_name(look);
    const bool worn = client_.settings.look % gfx::stock_look_count == look;
    if (menu_.tile(rect, name, worn ? ui::theme::gold : ui::theme::slate) && !worn) {
        client_.settings.look = look;
        untouched_s_ = 0;
    }
    ui::Rect face = rect.grown(-6);
    const ui::Rect caption = ui::cut_bottom(face, 18);
    canvas.box(face, radius, {ui::rgb(0x8CC8F4), ui::rgb(0xFFE8C4)});
    client_.kept<view::Portraits>().draw_face(canvas, face, look, 0, radius);
    canvas.text(name, caption.at(0.5F, 0.25F),
                {.font = ui::Font::heading,
                 .size = 19,
                 .colour = worn ? ui::theme::ink : ui::theme::paper,
                 .align = ui::Align::centre});
    if (!worn) return;
    canvas.disc(rect.at(1, 0) + Vec2{-11, 11}, 13, ui::theme::gold);
    canvas.icon(ui::Icon::tick, rect.at(1, 0) + Vec2{-11, 11}, 14, ui::theme::ink);
}

/// By a drag or the right stick, and by itself once it has been left alone.
void LockerPanel::turn_model(float delta_s) {
    constexpr float radians_per_unit = 0.012F;
    constexpr float stick_radians_per_s = 3.5F;
    constexpr float idle_radians_per_s = 0.55F;
    const input::MenuInput& input = client_.menu_input;
    const Vec2 pointer = client_.canvas.to_units(input.pointer);
    float angle =
        (client_.devices.amount(input::Pad::look_right) - client_.devices.amount(input::Pad::look_left)) *
        stick_radians_per_s * delta_s;
    if (dragged_from_) angle += (pointer.x - *dragged_from_) * radians_per_unit;
    const bool dragging =
        input.pointer_held && (dragged_from_ || (input.click && beside().contains(pointer)));
    dragged_from_ = dragging ? std::optional(pointer.x) : std::nullopt;

    untouched_s_ = dragging || angle != 0 ? 0 : untouched_s_ + delta_s;
    if (!client_.settings.reduced_motion())
        angle += idle_radians_per_s * smooth_ramp(2, 3, untouched_s_) * delta_s;
    client_.kept<Playground>().turn_podium(angle);
    hint(input::prompt(input::Binding{"turn", {input::Mouse::left, input::Pad::look_right}}, input.device),
         "Turn");
}

}  // namespace recess::app
