#include "app/online/marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "catalog/catalog.hpp"
#include "gfx/people/stock.hpp"

namespace recess::app {
namespace {

const GameInfo* game_of(const net::Bill& bill) {
    for (const Rules* rules : catalog::games()) {
        if (rules->info().name == bill.game.view()) return &rules->info();
    }
    return nullptr;
}

char capital(char letter) {
    return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

}  // namespace

TeamColours colours_of(int team) {
    if (team == net::no_team) return {ui::theme::slate, ui::theme::ink, ui::theme::muted};
    // There are two kits, so the other sides of a race go by colour alone.
    constexpr std::array others{ui::rgb(0x2FB463), ui::rgb(0xF06FB0), ui::rgb(0xA577F0),
                                ui::rgb(0x22B8BC), ui::rgb(0xE0BC1E), ui::rgb(0x74809E)};
    if (team >= 2) {
        const ui::Colour colour = others.at(static_cast<std::size_t>(team - 2) % others.size());
        return {colour, glm::mix(colour, ui::theme::ink, 0.45F), glm::mix(colour, ui::theme::paper, 0.4F)};
    }
    const gfx::Kit kit = gfx::stock_kit(team);
    return {ui::rgb(kit.top), ui::rgb(kit.dark), glm::mix(ui::rgb(kit.top), ui::theme::paper, 0.4F)};
}

std::string team_name(const net::Bill& bill, int team) {
    if (team == net::no_team) return "Watching";
    const GameInfo* game = game_of(bill);
    if (game != nullptr && team < std::ssize(game->team_names)) return std::string(game->team_names[team]);
    return fmt::format("Team {}", team + 1);
}

std::string_view game_title(const net::Bill& bill) {
    const GameInfo* game = game_of(bill);
    return game != nullptr ? game->title : bill.game.view();
}

std::string bill_line(const net::Bill& bill) {
    std::string line(game_title(bill));
    for (const std::string_view part : {bill.mode.view(), bill.map.view()}) {
        if (!part.empty()) line += fmt::format(" · {}", part);
    }
    return line;
}

std::string as_sentence(std::string_view message) {
    std::string sentence(message);
    if (sentence.empty()) return sentence;
    sentence.front() = capital(sentence.front());
    if (sentence.back() != '.') sentence += '.';
    return sentence;
}

std::string capitals(std::string_view text) {
    std::string shouted(text);
    std::ranges::transform(shouted, shouted.begin(), capital);
    return shouted;
}

void draw_ping_bars(ui::Canvas& canvas, Vec2 centre, int ping_ms) {
    constexpr std::array limits_ms{100'000, 200, 120, 60};
    const ui::Colour colour = ping_ms <= limits_ms[2]
                                  ? ui::theme::good
                                  : (ping_ms <= limits_ms[1] ? ui::theme::gold : ui::theme::bad);
    Vec2 foot = canvas.snap(centre) + Vec2{-9, 7};
    float height = 5;
    for (const int limit_ms : limits_ms) {
        canvas.box({foot.x, foot.y - height, 3, height}, 1,
                   ping_ms <= limit_ms ? colour : ui::faded(ui::theme::paper, 0.2F));
        foot.x += 5;
        height += 3;
    }
}

void draw_speaking_mark(ui::Canvas& canvas, Vec2 centre, float radius, float level) {
    canvas.disc(centre, radius * (1.15F + 0.4F * level), ui::faded(ui::theme::good, 0.4F));
    canvas.disc(centre, radius, ui::theme::good);
    canvas.icon(ui::Icon::microphone, centre, radius * 1.3F, ui::theme::ink);
}

void draw_spinner(ui::Canvas& canvas, Vec2 centre, float radius, float age_s) {
    const float head = 6 * age_s;
    canvas.arc(centre, radius, 0, 2 * pi, radius / 3.5F, ui::faded(ui::theme::paper, 0.15F));
    canvas.arc(centre, radius, head, head + 1.8F, radius / 3.5F, ui::theme::gold);
}

void draw_well(ui::Canvas& canvas, const ui::Rect& rect) {
    canvas.box(rect, 16, ui::faded(ui::theme::ink, 0.55F));
}

}  // namespace recess::app
