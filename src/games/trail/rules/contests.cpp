// A leaderboard for the first level of each trail that comes with the game.

#include "games/trail/rules/game.hpp"

namespace recess::trail {
namespace {

std::optional<int> finishing_time_ms(const Value& state) {
    const Racer& racer = state.as<State>().racers[0];
    if (racer.act != Act::finished) return std::nullopt;
    return static_cast<int>(std::int64_t{racer.time_ticks} * 1000 / tick_rate);
}

std::optional<int> hop_made(const void* event) {
    const auto* hop = std::get_if<Hop>(static_cast<const Event*>(event));
    return hop != nullptr ? std::optional(static_cast<int>(hop->move)) : std::nullopt;
}

Contest time_trial(const std::filesystem::path& file) {
    const MatchOptions first_level{.named = {{std::string(track_option.name), file.string()}}};
    const Course course = read_course(first_level);
    return {.name = shipped_name(file),
            .title = course.path.name,
            .terms = "level 1 with the usual settings",
            .measure = Measure::time_ms,
            .official_setup =
                [course](const PlayerKey& key, std::int64_t /*day*/) {
                    Value setup = Value::of(setup_for(course));
                    setup.as<Setup>().key = key;
                    return setup;
                },
            .key_in = [](const Value& setup) { return setup.as<Setup>().key; },
            .score = finishing_time_ms,
            .deed = hop_made};
}

}  // namespace

std::vector<Contest> Game::contests() {
    std::vector<Contest> all;
    for (const std::filesystem::path& file : shipped_trails()) all.push_back(time_trial(file));
    return all;
}

}  // namespace recess::trail
