#include "games/hoops/rules/game.hpp"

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

std::vector<int> Game::teams(const Setup& setup) {
    std::vector<int> teams(2 * static_cast<std::size_t>(setup.team_size));
    for (int seat = 0; seat < 2 * setup.team_size; ++seat) teams[seat] = team_of(seat);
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

std::optional<Highlight> Game::highlight(const Event& event) {
    if (const auto* basket = std::get_if<Basket>(&event)) return basket_highlight(*basket);
    if (const auto* block = std::get_if<Block>(&event)) return Highlight{"block", block->player, 0.6F};
    if (const auto* knockdown = std::get_if<Knockdown>(&event))
        return Highlight{"knock-down", knockdown->player, 0.3F};
    return std::nullopt;
}

}  // namespace recess::hoops
