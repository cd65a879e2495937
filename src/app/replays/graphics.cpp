#include "app/replays/graphics.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>

#include "core/text.hpp"
#include "ui/ease.hpp"
#include "view/hud/badges.hpp"
#include "view/seat_colors.hpp"

namespace recess::app {
namespace {

constexpr float letterbox_height = 46;
constexpr float slope = 0.22F;  ///< How far everything slants to the right for each unit of height.

void draw_slab(ui::Canvas& canvas, const ui::Rect& rect, const ui::Paint& paint) {
    const Vec2 slant{rect.height * slope / 2, 0};
    canvas.polygon(std::array{rect.at(0, 0) + slant, rect.at(1, 0) + slant, rect.at(1, 1) - slant,
                              rect.at(0, 1) - slant},
                   paint);
}

const Seat* subject_of(const replay::Marker& moment, const Roster& roster) {
    const bool seated = moment.subject >= 0 && moment.subject < std::ssize(roster.seats);
    return seated ? &roster.seats[moment.subject] : nullptr;
}

/// The first `count` bytes of `text` in capitals.
std::string capitalised(std::string text, std::size_t count = std::string::npos) {
    for (std::size_t i = 0; i < std::min(count, text.size()); ++i) {
        text[i] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[i])));
    }
    return text;
}

ui::Effect sweep_in(float age_s) {
    const float arrived = ui::ease_out(age_s / 0.3F);
    return {.opacity = arrived, .offset = {(arrived - 1) * 120, 0}};
}

}  // namespace

std::string clock_text(double seconds) {
    const auto whole = static_cast<std::int64_t>(std::clamp(seconds, 0.0, 1e12));
    return fmt::format("{}:{:02}", whole / 60, whole % 60);
}

std::string race_time_text(int ms) {
    return fmt::format("{}:{:02}.{:02}", ms / 60'000, ms / 1000 % 60, ms / 10 % 100);
}

std::string moment_text(const replay::Marker& moment, const Roster& roster) {
    const Seat* seat = subject_of(moment, roster);
    const std::string deed = capitalised(printable(moment.name), 1);
    return seat == nullptr ? deed : fmt::format("{} by {}", deed, printable(seat->name.view()));
}

ui::Colour moment_colour(const replay::Marker& moment, const Roster& roster) {
    const Seat* seat = subject_of(moment, roster);
    return seat == nullptr ? ui::theme::gold : team_colour(seat->team);
}

ui::Colour team_colour(int team) {
    if (team == 0 || team == 1) return view::badge_of(team).colour;
    return ui::rgb(view::seat_colors[static_cast<std::size_t>(team) % view::seat_colors.size()]);
}

void draw_wipe(ui::Canvas& canvas, float share) {
    struct Stripe {
        ui::Paint paint;
        float margin;  ///< How far it runs ahead of the last one and behind it, as a share of the window.
    };
    constexpr std::array<Stripe, 4> stripes{{{ui::theme::gold, 0.26F},
                                             {ui::theme::orange, 0.2F},
                                             {ui::theme::paper, 0.035F},
                                             {{ui::theme::blue, ui::theme::navy}, 0}}};
    const ui::Rect window = canvas.bounds().grown(2);
    const float covering = 1.15F * window.width + window.height * slope;
    // It rushes in, hangs for long enough to be read, and rushes out.
    const float signed_share = 2 * share - 1;
    const float travel = covering + window.width * stripes[0].margin;
    const Vec2 centre = window.centre() + Vec2{travel * signed_share * std::abs(signed_share), 0};
    for (const Stripe& stripe : stripes) {
        const float width = covering + 2 * stripe.margin * window.width;
        draw_slab(canvas, ui::Rect::around(centre, {width, window.height}), stripe.paint);
    }
    canvas.title("RECESS", centre, 150, ui::theme::orange);
}

void draw_bars(ui::Canvas& canvas) {
    const ui::Rect window = canvas.bounds();
    canvas.box({0, 0, window.width, letterbox_height}, 0, ui::theme::ink);
    canvas.box({0, window.height - letterbox_height, window.width, letterbox_height + 1}, 0, ui::theme::ink);
}

void draw_badge(ui::Canvas& canvas, std::string_view word, float age_s) {
    constexpr ui::TextStyle style{
        .font = ui::Font::heading, .size = 32, .colour = ui::theme::ink, .tracking = 1.5F};
    const ui::Canvas::Layer slide(canvas, sweep_in(age_s - 0.1F));
    const ui::Rect plate{40, 22, canvas.measure(word, style) + 88, 50};
    draw_slab(canvas, plate.moved({5, 5}), ui::theme::orange);
    draw_slab(canvas, plate, ui::theme::paper);
    canvas.icon(ui::Icon::replay, plate.from_left(34), 27, ui::theme::bad);
    canvas.text(word, plate.from_left(60), style);
}

void draw_caption(ui::Canvas& canvas, const replay::Marker& moment, const Roster& roster, float age_s) {
    const Seat* seat = subject_of(moment, roster);
    draw_caption(canvas, moment.name, seat == nullptr ? "" : seat->name.view(), moment_colour(moment, roster),
                 age_s);
}

void draw_caption(ui::Canvas& canvas, std::string_view words, std::string_view doer, const ui::Colour& colour,
                  float age_s) {
    constexpr ui::TextStyle deed_style{
        .font = ui::Font::heading, .size = 36, .tracking = 1, .max_width = 520};
    constexpr ui::TextStyle name_style{
        .font = ui::Font::heading, .size = 28, .colour = ui::theme::ink, .max_width = 260};
    const std::string deed = capitalised(printable(words));
    const ui::Rect plate{40, canvas.bounds().height - letterbox_height - 34,
                         canvas.measure(canvas.fit(deed, deed_style), deed_style) + 52, 56};
    if (!doer.empty()) {
        const std::string name = canvas.fit(printable(doer), name_style);
        const ui::Canvas::Layer slide(canvas, sweep_in(age_s - 0.35F));
        const ui::Rect tab{plate.right() - 2, plate.y + 6, canvas.measure(name, name_style) + 46, 44};
        draw_slab(canvas, tab, ui::theme::paper);
        canvas.text(name, tab.from_left(23), name_style);
    }
    const ui::Canvas::Layer slide(canvas, sweep_in(age_s - 0.2F));
    draw_slab(canvas, plate, colour);
    canvas.text(deed, plate.from_left(26), deed_style);
}

void draw_bar_hints(ui::Canvas& canvas, std::span<const ui::Hint> hints) {
    ui::draw_hints(canvas, hints, canvas.bounds().at(1, 1) - Vec2{40, letterbox_height / 2},
                   ui::Align::right);
}

void draw_bar_progress(ui::Canvas& canvas, float share) {
    const ui::Rect window = canvas.bounds();
    canvas.box({0, window.height - letterbox_height - 4, window.width * share, 5}, 0, ui::theme::gold);
}

}  // namespace recess::app
