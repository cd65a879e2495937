#include "app/online/match/loading_view.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "app/online/lobby/backdrop.hpp"
#include "app/online/marks.hpp"

namespace recess::app {

void LoadingView::draw(const Session& session, float delta_s) {
    age_s_ += delta_s;
    ui::Canvas& canvas = client_.canvas;
    const ui::Rect window = canvas.bounds();
    const net::Lobby& lobby = session.lobby();
    const Stands stands = stands_in({40, -20, window.width - 80, window.height}, lobby);
    line_up_.draw(session, stands, delta_s);
    for (const Stand& stand : stands.seats) canvas.card(stand.plate, 17, plate_colour(session, stand));
    draw_line_up_labels(canvas, session, stands);
    if (stands.banners.size() == 2) {
        const Vec2 middle{window.centre().x, stands.banners.front().bottom() + 40};
        canvas.disc(middle, 44, ui::theme::paper);
        canvas.disc(middle, 39, ui::theme::ink);
        canvas.text("VS", middle, {ui::Font::heading, 38, ui::theme::gold, ui::Align::centre});
    }

    const auto behind = std::ranges::count_if(lobby.members, [&](const net::Member& member) {
        return member.team != net::no_team && !member.loaded && member.id != session.self().id;
    });
    const bool waiting = session.self().loaded && behind > 0;
    const Vec2 foot = window.at(0, 1) + Vec2{44, -40};
    canvas.text(bill_line(lobby.bill), foot, {.font = ui::Font::heading, .size = 28});
    const Vec2 spinner{window.right() - 58, foot.y};
    draw_spinner(canvas, spinner, 14, age_s_);
    canvas.text(waiting ? fmt::format("Waiting for {} more", behind) : "Loading the match",
                spinner - Vec2{28, 0}, {ui::Font::strong, 17, ui::theme::paper, ui::Align::right});
}

}  // namespace recess::app
