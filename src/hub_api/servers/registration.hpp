#pragma once

#include <future>
#include <optional>
#include <string>

#include "hub_api/client/courier.hpp"
#include "hub_api/servers.hpp"
#include "net/host.hpp"

namespace recess::hub_api {

/// Keeps a host on a hub's list, through the hub's restarts. The host plays on whatever becomes of the hub.
class Registration {
public:
    struct Status {
        std::string name;  ///< The hub's address, as a friend would enter it.
        bool listed = false;
        bool troubled = false;
        std::optional<net::Address> outside;  ///< As the hub sees the host. Put it first in an invite.
        std::optional<bool> reachable;        ///< Without the hub's help.
        std::string message;                  ///< For the host: how things stand, and what to do.
    };

    /// Throws an Error if the region is not one.
    Registration(Url url, const net::Identity& identity, std::string_view region = "");
    /// Takes the host off the list.
    ~Registration();

    /// Call it often, with the same host. It never blocks.
    void update(net::Host& host, double now_s);

    const Status& status() const { return status_; }
    /// It signs as the host.
    Courier& courier() { return courier_; }

private:
    struct Rendezvous {
        std::string name;
        net::Address address;
    };

    void advance(net::Host& host, double now_s);
    void seek_rendezvous();
    void beat_if_due(const net::Host& host, const net::Sighting& sighting, double now_s);
    void fail(std::string_view cause, double now_s);

    std::string region_;
    Courier courier_;
    Status status_;

    std::future<Rendezvous> sought_;
    std::optional<Rendezvous> rendezvous_;
    double sighted_s_ = 0;  ///< Or when the rendezvous was chosen.
    std::future<Nothing> beat_;
    std::optional<Heartbeat> last_beat_;
    std::optional<int> port_;  ///< Once the hub may have it.
    double beat_s_ = 0;
    std::optional<double> next_look_s_;
    int failures_ = 0;  ///< In a row.
};

/// `port` is the one that the host is bound to.
Registration::Status listed_status(std::string hub, const net::Sighting& sighting, int port);

}  // namespace recess::hub_api
