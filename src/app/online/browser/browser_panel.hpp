#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/online/browser/directory.hpp"
#include "app/online/session/session.hpp"
#include "app/panels/panel.hpp"

namespace recess::app {

/// The list of servers.
class BrowserPanel : public Panel {
public:
    /// `visit` has all but the address.
    explicit BrowserPanel(Client& client, Visit visit = {});

    void keep_up(float delta_s) override;

protected:
    virtual std::vector<Listing> find_servers();
    /// Null without a hub.
    virtual std::shared_ptr<const HubServers::News> hub_news() const;

private:
    void lay_out(ui::Rect body, float delta_s) override;
    const Listing* lay_out_table(const ui::Rect& table, const std::vector<Listing>& shown, bool any_hidden);
    void rearrange(float delta_s);
    void draw_hub_status(const ui::Rect& line);
    void lay_out_actions(ui::Rect side, const Listing* chosen);
    void draw_nothing_found(const ui::Rect& table, bool any_hidden);
    Favourites load_favourites();
    void toggle_star(const Listing& listing);
    void join(const Listing& listing, bool watch);

    Visit visit_;
    std::optional<ServerDirectory> directory_;  ///< Empty if there is no socket to search with.
    ServerFilter filter_;
    ServerOrder order_;
    std::vector<Listing> found_;
    std::vector<Listing> shown_;
    float shown_for_s_ = 0;       ///< How much longer they will do.
    std::string chosen_address_;  ///< The choice stays with its server as the rows move.
    bool was_covered_ = false;
    float searched_s_ = 0;
};

}  // namespace recess::app
