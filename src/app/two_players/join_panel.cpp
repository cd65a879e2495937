#include "app/two_players/join_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/client/presentations.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "view/hud/badges.hpp"
#include "view/hud/control_lists.hpp"

namespace recess::app {
namespace {

std::string player_title(int seat) {
    return fmt::format("PLAYER {}", seat + 1);
}

void draw_joiner(ui::Canvas& canvas, const ui::Rect& row, int seat, std::string_view status, bool ready) {
    canvas.box(row, ui::theme::corner, ready ? view::badge_of(seat).deep : ui::theme::ink);
    if (!ready) canvas.frame(row, ui::theme::corner, 2, view::badge_of(seat).colour);
    canvas.icon(view::badge_of(seat).icon, row.from_left(38), 32, ui::theme::paper);
    canvas.text(player_title(seat), row.from_left(72) - Vec2{0, 12}, {ui::Font::heading, 26});
    canvas.text(status, row.from_left(72) + Vec2{0, 16}, {ui::Font::strong, 15});
    if (ready) canvas.icon(ui::Icon::tick, row.from_right(36), 26, ui::theme::paper);
}

}  // namespace

JoinPanel::JoinPanel(Client& client, const Rules& rules, MatchOptions options)
    : Panel(client, "TWO PLAYERS"), rules_(rules), options_(std::move(options)) {}

void JoinPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    draw_both_controls();
    ui::Form form(menu_, body);
    draw_joiner(client_.canvas, form.row(84), 0, "Keyboard and mouse", true);
    draw_joiner(client_.canvas, form.row(84), 1, pad_heard_ ? "Gamepad" : "Plug in a pad, and press a button",
                pad_heard_);
    const ui::Button start{"Start", pad_heard_ ? "Both are ready" : "Waiting for player 2", ui::Icon::play,
                           pad_heard_};
    if (menu_.button(form.row(96), start) && pad_heard_) {
        client_.settings.tutorial_offered = true;
        client_.screens.reset(std::make_unique<BotMatchScreen>(client_, rules_, options_, ReplayOptions{},
                                                               Rival::second_player));
    }
    // Last, so that the press that joins does not also start the match.
    pad_heard_ |= client_.devices.last_used() == input::Device::pad;
}

void JoinPanel::draw_both_controls() {
    constexpr Vec2 card = view::controls_card_size;
    constexpr float pitch = card.x + 20;
    ui::Canvas& canvas = client_.canvas;
    const Vec2 middle = beside().centre();
    const ui::Canvas::Layer fit(
        canvas, {.scale = std::min(beside().width / (2 * pitch + 40), 1.0F), .pivot = middle});
    for (const int seat : {0, 1}) {
        const Vec2 centre = middle + Vec2{pitch * (static_cast<float>(seat) - 0.5F), 24};
        canvas.title(player_title(seat), centre - Vec2{0, card.y / 2 + 36}, 40, view::badge_of(seat).colour);
        presentation_of(rules_).draw_card(
            canvas, centre, seat == 0 ? input::Device::desk : input::Device::pad, client_.settings.keymap);
    }
}

}  // namespace recess::app
