#pragma once

#include <optional>

#include "net/lobby.hpp"
#include "net/transport/connection.hpp"
#include "net/transport/rate_limit.hpp"

namespace recess::net {

class Room;

/// The host's end of one connection.
struct Peer {
    Connection connection;
    ExchangeKey exchange_key{};  ///< The client's.
    Welcome welcome;             ///< Sent again if the Hello is.
    double arrived_s = 0;

    std::optional<Join> join;  ///< Once its key is proved.
    Room* room = nullptr;      ///< Once it is let in.
    int member = no_member;
    std::optional<Reason> dismissal;  ///< Set to end the connection.

    // Each is well above what the real client sends, with room for a backlog that arrives at once.
    RateLimit datagrams{2 * datagrams_per_s, 4 * datagrams_per_s};
    RateLimit requests{20, 100};
    RateLimit chat{1, 5};
    RateLimit voice{60, 30};

    void tell(const ToClient& message) { connection.send(write_message(message)); }
    void dismiss(Reason reason) { dismissal = dismissal.value_or(reason); }
};

}  // namespace recess::net
