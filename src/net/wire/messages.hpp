#pragma once

// The messages of the reliable stream. Each is packed by its table in messages.cpp.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "net/identity.hpp"
#include "net/lobby.hpp"
#include "net/ticket.hpp"
#include "net/wire/bits.hpp"

namespace recess::net {

inline constexpr std::size_t max_message_to_host_bytes = 1024;
inline constexpr std::size_t max_message_to_client_bytes = 1 << 20;
inline constexpr int max_rooms = 256;

using Digest = std::array<std::uint8_t, 32>;

struct GameVersion {
    schema::Text<16> game;
    int version = 0;
};

/// A client's first message, and the only one that a host hears before it has let them in.
struct Join {
    PublicKey key{};
    Signature signature{};
    Digest password_proof{};  ///< Zeros if the player gave no password.
    schema::List<GameVersion, 16> games;
    Name name;
    int look = 0;
    bool spectate = false;
    int room = -1;  ///< −1 for any.
    Ticket ticket;
};

struct SetReady {
    bool ready = false;
};

struct ChooseTeam {
    int team = no_team;
};

struct SetAway {
    bool away = false;
};

struct Say {
    Audience audience = Audience::all;
    schema::Text<max_chat_bytes> text;
};

/// Asks for the first Snapshot.
struct Loaded {
    std::uint8_t match = 0;
};

/// Asks for another, because a hash differed.
struct Desynced {
    std::uint8_t match = 0;
    int tick = 0;
};

using ToHost = std::variant<Join, SetReady, ChooseTeam, SetAway, Say, Loaded, Desynced>;

struct LobbyNews {
    int you = no_member;
    Lobby lobby;
};

/// Of the members of the last LobbyNews, in order.
struct Pings {
    schema::List<int, max_members> ms;
};

/// Followed by the packed setup.
struct Load {
    std::uint8_t match = 0;  ///< Counts the room's matches, to tell stale reports by.
    GameVersion game;
    Roster roster;
    int seat = no_seat;
};

/// Who sits where from `tick` on.
struct Seating {
    int tick = 0;
    Roster roster;
    int seat = no_seat;
};

/// Followed by the packed state, and by each seat's last input as a change from neutral.
struct Snapshot {
    int tick = 0;
};

using ToClient = std::variant<LobbyNews, Pings, ChatLine, Load, Seating, Snapshot>;

Buffer write_message(const ToHost& message);
Buffer write_message(const ToClient& message);
std::optional<ToHost> read_to_host(Bytes bytes);
/// Leaves in `bytes` whatever follows the message.
std::optional<ToClient> read_to_client(Bytes& bytes);

void describe(schema::Names<Phase>& names);
void describe(schema::Table<Bill>& table);

}  // namespace recess::net
