#include "app/front/locker_panel.hpp"

#include "app/front/playground/playground.hpp"
#include "app/profile/careers.hpp"
#include "app/profile/profiles_panel.hpp"
#include "gfx/people/stock.hpp"
#include "gfx/people/wardrobe.hpp"
#include "view/portraits.hpp"

namespace recess::app {
namespace {

/// A stock character, carrying the gear of `look`.
int with_gear_of(int look, int character) {
    for (const looks::Part part : {looks::Part::shoes, looks::Part::ball, looks::Part::celebration})
        character = looks::with(character, part, looks::choice(look, part));
    return character;
}

void draw_gear(ui::Canvas& canvas, Vec2 centre, looks::Part part, int look) {
    if (part == looks::Part::ball) {
        const gfx::BallColors colors = gfx::ball_colors(look);
        canvas.disc(centre, 15, ui::rgb(colors.seam));
        canvas.icon(ui::Icon::ball, centre, 30, ui::rgb(colors.panel));
    } else if (part == looks::Part::shoes) {
        const gfx::Look worn = gfx::stock_look(look);
        canvas.box(ui::Rect::around(centre + Vec2{0, 4}, {42, 16}), 8, ui::rgb(worn.shoes));
        canvas.box(ui::Rect::around(centre + Vec2{-11, -2}, {20, 24}), 4, ui::rgb(worn.shoes));
        canvas.box(ui::Rect::around(centre + Vec2{-11, -12}, {22, 6}), 3, ui::rgb(worn.shoe_trim));
        canvas.box(ui::Rect::around(centre + Vec2{0, 11}, {44, 6}), 3, ui::theme::paper);
    } else {
        canvas.icon(ui::Icon::star, centre, 26, ui::theme::gold);
    }
}

}  // namespace

LockerPanel::LockerPanel(Client& client, Tab tab)
    : Panel(client, "LOCKER"), tab_(static_cast<int>(tab)), name_(client.settings.name.view()) {
    if (tab == Tab::you) menu_.focus(2 + looks::choice(client.settings.look, looks::Part::face));
}

void LockerPanel::lay_out(ui::Rect body, float delta_s) {
    constexpr std::array<std::string_view, 3> tabs{"You", "Style", "Gear"};
    turn_model(delta_s);
    if (menu_.tabs(ui::cut_top(body), tabs, tab_)) menu_.focus(0);
    ui::Form form(menu_, body);
    switch (static_cast<Tab>(tab_)) {
        case Tab::you: return lay_out_you(form);
        case Tab::body: return lay_out_body(form);
        case Tab::gear: return lay_out_gear(form);
    }
}

void LockerPanel::lay_out_you(ui::Form& form) {
    constexpr int across = 4;
    form.heading("Your name");
    edit_name(client_, menu_, form.row(), name_);
    form.heading("Start from");
    ui::Rect row;
    for (int look = 0; look < looks::stock_count; ++look) {
        if (look % across == 0) row = form.row(118);
        character_tile(ui::column(row, look % across, across), look);
    }
    form.note("Others see your name and look in every match, and in its replay.");
}

void LockerPanel::lay_out_body(ui::Form& form) {
    using enum looks::Part;
    for (const auto& [part, label] : {std::pair<looks::Part, std::string_view>{build, "Build"},
                                      {skin, "Skin"},
                                      {face, "Face"},
                                      {extras, "Extras"},
                                      {hair, "Hair"},
                                      {hair_colour, "Hair colour"},
                                      {headwear, "Headwear"},
                                      {clothes, "Clothes"}}) {
        int chosen = looks::choice(client_.settings.look, part);
        if (!menu_.chooser(form.row(43), label, looks::choices(part), chosen)) continue;
        client_.settings.look = looks::with(client_.settings.look, part, chosen);
        untouched_s_ = 0;
    }
    form.note("Every build plays the same. A cap hides your hair.");
}

void LockerPanel::lay_out_gear(ui::Form& form) {
    using enum looks::Part;
    for (const auto& [part, label] : {std::pair<looks::Part, std::string_view>{shoes, "Shoes"},
                                      {ball, "Ball"},
                                      {celebration, "Celebration"}}) {
        form.heading(label);
        const std::size_t across = looks::choices(part).size() / 2;
        ui::Rect row;
        for (std::size_t choice = 0; choice < looks::choices(part).size(); ++choice) {
            if (choice % across == 0) row = form.row(66);
            gear_tile(ui::column(row, choice % across, across), part, static_cast<int>(choice));
        }
    }
}

void LockerPanel::gear_tile(const ui::Rect& rect, looks::Part part, int choice) {
    ui::Canvas& canvas = client_.canvas;
    const std::string_view name = looks::choices(part)[choice];
    const int level = profile::level_needed(part, choice);
    const bool locked = level > client_.kept<Careers>().level().number;
    const int look = looks::with(client_.settings.look, part, choice);
    if (menu_.tile(rect, name) && !locked) client_.settings.look = look;
    if (look == client_.settings.look) canvas.frame(rect, 14, 3, ui::theme::gold);
    if (locked) canvas.icon(ui::Icon::lock, rect.at(1, 0) + Vec2{-16, 16}, 16, ui::theme::paper);
    canvas.text(locked ? fmt::format("Level {}", level) : std::string(name), rect.at(0.5F, 0.78F),
                {.font = ui::Font::strong,
                 .size = 13,
                 .colour = locked ? ui::theme::muted : ui::theme::paper,
                 .align = ui::Align::centre});
    const ui::Canvas::Layer dim(canvas, {.opacity = locked ? 0.4F : 1});
    draw_gear(canvas, rect.at(0.5F, 0.38F), part, look);
}

void LockerPanel::character_tile(const ui::Rect& rect, int look) {
    constexpr float radius = 17;
    ui::Canvas& canvas = client_.canvas;
    const std::string_view name = gfx::stock_name(look);
    const bool worn = client_.settings.look == with_gear_of(client_.settings.look, look);
    if (menu_.tile(rect, name, worn ? ui::theme::gold : ui::theme::slate) && !worn) {
        client_.settings.look = with_gear_of(client_.settings.look, look);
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
