#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "net/address.hpp"

namespace recess::net {

/// A rendezvous's word that a host has answered its challenge. Only the hub can read it.
using Voucher = std::array<std::uint8_t, 24>;

/// A host as a hub's rendezvous sees it.
struct Sighting {
    Address address;
    /// Whether a stranger's datagram gets in. Empty until that has been tried.
    std::optional<bool> reachable;
    Voucher voucher{};
    double round_trip_s = 0;
};

}  // namespace recess::net
