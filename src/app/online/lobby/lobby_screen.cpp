#include "app/online/lobby/lobby_screen.hpp"

#include <fmt/format.h>

#include <utility>
#include <vector>

#include "app/online/lobby/backdrop.hpp"
#include "app/online/lobby/players_panel.hpp"
#include "app/online/marks.hpp"
#include "app/online/session/flow.hpp"

namespace recess::app {

LobbyScreen::LobbyScreen(Client& client, std::shared_ptr<Session> session)
    : RoomPanel(client, *session), kept_(std::move(session)), line_up_(client) {}

void LobbyScreen::run_behind(float delta_s) {
    const Stands stands = draw_players(delta_s);
    for (const Stand& stand : stands.seats)
        client_.canvas.card(stand.plate, 17, plate_colour(session_, stand));
    draw_line_up_labels(client_.canvas, session_, stands);
}

void LobbyScreen::keep_up(float delta_s) {
    follow_session(client_, kept_, nullptr, delta_s);
}

void LobbyScreen::lay_out(ui::Rect body, float delta_s) {
    RoomPanel::lay_out(body, delta_s);
    const Stands stands = draw_players(delta_s);
    for (const Stand& stand : stands.seats) {
        const std::string label = stand.member != nullptr
                                      ? std::string(stand.member->name.view())
                                      : fmt::format("Join {}", team_name(session_.lobby().bill, stand.team));
        if (menu_.tile(stand.plate, label, plate_colour(session_, stand))) choose_stand(stand);
    }
    draw_line_up_labels(client_.canvas, session_, stands);
    draw_spectators();
}

Stands LobbyScreen::draw_players(float delta_s) {
    const ui::Rect room = beside();
    Stands stands = stands_in({room.x + 4, room.y, room.width - 24, room.height}, session_.lobby());
    line_up_.draw(session_, stands, delta_s);
    return stands;
}

void LobbyScreen::choose_stand(const Stand& stand) {
    if (stand.member != nullptr) {
        client_.screens.push(std::make_unique<PlayersPanel>(client_, session_, stand.member->id));
    } else if (session_.lobby().booked || session_.lobby().may_join(session_.self(), stand.team)) {
        session_.link().choose_team(stand.team);
    } else {
        client_.notify("That would make the teams uneven");
    }
}

void LobbyScreen::draw_spectators() {
    std::vector<std::string_view> names;
    for (const net::Member& member : session_.lobby().members) {
        if (member.team == net::no_team) names.push_back(member.name.view());
    }
    if (names.empty()) return;
    const ui::Rect room = beside();
    const Vec2 start = room.at(0, 1) + Vec2{24, -42};
    client_.canvas.icon(ui::Icon::eye, start, 22, ui::theme::muted);
    client_.canvas.text(fmt::format("Watching: {}", fmt::join(names, ", ")), start + Vec2{20, 0},
                        {.font = ui::Font::strong, .colour = ui::theme::muted, .max_width = room.width - 70});
}

}  // namespace recess::app
