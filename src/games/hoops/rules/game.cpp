#include "games/hoops/rules/game.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.hpp"
#include "games/hoops/rules/challenges/official.hpp"
#include "games/hoops/rules/referee.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {
namespace {

constexpr std::array<std::string_view, max_teams> team_names{"Waves", "Blaze", "Stars"};
constexpr std::array<std::string_view, 10> statistic_names{
    "points", "shots", "made", "threes", "dunks", "assists", "steals", "blocks", "rebounds", "knockdowns"};

std::vector<int> statistic_row(const Statistics& it) {
    return {it.points,  it.shots,  it.made,   it.threes,   it.dunks,
            it.assists, it.steals, it.blocks, it.rebounds, it.knockdowns};
}

Highlight basket_highlight(const Basket& basket) {
    if (basket.finish == Finish::alley_oop) return {"alley-oop", basket.player, 1};
    if (basket.finish == Finish::dunk) return {"dunk", basket.player, 0.8F};
    if (basket.finish == Finish::own) return {"own basket", basket.player, 0.9F};
    if (basket.points == 3) return {"three", basket.player, basket.finish == Finish::swish ? 0.75F : 0.7F};
    return {"basket", basket.player, 0.5F};
}

template <class Kind>
int highest_seat(const Kind& event) {
    int seat = nobody;
    if constexpr (requires { event.player; }) seat = event.player;
    if constexpr (requires { event.victim; }) seat = std::max(seat, event.victim);
    if constexpr (requires { event.receiver; }) seat = std::max(seat, event.receiver);
    if constexpr (requires { event.assist; }) seat = std::max(seat, event.assist);
    return seat;
}

template <class Kind>
int team_named(const Kind& event) {
    int team = nobody;
    if constexpr (requires { event.team; }) team = event.team;
    if constexpr (requires { event.winner; }) team = event.winner;
    return team;
}

template <class... Kinds>
bool is_one_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

}  // namespace

constinit const GameInfo Game::info{.name = "hoops",
                                    .title = "Hoops",
                                    .version = 2,
                                    .tick_rate = tick_rate,
                                    .options = options,
                                    .team_names = team_names,
                                    .statistics = statistic_names};

Schemas Game::schemas() {
    return {
        .setup = setup_schema(), .state = state_schema(), .input = input_schema(), .event = event_schema()};
}

void Game::check_state(const Setup& setup, const State& state) {
    if (seat_count(state) != seat_count(setup)) {
        throw Error("the match's state has {} players for {} seats", seat_count(state), seat_count(setup));
    }
    if (team_count(state) != setup.teams || state.possession >= setup.teams)
        throw Error("the match's state does not have {} teams", setup.teams);
    if (state.shells.size() != setup.court.cannons.size())
        throw Error("the match's state does not have {} cannons", setup.court.cannons.size());
    if (state.run.challenge != setup.challenge) throw Error("the match's state is of another challenge");
    if (state.run.targets.size() != (setup.challenge == Challenge::passing ? max_targets : 0))
        throw Error("the match's state has {} targets", state.run.targets.size());
    const Ball& ball = state.ball;
    int highest =
        std::max({ball.holder, ball.last_touch, ball.receiver, state.attempt.player, state.assist.player});
    for (const Spare& spare : state.run.spares) highest = std::max(highest, spare.ball.holder);
    if (highest >= seat_count(state))
        throw Error("the match's state names seat {}, which is not there", highest);
}

void Game::check_event(const Setup& setup, const Event& event) {
    const int seat = std::visit([](const auto& kind) { return highest_seat(kind); }, event);
    if (seat >= seat_count(setup)) throw Error("an event names seat {}, which is not there", seat);
    const int team = std::visit([](const auto& kind) { return team_named(kind); }, event);
    if (team >= setup.teams) throw Error("an event names team {}, which is not there", team);
}

Billing Game::billing(const Setup& setup) {
    if (setup.challenge != Challenge::none)
        return {.mode = std::string(title_of(setup.challenge)), .map = std::string(setup.court.name.view())};
    if (!setup.clubs.empty()) return {.mode = "League", .map = std::string(setup.court.name.view())};
    return {.mode = fmt::format(
                "{}", fmt::join(std::vector(static_cast<std::size_t>(setup.teams), setup.team_size), "v")),
            .map = std::string(setup.court.name.view())};
}

std::vector<int> Game::teams(const Setup& setup) {
    std::vector<int> teams(seat_count(setup));
    for (int seat = 0; seat < seat_count(setup); ++seat) teams[seat] = team_of(setup, seat);
    return teams;
}

Outcome Game::outcome(const State& state) {
    Outcome outcome{.score = {state.score.begin(), state.score.end()}};
    if (state.run.challenge != Challenge::none) {
        outcome.score.resize(1);
    } else if (finished(state) && leader(state) != nobody) {
        outcome.winner = leader(state);
    }
    for (const Player& player : state.players) outcome.statistics.push_back(statistic_row(player.statistics));
    return outcome;
}

schema::List<Input, max_players> Game::last_inputs(const State& state) {
    schema::List<Input, max_players> inputs;
    for (const Player& player : state.players) inputs.push_back(player.input);
    return inputs;
}

bool Game::awaits_confirmation(const Event& event) {
    return is_one_of<Basket, Block, Knockdown, Shelled, ShotClock, Out, Wedged, Overtime, MatchOver>(event);
}

void Game::withhold(const State& confirmed, State& shown) {
    shown.score = confirmed.score;
    shown.overtime = confirmed.overtime;
    if (shown.phase == Phase::over || (shown.phase == Phase::stoppage && confirmed.phase == Phase::live)) {
        shown.phase = confirmed.phase;
    }
    for (int seat = 0; seat < seat_count(shown); ++seat) {
        shown.players[seat].statistics = confirmed.players[seat].statistics;
        if (confirmed.players[seat].down_ticks == 0) shown.players[seat].down_ticks = 0;
    }
}

std::optional<Highlight> Game::highlight(const Event& event) {
    if (const auto* basket = std::get_if<Basket>(&event)) return basket_highlight(*basket);
    if (const auto* block = std::get_if<Block>(&event)) return Highlight{"block", block->player, 0.6F};
    if (const auto* knockdown = std::get_if<Knockdown>(&event))
        return Highlight{"knock-down", knockdown->player, 0.3F};
    if (const auto* scored = std::get_if<Scored>(&event); scored && scored->feat == Feat::golden)
        return Highlight{"golden target", 0, 0.7F};
    return std::nullopt;
}

}  // namespace recess::hoops
