#pragma once

#include <algorithm>
#include <functional>
#include <list>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "catalog/catalog.hpp"
#include "net/bot_player.hpp"
#include "net/host.hpp"
#include "tests/support/relay.hpp"

namespace recess::test {

/// Hoops, 3v3, on any free port of loopback.
inline net::HostOptions hoops_host(const std::string& minutes, std::optional<int> min_players = {}) {
    return {.rotation = {{&catalog::game("hoops"), {.named = {{"minutes", minutes}}}}},
            .bind = net::Address::loopback(0),
            .min_players = min_players};
}

struct VisitorPlan {
    net::JoinOptions options;
    Impairment impairment;
    net::Identity identity = net::Identity::generate();
    std::span<const Rules* const> games = catalog::games();
    bool plays = true;    ///< A bot gets ready, loads and plays. Otherwise that is left to the test.
    bool direct = false;  ///< Leave the relay out.
    double frame_s = 1.0 / 60;
};

/// A client, behind a relay of its own.
struct Visitor {
    Visitor(const net::Address& host, const VisitorPlan& given, std::uint32_t seed)
        : plan(given),
          relay(host, plan.impairment, seed),
          client(plan.games, plan.identity, {{plan.direct ? host : relay.address()}}, plan.options),
          bot(client, Skill::pro) {}

    bool is_in() const { return client.lobby() != nullptr && !client.ending(); }
    bool is_playing() const { return client.match() && client.match()->running(); }
    bool has_finished() const { return bot.match() != nullptr && bot.match()->finished(); }
    std::optional<net::Reason> ending() const {
        return client.ending() ? std::optional(client.ending()->reason) : std::nullopt;
    }

    VisitorPlan plan;
    Relay relay;
    net::Client client;
    net::BotPlayer bot;
    bool frozen = false;  ///< As if its process were stopped, or killed.
    double next_frame_s = 0;
    std::function<void()> on_frame;
};

/// How a match stood when it ended.
struct Result {
    int ticks = 0;
    std::uint64_t hash = 0;
    std::vector<int> score;

    bool operator==(const Result&) const = default;
};

inline Result result_of(const Rules& rules, const Value& state, int ticks) {
    return {ticks, rules.schemas().state.hash(state.data()), rules.outcome(state).score};
}

inline Result result_of(const Visitor& visitor) {
    const net::OnlineMatch& match = *visitor.bot.match();
    return result_of(match.rules(), match.confirmed(), match.confirmed_tick());
}

/// A host and its visitors, on real sockets and in simulated time.
class Network {
public:
    static constexpr double step_s = 1.0 / 360;

    explicit Network(net::HostOptions options) {
        net::HostObserver observer;
        observer.on_log = [this](std::string_view line) { log += std::string(line) + '\n'; };
        observer.on_tick = [this](const net::HostedMatch& hosted) {
            roster = hosted.match.roster();
            if (on_tick) on_tick(hosted.match);
        };
        observer.on_end = [this](const net::HostedMatch& hosted) {
            results.push_back(result_of(hosted.match.rules(), hosted.match.state(), hosted.match.ticks()));
        };
        observer.on_settled = [this](const net::BookingReport& report) { settled.push_back(report); };
        host.emplace(identity, std::move(options), std::move(observer));
        address = host->address();
    }

    Visitor& add(const VisitorPlan& plan = {}) {
        Visitor& visitor = visitors.emplace_back(address, plan, ++seed);
        // Real machines' frames are not in step.
        visitor.next_frame_s = now_s + Random::stream(seed, 2).unit() * plan.frame_s;
        return visitor;
    }

    /// Adds a visitor, and waits until they are in or have been turned away.
    Visitor& arrive(const VisitorPlan& plan = {}) {
        Visitor& visitor = add(plan);
        run_until([&] { return visitor.is_in() || visitor.ending(); });
        return visitor;
    }

    /// The host hears a `direct` visitor say goodbye. Any other's relay goes with it, as in a crash.
    void remove(Visitor& visitor) {
        std::erase_if(visitors, [&](const Visitor& it) { return &it == &visitor; });
    }

    void step() {
        now_s += step_s;
        draw_frames();
        update_relays();
        if (host) host->update(now_s);
        update_relays();
    }

    /// Of the visitors whose next is due.
    void draw_frames() {
        for (Visitor& visitor : visitors) {
            if (now_s < visitor.next_frame_s) continue;
            visitor.next_frame_s += visitor.plan.frame_s;
            if (visitor.frozen) continue;
            visitor.plan.plays ? visitor.bot.update(now_s) : visitor.client.update(now_s);
            if (visitor.on_frame) visitor.on_frame();
        }
    }

    void run(double seconds) {
        run_until([] { return false; }, seconds);
    }

    /// Returns whether `condition` came true in time.
    bool run_until(const std::function<bool()>& condition, double seconds = 30) {
        for (const double end_s = now_s + seconds; !condition(); step()) {
            if (now_s >= end_s) return false;
        }
        return true;
    }

    bool run_until_playing() {
        return run_until([this] { return std::ranges::all_of(visitors, &Visitor::is_playing); });
    }

    /// Until all who are still there have seen the match end.
    bool run_to_the_end() {
        const auto is_done = [](const Visitor& it) { return it.frozen || it.ending() || it.has_finished(); };
        return run_until([&] { return !results.empty() && std::ranges::all_of(visitors, is_done); }, 900);
    }

    net::Lobby lobby(int room = 0) const { return host->rooms()[room]; }

    net::Identity identity = net::Identity::generate();
    std::uint32_t seed = 0;  ///< Of the last relay.
    double now_s = 1000;
    std::string log;
    Roster roster;  ///< The host's, at its last tick.
    std::vector<Result> results;
    std::vector<net::BookingReport> settled;
    std::function<void(const match::Match&)> on_tick;
    std::optional<net::Host> host;
    net::Address address;
    std::list<Visitor> visitors;

private:
    void update_relays() {
        for (Visitor& visitor : visitors) {
            if (!visitor.plan.direct) visitor.relay.update(now_s);
        }
    }
};

}  // namespace recess::test
