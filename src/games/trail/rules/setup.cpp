#include "games/trail/rules/setup.hpp"

#include <cmath>

#include "core/folders.hpp"
#include "core/options.hpp"
#include "core/toml.hpp"
#include "games/trail/rules/route.hpp"
#include "games/trail/rules/tables.hpp"

namespace recess::trail {
namespace {

constexpr int tuning_version = 1;
constexpr int online_racers = 4;

int racers_asked_for(const MatchOptions& match_options) {
    if (option_text(match_options, racers_option).empty()) return match_options.online ? online_racers : 1;
    return option_integer(match_options, racers_option, 1, max_seats);
}

/// Par is the quickest way round the holes, with a little more for each enemy that might have to be waited
/// for.
MedalTimes medal_times(const Level& level, const Tuning& tuning) {
    const float par_s = to_seconds(Route(level, tuning.cube).ticks_from({})) +
                        tuning.medals.per_enemy_s * static_cast<float>(level.enemies.size());
    const auto times_par = [&](float factor) {
        return static_cast<int>(std::ceil(par_s * factor)) * tick_rate;
    };
    return {times_par(tuning.medals.gold), times_par(tuning.medals.silver), times_par(tuning.medals.bronze)};
}

int time_limit(const Level& level, const RunTuning& run) {
    const float limit_s = run.limit_s + run.limit_per_row_s * static_cast<float>(level.rows.size());
    return static_cast<int>(std::ceil(limit_s / 60)) * 60 * tick_rate;
}

}  // namespace

Setup make_setup(const MatchOptions& match_options) {
    return setup_for(read_course(match_options), match_options);
}

Setup setup_for(const Course& course, const MatchOptions& match_options) {
    Setup setup{.name = course.path.name.empty() ? "A walk" : std::string_view(course.path.name),
                .seed = course.recipe.seed,
                .mode = static_cast<Mode>(option_choice(match_options, mode_option)),
                .racers = racers_asked_for(match_options),
                .level = make_level(course.path, course.recipe)};
    const TomlFile tuning(data_folder() / "trail/tuning.toml", tuning_version);
    tuning.read_strictly(tuning_schema(), &setup.tuning, TomlFile::Keys::all_required);
    setup.limit_ticks = time_limit(setup.level, setup.tuning.run);
    setup.medals = medal_times(setup.level, setup.tuning);
    return setup;
}

void check_setup(const Setup& setup) {
    check_level(setup.level);
}

}  // namespace recess::trail
