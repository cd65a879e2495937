#pragma once

#include <cstddef>
#include <map>
#include <optional>

#include "net/transport/rate_limit.hpp"
#include "net/transport/socket.hpp"

namespace recess::hub {

/// A guest or a host that has proved its address.
struct Caller {
    net::Address address;
    std::optional<net::Address> dialled;  ///< Its router lets in what comes from here, and nothing else.
    net::Token token{};
};

/// The relay. It passes datagrams, which it cannot read, between a guest and a host who have both asked for
/// that, one out for one in.
class Circuits {
public:
    static constexpr double bytes_per_s = 40'000;  ///< Each way, for each guest.
    static constexpr std::size_t most_per_household = 8;

    explicit Circuits(int most_guests) : most_(static_cast<std::size_t>(most_guests)) {}

    /// Returns false if there is no room.
    bool open(const Caller& guest, const Caller& host, double now_s);
    /// From a guest or its host. Returns how many bytes it sent on.
    std::size_t pass_on(const net::Packet& packet, net::Socket& socket, double now_s);
    void close_idle(double now_s);

    std::size_t size() const { return by_guest_.size(); }

private:
    struct End {
        Caller caller;
        double heard_s = 0;
        net::RateLimit bytes{bytes_per_s, 2 * bytes_per_s};

        bool may_send(const net::Packet& packet, double now_s);
    };
    struct Circuit {
        End guest;
        End host;
    };

    std::size_t most_;
    std::map<net::Address, Circuit> by_guest_;
};

}  // namespace recess::hub
