#pragma once

// Quick Play, as a server sees it. The server does all the asking, so it needs no port open to the hub.

#include <array>

#include "hub_api/matches.hpp"
#include "net/host.hpp"

namespace recess::hub_api {

struct HostedGame {
    std::string game;
    int version = 0;

    void describe(Fields& f) {
        f.need("game", game, {1, 16});
        f.need("version", version);
    }
};

struct Progress : net::BookingReport {
    void describe(Fields& f) {
        f.need("match", match, match_ids);
        f.may("left", left, {0, max_seats});
    }
};

struct RoomOffer {
    int port = 0;                   ///< As in its heartbeat.
    std::vector<HostedGame> games;  ///< None if it is closing.
    int free_rooms = 0;
    std::vector<Progress> matches;       ///< Every booking that it has taken, until the hub has its result.
    std::vector<std::int64_t> declined;  ///< Those in the last reply that it could not take.

    void describe(Fields& f) {
        f.need("port", port, port_range);
        f.need("games", games, {0, 16});
        f.need("free_rooms", free_rooms, {0, 256});
        f.may("matches", matches, {0, 1024});
        f.may("declined", declined, {0, 256});
    }
};

struct Booking {
    static constexpr std::array<std::string_view, 3> skill_names{"rookie", "pro", "legend"};

    std::int64_t match = 0;
    std::string game;
    std::vector<std::string> options;  ///< Each as NAME=VALUE.
    std::uint32_t seed = 0;
    Skill bots = Skill::pro;
    std::vector<int> seats;  ///< The people's.
    bool ranked = false;

    /// Throws an Error if the game or an option is unknown, or a value could name a file.
    net::Fixture fixture() const;

    void describe(Fields& f) {
        f.need("match", match, match_ids);
        f.need("game", game, {1, 16});
        f.need("options", options, {0, 32});
        f.need("seed", seed);
        f.choice("bots", bots, skill_names);
        f.need("seats", seats, {1, max_seats});
        f.need("ranked", ranked);
    }
};

struct Bookings {
    std::vector<Booking> bookings;  ///< Sent until an offer lists or declines them.
    int again_ms = 0;               ///< When to offer next.

    void describe(Fields& f) {
        f.need("bookings", bookings, {0, 256});
        f.need("again_ms", again_ms, {100, 60'000});
    }
};

struct MatchResult : net::BookingReport {
    void describe(Fields& f) {
        f.need("match", match, match_ids);
        f.need("places", places, {0, max_seats});
        f.may("left", left, {0, max_seats});
        f.may("absent", absent, {0, max_seats});
    }
};

inline constexpr Call<RoomOffer, Bookings> offer_rooms{
    {Method::post, "/v1/rooms", Access::member,
     "Offers a listed server's free rooms, and gives their bookings", 64 << 10}};

inline constexpr Call<MatchResult, Nothing> report_result{
    {Method::post, "/v1/results", Access::member,
     "The result of one of the signer's bookings. It counts once, and if it is ranked the signer must be "
     "trusted"}};

}  // namespace recess::hub_api
