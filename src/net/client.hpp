#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules.hpp"
#include "net/identity.hpp"
#include "net/invite.hpp"
#include "net/lobby.hpp"
#include "net/online_match.hpp"
#include "net/statistics.hpp"
#include "net/ticket.hpp"

namespace recess::net {

struct JoinOptions {
    std::string name = "Player";
    int look = 0;
    std::string password;
    bool spectate = false;
    std::optional<int> room;  ///< By default, the fullest that has a seat.
    Ticket ticket;            ///< For a match that a hub has booked.
};

struct Ending {
    Reason reason = Reason::left;
    std::string message;  ///< For the player.
};

/// One visit to a host: the lobby and any number of matches. Nothing in it blocks. Once a frame:
///
///     client.update(net::now_s());
///     if (client.match() != match) { match = client.match(); build the view; client.set_loaded(); }
///     if (match) draw(match->show());
///
/// The host waits out 15 s between updates, and 60 s from the start of loading until `set_loaded`.
class Client {
public:
    /// `games` are those that this program can play. Throws an Error if it cannot open a socket.
    Client(std::span<const Rules* const> games, const Identity& identity, const Destination& destination,
           JoinOptions options);
    /// Tells the host that the player left.
    ~Client();

    /// Receives, moves the match on to `now_s`, and sends.
    void update(double now_s);

    /// Null until the host has let the player in. It keeps its last value after the end.
    const Lobby* lobby() const;
    /// The player's own entry in it.
    const Member* self() const;
    /// Set once the visit is over.
    const std::optional<Ending>& ending() const;
    /// The address that answered.
    Address address() const;

    /// Null in the lobby, and a new one for each match. It may be kept after the client has moved on.
    std::shared_ptr<OnlineMatch> match() const;
    /// Says that `match` can be shown. It starts when everybody has said so, or after 20 s.
    void set_loaded();

    /// In the lobby, or in the results to ask for a rematch.
    void set_ready(bool ready);
    /// Granted if `Lobby::may_join`, during a match too. `no_team` is to watch.
    void choose_team(int team);
    /// Lets a bot mind the seat, as while a menu is open.
    void set_away(bool away);

    /// Cut to `max_chat_bytes`. It comes back through `take_chat`. The host allows five lines at once and
    /// then one a second.
    void say(std::string_view text, Audience audience);
    /// The lines since the last call; at most the latest 256.
    std::vector<ChatLine> take_chat();

    /// At most `max_voice_bytes`, and 60 frames a second. The others hear it; the speaker does not.
    void send_voice(std::span<const std::uint8_t> frame, Audience audience);
    /// The frames since the last call, in order of arrival; at most the latest 256.
    std::vector<VoiceFrame> take_voice();

    Statistics statistics() const;

private:
    class Visit;
    std::unique_ptr<Visit> visit_;
};

}  // namespace recess::net
