#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/online/browser/favourites.hpp"
#include "app/online/browser/hub_servers.hpp"
#include "app/online/browser/listing.hpp"
#include "app/online/session/lookup.hpp"

namespace recess::app {

/// Every server that a player knows of: those that answer on their network, their hub's, and their
/// favourites.
class ServerDirectory {
public:
    /// Throws an Error if it cannot open a socket.
    ServerDirectory(net::ServerBrowser::Search search, Favourites favourites,
                    std::optional<hub_api::Url> hub = std::nullopt);

    /// Call once a frame.
    void update(double now_s) { browser_.update(now_s); }
    std::vector<Listing> listings();
    /// Null without a hub.
    std::shared_ptr<const HubServers::News> hub_news() const { return hub_ ? hub_->latest() : nullptr; }
    /// Asks everybody afresh, and looks the favourites' names up again.
    void refresh();

    /// Stars it, or takes its star away. Throws an Error if that cannot be saved.
    void toggle_favourite(const Listing& listing);
    /// In place of the old, when another screen may have added to the file.
    void set_favourites(Favourites favourites) { favourites_ = std::move(favourites); }

private:
    struct Whereabouts {
        Lookup lookup;
        std::vector<net::Address> addresses;
    };

    const std::vector<net::Address>& addresses_of(const Favourite& favourite);

    net::ServerBrowser browser_;
    Favourites favourites_;
    std::optional<hub_api::Url> hub_url_;
    std::optional<HubServers> hub_;
    std::map<std::string, Whereabouts> whereabouts_;  ///< By a favourite's address.
};

}  // namespace recess::app
