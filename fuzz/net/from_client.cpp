// Any messages and datagrams from two clients, into a room that goes on playing.

#include <list>

#include "catalog/catalog.hpp"
#include "fuzz/net/support.hpp"
#include "net/host/room.hpp"

namespace recess::net {
namespace {

void hear_anything(Room& room, Peer& peer, BitReader& in) {
    const bool is_message = in.bits(1) != 0;
    const Bytes bytes = in.blob(63);
    if (is_message) {
        if (const std::optional<ToHost> message = read_to_host(bytes)) room.hear(peer, *message);
    } else if (const std::optional<Datagram> datagram = read_datagram(bytes)) {
        room.hear(peer, Opened{.datagram = *datagram, .newest = true});
    }
}

}  // namespace

void fuzz(Bytes bytes) {
    static Socket socket(Address::loopback(0));  // The host's datagrams go back to it, and are dropped.
    read_to_host(bytes);

    BitReader in(bytes);
    const Rules* rules = catalog::games()[in.bits(4) % catalog::games().size()];
    Programme programme{.options = {.rotation = {{rules}}, .min_players = 1}};
    programme.observer.on_tick = [](const HostedMatch& hosted) {
        hosted.match.rules().check_state(hosted.match.setup(), hosted.match.state());
    };
    Room room(0, programme);
    std::list<Peer> peers;
    for (const int id : {1, 2})
        room.admit(peers.emplace_back(Peer{{{}, socket.address(), 0, 0}}), {.id = id}, false);
    if (in.bits(1) != 0) {
        room.start();
        for (Peer& peer : peers) room.hear(peer, Loaded{1});
    }

    for (double now_s = 0; in.ok(); now_s += 0.02) {
        for (Peer& peer : peers) hear_anything(room, peer, in);
        room.update(now_s);
        for (Peer& peer : peers) room.transmit(peer, socket);
    }
}

}  // namespace recess::net
