#pragma once

#include <memory>
#include <string>
#include <vector>

#include "hub_api/core/url.hpp"
#include "net/discovery.hpp"

namespace recess::app {

/// A hub's list, fetched and pinged again and again on a thread that nothing ever waits for.
class HubServers {
public:
    struct News {
        std::vector<net::FoundServer> servers;
        std::string status;  ///< For the player.
        bool troubled = false;
    };

    explicit HubServers(const hub_api::Url& url);
    ~HubServers();
    HubServers(const HubServers&) = delete;
    HubServers& operator=(const HubServers&) = delete;

    std::shared_ptr<const News> latest() const;

private:
    class Scout;
    std::shared_ptr<Scout> scout_;
};

}  // namespace recess::app
