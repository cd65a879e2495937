#include "app/online/lobby/room_panel.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/online/lobby/chat_box.hpp"
#include "app/online/lobby/invite_panel.hpp"
#include "app/online/lobby/next_match_panel.hpp"
#include "app/online/lobby/players_panel.hpp"
#include "app/online/marks.hpp"
#include "app/online/session/flow.hpp"
#include "app/online/voice_panel.hpp"

namespace recess::app {
namespace {

/// Of the players, not counting a host, who has a button to start with in place of one to be ready.
std::string readiness(const net::Lobby& lobby) {
    const auto waited_for = [](const net::Member& member) {
        return member.team != net::no_team && !member.host;
    };
    const auto guests = std::ranges::count_if(lobby.members, waited_for);
    const auto ready = std::ranges::count_if(
        lobby.members, [&](const net::Member& member) { return waited_for(member) && member.ready; });
    if (guests == 0) return "Bots take the empty seats";
    return ready == guests ? "Everybody is ready" : fmt::format("{} of {} guests ready", ready, guests);
}

std::string what_starts_it(const net::Lobby& lobby) {
    if (lobby.min_players < 0) return "The host starts the match";
    return fmt::format("It starts when {} {} ready", lobby.min_players,
                       lobby.min_players == 1 ? "player is" : "players are");
}

}  // namespace

RoomPanel::RoomPanel(Client& client, Session& session)
    : Panel(client, std::string(session.lobby().server.view())), session_(session) {}

void RoomPanel::offer_to_leave() {
    const auto leave = [this] { leave_session(client_, session_); };
    const std::size_t others = session_.lobby().members.size() - 1;
    if (session_.leaving_loses()) {
        ask({"Leave a ranked match?", "It counts as a loss, and you cannot come back.", "Leave", leave});
    } else if (session_.hosting() == nullptr) {
        ask({"Leave this game?", "A bot takes your seat, and the others play on.", "Leave", leave});
    } else if (others == 0) {
        ask({"Close your game?", "Nobody else is here.", "Close", leave});
    } else {
        ask({"Close your game?",
             fmt::format("It runs on your machine, so it ends for {} too.",
                         others == 1 ? "your guest" : fmt::format("your {} guests", others)),
             "Close", leave});
    }
}

void RoomPanel::open_to_say(net::Audience audience) {
    audience_ = audience;
    only_to_say_ = wants_field_ = true;
}

void RoomPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    const ui::Rect bill_row = ui::cut_top(body, 44);
    lead_button(ui::cut_top(body, 88));
    tools(ui::cut_top(body, 62));
    chat(body);
    bill(bill_row);
    if (overlay() && !asking() && !menu_.typing() && client_.pressed(input::next_binding)) back();
    if (client_.settings.voice)
        hint(input::prompt(session_.talk_binding(), client_.menu_input.device), "Talk");
}

void RoomPanel::lead_button(const ui::Rect& rect) {
    const net::Lobby& lobby = session_.lobby();
    const net::Member& self = session_.self();
    if (lobby.phase != net::Phase::lobby) {
        if (menu_.button(rect, {"Resume", "The match goes on behind", ui::Icon::play, true})) back();
    } else if (lobby.booked) {
        menu_.button(rect, {"Match found",
                            fmt::format("{} of {} players are here", lobby.players(), lobby.min_players),
                            ui::Icon::people});
    } else if (Hosting* hosting = session_.hosting()) {
        if (menu_.button(rect, {"Start match", readiness(lobby), ui::Icon::play, true})) hosting->start();
    } else if (self.team == net::no_team) {
        if (menu_.button(rect, {"Take a seat", "You are watching", ui::Icon::play, true})) change_team();
    } else if (menu_.button(rect, {self.ready ? "Ready!" : "Ready up", what_starts_it(lobby), ui::Icon::tick,
                                   !self.ready})) {
        session_.link().set_ready(!self.ready);
    }
}

void RoomPanel::tools(const ui::Rect& row) {
    Hosting* hosting = session_.hosting();
    const bool may_move = !session_.lobby().booked;
    const std::size_t count = 3 + (may_move ? 2 : 0) + (hosting != nullptr ? 1 : 0);
    std::size_t index = 0;
    const auto tool = [&](std::string_view label, ui::Icon icon) {
        const ui::Rect rect = ui::column(row, index++, count);
        const bool pressed = menu_.tile(rect, label);
        client_.canvas.icon(icon, rect.at(0.5F, 0.38F), 24, ui::theme::paper);
        client_.canvas.text(label, rect.at(0.5F, 0.76F),
                            {.font = ui::Font::strong, .size = 12, .align = ui::Align::centre});
        return pressed;
    };

    ScreenStack& screens = client_.screens;
    if (hosting != nullptr && tool("Invite", ui::Icon::copy)) {
        screens.push(std::make_unique<InvitePanel>(client_, [hosting] { return hosting->invitation(); }));
    }
    const bool watching = session_.self().team == net::no_team;
    if (may_move && tool(watching ? "Play" : "Switch", watching ? ui::Icon::play : ui::Icon::replay))
        change_team();
    if (may_move && tool("Watch", ui::Icon::eye)) session_.link().choose_team(net::no_team);
    if (tool("Players", ui::Icon::people)) screens.push(std::make_unique<PlayersPanel>(client_, session_));
    if (tool("Voice", client_.settings.voice ? ui::Icon::microphone : ui::Icon::muted)) {
        screens.push(std::make_unique<VoicePanel>(client_, &session_.voice().own()));
    }
    if (tool("Leave", ui::Icon::cross)) offer_to_leave();
}

void RoomPanel::chat(ui::Rect area) {
    ui::Rect entry = ui::cut_bottom(area, 44);
    const ui::Rect to = ui::cut_left(entry, 62);
    const ui::Rect send = ui::cut_right(entry, 44);
    draw_well(client_.canvas, area);
    draw_chat(client_.canvas, {area.x + 2, area.y + 6, area.width - 4, area.height - 16}, session_);

    const bool team = audience_ == net::Audience::team;
    const int field = menu_.count();
    if (std::exchange(wants_field_, false)) {
        menu_.focus(field);
        raise_keyboard();
    }
    menu_.text_field(entry, team ? "Say to your team" : "Say something", draft_, net::max_chat_bytes);
    const bool submitted = entered();
    if (!menu_.typing() && client_.menu_input.device == input::Device::desk &&
        client_.pressed(input::chat_binding)) {
        menu_.focus(field);
    }
    if (menu_.tile(send, "Send") || submitted) send_chat(session_, draft_, audience_);
    if (submitted && only_to_say_) back();
    client_.canvas.icon(ui::Icon::right, send.centre(), 18, ui::theme::paper);
    if (menu_.tile(to, "Audience", team ? colours_of(session_.self().team).bright : ui::theme::slate)) {
        audience_ = team ? net::Audience::all : net::Audience::team;
    }
    client_.canvas.text(team ? "Team" : "All", to.centre(),
                        {.font = ui::Font::heading, .size = 18, .align = ui::Align::centre});
}

void RoomPanel::bill(const ui::Rect& row) {
    ui::Canvas& canvas = client_.canvas;
    Hosting* hosting = session_.hosting();
    const bool in_lobby = session_.lobby().phase == net::Phase::lobby;
    const std::string_view deed = hosting == nullptr ? "" : (in_lobby ? "Change" : "End match");
    if (hosting == nullptr) {
        draw_well(canvas, row);
    } else if (menu_.tile(row, deed, ui::faded(ui::theme::ink, 0.55F))) {
        if (in_lobby) {
            client_.screens.push(std::make_unique<NextMatchPanel>(client_, session_));
        } else {
            ask({"End the match?", "Everybody goes back to the lobby.", "End it",
                 [hosting] { hosting->stop(); }});
        }
    }
    const float taken =
        canvas.text(deed, row.from_right(16), {ui::Font::strong, 14, ui::theme::gold, ui::Align::right});
    canvas.text(bill_line(session_.lobby().bill), row.from_left(16),
                {.font = ui::Font::heading, .size = 21, .max_width = row.width - taken - 40});
}

/// To the next team that will have the player.
void RoomPanel::change_team() {
    const net::Lobby& lobby = session_.lobby();
    const net::Member& self = session_.self();
    const int teams = static_cast<int>(lobby.team_seats.size());
    for (int step = 1; step <= teams; ++step) {
        const int team = (self.team + step) % teams;
        if (team != self.team && lobby.may_join(self, team)) return session_.link().choose_team(team);
    }
    client_.notify(self.team == net::no_team ? "Every seat is taken"
                                             : "The teams would be uneven, or there is no seat");
}

}  // namespace recess::app
