#include "hub/servers/server_list.hpp"

#include <thread>

#include "hub/servers/notary.hpp"
#include "hub/servers/pages.hpp"
#include "hub/servers/rendezvous.hpp"
#include "hub/servers/server_table.hpp"
#include "net/time.hpp"

namespace recess::hub {
namespace {

constexpr std::int64_t most_servers_per_household = 64;

/// Behind a reverse proxy HTTP keeps to loopback, but no proxy carries UDP.
net::Address udp_bind(const Settings& settings) {
    const net::Address& listen = settings.http.listen;
    const bool is_proxied =
        listen.is_loopback() && !settings.udp.empty() && !net::resolve(settings.udp).front().is_loopback();
    return is_proxied ? net::Address::any(listen.port) : listen;
}

class ServerList final : public Feature {
public:
    ServerList(Hub& hub, bool any_port)
        : notary_(hub.identity()),
          tally_{hub.metrics().counter("relayed_bytes_total", "Bytes that the relay has sent on"),
                 hub.metrics().counter("relay_refusals_total", "Knocks that found the relay full")},
          rendezvous_(open_rendezvous(hub, any_port)),
          place_(hub.settings().udp.empty() ? fmt::format(":{}", rendezvous_.address().port)
                                            : hub.settings().udp) {
        migrate_servers(*hub.store().lease());
        add_routes(hub);
        add_metrics(hub);
        hub.every(std::chrono::seconds(15), "forget silent servers",
                  [](sql::Database& db, std::int64_t now_ms) {
                      db.run("DELETE FROM servers WHERE heard_ms <= ?", {now_ms - listing_life_ms});
                  });
        hub.on_forget([](sql::Database& db, const std::string& key) {
            db.run("DELETE FROM servers WHERE key = ?", {key});
        });
        thread_ = std::jthread([this](const std::stop_token& stop) {
            constexpr double between_looks_at_stop_s = 0.05;
            while (!stop.stop_requested()) {
                rendezvous_.wait(between_looks_at_stop_s);
                rendezvous_.update(net::now_s());
            }
        });
    }

private:
    Rendezvous open_rendezvous(Hub& hub, bool any_port) {
        const auto vouch = [this, &hub](const net::PublicKey& key, const net::Address& address,
                                        bool reachable) {
            return notary_.vouch({key, address, reachable, place_}, hub.now_ms());
        };
        const net::Address listen = udp_bind(hub.settings());
        try {
            return {listen, hub.settings().relayed_guests, vouch, tally_};
        } catch (const Error&) {
            if (!any_port) throw;
            return {{listen.ip, 0, listen.scope}, hub.settings().relayed_guests, vouch, tally_};
        }
    }

    void add_routes(Hub& hub) {
        hub.serve(hub_api::get_servers, [this](Visit& visit, const hub_api::ServerQuery& query) {
            return HttpResponse{pages_.page(visit, query)};
        });
        hub.serve(hub_api::get_rendezvous,
                  [this](Visit&, hub_api::Nothing) { return hub_api::RendezvousPlace{place_}; });
        hub.serve(hub_api::send_heartbeat, [this](Visit& visit, const hub_api::Heartbeat& beat) {
            take_heartbeat(visit, beat);
            return hub_api::Nothing{};
        });
        hub.serve(hub_api::withdraw_server, [](Visit& visit, const hub_api::Withdrawal& withdrawal) {
            visit.db().run("DELETE FROM servers WHERE key = ? AND port = ?",
                           {net::key_text(visit.signer), withdrawal.port});
            return hub_api::Nothing{};
        });
    }

    void add_metrics(Hub& hub) const {
        Metrics& metrics = hub.metrics();
        metrics.gauge("servers", "Servers on the list", [&hub] {
            return hub.store().lease()->number("SELECT COUNT(*) FROM servers WHERE heard_ms > ?",
                                               {hub.now_ms() - listing_life_ms});
        });
        metrics.gauge("rendezvous_hosts", "Hosts that check in with this copy",
                      [this] { return tally_.hosts.load(); });
        metrics.gauge("relayed_guests", "Guests that this copy relays",
                      [this] { return tally_.relayed_guests.load(); });
    }

    void take_heartbeat(Visit& visit, const hub_api::Heartbeat& beat) const {
        hub_api::ListedServer server{beat.server, visit.signer};
        hub_api::check_region(server.region);
        const std::optional<net::Address> address = net::Address::parse(server.address);
        if (!address ||
            !notary_.accepts(beat.voucher, {server.key, *address, server.reachable, server.rendezvous},
                             visit.now_ms)) {
            throw Refusal(Status::unprocessable,
                          "this key has answered no challenge at {} in the last minute", server.address);
        }
        server.address = address->text();
        if (visit.standing != Standing::trusted &&
            neighbours_of(visit.db(), server, beat.port) >= most_servers_per_household) {
            throw Refusal(Status::too_many,
                          "the hub lists at most {} servers from one address, unless it trusts them",
                          most_servers_per_household);
        }
        store_server(visit.db(), server, beat.port, visit.now_ms);
    }

    Notary notary_;
    Rendezvous::Tally tally_;
    Rendezvous rendezvous_;
    std::string place_;  ///< Of the rendezvous, as servers and guests are told it.
    ServerPages pages_;
    std::jthread thread_;  ///< Last, so that it ends first.
};

}  // namespace

std::unique_ptr<Feature> make_server_list(Hub& hub, bool any_port) {
    return std::make_unique<ServerList>(hub, any_port);
}

}  // namespace recess::hub
