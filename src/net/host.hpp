#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/rules.hpp"
#include "match/match.hpp"
#include "net/address.hpp"
#include "net/bans.hpp"
#include "net/discovery.hpp"
#include "net/identity.hpp"
#include "net/lobby.hpp"
#include "net/sighting.hpp"

namespace recess::net {

/// One entry of a rotation.
struct Fixture {
    const Rules* rules = nullptr;
    MatchOptions options;  ///< The host's match k adds k to the seed.
};

struct HostOptions {
    std::string name = "Recess";
    std::vector<Fixture> rotation;  ///< Each room plays these in turn, round and round.
    std::string password;

    Address bind = Address::any(default_port);  ///< Port 0 takes any that is free.
    bool lan_only = false;                      ///< Ignore all who are not `Address::is_local`.
    bool discoverable = false;                  ///< Answer the broadcasts of server browsers.
    int max_per_address = 32;                   ///< Connections from one household.
    std::filesystem::path bans_file;            ///< If empty, bans last as long as the host.

    int rooms = 1;
    std::optional<int> max_players;  ///< People with a seat, in a room. Bots keep the rest.
    std::optional<int> min_players;  ///< Start once this many are ready. If empty, only `Host::start` does.
    std::optional<int> max_matches;
    bool balanced = true;
    /// From the end of a match back to the lobby, unless all the players ask for a rematch first.
    double results_s = 10;
};

/// A hub's request for a room, for one match that only the holders of its tickets may join.
struct Booking {
    std::int64_t match = 0;
    PublicKey hub{};  ///< Who signs the tickets.
    Fixture fixture;
    std::vector<int> seats;  ///< The people's. Bots keep the rest.
    bool ranked = false;
};

/// How a booked match stands, or how it ended.
struct BookingReport {
    std::int64_t match = 0;
    std::vector<int> left;    ///< The seats that their players gave up.
    std::vector<int> absent;  ///< Those whose players never came to a match that was called off.
    /// By team: how many others did better. Empty unless the match was decided.
    std::vector<int> places;
};

/// A match as its host sees it.
struct HostedMatch {
    int room = 0;
    std::uint32_t seed = 0;
    const match::Match& match;
};

/// What a host tells its program, from within `update`. Any may be empty.
struct HostObserver {
    std::function<void(std::string_view line)> on_log;
    /// After each tick up to the one that finishes the match.
    std::function<void(const HostedMatch&)> on_tick;
    /// Once for each match: when it finishes, or is called off unfinished.
    std::function<void(const HostedMatch&)> on_end;
    /// Once for each booking: when its match is decided or called off.
    std::function<void(const BookingReport&)> on_settled;
};

struct HostStatistics {
    std::int64_t ticks = 0;
    std::int64_t late_ticks = 0;         ///< Played when the next was already due.
    std::int64_t ignored_datagrams = 0;  ///< Junk, forged, repeated or over a rate limit.
};

/// Rooms of players behind one UDP port. It has no thread and reads no clock: call `update` and `wait` in
/// turn, or use a ListenHost.
class Host {
public:
    /// `wait` lets datagrams gather for this long, or a busy host would go through every room for each.
    static constexpr double gathering_s = 0.001;

    /// Throws an Error that names the cause if the port is taken or a fixture's options are bad.
    Host(const Identity& identity, HostOptions options, HostObserver observer = {});
    /// Tells everybody that the host has closed.
    ~Host();

    /// Receives, plays the ticks that are due, and sends. Returns how soon it wants to be called again.
    double update(double now_s);
    /// Sleeps for `seconds`, or until a datagram comes. It alone may run beside the other functions.
    void wait(double seconds) const;

    /// As bound, with the real port.
    Address address() const;
    /// Where friends can reach it, for the host's screen and for `invite_code`.
    std::vector<Address> addresses() const;
    std::vector<Lobby> rooms() const;
    std::optional<Address> address_of(int member) const;
    HostStatistics statistics() const;
    /// Whether `max_matches` have ended, and everybody has seen them end.
    bool done() const;

    /// What it tells a server browser.
    ServerInfo info() const;
    /// From now on it checks in with a hub's UDP port, and takes the guests that come by way of it.
    void report_to(const Address& rendezvous);
    /// Nothing until that rendezvous has answered, or once it has fallen silent.
    std::optional<Sighting> sighting() const;

    /// From the lobby or the results, whoever is ready.
    void start(int room = 0);
    /// Back to the lobby, calling off a match that is under way.
    void stop(int room = 0);
    /// Takes effect in each room's lobby. Throws an Error, and changes nothing, if a fixture's options are
    /// bad.
    void set_rotation(std::vector<Fixture> rotation);
    void set_balanced(bool balanced);
    /// A notice in every room's chat.
    void announce(std::string_view text);

    /// How many more bookings it would take.
    int free_rooms() const;
    /// Throws an Error if no room is free, or the match cannot be made.
    void book(const Booking& booking);
    /// Those that are not settled.
    std::vector<BookingReport> bookings() const;

    /// Each returns false if there is no such member. A ban is by key and by household.
    bool kick(int member);
    bool ban(int member);
    Bans& bans();

private:
    class Venue;
    std::unique_ptr<Venue> venue_;
};

}  // namespace recess::net
