// The packets that anybody may send: what is read can be written again, and no reply outweighs a request.

#include "net/wire/greeting.hpp"

#include "fuzz/net/support.hpp"
#include "net/transport/crypto.hpp"
#include "net/wire/signal.hpp"

namespace recess::net {
namespace {

void fuzz_signals(Bytes bytes) {
    constexpr std::size_t header_bytes = 6;
    Buffer packet = write_signal(Pong{});
    packet.resize(header_bytes);
    packet.insert(packet.end(), bytes.begin(), bytes.end());
    if (const std::optional<Signal> signal = read_signal(packet))
        require(write_signal(*signal).size() <= packet.size());
    ++packet[header_bytes - 1];
    if (const std::optional<Relayed> relayed = read_relayed(packet))
        require(write_relayed(*relayed) == packet);
}

}  // namespace

void fuzz(Bytes bytes) {
    fuzz_signals(bytes);
    Buffer contents;
    require(!unseal(SecretKey{}, bytes, contents));
    read_greeting(bytes);

    // Again behind a good header, and padded, which a fuzzer would be slow to hit on.
    Buffer packet = version_notice();
    packet.insert(packet.end(), bytes.begin(), bytes.end());
    if (packet.size() < request_bytes) packet.resize(request_bytes);
    const std::optional<Greeting> greeting = read_greeting(packet);
    if (!greeting) return;
    const Buffer written = write_greeting(*greeting);
    require(written.size() <= request_bytes);
    require(write_greeting(read_greeting(written).value()) == written);
}

}  // namespace recess::net
