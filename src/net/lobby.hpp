#pragma once

// What everybody in a room knows about it, and what they say to each other.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "core/roster.hpp"
#include "core/rules.hpp"
#include "net/identity.hpp"

namespace recess::net {

inline constexpr int max_members = 16;     ///< Of a room: players and spectators.
inline constexpr double seat_kept_s = 60;  ///< For a player who was cut off.

/// Whether this tick counts toward that. A player who watches a replay while play has stopped misses nothing.
inline bool plays_for_absentee(const Rules& rules, const Roster& roster, const Value& state, int seat) {
    return roster.seats[seat].bot && rules.stoppage_s(state, seat) <= 0;
}
inline constexpr int no_team = -1;
inline constexpr int no_seat = -1;
inline constexpr int no_member = 0;
inline constexpr std::size_t max_chat_bytes = 200;
inline constexpr std::size_t max_voice_bytes = 128;

/// All text from the network is valid UTF-8 with no control characters by the time that it is handed on.
using Name = schema::Text<32>;

/// A room goes round these in order. The match runs on through `results`, for the celebration.
enum class Phase : std::uint8_t { lobby, loading, playing, results };

/// "lobby", "loading" and so on.
std::string_view phase_name(Phase phase);

struct Member {
    int id = no_member;  ///< Never used twice by one host.
    Name name;           ///< Unique in the room.
    Fingerprint key{};   ///< The same in every visit, to remember a mute by.
    int look = 0;
    int team = no_team;  ///< A spectator has none.
    int seat = no_seat;  ///< In the match, from `loading` on.
    bool ready = false;
    bool loaded = false;
    bool host = false;  ///< The player whose machine this room runs on.
    int ping_ms = 0;
};

/// What is being played, or is up next.
struct Bill {
    schema::Text<16> game;  ///< `GameInfo::name`.
    schema::Text<16> mode;  ///< "3v3".
    Name map;               ///< "The Park".
};

struct Lobby {
    Name server;
    int room = 0;
    Bill bill;
    Phase phase = Phase::lobby;
    schema::List<int, max_seats> team_seats;  ///< How many each team has. Bots fill those left over.
    int min_players = -1;  ///< A match starts once this many players are ready; −1 if the host starts it.
    int max_players = max_seats;
    bool balanced = true;
    /// By a hub, for one match: it starts by itself, its teams are fixed, and it has no rematch.
    bool booked = false;
    bool ranked = false;
    schema::List<Member, max_members> members;  ///< In order of arrival.

    const Member* find(int id) const;
    /// That people may take.
    int seats() const;
    int players() const;
    int players_in(int team) const;
    /// Whether the team has a seat for `member` and, if teams are balanced, would not lead another by two.
    bool may_join(const Member& member, int team) const;
};

enum class Audience : std::uint8_t { all, team };

struct ChatLine {
    int speaker = no_member;  ///< Nobody for the host's notices, such as "Ada joined".
    Name name;
    int team = no_team;
    Audience audience = Audience::all;
    schema::Text<max_chat_bytes> text;
};

/// Relayed as it came, at most once: frames may be lost or out of order.
struct VoiceFrame {
    int speaker = no_member;
    Audience audience = Audience::all;
    std::vector<std::uint8_t> bytes;
};

/// Why a connection ended, or never began.
enum class Reason : std::uint8_t {
    left,
    no_reply,
    timed_out,
    wrong_server,  ///< Its key is not the invite's.
    client_outdated,
    server_outdated,
    password_needed,
    wrong_password,
    full,
    banned,
    kicked,
    replaced,  ///< The same player connected again.
    host_closed,
    bad_ticket,
    match_over,  ///< A booked one, whether it was played or not.
    forfeited,   ///< A bot played their seat of a ranked match for too long.
    broke_protocol,
};

/// A sentence or two for the player: what happened, and what to do.
std::string explain(Reason reason);

}  // namespace recess::net
