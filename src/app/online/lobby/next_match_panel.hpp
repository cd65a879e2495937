#pragma once

#include "app/online/session/session.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// Where a host changes what is played next, with everybody staying in the lobby.
class NextMatchPanel final : public Panel {
public:
    NextMatchPanel(Client& client, Session& session) : Panel(client, "NEXT MATCH"), session_(session) {}

private:
    void lay_out(ui::Rect body, float delta_s) override;

    Session& session_;
};

}  // namespace recess::app
