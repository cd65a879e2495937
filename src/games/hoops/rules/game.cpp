#include "games/hoops/rules/game.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "games/hoops/rules/referee.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {
namespace {

constexpr std::array<std::string_view, 2> team_names{"Waves", "Blaze"};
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

template <class... Kinds>
bool is_one_of(const Event& event) {
    return (std::holds_alternative<Kinds>(event) || ...);
}

}  // namespace

constinit const GameInfo Game::info{.name = "hoops",
                                    .title = "Hoops",
                                    .version = 1,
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
    const Ball& ball = state.ball;
    const int highest =
        std::max({ball.holder, ball.last_touch, ball.receiver, state.attempt.player, state.assist.player});
    if (highest >= seat_count(state))
        throw Error("the match's state names seat {}, which is not there", highest);
}

void Game::check_event(const Setup& setup, const Event& event) {
    const int seat = std::visit([](const auto& kind) { return highest_seat(kind); }, event);
    if (seat >= seat_count(setup)) throw Error("an event names seat {}, which is not there", seat);
}

Billing Game::billing(const Setup& setup) {
    return {.mode = fmt::format("{0}v{0}", setup.team_size), .map = std::string(setup.court.name.view())};
}

std::vector<int> Game::teams(const Setup& setup) {
    std::vector<int> teams(seat_count(setup));
    for (int seat = 0; seat < seat_count(setup); ++seat) teams[seat] = team_of(seat);
    return teams;
}

Outcome Game::outcome(const State& state) {
    Outcome outcome{.score = {state.score[0], state.score[1]}};
    if (finished(state) && leader(state) != nobody) outcome.winner = leader(state);
    for (const Player& player : state.players) outcome.statistics.push_back(statistic_row(player.statistics));
    return outcome;
}

schema::List<Input, max_players> Game::last_inputs(const State& state) {
    schema::List<Input, max_players> inputs;
    for (const Player& player : state.players) inputs.push_back(player.input);
    return inputs;
}

bool Game::awaits_confirmation(const Event& event) {
    return is_one_of<Basket, Block, Knockdown, ShotClock, Out, Wedged, Overtime, MatchOver>(event);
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
    return std::nullopt;
}

}  // namespace recess::hoops
