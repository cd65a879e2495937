#pragma once

// What hosts and guests say to a hub's UDP port, its rendezvous, and to each other on its word. Signals have
// a version of their own, so one hub serves every version of the game's protocol. docs/network.md has the
// exchanges.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "net/sighting.hpp"
#include "net/wire/greeting.hpp"

namespace recess::net {

/// A request is padded to this and every reply is shorter.
inline constexpr std::size_t signal_request_bytes = 128;
inline constexpr std::size_t relay_header_bytes = 32;

/// Chosen at random by one who asks, and repeated in each reply, so that no stranger can forge one.
using Token = std::array<std::uint8_t, 8>;

/// Hosts and rendezvous answer it for anybody.
struct Ping {
    Token token{};
};

struct Pong {
    Token token{};
};

/// Host to rendezvous. It also keeps the way back open in the host's router.
struct CheckIn {
    Token token{};
    Cookie cookie{};
    PublicKey key{};
};

/// Guest to rendezvous.
struct Knock {
    Token token{};
    Cookie cookie{};
    Address host;
    bool relay = false;  ///< Punching has failed: pass on whatever else comes from here.
};

/// The answer to a CheckIn or a Knock whose cookie is missing or stale.
struct Dare {
    Token token{};
    Cookie cookie{};
};

/// The answer to a good CheckIn.
struct Receipt {
    Token token{};
    Address address;
    bool tested = false;
    bool reachable = false;
    Voucher voucher{};
};

/// Rendezvous to host, for a good Knock.
struct Summons {
    Token token{};
    Address guest;
    Token guests_token{};
};

/// Host to guest. On its way out it opens the host's router to the guest.
struct Punch {
    Token token{};
};

/// The relay is full, or switched off.
struct Rebuff {
    Token token{};
};

using Signal = std::variant<Ping, Pong, CheckIn, Knock, Dare, Receipt, Summons, Punch, Rebuff>;

Token random_token();

Buffer write_signal(const Signal& signal);
/// Nothing unless it is valid and, if a request, padded.
std::optional<Signal> read_signal(Bytes packet);

/// A guest's packet, or one for a guest, between the rendezvous and the host.
struct Relayed {
    Token token{};  ///< The host's.
    Address guest;
    Bytes packet;
};

Buffer write_relayed(const Relayed& relayed);
/// The result points into `packet`.
std::optional<Relayed> read_relayed(Bytes packet);

}  // namespace recess::net
