#include "hub/servers/pages.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include "hub/servers/server_table.hpp"

namespace recess::hub {
namespace {

class ServerSieve {
public:
    explicit ServerSieve(const hub_api::ServerQuery& query)
        : query_(query), key_(net::parse_key(query.find)) {}

    bool admits(const hub_api::ListedServer& server, const std::string& fingerprint) const {
        const auto suits = [](const std::string& wanted, const std::string& actual) {
            return wanted.empty() || wanted == actual;
        };
        return suits(query_.game, server.game) && suits(query_.mode, server.mode) &&
               suits(query_.map, server.map) && suits(query_.region, server.region) &&
               (!query_.free || server.players < server.seats) &&
               (suits(query_.find, server.name) || query_.find == server.address ||
                query_.find == fingerprint || key_ == server.key);
    }

private:
    const hub_api::ServerQuery& query_;
    std::optional<net::PublicKey> key_;
};

}  // namespace

/// An edition lasts in proportion to what it costs: a short list is always exact, and one of 5,000 a second
/// old.
bool ServerPages::Edition::is_fresh(std::int64_t now_ms) const {
    constexpr std::int64_t entries_per_ms = 5;
    return std::abs(now_ms - made_ms) < std::ssize(entries) / entries_per_ms;
}

std::shared_ptr<const ServerPages::Edition> ServerPages::latest() {
    const std::scoped_lock lock(mutex_);
    return latest_;
}

std::shared_ptr<const ServerPages::Edition> ServerPages::edition_for(Visit& visit) {
    constexpr std::size_t cheap_to_make = 100;
    std::shared_ptr<const Edition> old = latest();
    if (old->is_fresh(visit.now_ms)) return old;
    const std::unique_lock editing(editor_, std::try_to_lock);
    if (!editing && old->entries.size() > cheap_to_make) return old;

    std::vector<hub_api::ListedServer> servers = live_servers(visit.db(), visit.now_ms);
    std::ranges::sort(servers, {}, [](const hub_api::ListedServer& it) {
        return std::tuple<int, const std::string&, const std::string&>(-it.players, it.name, it.address);
    });
    auto edition = std::make_shared<Edition>(Edition{visit.now_ms});
    edition->entries.reserve(servers.size());
    for (hub_api::ListedServer& server : servers) {
        std::string json = hub_api::write_json(hub_api::described(server));
        std::string fingerprint = hub_api::fingerprint_text(net::fingerprint(server.key));
        edition->entries.push_back({std::move(server), std::move(fingerprint), std::move(json)});
    }
    const std::scoped_lock lock(mutex_);
    return latest_ = std::move(edition);
}

std::string ServerPages::page(Visit& visit, const hub_api::ServerQuery& query) {
    const std::shared_ptr<const Edition> edition = edition_for(visit);
    const ServerSieve sieve(query);
    std::string json = R"({"servers":[)";
    int total = 0;
    for (const Entry& entry : edition->entries) {
        if (!sieve.admits(entry.server, entry.fingerprint)) continue;
        const int place = total++ - query.offset;
        if (place >= 0 && place < query.limit) json.append(place > 0 ? "," : "").append(entry.json);
    }
    json += fmt::format(R"(],"total":{}}})", total);
    return json;
}

}  // namespace recess::hub
