#pragma once

#include "app/online/session/session.hpp"
#include "app/panels/panel.hpp"
#include "view/portraits.hpp"

namespace recess::app {

/// Everybody in the room. Anyone may mute another; a host may also kick, ban, and let the banned back in.
class PlayersPanel final : public Panel {
public:
    PlayersPanel(Client& client, Session& session, int chosen_member = net::no_member);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void draw_member(const ui::Rect& row, const net::Member& member);
    void draw_ban(const ui::Rect& row, const net::Ban& ban);
    void member_actions(ui::Rect side, const net::Member& member);
    void host_does(const std::function<void(Hosting&)>& deed);

    Session& session_;
    view::Portraits portraits_;
    int chosen_member_;  ///< The choice stays with a person as others come and go.
    int chosen_row_ = 0;
};

}  // namespace recess::app
