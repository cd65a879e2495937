#pragma once

#include <memory>

#include "app/online/session/session.hpp"

namespace recess::app {

/// Replaces every screen with the one for where the session has got to: its lobby, its match or its end.
void show_session(Client& client, const std::shared_ptr<Session>& session);

/// For the `keep_up` of a lobby's or a match's screen. `shown` is its match, or null in the lobby.
void follow_session(Client& client, const std::shared_ptr<Session>& session, const net::OnlineMatch* shown,
                    float delta_s);

/// For a player who chooses to go: to the online menu, or to the verdict on a match of Quick Play.
void leave_session(Client& client, const Session& session);

/// Replaces every screen with the online menu, which ends any session.
void show_online_menu(Client& client);

}  // namespace recess::app
