// What online play costs a player and a server.

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <list>
#include <vector>

#include "net/wire/datagram.hpp"
#include "net/wire/pack.hpp"
#include "tests/support/network.hpp"

namespace recess {
namespace {

constexpr int players_in_a_room = 6;

/// Six bots play a whole 3v3 match through relays, in simulated time. Each figure is the worst player's.
void client(benchmark::State& bench, const test::Impairment& impairment) {
    const auto at_least = [&](const char* name, double value) {
        bench.counters[name].value = std::max(bench.counters[name].value, value);
    };
    while (bench.KeepRunning()) {
        test::Network network(test::hoops_host("2", players_in_a_room));
        for (int i = 0; i < players_in_a_room; ++i) network.add({.impairment = impairment});
        // Counted as they are sent, lost ones too, with the headers of UDP and IPv4.
        std::list<std::array<double, 2>> bytes;
        network.run_until_playing();
        for (test::Visitor& visitor : network.visitors) {
            visitor.relay.tap = [&sum = bytes.emplace_back()](net::Buffer& datagram, bool to_host) {
                sum[to_host ? 1 : 0] += static_cast<double>(datagram.size()) + 28;
            };
        }
        const double began_s = network.now_s;
        if (!network.run_to_the_end()) return bench.SkipWithError("the match did not finish");

        for (const auto& [received, sent] : bytes) {
            at_least("received_B/s", received / (network.now_s - began_s));
            at_least("sent_B/s", sent / (network.now_s - began_s));
        }
        for (const test::Visitor& visitor : network.visitors) {
            at_least("late_inputs_%", 100 * visitor.bot.late_share());
            at_least("correction_p50_cm", 100 * visitor.bot.correction_m(0.5));
            at_least("correction_p99_cm", 100 * visitor.bot.correction_m(0.99));
            at_least("resyncs", visitor.bot.statistics().prediction.resyncs);
        }
    }
}

/// The usual other design, for comparison: the payload of 60 whole states a second, packed as tightly.
void states_instead(benchmark::State& bench) {
    while (bench.KeepRunning()) {
        match::Match match(catalog::game("hoops"), MatchOptions{});
        while (match.ticks() < 1200) match.tick();
        net::Buffer packed;
        net::BitWriter out(packed);
        net::pack(match.rules().schemas().state, match.state().data(), out);
        bench.counters["received_B/s"] = static_cast<double>(packed.size() * net::datagrams_per_s);
    }
}

double thread_cpu_s() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) * 1e-9;
}

double heap_bytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

/// Full rooms, each of six real clients. Predicting for them all would take several cores, so the host has a
/// core to itself in simulated time: that moves on by the processor time of each of its updates, system calls
/// included, and by each wait that it asks for.
void server(benchmark::State& bench) {
    constexpr double warm_up_s = 2;
    constexpr double measured_s = 20;  // Long enough to fill each room's log of ticks.
    const auto rooms = static_cast<int>(bench.range(0));
    net::HostOptions options = test::hoops_host("5", players_in_a_room);
    options.rooms = rooms;

    while (bench.KeepRunning()) {
        test::Network network(options);
        for (int i = 0; i < rooms * players_in_a_room; ++i) {
            network.arrive({.options = {.room = i / players_in_a_room}, .plays = false, .direct = true});
        }
        for (test::Visitor& visitor : network.visitors) visitor.plan.plays = true;
        network.run(warm_up_s);

        const net::HostStatistics before = network.host->statistics();
        double busy_s = 0;
        double longest_s = 0;
        for (const double end_s = network.now_s + measured_s; network.now_s < end_s;) {
            network.draw_frames();
            const double began_s = thread_cpu_s();
            const double wait_s = network.host->update(network.now_s);
            const double spent_s = thread_cpu_s() - began_s;
            busy_s += spent_s;
            longest_s = std::max(longest_s, spent_s);
            network.now_s += spent_s + std::clamp(wait_s - spent_s, 1e-6, net::Host::gathering_s);
        }

        const net::HostStatistics after = network.host->statistics();
        bench.counters["ticks"] = static_cast<double>(after.ticks - before.ticks);
        bench.counters["late_ticks"] = static_cast<double>(after.late_ticks - before.late_ticks);
        bench.counters["core_%"] = 100 * busy_s / measured_s;
        bench.counters["longest_update_ms"] = 1000 * longest_s;
        const double with_host = heap_bytes();
        network.host.reset();
        bench.counters["MB_a_room"] = (with_host - heap_bytes()) / 1e6 / rooms;
    }
}

constexpr test::Impairment in_bursts{
    .delay_s = 0.075, .jitter_s = 0.02, .loss = 0.05, .burst_s = 0.2, .duplicates = 0.02};
constexpr test::Impairment dreadful{.delay_s = 0.15, .jitter_s = 0.02, .loss = 0.2, .duplicates = 0.02};

BENCHMARK_CAPTURE(client, 150ms_5, test::poor_network)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(client, 150ms_5_in_bursts, in_bursts)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK_CAPTURE(client, 300ms_20, dreadful)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(states_instead)->Iterations(1)->Unit(benchmark::kSecond);
BENCHMARK(server)->Arg(40)->Iterations(1)->Unit(benchmark::kSecond);

}  // namespace
}  // namespace recess
