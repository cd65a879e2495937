#include "games/hoops/view/hud/controls_card.hpp"

#include <vector>

#include "ui/prompts.hpp"

namespace recess::hoops {
namespace {

constexpr ui::TextStyle control_name{.font = ui::Font::strong, .size = 15};
constexpr ui::TextStyle control_aside{.size = 13, .colour = ui::theme::muted};

struct ControlLine {
    std::string_view name;
    std::string_view how;
    std::vector<input::Prompt> keys;
    bool together = false;  ///< The keys are held at once.

    float gap() const { return together ? 16 : 3; }

    float keys_width(ui::Canvas& canvas) const {
        float width = -gap();
        for (const input::Prompt& key : keys) width += ui::prompt_width(canvas, key) + gap();
        return width;
    }

    void draw_keys(ui::Canvas& canvas, Vec2 pen) const {
        for (const input::Prompt& key : keys) {
            pen.x += ui::draw_prompt(canvas, key, pen);
            if (together && &key != &keys.back()) canvas.text("+", pen + Vec2{4, 0}, control_aside);
            pen.x += gap();
        }
    }
};

std::vector<ControlLine> control_lines(const Prompts& prompts) {
    std::vector<input::Prompt> move{prompts[Action::forward]};
    if (prompts.device != input::Device::pad) {
        move.insert(move.end(), {prompts[Action::left], prompts[Action::back], prompts[Action::right]});
    }
    return {{"Move", "", move},
            {"Look", "", {prompts.look}},
            {"Jump", "hold, then let go", {prompts[Action::jump]}},
            {"Dash", "knocks rivals down", {prompts[Action::dash]}},
            {"Aim", "locks on to the hoop", {prompts[Action::aim]}},
            {"Shoot", "hold, then let go", {prompts[Action::charge]}},
            {"Pass", "", {prompts[Action::pass], prompts[Action::charge]}, true},
            {"Pause", "", {prompts.pause}}};
}

/// Returns where its words start.
Vec2 draw_tip_box(ui::Canvas& canvas, const ui::Rect& tip, float indent) {
    canvas.box(tip, 13, ui::faded(ui::theme::slate, 0.7F));
    canvas.icon(ui::Icon::star, tip.from_left(indent), 19, ui::theme::gold);
    return tip.from_left(indent + 19);
}

}  // namespace

void draw_controls_card(ui::Canvas& canvas, Vec2 top_left, const Prompts& prompts) {
    constexpr float padding = 18;
    const ui::Rect card{top_left.x, top_left.y, controls_card_size.x, controls_card_size.y};
    canvas.card(card, 20);
    canvas.text("CONTROLS", top_left + Vec2{padding, 27},
                {.font = ui::Font::heading, .size = 21, .colour = ui::theme::gold, .tracking = 1});

    ui::Rect row{card.x + padding, card.y + 44, card.width - 2 * padding, 28};
    std::vector<ControlLine> lines = control_lines(prompts);
    lines.insert(lines.end() - 1, {"Replay", "the last 5 seconds", {prompts.replay}});
    for (const ControlLine& line : lines) {
        const float written = canvas.text(line.name, row.from_left(0), control_name);
        canvas.text(line.how, row.from_left(written + 7) + Vec2{0, 0.5F}, control_aside);
        line.draw_keys(canvas, row.from_right(line.keys_width(canvas)));
        row.y += row.height;
    }

    const Vec2 tip = draw_tip_box(canvas, {card.x + 10, card.bottom() - 70, card.width - 20, 60}, 24);
    canvas.text("For a perfect shot, let go on green", tip - Vec2{0, 9}, {.size = 13.5F});
    canvas.text("at the top of your jump.", tip + Vec2{0, 9}, {.size = 13.5F});
}

void draw_controls_strip(ui::Canvas& canvas, const Prompts& prompts) {
    constexpr float height = 116;
    constexpr float gap = 30;
    const std::vector<ControlLine> lines = control_lines(prompts);
    const auto column_width = [&](const ControlLine& line) {
        return std::max(line.keys_width(canvas), 48.0F);
    };
    float width = gap;
    for (const ControlLine& line : lines) width += column_width(line) + gap;
    const ui::Rect strip = ui::Rect::around(
        canvas.bounds().at(0.5F, 1) - Vec2{0, ui::theme::margin + height / 2}, {width, height});
    canvas.card(strip, 20);

    ui::TextStyle name = control_name;
    name.align = ui::Align::centre;
    float left = strip.x + gap;
    for (const ControlLine& line : lines) {
        const float middle = left + column_width(line) / 2;
        line.draw_keys(canvas, {middle - line.keys_width(canvas) / 2, strip.y + 27});
        canvas.text(line.name, {middle, strip.y + 56}, name);
        left += column_width(line) + gap;
    }

    constexpr std::string_view advice = "Hold Shoot, jump, and let go on green at the top of your jump";
    constexpr ui::TextStyle style{.size = 14};
    const ui::Rect tip{strip.x + 8, strip.bottom() - 40, strip.width - 16, 32};
    canvas.text(advice, draw_tip_box(canvas, tip, (tip.width - canvas.measure(advice, style)) / 2 - 10),
                style);
}

}  // namespace recess::hoops
