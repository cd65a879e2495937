#include "app/online/session/flow.hpp"

#include "app/front/front.hpp"
#include "app/hub/quick_play/quick_play.hpp"
#include "app/online/joining_panel.hpp"
#include "app/online/lobby/lobby_screen.hpp"
#include "app/online/match/online_match_screen.hpp"
#include "app/online/online_menu.hpp"

namespace recess::app {

void show_session(Client& client, const std::shared_ptr<Session>& session) {
    const net::Reason reason = session->ending().value_or(net::Ending{}).reason;
    if (reason == net::Reason::match_over || reason == net::Reason::forfeited) {
        if (reason == net::Reason::forfeited) client.notify(net::explain(reason));
        show_verdict(client, /*walked_out=*/reason == net::Reason::forfeited);
    } else if (session->ending() || session->link().self() == nullptr) {
        show_online_menu(client);
        client.screens.push(std::make_unique<JoiningPanel>(client, session));
    } else if (session->link().match()) {
        client.screens.reset(std::make_unique<OnlineMatchScreen>(client, session));
    } else {
        client.screens.reset(std::make_unique<LobbyScreen>(client, session));
    }
}

void follow_session(Client& client, const std::shared_ptr<Session>& session, const net::OnlineMatch* shown,
                    float delta_s) {
    session->update(delta_s);
    if (session->ending() || session->link().match().get() != shown) show_session(client, session);
}

void leave_session(Client& client, const Session& session) {
    if (!session.lobby().booked) return show_online_menu(client);
    show_verdict(client, /*walked_out=*/session.lobby().phase != net::Phase::results);
}

void show_online_menu(Client& client) {
    show_at_corner(client, view::Corner::clubhouse, std::make_unique<OnlineMenu>(client));
}

}  // namespace recess::app
