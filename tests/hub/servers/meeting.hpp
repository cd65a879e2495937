#pragma once

#include <chrono>
#include <list>
#include <thread>

#include "hub/servers/rendezvous.hpp"
#include "tests/support/network.hpp"

namespace recess::hub {

/// A rendezvous, a host and its guests, on real sockets and in simulated time. Each is made when it is asked
/// for, on whichever island the thread is.
class Meeting {
public:
    struct Guest {
        explicit Guest(const net::Destination& destination)
            : client(catalog::games(), net::Identity::generate(), destination, {}), bot(client, Skill::pro) {}

        net::Client client;
        net::BotPlayer bot;
    };

    void open_rendezvous(const net::Address& bind, int most_relayed) {
        rendezvous.emplace(
            bind, most_relayed,
            [](const net::PublicKey&, const net::Address&, bool) { return net::Voucher{}; }, tally);
        place = rendezvous->address();
    }

    /// Waits until the rendezvous has tried its port.
    net::Sighting open_host(const net::Address& bind) {
        net::HostOptions options = test::hoops_host("0.1");
        options.bind = bind;
        network.emplace(options);
        net::Host& host = *network->host;
        host.report_to(place);
        run_until([&] { return host.sighting() && host.sighting()->reachable.has_value(); });
        return host.sighting().value();
    }

    /// Waits until they are in, or have given up.
    Guest& invite(const net::Address& dialled) {
        const net::Introduction introduction{place, network->host->sighting().value().address};
        Guest& guest = guests.emplace_back(
            net::Destination{{dialled}, net::fingerprint(network->identity.key()), introduction});
        run_until([&] {
            std::this_thread::sleep_for(std::chrono::microseconds(200));  // For the kernel to route.
            return guest.client.self() != nullptr || guest.client.ending();
        });
        return guest;
    }

    /// Returns whether the guest saw it end as the host did.
    bool play_a_match(const Guest& guest) {
        network->host->start();
        const auto is_over = [&] { return guest.bot.match() != nullptr && guest.bot.match()->finished(); };
        if (!run_until([&] { return is_over() || guest.client.ending(); }, 900) || !is_over()) return false;
        const net::OnlineMatch& match = *guest.bot.match();
        return network->results.at(0) ==
               test::result_of(match.rules(), match.confirmed(), match.confirmed_tick());
    }

    bool run_until(const std::function<bool()>& condition, double seconds = 30) {
        constexpr int steps_a_frame = 6;
        const auto step = [&] {
            if (++steps_ % steps_a_frame == 0) {
                for (Guest& guest : guests) guest.bot.update(network->now_s);
            }
            if (rendezvous) rendezvous->update(network->now_s);
            return condition();
        };
        return network->run_until(step, seconds);
    }

    std::atomic<std::int64_t> relayed_bytes = 0;
    std::atomic<std::int64_t> rebuffs = 0;
    Rendezvous::Tally tally{relayed_bytes, rebuffs};
    std::optional<Rendezvous> rendezvous;
    net::Address place;
    std::optional<test::Network> network;
    std::list<Guest> guests;

private:
    int steps_ = 0;
};

}  // namespace recess::hub
