#pragma once

#include <string>

#include "app/online/session/session.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// All that a player can do in a room, in its lobby or over its match: start, chat, change sides, leave.
class RoomPanel : public Panel {
public:
    RoomPanel(Client& client, Session& session);

    /// Leaves, after asking if that would end the others' game or the player's own match.
    void offer_to_leave();
    /// It opens with a pad's keyboard up, and closes once the line has been said.
    void open_to_say(net::Audience audience);

protected:
    void lay_out(ui::Rect body, float delta_s) override;

    Session& session_;

private:
    void lead_button(const ui::Rect& rect);
    void tools(const ui::Rect& row);
    void chat(ui::Rect area);
    void bill(const ui::Rect& row);
    void change_team();

    std::string draft_;
    net::Audience audience_ = net::Audience::all;
    bool only_to_say_ = false;
    bool wants_field_ = false;
};

}  // namespace recess::app
