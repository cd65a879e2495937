#pragma once

// What is fixed for a run. data/trail/tuning.toml holds every tuned value, and says what each is for.

#include <array>
#include <cstdint>

#include <schema/text.hpp>

#include "core/contest.hpp"
#include "core/ticks.hpp"
#include "games/trail/rules/course.hpp"

namespace recess::trail {

using namespace at_120_hz;

struct RunTuning {
    float countdown_s = 0;
    float limit_s = 60;
    float limit_per_row_s = 0;
    float chase_s = 0;
    float outro_s = 0;
};

struct CubeTuning {
    float hop_s = 0.15F;
    float float_s = 0.25F;
    float buffer_s = 0;
    float repeat_s = 0.2F;
    float setback_s = 0.5F;
};

struct EnemyTuning {
    float period_s = 1;
    float unevenness_s = 0;
    float hop_s = 0.25F;
    float reach = 0.5F;
};

struct MedalTuning {
    float per_enemy_s = 0;
    float gold = 1;
    float silver = 1;
    float bronze = 1;
};

struct BotTuning {
    float pause_s = 0;
    float turn_s = 0;
    float reaction_s = 0;
    float slips = 0;
};

struct Tuning {
    RunTuning run;
    CubeTuning cube;
    EnemyTuning enemy;
    MedalTuning medals;
    BotTuning rookie;
    BotTuning pro;
    BotTuning legend;
};

/// Where an enemy or a hole sends a racer.
enum class Mode : std::uint8_t { platforms, classic };

enum class Medal : std::uint8_t { none, bronze, silver, gold };

/// The slowest time that wins each, in ticks from the end of the countdown. They are whole seconds.
struct MedalTimes {
    int gold = 0;
    int silver = 0;
    int bronze = 0;
};

constexpr Medal medal_for(const MedalTimes& times, int ticks) {
    if (ticks <= times.gold) return Medal::gold;
    if (ticks <= times.silver) return Medal::silver;
    return ticks <= times.bronze ? Medal::bronze : Medal::none;
}

/// It holds the level and not the walk: nothing here says where on Earth that was.
struct Setup {
    schema::Text<48> name;
    std::uint32_t seed = 1;
    Mode mode = Mode::platforms;
    int racers = 1;
    int limit_ticks = 0;
    PlayerKey key{};  ///< Of whoever runs a time trial. No rule reads it.
    MedalTimes medals;
    Tuning tuning;
    Level level;
};

inline constexpr OptionInfo mode_option{
    "mode", "platforms|classic", "platforms",
    "A mishap sends you to the last platform, or in Classic to the start"};
inline constexpr OptionInfo racers_option{"racers", "1..8", "", "How many race (1, or 4 online)"};
inline constexpr std::array all_options{track_option,      mode_option,      racers_option,
                                        length_option,     scale_option,     jitter_option,
                                        enemy_rate_option, hole_rate_option, enemies_from_option,
                                        holes_from_option, difficulty_option};

Setup make_setup(const MatchOptions& match_options);
/// Of the options, only the mode and the number of racers are read.
Setup setup_for(const Course& course, const MatchOptions& match_options = {});
void check_setup(const Setup& setup);

}  // namespace recess::trail
