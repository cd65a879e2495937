#include "games/trail/rules/game.hpp"

#include <numeric>

#include "core/error.hpp"
#include "core/game_defaults.hpp"
#include "games/trail/rules/tables.hpp"

namespace recess::trail {
namespace {

constexpr std::array<std::string_view, 4> statistic_names{"time_ms", "hops", "falls", "caught"};

int racer_in(const Event& event) {
    return std::visit(
        [](const auto& it) {
            if constexpr (requires { it.racer; }) return it.racer;
            return nobody;
        },
        event);
}

}  // namespace

constinit const GameInfo Game::info{.name = "trail",
                                    .title = "Trail",
                                    .version = 1,
                                    .tick_rate = tick_rate,
                                    .options = all_options,
                                    .team_names = colour_names,
                                    .statistics = statistic_names};

Schemas Game::schemas() {
    return {
        .setup = setup_schema(), .state = state_schema(), .input = input_schema(), .event = event_schema()};
}

void Game::check_state(const Setup& setup, const State& state) {
    const Level& level = setup.level;
    if (std::ssize(state.racers) != setup.racers || state.winner >= setup.racers) {
        throw Error("the match's state does not fit its {} racers", setup.racers);
    }
    for (const Racer& racer : state.racers) {
        if (!level.has(racer.cell) || !level.has(racer.from) ||
            racer.platform >= std::ssize(level.platforms)) {
            throw Error("the match's state has a racer outside the level");
        }
    }
    for (const Enemy& enemy : state.enemies) {
        if (!level.has(enemy.cell) || !level.has(enemy.next)) {
            throw Error("the match's state has an enemy outside the level");
        }
    }
}

void Game::check_event(const Setup& setup, const Event& event) {
    if (racer_in(event) >= setup.racers) throw Error("an event names a racer who is not there");
    const auto* reached = std::get_if<Checkpoint>(&event);
    if (reached != nullptr && reached->platform >= std::ssize(setup.level.platforms)) {
        throw Error("an event names a platform that is not there");
    }
}

std::vector<int> Game::teams(const Setup& setup) {
    std::vector<int> teams(setup.racers);
    std::iota(teams.begin(), teams.end(), 0);
    return teams;
}

Billing Game::billing(const Setup& setup) {
    const char* usual = setup.racers > 1 ? "Race" : "Time trial";
    return {.mode = setup.mode == Mode::classic ? "Classic" : usual,
            .map = std::string(setup.name.empty() ? "A walk" : setup.name.view())};
}

Outcome Game::outcome(const State& state) {
    Outcome outcome;
    if (finished(state) && state.winner != nobody) outcome.winner = state.winner;
    for (const Racer& racer : state.racers) {
        const auto time_ms = static_cast<int>(std::int64_t{racer.time_ticks} * 1000 / tick_rate);
        const auto& tally = racer.statistics;
        outcome.score.push_back(racer.platform);
        outcome.statistics.push_back({time_ms, tally.hops, tally.falls, tally.caught});
        outcome.times_ms.push_back(time_ms);
    }
    return outcome;
}

schema::List<Input, max_seats> Game::last_inputs(const State& state) {
    schema::List<Input, max_seats> inputs;
    for (const Racer& racer : state.racers) inputs.push_back(racer.input);
    return inputs;
}

bool Game::awaits_confirmation(const Event& event) {
    return std::holds_alternative<Finish>(event) || std::holds_alternative<TimeUp>(event);
}

void Game::withhold(const State& confirmed, State& shown) {
    if (shown.phase > Phase::race) {
        shown.phase = confirmed.phase;
        shown.phase_ticks = confirmed.phase_ticks;
    }
    shown.winner = confirmed.winner;
    shown.deadline_ticks = confirmed.deadline_ticks;
    for (std::size_t seat = 0; seat < shown.racers.size(); ++seat) {
        Racer& racer = shown.racers[seat];
        if (racer.act != Act::finished || confirmed.racers[seat].act == Act::finished) continue;
        racer.act = Act::running;
        racer.time_ticks = 0;
    }
}

std::optional<Highlight> Game::highlight(const Event& event) {
    if (const auto* end = std::get_if<Finish>(&event))
        return Highlight{"finish", end->racer, end->rank == 0 ? 1 : 0.4F};
    if (const auto* fall = std::get_if<Fall>(&event)) return Highlight{"fall", fall->racer, 0.15F};
    if (const auto* caught = std::get_if<Caught>(&event)) return Highlight{"caught", caught->racer, 0.2F};
    return std::nullopt;
}

}  // namespace recess::trail
