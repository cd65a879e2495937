#pragma once

#include <future>
#include <span>

#include "hub_api/client/courier.hpp"
#include "server/outbox.hpp"

namespace recess::server {

/// Offers a host's free rooms to Quick Play, takes the hub's bookings and reports their results. A match
/// plays on whatever becomes of the hub.
class BookingDesk {
public:
    /// It offers the games of `rotation`.
    BookingDesk(hub_api::Courier& courier, const net::Host& host, std::span<const net::Fixture> rotation);
    /// Tells the hub that the rooms are gone, with any matches in them.
    ~BookingDesk();

    /// Call it often. It never blocks.
    void update(net::Host& host, double now_s);
    void report(const net::BookingReport& report);

private:
    struct Reply {
        net::PublicKey hub{};
        std::vector<Outbox::Letter> delivered;
        hub_api::Bookings bookings;
    };

    void send(hub_api::RoomOffer offer);
    void take(const Reply& reply, net::Host& host, double now_s);

    hub_api::Courier& courier_;
    int port_;
    std::vector<hub_api::HostedGame> games_;
    Outbox outbox_;
    std::optional<net::PublicKey> hub_;  ///< Once it has answered.
    std::future<Reply> reply_;
    std::vector<std::int64_t> declined_;
    double due_s_ = 0;
    std::string trouble_;
};

}  // namespace recess::server
