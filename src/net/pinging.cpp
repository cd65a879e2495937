#include "net/pinging.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "net/time.hpp"
#include "net/transport/socket.hpp"
#include "net/wire/signal.hpp"

namespace recess::net {
namespace {

/// Any faster, and a long list would overflow a home router's table of connections.
constexpr double between_pings_s = 1.0 / 250;
constexpr double ping_patience_s = 0.75;
constexpr int ping_rounds = 2;

class Pinger {
public:
    using OnAnswer = std::function<void(std::size_t, double)>;

    Pinger(std::span<const Address> addresses, const OnAnswer& on_answer)
        : addresses_(addresses),
          on_answer_(on_answer),
          socket_(
              std::ranges::all_of(addresses, [](const Address& it) { return it.is_v4() && it.is_loopback(); })
                  ? Address::loopback(0)
                  : Address::any(0)),
          answered_(addresses.size()) {}

    bool has_answered(std::size_t index) const { return answered_[index]; }

    bool is_done() const { return answers_ == addresses_.size(); }

    void send(std::size_t index) {
        const Token token = random_token();
        const Buffer packet = write_signal(Ping{token});
        sent_[token] = {index, now_s()};
        socket_.send(addresses_[index], packet);
    }

    /// Or until all have answered.
    void listen_for(double seconds) {
        for (const double end_s = now_s() + seconds; now_s() < end_s && !is_done();) {
            Socket::wait({&socket_}, end_s - now_s());
            if (const std::optional<Packet> packet = socket_.receive()) hear(*packet);
        }
    }

private:
    struct Sent {
        std::size_t index = 0;
        double time_s = 0;
    };

    void hear(const Packet& packet) {
        const std::optional<Signal> signal = read_signal(packet.bytes);
        const Pong* pong = signal ? std::get_if<Pong>(&*signal) : nullptr;
        const auto sent = pong != nullptr ? sent_.find(pong->token) : sent_.end();
        if (sent == sent_.end() || answered_[sent->second.index]) return;
        answered_[sent->second.index] = true;
        ++answers_;
        on_answer_(sent->second.index, now_s() - sent->second.time_s);
    }

    std::span<const Address> addresses_;
    const OnAnswer& on_answer_;
    Socket socket_;
    std::map<Token, Sent> sent_;
    std::vector<bool> answered_;
    std::size_t answers_ = 0;
};

}  // namespace

void ping_each(std::span<const Address> addresses,
               const std::function<void(std::size_t index, double round_trip_s)>& on_answer,
               const std::function<bool()>& carry_on) {
    Pinger pinger(addresses, on_answer);
    for (int round = 0; round < ping_rounds; ++round) {
        for (std::size_t index = 0; index < addresses.size(); ++index) {
            if (pinger.has_answered(index)) continue;
            if (!carry_on()) return;
            pinger.send(index);
            pinger.listen_for(between_pings_s);
        }
        for (const double end_s = now_s() + ping_patience_s; now_s() < end_s && !pinger.is_done();) {
            if (!carry_on()) return;
            pinger.listen_for(between_pings_s);
        }
    }
}

}  // namespace recess::net
