#include "net/discovery.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "net/transport/crypto.hpp"
#include "net/transport/socket.hpp"

namespace recess::net {
namespace {

constexpr double query_period_s = 1;
constexpr double forget_server_s = 4;
constexpr std::size_t most_watched = 256;
constexpr std::size_t most_found = 512;
constexpr int most_answers_an_update = 1024;

}  // namespace

Destination FoundServer::destination() const {
    return {{address}, compatible ? std::optional(info.key) : std::nullopt, introduction};
}

class ServerBrowser::Searcher {
public:
    explicit Searcher(Search search)
        : lan_(search == Search::lan),
          socket_(Address::any(0), lan_ ? Socket::Use::broadcasting : Socket::Use::plain) {}

    void watch(const Address& address) {
        if (is_watched(address) || watched_.size() == most_watched) return;
        watched_.push_back(address);
        next_round_s_ = -std::numeric_limits<double>::infinity();
    }

    void refresh() {
        found_.clear();
        next_round_s_ = -std::numeric_limits<double>::infinity();
    }

    void update(double now_s) {
        for (int count = 0; count < most_answers_an_update; ++count) {
            const std::optional<Packet> packet = socket_.receive();
            if (!packet) break;
            if (const std::optional<FoundServer> server = read_answer(*packet, now_s))
                remember(*server, now_s);
        }
        std::erase_if(found_, [&](const Entry& entry) { return now_s - entry.heard_s > forget_server_s; });
        if (now_s >= next_round_s_) ask(now_s);
    }

    std::vector<FoundServer> servers() const {
        std::vector<FoundServer> servers;
        servers.reserve(found_.size());
        for (const Entry& entry : found_) servers.push_back(entry.server);
        return servers;
    }

private:
    /// Its tokens are random, so that only one who was asked can answer.
    struct Round {
        std::uint32_t broadcast_token = random_word();
        std::uint32_t direct_token = random_word();
        double sent_s = 0;
    };

    struct Entry {
        FoundServer server;
        double heard_s = 0;
    };

    bool is_watched(const Address& address) const { return std::ranges::count(watched_, address) > 0; }

    void ask(double now_s) {
        next_round_s_ = now_s + query_period_s;
        rounds_ = {Round{.sent_s = now_s}, rounds_[0]};
        for (const Address& address : watched_)
            socket_.send(address, write_greeting(Query{rounds_[0].direct_token}));
        if (!lan_) return;
        for (const Address& address : broadcast_addresses(discovery_port)) {
            socket_.send(address, write_greeting(Query{rounds_[0].broadcast_token}));
        }
    }

    std::optional<FoundServer> read_answer(const Packet& packet, double now_s) const {
        if (greeting_version(packet.bytes).value_or(protocol_version) != protocol_version) {
            const bool watched = is_watched(packet.from);
            if (!watched && !(lan_ && packet.from.is_local())) return std::nullopt;
            return FoundServer{packet.from, {}, now_s - rounds_[0].sent_s, !watched, false};
        }
        const std::optional<Greeting> greeting = read_greeting(packet.bytes);
        const Answer* answer = greeting ? std::get_if<Answer>(&*greeting) : nullptr;
        if (answer == nullptr) return std::nullopt;
        for (const Round& round : rounds_) {
            const bool lan = answer->token == round.broadcast_token;
            if (lan || answer->token == round.direct_token) {
                return FoundServer{packet.from, answer->info, now_s - round.sent_s, lan};
            }
        }
        return std::nullopt;
    }

    void remember(const FoundServer& server, double now_s) {
        const auto known = std::ranges::find_if(found_, [&](const Entry& entry) {
            const FoundServer& other = entry.server;
            const bool same_key = server.compatible && other.info.key == server.info.key;
            return other.address == server.address || (same_key && other.address.port == server.address.port);
        });
        if (known == found_.end()) {
            if (found_.size() < most_found) found_.push_back({server, now_s});
            return;
        }
        const bool lan = known->server.lan || server.lan;
        if (known->server.address == server.address) *known = {server, now_s};
        known->server.lan = lan;
    }

    bool lan_;
    Socket socket_;
    std::vector<Address> watched_;
    std::array<Round, 2> rounds_;  ///< The latest first.
    double next_round_s_ = -std::numeric_limits<double>::infinity();
    std::vector<Entry> found_;
};

ServerBrowser::ServerBrowser(Search search) : searcher_(std::make_unique<Searcher>(search)) {}
ServerBrowser::~ServerBrowser() = default;

void ServerBrowser::watch(const Address& address) {
    searcher_->watch(address);
}

void ServerBrowser::refresh() {
    searcher_->refresh();
}

void ServerBrowser::update(double now_s) {
    searcher_->update(now_s);
}

std::vector<FoundServer> ServerBrowser::servers() const {
    return searcher_->servers();
}

}  // namespace recess::net
