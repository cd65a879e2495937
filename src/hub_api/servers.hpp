#pragma once

// The server list. A server asks where the hub's UDP port is, answers a challenge there, and sends the
// voucher that this earns with each heartbeat.

#include <array>

#include "hub_api/accounts.hpp"
#include "net/lobby.hpp"

namespace recess::hub_api {

inline constexpr Limit region_bytes{0, 16};
inline constexpr Limit address_bytes{1, 260};
inline constexpr Limit port_range{1, 65535};
inline constexpr int longest_page = 500;
inline constexpr int longest_ping_ms = 10'000;

/// Throws a Refusal unless it is lower-case letters, digits and hyphens.
void check_region(std::string_view region);

/// A server as it describes itself. `mode`, `map` and `phase` are of the room that a newcomer would get.
struct Server {
    std::string name;
    std::string game;
    std::string mode;
    std::string map;
    std::string address;  ///< From which it answered the challenge.
    int players = 0;
    int seats = 0;
    int spectators = 0;
    int rooms = 1;
    net::Phase phase = net::Phase::lobby;
    bool password = false;
    std::string region;
    int protocol = 0;
    int game_version = 0;
    bool reachable = false;  ///< Without the hub's help.
    std::string rendezvous;  ///< The one that it checks in with, as in `RendezvousPlace`.
    int rendezvous_ping_ms = 0;

    void describe(Fields& f) {
        static constexpr std::array<std::string_view, 4> phases{"lobby", "loading", "playing", "results"};
        constexpr Limit count{0, 65535};
        f.need("name", name, {0, 32});
        f.need("game", game, {1, 16});
        f.need("mode", mode, {0, 16});
        f.need("map", map, {0, 32});
        f.need("address", address, address_bytes);
        f.need("players", players, count);
        f.need("seats", seats, count);
        f.need("spectators", spectators, count);
        f.need("rooms", rooms, count);
        f.choice("phase", phase, phases);
        f.need("password", password);
        f.need("region", region, region_bytes);
        f.need("protocol", protocol, count);
        f.need("game_version", game_version, count);
        f.need("reachable", reachable);
        f.need("rendezvous", rendezvous, address_bytes);
        f.need("rendezvous_ping_ms", rendezvous_ping_ms, {0, longest_ping_ms});
    }
    bool operator==(const Server&) const = default;
};

struct ListedServer : Server {
    net::PublicKey key{};

    void describe(Fields& f) {
        Server::describe(f);
        f.need("key", key);
    }
};

/// What is empty or false lets every server through.
struct ServerQuery {
    std::string game;
    std::string mode;
    std::string map;
    std::string region;
    bool free = false;  ///< Only those with a seat.
    std::string find;   ///< The whole of a name, an address, a key, or a key's fingerprint in hexadecimal.
    int offset = 0;
    int limit = 100;

    void describe(Fields& f) {
        f.may("game", game, {0, 16});
        f.may("mode", mode, {0, 16});
        f.may("map", map, {0, 32});
        f.may("region", region, region_bytes);
        f.may("free", free);
        f.may("find", find, {0, 64});
        f.may("offset", offset, {0, 1'000'000});
        f.may("limit", limit, {1, longest_page});
    }
};

/// For `ServerQuery::find`.
std::string fingerprint_text(const net::Fingerprint& fingerprint);

struct ServerPage {
    std::vector<ListedServer> servers;
    int total = 0;  ///< That match, on all pages.

    void describe(Fields& f) {
        f.need("servers", servers, {0, longest_page});
        f.need("total", total);
    }
};

struct RendezvousPlace {
    std::string address;  ///< `HOST:PORT`, or `:PORT` on the host in the hub's URL.

    void describe(Fields& f) { f.need("address", address, address_bytes); }
};

struct Heartbeat {
    int port = 0;  ///< That it is bound to, which tells apart servers with one key.
    Server server;
    std::vector<std::uint8_t> voucher;

    void describe(Fields& f) {
        f.need("port", port, port_range);
        f.need("server", server);
        f.need("voucher", voucher, {0, 64});
    }
};

struct Withdrawal {
    int port = 0;

    void describe(Fields& f) { f.need("port", port, port_range); }
};

inline constexpr Call<ServerQuery, ServerPage> get_servers{
    {Method::get, "/v1/servers", Access::anyone,
     "A page of the live servers, those with most players first"}};

inline constexpr Call<Nothing, RendezvousPlace> get_rendezvous{
    {Method::get, "/v1/rendezvous", Access::anyone, "A UDP port at which a server can earn a voucher"}};

inline constexpr Call<Heartbeat, Nothing> send_heartbeat{
    {Method::post, "/v1/servers/heartbeat", Access::member, "Lists the signer's server for the next 45 s"}};

inline constexpr Call<Withdrawal, Nothing> withdraw_server{
    {Method::post, "/v1/servers/withdraw", Access::owner, "Takes the signer's server off the list"}};

}  // namespace recess::hub_api
