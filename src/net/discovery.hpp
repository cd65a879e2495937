#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "net/address.hpp"
#include "net/identity.hpp"
#include "net/invite.hpp"
#include "net/lobby.hpp"

namespace recess::net {

/// Every discoverable host hears broadcasts to this port, and answers from its own.
inline constexpr std::uint16_t discovery_port = 27249;

/// What a server tells anyone who asks. `bill` and `phase` are those of the room that a newcomer would get.
struct ServerInfo {
    Name name;
    Fingerprint key{};
    Bill bill;
    int game_version = 0;
    Phase phase = Phase::lobby;
    int players = 0;  ///< People, in all rooms.
    int seats = 0;
    int spectators = 0;
    int rooms = 1;
    bool password = false;
};

enum class PingPath : std::uint8_t {
    direct,
    /// To the hub and from there to the server, whose router lets no stranger in. Play is seldom slower.
    through_hub,
    unmeasured,
};

struct FoundServer {
    Address address;
    ServerInfo info;
    double ping_s = 0;
    bool lan = false;  ///< It answered a broadcast.
    /// False if it speaks another version of the protocol. `info` is then empty, and joining says who must
    /// update.
    bool compatible = true;

    // For one that a hub lists.
    std::optional<Introduction> introduction;
    PingPath ping_path = PingPath::direct;
    schema::Text<16> region;

    Destination destination() const;
};

/// Finds servers and measures their ping, asking again every second. Nothing in it blocks.
class ServerBrowser {
public:
    enum class Search { watched_only, lan };

    /// Throws an Error if it cannot open a socket.
    explicit ServerBrowser(Search search);
    ~ServerBrowser();

    /// Also asks this address, such as a favourite; at most 256 of them.
    void watch(const Address& address);
    /// Forgets what it has found, and asks at once.
    void refresh();
    void update(double now_s);

    /// In order of discovery, each once whatever its addresses. One that is silent for 4 s drops out.
    std::vector<FoundServer> servers() const;

private:
    class Searcher;
    std::unique_ptr<Searcher> searcher_;
};

}  // namespace recess::net
