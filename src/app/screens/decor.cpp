#include "app/screens/decor.hpp"

#include "ui/ease.hpp"
#include "ui/panel.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

constexpr float side_menu_width = 508;
constexpr float column_left = 60;
constexpr float column_width = 390;

ui::Effect slide_in(float age_s) {
    constexpr float duration_s = 0.22F;
    constexpr float distance = 60;
    const float arrived = ui::ease_out(age_s / duration_s);
    return {.opacity = arrived, .offset = {(arrived - 1) * distance, 0}};
}

}  // namespace

void draw_toast(ui::Canvas& canvas, std::string_view message, float opacity) {
    constexpr float text_width = 640;
    constexpr float padding = 16;
    constexpr float above_foot = 110;
    const ui::TextStyle style{.size = 15, .align = ui::Align::centre, .max_width = text_width};
    const float height = canvas.paragraph_height(message, style);
    const ui::Rect window = canvas.bounds();
    const ui::Rect text{(window.width - text_width) / 2, window.bottom() - above_foot - height, text_width,
                        height};
    const ui::Canvas::Layer fade(canvas, {.opacity = opacity});
    canvas.card(text.grown(padding), ui::theme::corner, ui::theme::ink);
    canvas.frame(text.grown(padding), ui::theme::corner, 2, ui::theme::gold);
    canvas.paragraph(message, text.at(0.5F, 0), style);
}

SideMenu::SideMenu(ui::Canvas& canvas, float age_s) : canvas_(canvas), slide_(canvas, slide_in(age_s)) {
    ui::draw_side_panel(canvas, side_menu_width);
}

void SideMenu::heading(std::string_view text) {
    canvas_.title(text, {column_left + column_width / 2, 86}, 60, ui::theme::orange);
    y_ = 148;
}

ui::Rect SideMenu::row(float height) {
    const ui::Rect rect{column_left, y_, column_width, height};
    y_ += height + row_gap;
    return rect;
}

std::array<ui::Rect, 2> SideMenu::pair() {
    ui::Rect left = row();
    left.width = (left.width - row_gap) / 2;
    return {left, left.moved({left.width + row_gap, 0})};
}

void SideMenu::hints(input::Device device, std::string_view back) {
    const std::array<ui::Hint, 2> hints{{{input::prompt(input::confirm_binding, device), "Select"},
                                         {input::prompt(input::back_binding, device), back}}};
    ui::draw_hints(canvas_, std::span(hints).first(back.empty() ? 1 : 2), {column_left, 672});
}

ui::Rect SideMenu::beside() const {
    const ui::Rect window = canvas_.bounds();
    return {side_menu_width, 0, window.width - side_menu_width, window.height};
}

}  // namespace recess::app
