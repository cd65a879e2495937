#include "app/lessons/lesson_card.hpp"

#include "ui/ease.hpp"
#include "ui/prompts.hpp"

namespace recess::app {
namespace {

constexpr float card_padding = 18;
constexpr float tips_height = 38;
constexpr ui::TextStyle title_style{ui::Font::heading, 28, ui::theme::gold, ui::Align::centre, 0.4F};
constexpr ui::TextStyle text_style{.font = ui::Font::strong, .size = 17, .align = ui::Align::centre};

std::vector<ui::Hint> hints_of(const Client& client, const view::LessonCard& card) {
    const input::Device device = client.devices.last_used();
    std::vector<ui::Hint> hints;
    for (const view::LessonCard::Tip& tip : card.tips) {
        if (tip.actions.empty()) hints.push_back({input::look_prompt(device)});
        for (const input::Binding& action : tip.actions) {
            input::Prompt prompt = input::prompt(client.bound(action), device);
            // On a pad, the four directions are one stick.
            const bool repeats = &action != tip.actions.data() && hints.back().prompt.legend == prompt.legend;
            if (!repeats) hints.push_back({std::move(prompt)});
        }
        hints.back().label = tip.label;
    }
    return hints;
}

void draw_progress(ui::Canvas& canvas, const view::LessonCard& card, const ui::Rect& bar) {
    const float pitch = bar.width / static_cast<float>(std::max(card.steps, 1));
    for (int step = 0; step < card.steps; ++step) {
        const bool done = step < card.step || (step == card.step && card.passed);
        const ui::Colour colour = done                ? ui::theme::good
                                  : step == card.step ? ui::theme::gold
                                                      : ui::theme::slate;
        canvas.box({bar.x + pitch * static_cast<float>(step) + 2, bar.y, pitch - 4, bar.height}, 2.5F,
                   colour);
    }
}

void draw_next_hint(Client& client, std::string_view label) {
    ui::Canvas& canvas = client.canvas;
    const std::array hints{
        ui::Hint{input::prompt(client.bound(input::next_binding), client.devices.last_used()), label}};
    const Vec2 size{ui::hints_width(canvas, hints) + 24, 40};
    const ui::Rect pill{canvas.bounds().width - ui::theme::margin - size.x, ui::theme::margin, size.x,
                        size.y};
    canvas.card(pill, 14);
    ui::draw_hints(canvas, hints, pill.centre(), ui::Align::centre);
}

}  // namespace

void draw_lesson_card(Client& client, const view::LessonCard& card, float age_s) {
    ui::Canvas& canvas = client.canvas;
    draw_next_hint(client, card.next);

    const std::vector<ui::Hint> hints = card.passed ? std::vector<ui::Hint>{} : hints_of(client, card);
    const std::string_view text = card.passed ? std::string_view{} : card.text;
    const float width = 2 * card_padding +
                        std::max({300.0F, canvas.measure(text, text_style), ui::hints_width(canvas, hints)});
    const float top = card.steps > 0 ? 14 : 0;
    const float height = top + 54 + (text.empty() ? 0 : 26) + (hints.empty() ? 0 : tips_height);
    // In the corner, because the arc of a shot rises through the middle.
    const ui::Rect rect{ui::theme::margin, ui::theme::margin, width, height};

    const ui::Canvas::Layer pop(
        canvas, {.scale = mix(0.9F, 1.0F, ui::ease_pop(age_s / 0.3F)), .pivot = rect.centre()});
    canvas.card(rect);
    if (card.passed) canvas.frame(rect, ui::theme::corner, 3, ui::theme::good);
    draw_progress(canvas, card, {rect.x + card_padding, rect.y + 13, width - 2 * card_padding, 5});
    const Vec2 title = rect.at(0.5F, 0) + Vec2{0, top + 27};
    canvas.text(card.title, title, title_style);
    canvas.text(text, title + Vec2{0, 31}, text_style);
    ui::draw_hints(canvas, hints, title + Vec2{0, 65}, ui::Align::centre);
}

}  // namespace recess::app
