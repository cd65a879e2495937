// What a sealed packet holds, from the key's holder: through the parser, and through a connection's
// acknowledgements and reliable stream.

#include "fuzz/net/support.hpp"
#include "net/transport/connection.hpp"

namespace recess::net {
namespace {

void check_round_trip(Bytes contents) {
    const std::optional<Datagram> datagram = read_datagram(contents);
    if (!datagram) return;
    Buffer once;
    Buffer twice;
    write_datagram(*datagram, once);
    write_datagram(read_datagram(once).value(), twice);
    require(once == twice && once.size() <= contents.size());
}

}  // namespace

void fuzz(Bytes bytes) {
    constexpr std::size_t longest_message = 100;
    const Session session;
    Connection connection(session, Address::loopback(0), longest_message, 0);
    connection.send(Buffer(40 * max_chunk_bytes));

    BitReader in(bytes);
    for (Buffer packet; in.ok();) {
        const auto sequence = static_cast<std::uint32_t>(in.number());
        const Bytes contents = in.blob(255);
        check_round_trip(contents);
        seal(session.keys.receive, {session.connection, sequence}, contents, packet);
        const std::optional<Opened> opened = connection.open(packet, 0);
        if (!opened) continue;
        if (opened->overlong) return;
        for (const Buffer& message : opened->messages) require(message.size() <= longest_message);
        require(!connection.open(packet, 0));
    }
}

}  // namespace recess::net
