#include "games/hoops/view/hud/controls_card.hpp"

#include <initializer_list>

#include "ui/prompts.hpp"

namespace recess::hoops {
namespace {

/// Writes the card from the top down.
struct ControlRows {
    ui::Canvas& canvas;
    ui::Rect row;

    /// Prompts that are `together` are held at once; others are alternatives.
    void add(std::string_view label, std::string_view how, std::initializer_list<input::Prompt> keys,
             bool together = false) {
        constexpr ui::TextStyle aside{.size = 13, .colour = ui::theme::muted};
        float x = row.right();
        for (auto key = std::rbegin(keys); key != std::rend(keys); ++key) {
            if (key != std::rbegin(keys)) x -= together ? 16 : 3;
            if (key != std::rbegin(keys) && together) canvas.text("+", {x + 4, row.centre().y}, aside);
            x -= ui::prompt_width(canvas, *key);
            ui::draw_prompt(canvas, *key, {x, row.centre().y});
        }
        const float written = canvas.text(label, row.from_left(0), {.font = ui::Font::strong, .size = 15});
        canvas.text(how, row.from_left(written + 7) + Vec2{0, 0.5F}, aside);
        row.y += row.height;
    }
};

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 top_left, const Prompts& prompts) {
    constexpr float padding = 18;
    const ui::Rect card{top_left.x, top_left.y, controls_card_size.x, controls_card_size.y};
    canvas.card(card, 20);
    canvas.text("CONTROLS", top_left + Vec2{padding, 27},
                {.font = ui::Font::heading, .size = 21, .colour = ui::theme::gold, .tracking = 1});

    ControlRows rows{canvas, {card.x + padding, card.y + 44, card.width - 2 * padding, 31}};
    if (prompts.device == input::Device::pad) {
        rows.add("Move", "", {prompts[Action::forward]});
    } else {
        rows.add(
            "Move", "",
            {prompts[Action::forward], prompts[Action::left], prompts[Action::back], prompts[Action::right]});
    }
    rows.add("Look", "", {prompts.look});
    rows.add("Jump", "hold, then let go", {prompts[Action::jump]});
    rows.add("Dash", "knocks rivals down", {prompts[Action::dash]});
    rows.add("Aim", "locks on to the hoop", {prompts[Action::aim]});
    rows.add("Shoot", "hold, then let go", {prompts[Action::charge]});
    rows.add("Pass", "", {prompts[Action::pass], prompts[Action::charge]}, true);
    rows.add("Pause", "", {prompts.pause});

    const ui::Rect tip{card.x + 10, card.bottom() - 70, card.width - 20, 60};
    canvas.box(tip, 13, ui::faded(ui::theme::slate, 0.7F));
    canvas.icon(ui::Icon::star, tip.from_left(24), 22, ui::theme::gold);
    canvas.text("For a perfect shot, let go on green", tip.from_left(45) - Vec2{0, 9}, {.size = 13.5F});
    canvas.text("at the top of your jump.", tip.from_left(45) + Vec2{0, 9}, {.size = 13.5F});
}

}  // namespace recess::hoops
