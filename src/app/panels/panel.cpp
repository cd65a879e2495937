#include "app/panels/panel.hpp"

#include <array>
#include <utility>

#include "app/panels/dialog.hpp"
#include "app/panels/pad_keyboard.hpp"
#include "input/binding.hpp"
#include "ui/ease.hpp"
#include "ui/menu/menu_sounds.hpp"
#include "ui/panel.hpp"

namespace recess::app {
namespace {

constexpr float sheet_margin = 60;

ui::Effect sheet_arrival(float age_s) {
    constexpr float duration_s = 0.22F;
    constexpr float distance = 60;
    const float arrived = ui::ease_out(age_s / duration_s);
    return {.opacity = arrived, .offset = {(arrived - 1) * distance, 0}};
}

}  // namespace

Panel::Panel(Client& client, std::string title, Width width)
    : client_(client), title_(std::move(title)), width_(width) {}

Panel::~Panel() {
    client_.window.set_typing(false);
}

void Panel::run(float delta_s) {
    age_s_ += delta_s;
    pad_done_ = typed_.confirm;
    run_under_sheet(delta_s);
    const bool covered = dialog_ != nullptr;
    const input::MenuInput hands = client_.menu_input;
    const bool wants_keyboard =
        !covered && hands.confirm && hands.device == input::Device::pad && menu_.typing();
    if (wants_keyboard) raise_keyboard();
    typed_.device = hands.device;
    if (dialog_ || deaf_ || typed_.confirm) client_.menu_input = std::exchange(typed_, {});
    run_sheet(delta_s);
    client_.menu_input = hands;
    if (!covered || !dialog_) return;
    // It is taken out while it runs, since its answer may open another.
    std::unique_ptr<Dialog> dialog = std::move(dialog_);
    if (dialog->run(client_, delta_s)) dialog_ = std::move(dialog);
}

const ui::Menu* Panel::active_menu() const {
    return dialog_ ? &dialog_->menu() : &menu_;
}

void Panel::ask(Question question) {
    dialog_ = make_question_dialog(std::move(question));
}

void Panel::raise_keyboard() {
    dialog_ = make_pad_keyboard(menu_, typed_);
}

bool Panel::entered() const {
    return menu_.typing() && (pad_done_ || input::enter_binding.pressed(client_.devices));
}

ui::Rect Panel::beside() const {
    ui::Rect rest = client_.canvas.bounds();
    ui::cut_left(rest, sheet_width());
    return rest;
}

float Panel::sheet_width() const {
    constexpr std::array<float, 3> bodies{400, 660, 1160};
    return std::min(bodies.at(static_cast<std::size_t>(width_)) + 2 * sheet_margin,
                    client_.canvas.bounds().width);
}

void Panel::run_sheet(float delta_s) {
    ui::Canvas& canvas = client_.canvas;
    const input::MenuInput& input = client_.menu_input;
    const ui::Canvas::Layer slide(canvas, sheet_arrival(age_s_));
    const bool fills_window = sheet_width() == canvas.bounds().width;
    ui::draw_side_panel(canvas, sheet_width() + (fills_window ? sheet_margin : -ui::gap));

    ui::Rect body{sheet_margin, 30, sheet_width() - 2 * sheet_margin, canvas.bounds().height - 56};
    const bool leaving = draw_head(ui::cut_top(body, 76)) || input.back;
    const ui::Rect foot = ui::cut_bottom(body, 40);
    hints_ = {{input::prompt(input::confirm_binding, input.device),
               menu_.typing() && input.device == input::Device::pad ? "Type" : "Select"},
              {input::prompt(input::back_binding, input.device), "Back"}};

    menu_.begin(canvas, input, delta_s);
    lay_out(body, delta_s);
    ui::play_cue(client_.mixer, std::max(menu_.end(), leaving ? ui::Cue::press : ui::Cue::none));
    client_.window.set_typing(menu_.typing());
    if (menu_.has_tabs())
        hints_.insert(hints_.begin() + 2, {input::prompt(input::next_tab_binding, input.device), "Next tab"});
    // The first are those that everybody knows.
    while (hints_.size() > 1 && ui::hints_width(canvas, hints_) > foot.width + sheet_margin / 2)
        hints_.erase(hints_.begin());
    ui::draw_hints(canvas, hints_, foot.at(0, 0.6F));
    if (leaving) back();
}

/// Returns whether the arrow was clicked.
bool Panel::draw_head(const ui::Rect& head) {
    constexpr float radius = 22;
    ui::Canvas& canvas = client_.canvas;
    const Vec2 arrow = head.at(0, 0.45F) + Vec2{radius, 0};
    const bool pointed = distance(canvas.to_units(client_.menu_input.pointer), arrow) < radius + 4;
    canvas.disc(arrow, radius, pointed ? ui::theme::gold : ui::theme::slate);
    canvas.icon(ui::Icon::left, arrow - Vec2{1, 0}, 20, pointed ? ui::theme::ink : ui::theme::paper);

    constexpr float usual_size = 52;
    const float left = arrow.x + radius + 22;
    const float usual_width = canvas.measure(title_, {.font = ui::Font::heading, .size = usual_size});
    const float shrink = std::min((head.right() - left) / std::max(usual_width, 1.0F), 1.0F);
    canvas.title(title_, {left + usual_width * shrink / 2, arrow.y - 2}, std::floor(usual_size * shrink),
                 ui::theme::orange);
    return pointed && client_.menu_input.click;
}

}  // namespace recess::app
