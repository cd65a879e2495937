#include "app/challenges/heat_career.hpp"

#include <array>
#include <ctime>
#include <string>

#include "app/challenges/heats.hpp"

namespace recess::app {

profile::Played played_heat(const hoops::Heat& heat, int score, int ticks) {
    constexpr std::array medals{"No medal", "Bronze", "Silver", "Gold"};
    const int rank = hoops::medal_rank(heat.challenge, score);
    profile::Played run{.game = std::string(challenge_career),
                        .billing = {heat_title(heat), medals.at(rank)},
                        .ended_at = std::time(nullptr),
                        .seconds = ticks / hoops::tick_rate,
                        .result = rank > 0 ? profile::Result::won : profile::Result::lost,
                        .summary = std::to_string(score)};
    if (heat.seed == hoops::standard_seed) run.statistics.emplace_back(hoops::name_of(heat.challenge), score);
    return run;
}

}  // namespace recess::app
