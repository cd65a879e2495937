#pragma once

// Runs for the tests to send, honest and otherwise.

#include <functional>
#include <string>
#include <vector>

#include <replay/types.hpp>

#include "hub_api/boards.hpp"
#include "match/match.hpp"
#include "tests/hub/test_hub.hpp"

namespace recess::hub {

struct Take {
    std::string board = "trail.line";
    PlayerKey key{};
    /// A bot stands in for the person. With 0 it is the game's own, and otherwise has this seed for its
    /// slips.
    std::uint32_t manner = 7;
    Skill skill = Skill::legend;
    std::int64_t day = hub_api::day_of(system_time_ms());
    std::vector<Value> script;  ///< If it is not empty, the inputs by tick, of which the last repeats.
    replay::Tags tags;
    std::function<void(Value& setup)> alter_setup;
    std::function<void(match::Match&)> before_tick;
    int extra_ticks = 0;  ///< After the end.
};

struct Played {
    std::vector<std::uint8_t> replay;
    std::vector<Value> inputs;
    Outcome outcome;
};

Played play_take(const Take& take);

/// Someone with a key, at one hub.
struct Entrant {
    explicit Entrant(TestHub& hub, std::string called = "Juno")
        : client(hub.client(identity)), name(std::move(called)) {}

    hub_api::RunId send(const std::vector<std::uint8_t>& replay,
                        const std::string& board = "trail.line") const {
        return client->ask(hub_api::send_run, {board, name, replay});
    }
    /// Waits for it. Throws its Refusal.
    hub_api::RunVerdict verdict(hub_api::RunId run) const;
    std::string refusal(const Played& run, const std::string& board = "trail.line") const {
        return refusal_of([&] { verdict(send(run.replay, board)); });
    }
    hub_api::BoardPage around(const std::string& board = "trail.line",
                              hub_api::BoardPeriod period = hub_api::BoardPeriod::all_time) const {
        return client->ask(hub_api::get_scores, {board, period, key});
    }

    net::Identity identity = net::Identity::generate();
    PlayerKey key = identity.key();
    std::unique_ptr<hub_api::Client> client;
    std::string name;
};

/// For a machine that is slow, and busy with other things.
inline void patiently(Settings& settings) {
    settings.rerun_limit_s = 600;
}

}  // namespace recess::hub
