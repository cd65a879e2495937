#pragma once

#include <memory>
#include <optional>

#include "app/online/session/lookup.hpp"
#include "app/online/session/session.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// The way in to a server. If the player is refused, or a visit ends, it says why and offers what may help.
class JoiningPanel final : public Panel {
public:
    JoiningPanel(Client& client, Visit visit);
    /// For one that is still connecting, or has ended. A lost connection is tried again for as long as the
    /// seat is kept.
    JoiningPanel(Client& client, std::shared_ptr<Session> session);
    JoiningPanel(Client& client, Visit visit, const net::Ending& ending);

private:
    void lay_out(ui::Rect body, float delta_s) override;
    void try_to_join();
    void ask_the_way_again();
    void advance(float delta_s);
    void fail(const net::Ending& ending);
    void draw_progress(ui::Rect body);
    void offer_remedies(ui::Rect body);

    Visit visit_;
    std::optional<Lookup> lookup_;
    std::shared_ptr<Session> session_;
    std::optional<net::Ending> failure_;
    bool hosted_ = false;
    bool reconnecting_ = false;
    float waited_s_ = 0;
};

}  // namespace recess::app
