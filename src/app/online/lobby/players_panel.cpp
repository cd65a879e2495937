#include "app/online/lobby/players_panel.hpp"

#include <fmt/core.h>

#include "app/online/marks.hpp"
#include "core/error.hpp"

namespace recess::app {

PlayersPanel::PlayersPanel(Client& client, Session& session, int chosen_member)
    : Panel(client, "PLAYERS", Width::wide), session_(session), chosen_member_(chosen_member) {}

void PlayersPanel::lay_out(ui::Rect body, float /*delta_s*/) {
    const net::Lobby& lobby = session_.lobby();
    const std::vector<net::Ban> bans =
        session_.hosting() ? session_.hosting()->bans() : std::vector<net::Ban>{};
    const int members = static_cast<int>(lobby.members.size());
    if (const net::Member* kept = lobby.find(chosen_member_))
        chosen_row_ = static_cast<int>(kept - lobby.members.begin());

    ui::Rect side = ui::cut_right(body, 170);
    menu_.list(body, members + static_cast<int>(bans.size()), 60, chosen_row_,
               [&](int row, const ui::Rect& rect) {
                   if (row < members) return draw_member(rect, lobby.members[row]);
                   draw_ban(rect, bans[row - members]);
               });
    chosen_member_ = chosen_row_ < members ? lobby.members[chosen_row_].id : net::no_member;
    if (chosen_row_ < members) {
        member_actions(side, lobby.members[chosen_row_]);
    } else if (menu_.button(ui::cut_top(side), {"Lift ban"})) {
        host_does(
            [&](Hosting& hosting) { hosting.lift_ban(static_cast<std::size_t>(chosen_row_ - members)); });
    }
}

void PlayersPanel::draw_member(const ui::Rect& row, const net::Member& member) {
    ui::Canvas& canvas = client_.canvas;
    const TeamColours colours = colours_of(member.team);
    const ui::Rect face{row.x + 6, row.y + 6, 48, 48};
    canvas.box(face, 10, {colours.pale, colours.bright});
    portraits_.draw_face(canvas, face, member.look, std::max(member.team, 0), 10);

    const Vec2 name = row.from_left(68) - Vec2{0, 10};
    const float written = canvas.text(member.name.view(), name,
                                      {.font = ui::Font::heading, .size = 22, .max_width = row.width - 240});
    if (member.host) canvas.icon(ui::Icon::crown, name + Vec2{written + 16, 0}, 17, ui::theme::gold);
    const bool ready = member.ready && member.team != net::no_team;
    canvas.text(fmt::format("{}{}{}", team_name(session_.lobby().bill, member.team), ready ? " · Ready" : "",
                            member.id == session_.self().id ? " · You" : ""),
                name + Vec2{0, 22}, {.size = 13, .colour = colours.pale});

    if (session_.muted(member)) canvas.icon(ui::Icon::muted, row.from_right(126), 24, ui::theme::gold);
    if (const auto level = session_.speech_of(member))
        draw_speaking_mark(canvas, row.from_right(126), 13, *level);
    draw_ping_bars(canvas, row.from_right(84), member.ping_ms);
    canvas.text(fmt::format("{} ms", member.ping_ms), row.from_right(68), {.size = 14, .max_width = 62});
}

void PlayersPanel::draw_ban(const ui::Rect& row, const net::Ban& ban) {
    client_.canvas.icon(ui::Icon::cross, row.from_left(30), 22, ui::theme::bad);
    client_.canvas.text(
        fmt::format("{} is banned", ban.name), row.from_left(68),
        {.font = ui::Font::strong, .size = 17, .colour = ui::theme::muted, .max_width = row.width - 84});
}

void PlayersPanel::member_actions(ui::Rect side, const net::Member& member) {
    const ui::TextStyle small_print{.size = 13, .colour = ui::theme::muted, .max_width = side.width - 8};
    if (member.id == session_.self().id) {
        client_.canvas.paragraph(session_.hosting() ? "Pick another player to mute, kick or ban them."
                                                    : "Pick another player to mute them.",
                                 side.at(0, 0) + Vec2{6, 8}, small_print);
        return;
    }
    const bool muted = session_.muted(member);
    if (menu_.button(ui::cut_top(side), {muted ? "Unmute" : "Mute"})) session_.set_muted(member, !muted);
    if (session_.hosting() != nullptr) {
        const int id = member.id;
        const std::string_view name = member.name.view();
        if (menu_.button(ui::cut_top(side), {"Kick"})) {
            ask({fmt::format("Kick {}?", name), "They may join again.", "Kick",
                 [this, id] { host_does([id](Hosting& hosting) { hosting.kick(id); }); }});
        }
        if (menu_.button(ui::cut_top(side), {"Ban"})) {
            ask({fmt::format("Ban {}?", name),
                 "They, and anybody at their address, stay out until you lift the ban.", "Ban",
                 [this, id] { host_does([id](Hosting& hosting) { hosting.ban(id); }); }});
        }
    }
    client_.canvas.paragraph("A mute hides their voice and their chat, from you alone.",
                             side.at(0, 0) + Vec2{6, 0}, small_print);
}

/// The list of bans may fail to save.
void PlayersPanel::host_does(const std::function<void(Hosting&)>& deed) {
    try {
        deed(*session_.hosting());
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

}  // namespace recess::app
