#pragma once

#include "net/client/dialler.hpp"
#include "net/transport/connection.hpp"
#include "tests/support/network.hpp"

namespace recess::test {

/// Completes the handshake, and then says whatever it is told to.
class RawClient {
public:
    explicit RawClient(Network& network) : network_(&network) {
        net::Dialler dialler({{network.address}});
        network.run_until([&] {
            dialler.update(socket_, network.now_s);
            const std::optional<net::Packet> packet = socket_.receive();
            const std::optional<net::Answered> answered =
                packet ? dialler.hear(*packet, socket_) : std::nullopt;
            if (answered)
                connection.emplace(answered->session, network.address, net::max_message_to_client_bytes,
                                   network.now_s);
            return answered.has_value();
        });
    }

    net::Join honest_join() const {
        net::Join join{.name = "Raw"};
        for (const Rules* rules : catalog::games())
            join.games.push_back({rules->info().name, rules->info().version});
        net::prove_identity(net::Identity::generate(), connection->session(), join);
        return join;
    }

    void say(const net::ToHost& message) { connection->send(net::write_message(message)); }

    /// Sends a datagram a step, with whatever `add` puts in it.
    void run(
        double seconds, const std::function<void(net::Datagram&)>& add = [](net::Datagram&) {}) {
        network_->run_until(
            [&] {
                connection->transmit(socket_, network_->now_s, add);
                while (const std::optional<net::Packet> packet = socket_.receive()) {
                    const std::optional<net::Opened> opened =
                        connection->open(packet->bytes, network_->now_s);
                    if (opened && opened->datagram.farewell) farewell = opened->datagram.farewell;
                }
                return farewell.has_value();
            },
            seconds);
    }

    std::optional<net::Connection> connection;
    std::optional<net::Reason> farewell;

private:
    Network* network_;
    net::Socket socket_{net::Address::loopback(0)};
};

}  // namespace recess::test
