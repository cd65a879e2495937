#include "app/online/lobby/invite_panel.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/online/marks.hpp"

namespace recess::app {

void InvitePanel::lay_out(ui::Rect body, float delta_s) {
    since_asked_s_ += delta_s;
    if (since_asked_s_ > 1) {
        since_asked_s_ = 0;
        const std::string before = std::exchange(invitation_, ask_()).code;
        copied_ &= invitation_.code == before;
    }
    ui::Form form(menu_, body);
    const ui::Button copy{copied_ ? "Copied! Send it to a friend" : "Copy invite", invitation_.code,
                          copied_ ? ui::Icon::tick : ui::Icon::copy, true};
    if (menu_.button(form.row(92), copy)) {
        input::Window::copy(invitation_.code);
        copied_ = true;
    }
    form.note(fmt::format("Your friend picks Online, then Join a friend, and pastes it.{}",
                          invitation_.password ? " The password is not in it." : ""),
              ui::theme::paper);
    draw_addresses(form);
    if (invitation_.hub) draw_listing(form);
    draw_advice(form);
    if (menu_.button(form.row(), {"Done"})) back();
}

void InvitePanel::draw_addresses(ui::Form& form) {
    constexpr float pitch = 22;
    constexpr std::size_t most_shown = 4;
    ui::Canvas& canvas = client_.canvas;
    const std::span shown =
        std::span(invitation_.addresses).first(std::min(invitation_.addresses.size(), most_shown));
    ui::Rect list = form.row(std::max(76.0F, 22 + pitch * static_cast<float>(shown.size())));
    const ui::Rect port = ui::cut_left(list, 150);
    draw_well(canvas, port);
    canvas.text("UDP port", port.centre() - Vec2{0, 19},
                {ui::Font::strong, 13, ui::theme::muted, ui::Align::centre});
    canvas.text(std::to_string(invitation_.port), port.centre() + Vec2{0, 10},
                {ui::Font::heading, 36, ui::theme::gold, ui::Align::centre});

    draw_well(canvas, list);
    if (shown.empty()) canvas.text("This machine is on no network.", list.from_left(18), {});
    Vec2 line = list.from_left(18) - Vec2{0, pitch * (static_cast<float>(shown.size()) - 1) / 2};
    for (const net::Address& address : shown) {
        const char* reach =
            address.is_loopback() ? "This machine" : (address.is_local() ? "Your network" : "Internet");
        canvas.text(reach, line, {.size = 13, .colour = ui::theme::muted});
        canvas.text(address.text(), line + Vec2{104, 0},
                    {.font = ui::Font::strong, .max_width = list.width - 134});
        line.y += pitch;
    }
}

void InvitePanel::draw_listing(ui::Form& form) const {
    const hub_api::Registration::Status& listing = *invitation_.hub;
    ui::Canvas& canvas = client_.canvas;
    const ui::Rect row = form.row(68);
    const bool open = listing.reachable == true;
    draw_well(canvas, row);
    canvas.disc(row.from_left(34), 20,
                listing.troubled ? ui::theme::bad : (open ? ui::theme::good : ui::theme::gold));
    canvas.icon(listing.troubled ? ui::Icon::cross : (open ? ui::Icon::tick : ui::Icon::waves),
                row.from_left(34), 22, ui::theme::ink);
    canvas.paragraph_around(listing.message, row.from_left(68), {.size = 15, .max_width = row.width - 84});
}

void InvitePanel::draw_advice(ui::Form& form) const {
    const std::uint16_t port = invitation_.port;
    ui::Canvas& canvas = client_.canvas;
    int number = 0;
    const auto step = [&](std::string_view words, const ui::Colour& colour = ui::theme::paper) {
        const ui::Rect row = form.row(44);
        const ui::TextStyle style{.size = 15, .colour = colour, .max_width = row.width - 50};
        canvas.disc(row.from_left(18), 15, ui::theme::slate);
        canvas.text(std::to_string(++number), row.from_left(18),
                    {ui::Font::heading, 19, ui::theme::gold, ui::Align::centre});
        canvas.paragraph_around(words, row.from_left(46), style);
    };

    form.heading("If a friend cannot get in");
    if (invitation_.hub && invitation_.hub->reachable == false) {
        step(fmt::format("They need your hub, {}, under Online, then Choose a hub.", invitation_.hub->name));
        step(invitation_.router
                 ? invitation_.router->message
                 : fmt::format("Or let UDP port {} in through your router and this machine's firewall.",
                               port));
        return;
    }
    step(fmt::format("Let UDP port {} in through this machine's firewall.", port));
    if (invitation_.lan_only) {
        step("This game is for your own network. For a friend elsewhere, host again for anyone online.");
    } else if (invitation_.router) {
        const bool failed = !invitation_.router->asking && !invitation_.router->outside;
        step(invitation_.router->message, failed ? ui::theme::gold : ui::theme::paper);
    } else {
        step(
            fmt::format("For a friend elsewhere, forward UDP port {} on your router to this machine and send "
                        "them the router's public address, or host again and let UPnP do it.",
                        port));
    }
    step(
        "Guest Wi-Fi and some providers let nobody in. Then list your game on a hub, or let your friend "
        "host.");
}

}  // namespace recess::app
