#pragma once

#include <cstdint>

#include "net/identity.hpp"

namespace recess::net {

/// A hub's word that one player may have one seat of one match on one server. It is no secret: a host takes
/// it only from the player who has proved their key.
struct Ticket {
    std::int64_t match = 0;  ///< 0 if the player has none.
    int seat = 0;
    Signature signature{};

    static Ticket issue(const Identity& hub, std::int64_t match, int seat, const PublicKey& server,
                        const PublicKey& player);
    bool is_genuine(const PublicKey& hub, const PublicKey& server, const PublicKey& player) const;
};

}  // namespace recess::net
