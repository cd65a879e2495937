// The packets that anybody may send: what is read can be written again, and no reply outweighs a request.

#include "net/wire/greeting.hpp"

#include "fuzz/net/support.hpp"
#include "net/transport/crypto.hpp"

namespace recess::net {

void fuzz(Bytes bytes) {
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
