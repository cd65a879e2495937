#include "app/challenges/heats.hpp"

#include <fmt/core.h>

#include <ctime>

#include "core/error.hpp"
#include "core/options.hpp"
#include "games/hoops/rules/setup.hpp"

namespace recess::app {

hoops::Heat todays_heat() {
    return hoops::daily_heat(std::time(nullptr));
}

MatchOptions with_heat_settled(MatchOptions options) {
    const std::string name = option_text(options, hoops::challenge_option);
    if (!name.empty() && !options.seed_chosen) options.seed = hoops::standard_seed;
    if (name != "daily") return options;
    if (options.seed_chosen) throw Error("the daily challenge is seeded by the date; leave --seed out");
    const hoops::Heat heat = todays_heat();
    options.named[std::string(hoops::challenge_option.name)] = hoops::name_of(heat.challenge);
    options.seed = heat.seed;
    return options;
}

std::optional<hoops::Heat> heat_in(const MatchOptions& options) {
    if (option_text(options, hoops::challenge_option).empty()) return std::nullopt;
    return hoops::heat_asked_for(options);
}

std::string heat_title(const hoops::Heat& heat) {
    if (heat == todays_heat()) return fmt::format("Daily {}", hoops::name_of(heat.challenge));
    const std::string_view title = hoops::title_of(heat.challenge);
    return heat.seed == hoops::standard_seed ? std::string(title)
                                             : fmt::format("{}, seed {}", title, heat.seed);
}

std::string board_of(const hoops::Heat& heat) {
    constexpr std::time_t day_s = 86400;
    const bool is_daily = heat == todays_heat() || heat == hoops::daily_heat(std::time(nullptr) - day_s);
    return fmt::format("hoops.{}", is_daily ? "daily" : hoops::name_of(heat.challenge));
}

}  // namespace recess::app
