#pragma once

#include <memory>

#include "app/online/lobby/line_up.hpp"
#include "app/online/lobby/room_panel.hpp"

namespace recess::app {

/// Where players gather between matches: the room's panel, with the teams lined up beside it.
class LobbyScreen final : public RoomPanel {
public:
    LobbyScreen(Client& client, std::shared_ptr<Session> session);

    bool overlay() const override { return false; }
    void run_behind(float delta_s) override;
    void keep_up(float delta_s) override;

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void back() override { offer_to_leave(); }
    Stands draw_players(float delta_s);
    void choose_stand(const Stand& stand);
    void draw_spectators();

    std::shared_ptr<Session> kept_;
    LineUp line_up_;
};

}  // namespace recess::app
