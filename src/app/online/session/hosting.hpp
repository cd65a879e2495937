#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/hub/parting.hpp"
#include "hub_api/servers/registration.hpp"
#include "net/listen_host.hpp"
#include "net/port_mapping.hpp"

namespace recess::app {

/// What a player chooses before they host.
struct HostPlan {
    net::HostOptions options;
    bool open_router_port = false;
    std::optional<hub_api::Url> hub;  ///< To be listed on.
};

/// All that a host tells a friend.
struct Invitation {
    std::uint16_t port = 0;
    std::vector<net::Address> addresses;  ///< The router's own comes first, if it is known.
    std::string code;
    bool lan_only = false;
    bool password = false;
    std::optional<net::PortMapping::Status> router;    ///< If it was asked.
    std::optional<hub_api::Registration::Status> hub;  ///< Likewise.
};

/// A server on the player's own machine.
class Hosting {
public:
    /// Throws an Error that names the cause if the port is taken or the match's options are bad.
    Hosting(const net::Identity& identity, HostPlan plan);

    /// Call once a frame, to stay on the hub's list.
    void update(double now_s);
    /// Null without a hub.
    const hub_api::Registration::Status* listing() const { return hub_ ? &hub_->status() : nullptr; }

    Invitation invitation();
    const net::Destination& destination() const { return host_.own_destination(); }
    std::optional<std::string> failure() const { return host_.failure(); }

    const net::Fixture& fixture() const { return plan_.options.rotation.front(); }
    /// For the next match. Throws an Error, and changes nothing, if its options are bad.
    void set_fixture(const net::Fixture& fixture);
    void set_balanced(bool balanced);

    void start();
    /// Takes everybody back to the lobby.
    void stop();
    void kick(int member);
    void ban(int member);
    std::vector<net::Ban> bans();
    void lift_ban(std::size_t index);

private:
    HostPlan plan_;
    net::PublicKey key_;
    std::unique_ptr<hub_api::Registration, DeleteAside> hub_;
    net::ListenHost host_;
    std::optional<net::PortMapping> router_;
};

}  // namespace recess::app
