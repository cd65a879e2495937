#include "app/online/match/overlay.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "app/online/marks.hpp"

namespace recess::app {

void draw_speakers(ui::Canvas& canvas, const Session& session) {
    constexpr float height = 34;
    Vec2 corner{ui::theme::margin, canvas.bounds().height * 0.26F};
    for (const net::Member& member : session.lobby().members) {
        const std::optional<float> level = session.speech_of(member);
        if (!level) continue;
        const bool to_team = session.voice().audience() == net::Audience::team;
        const std::string_view own_label = to_team ? "You, to your team" : "You, to everybody";
        const std::string_view label = member.id == session.self().id ? own_label : member.name.view();
        const ui::TextStyle style{.font = ui::Font::strong, .colour = colours_of(member.team).pale};
        const ui::Rect pill{corner.x, corner.y, canvas.measure(label, style) + 54, height};
        canvas.card(pill, height / 2);
        draw_speaking_mark(canvas, pill.from_left(height / 2 + 1), 11, *level);
        canvas.text(label, pill.from_left(40), style);
        corner.y += height + 5;
    }
    if (!session.talking_in_vain()) return;
    constexpr std::string_view advice = "Your microphone is off. See Players, then Voice";
    constexpr ui::TextStyle advice_style{.font = ui::Font::strong, .colour = ui::theme::gold};
    const ui::Rect card{corner.x, corner.y, canvas.measure(advice, advice_style) + 54, height};
    canvas.card(card, height / 2);
    canvas.icon(ui::Icon::muted, card.from_left(height / 2 + 3), 20, ui::theme::gold);
    canvas.text(advice, card.from_left(40), advice_style);
}

void draw_trouble_banner(ui::Canvas& canvas, double silence_s) {
    constexpr float worrying_s = 0.8F;
    const auto silent_s = static_cast<float>(silence_s);
    if (silent_s < worrying_s) return;
    const ui::Canvas::Layer fade(canvas, {.opacity = ramp(worrying_s, worrying_s + 0.15F, silent_s)});
    const ui::Rect banner = ui::Rect::around(canvas.bounds().at(0.5F, 0) + Vec2{0, 170}, {440, 72});
    canvas.card(banner, 22, ui::theme::ink);
    canvas.frame(banner, 22, 3, ui::theme::gold);
    draw_spinner(canvas, banner.from_left(40), 17, silent_s);
    canvas.text("Connection trouble", banner.from_left(76) - Vec2{0, 12},
                {.font = ui::Font::heading, .size = 25});
    canvas.text(fmt::format("No word from the host for {:.0f} s. Still trying.", silent_s),
                banner.from_left(76) + Vec2{0, 15}, {.size = 14, .colour = ui::theme::muted});
}

void draw_forfeit_warning(ui::Canvas& canvas, double left_s) {
    constexpr Vec2 size{330, 72};
    const ui::Rect banner{canvas.bounds().right() - ui::theme::margin - size.x, ui::theme::margin, size.x,
                          size.y};
    const ui::Colour colour = left_s < 15 ? ui::theme::bad : ui::theme::gold;
    canvas.card(banner, 22, ui::theme::ink);
    canvas.frame(banner, 22, 3, colour);
    canvas.text(fmt::format("{:.0f}", std::ceil(std::max(left_s, 0.0))), banner.from_left(42),
                {ui::Font::heading, 38, colour, ui::Align::centre});
    canvas.text("A bot is playing for you", banner.from_left(80) - Vec2{0, 12},
                {.font = ui::Font::heading, .size = 21});
    canvas.text("At zero, you lose this match.", banner.from_left(80) + Vec2{0, 15},
                {.size = 14, .colour = ui::theme::muted});
}

void draw_status_bar(ui::Canvas& canvas, ui::Icon icon, std::string_view status,
                     std::span<const ui::Hint> hints) {
    constexpr ui::TextStyle style{.font = ui::Font::heading, .size = 20, .colour = ui::theme::gold};
    const float width = 50 + canvas.measure(status, style) + 26 + ui::hints_width(canvas, hints) + 22;
    const ui::Rect bar = ui::Rect::around(canvas.bounds().at(0.5F, 1) - Vec2{0, 40}, {width, 46});
    canvas.card(bar, 23);
    canvas.icon(icon, bar.from_left(28), 22, ui::theme::gold);
    canvas.text(status, bar.from_left(50), style);
    ui::draw_hints(canvas, hints, bar.from_right(22), ui::Align::right);
}

}  // namespace recess::app
