#include "games/duel/rules/game.hpp"

#include <cmath>

#include "core/error.hpp"
#include "games/duel/rules/tables.hpp"

namespace recess::duel {
namespace {

constexpr std::array<std::string_view, 2> team_names{"Waves", "Blaze"};
constexpr std::array<std::string_view, 7> statistic_names{"damage", "strikes",    "hits",    "head_hits",
                                                          "blocks", "best_combo", "specials"};

std::vector<int> statistic_row(const Statistics& it) {
    return {static_cast<int>(std::lround(it.damage)),
            it.strikes,
            it.hits,
            it.head_hits,
            it.blocks,
            it.best_combo,
            it.specials};
}

}  // namespace

constinit const GameInfo Game::info{.name = "duel",
                                    .title = "Duel",
                                    .version = 1,
                                    .tick_rate = tick_rate,
                                    .input_delay_ticks = 4,
                                    .options = options,
                                    .team_names = team_names,
                                    .statistics = statistic_names};

Schemas Game::schemas() {
    return {
        .setup = setup_schema(), .state = state_schema(), .input = input_schema(), .event = event_schema()};
}

void Game::check_state(const Setup& setup, const State& state) {
    for (const Fighter& fighter : state.fighters) {
        const int move = fighter.strike.move;
        if (move >= std::ssize(setup.moves) || (move == no_move && fighter.act == Act::strike)) {
            throw Error("the match's state names move {}, which is not there", move);
        }
        if (fighter.facing == 0) throw Error("the match's state has a fighter who faces neither way");
    }
}

Billing Game::billing(const Setup& setup) {
    return {.mode = setup.rules == RuleSet::classic ? "Classic" : "Tactical", .map = "Courtyard"};
}

Outcome Game::outcome(const State& state) {
    Outcome outcome;
    if (finished(state) && leader(state) != nobody) outcome.winner = leader(state);
    for (const Fighter& fighter : state.fighters) {
        outcome.score.push_back(fighter.wins);
        outcome.statistics.push_back(statistic_row(fighter.statistics));
    }
    return outcome;
}

std::array<Input, 2> Game::last_inputs(const State& state) {
    return {state.fighters[0].input, state.fighters[1].input};
}

bool Game::awaits_confirmation(const Event& event) {
    return std::holds_alternative<RoundEnd>(event) || std::holds_alternative<MatchOver>(event);
}

void Game::withhold(const State& confirmed, State& shown) {
    if (shown.phase == Phase::over || (shown.phase == Phase::outro && confirmed.phase == Phase::fight)) {
        shown.phase = confirmed.phase;
        shown.phase_ticks = confirmed.phase_ticks;
        shown.replay_ticks = confirmed.replay_ticks;
        shown.round_winner = confirmed.round_winner;
    }
    for (const int seat : {0, 1}) {
        Fighter& fighter = shown.fighters[seat];
        const Fighter& certain = confirmed.fighters[seat];
        fighter.wins = certain.wins;
        if (fighter.act != Act::out || certain.act == Act::out) continue;
        fighter.act = Act::hurt;
        fighter.health = certain.health;
    }
}

std::optional<Highlight> Game::highlight(const Event& event) {
    if (const auto* end = std::get_if<RoundEnd>(&event); end != nullptr && end->knockout) {
        return Highlight{"knock-out", end->winner, 1};
    }
    if (const auto* broken = std::get_if<GuardBreak>(&event)) {
        return Highlight{"guard break", other(broken->fighter), 0.3F};
    }
    if (const auto* hit = std::get_if<Hit>(&event); hit != nullptr && !hit->blocked) {
        if (hit->special) return Highlight{"special", hit->attacker, 0.45F};
        if (hit->combo >= 3) return Highlight{"combo", hit->attacker, 0.35F};
    }
    return std::nullopt;
}

}  // namespace recess::duel
