#include "games/orbit/view/hud/commentary.hpp"

#include <fmt/core.h>

#include <array>
#include <string>

#include "ui/ease.hpp"

namespace recess::orbit {
namespace {

constexpr float feed_life_s = 6;
constexpr std::size_t feed_rows = 4;

struct Phrase {
    std::string_view words;
    ui::Colour colour = ui::theme::muted;
    ui::Font font = ui::Font::body;

    ui::TextStyle style() const { return {.font = font, .size = 14, .colour = colour, .max_width = 110}; }
};

std::array<Phrase, 3> sentence_of(const Readings& now, const Loss& loss) {
    const auto named = [&](int ship, std::string_view you) {
        if (now.is_player(ship)) return Phrase{you, ui::theme::gold, ui::Font::strong};
        return Phrase{pilot_name(now.roster, ship), glm::mix(now.colour_of(ship), ui::theme::paper, 0.45F),
                      ui::Font::strong};
    };
    if (loss.attacker != nobody)
        return {named(loss.attacker, "You"),
                {loss.crashed ? "forced down" : "shot down"},
                named(loss.ship, "you")};
    if (loss.body == nobody) return {named(loss.ship, "You"), {"had a"}, {"collision"}};
    return {named(loss.ship, "You"),
            {"flew into"},
            {now.setup.system.bodies[loss.body].name.view(), ui::theme::paper}};
}

void draw_loss(ui::Canvas& canvas, const Readings& now, const Loss& loss, Vec2 top_right) {
    constexpr float height = 30;
    constexpr float space = 5;
    const std::array<Phrase, 3> sentence = sentence_of(now, loss);
    float width = height + 12;
    for (const Phrase& phrase : sentence) width += canvas.measure(phrase.words, phrase.style()) + space;
    const ui::Rect pill{top_right.x - width, top_right.y, width, height};
    canvas.box(pill, height / 2, ui::theme::card);
    if (now.is_player(loss.attacker) || now.is_player(loss.ship))
        canvas.frame(pill, height / 2, 1.5F, ui::theme::gold);
    const bool credited = loss.attacker != nobody;
    canvas.disc(pill.from_left(height / 2), 11, now.colour_of(credited ? loss.attacker : loss.ship));
    canvas.icon(credited ? ui::Icon::star : ui::Icon::flame, pill.from_left(height / 2), 13, ui::theme::ink);
    Vec2 pen = pill.from_left(height + 3);
    for (const Phrase& phrase : sentence) pen.x += canvas.text(phrase.words, pen, phrase.style()) + space;
}

}  // namespace

void Commentary::update(const Readings& now, std::span<const Event> events, float delta_s) {
    banners_.advance(delta_s);
    float row = 0;
    for (Entry& entry : feed_) {
        entry.age_s += delta_s;
        entry.row = ui::follow(entry.row, row++, 0.05F, delta_s);
    }
    std::erase_if(feed_, [](const Entry& entry) { return entry.age_s > feed_life_s; });
    for (const Event& event : events) {
        if (const std::optional<Loss> loss = loss_in(event)) report(now, *loss);
        if (const auto* wave = std::get_if<WaveStart>(&event)) {
            banners_.show({.title = fmt::format("WAVE {}", wave->number),
                           .colour = ui::theme::bad,
                           .caption = fmt::format("{} raiders", wave->raiders),
                           .life_s = 2,
                           .size = 54});
        } else if (std::holds_alternative<WaveCleared>(event)) {
            banners_.show({.title = "WAVE CLEARED!",
                           .colour = ui::theme::blue,
                           .caption = "Hull mended, and a spare ship",
                           .life_s = 2.5F,
                           .size = 54});
        }
    }
}

void Commentary::report(const Readings& now, const Loss& loss) {
    feed_.insert(feed_.begin(), {loss});
    if (feed_.size() > feed_rows) feed_.pop_back();
    if (loss.ship == now.pilot) streak_ = 0;
    if (!now.is_player(loss.attacker)) return;
    const std::string_view deed = loss.crashed ? "DRIVEN IN!" : "GOT ONE!";
    banners_.show({.title = ++streak_ > 2 ? fmt::format("{} IN A ROW!", streak_) : std::string(deed),
                   .caption = fmt::format("{}  +1", pilot_name(now.roster, loss.ship)),
                   .size = 42,
                   .rank = view::Banner::Rank::personal});
}

void Commentary::draw(ui::Canvas& canvas, const Readings& now) const {
    constexpr float pitch = 36;
    const ui::Rect bounds = canvas.bounds();
    // Under the score on a narrow window, and under a lesson's key to skip.
    const bool crowded = bounds.width < 1200 || now.setup.mode == Mode::practice;
    const Vec2 corner{bounds.right() - ui::theme::margin, crowded ? 84 : ui::theme::margin};
    for (const Entry& entry : feed_) {
        const Vec2 slide{50 * (1 - ui::ease_out(entry.age_s / 0.3F)), entry.row * pitch};
        const ui::Canvas::Layer layer(canvas, {ui::presence(entry.age_s, feed_life_s), slide});
        draw_loss(canvas, now, entry.loss, corner);
    }
    banners_.draw(canvas, bounds.at(0.5F, 0) + Vec2{0, 130});
}

}  // namespace recess::orbit
