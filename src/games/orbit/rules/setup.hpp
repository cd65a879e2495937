#pragma once

// What is fixed for a battle. data/orbit holds every value, and says what each is for.

#include <array>
#include <cstdint>

#include "core/rules.hpp"
#include "core/ticks.hpp"
#include "games/orbit/rules/system.hpp"

namespace recess::orbit {

using namespace at_120_hz;

struct MatchTuning {
    float respawn_s = 6;
    float early_respawn_s = 2;
    float protection_s = 0;
    float credit_s = 0;
    float outro_s = 0;
};

struct FlightTuning {
    float drag = 0;
    float thrust = 0;
    float boost = 0;
    float boost_s = 1;
    float refill_s = 1;
    float brake = 0;
    float least_speed = 0;
    float steering = 0;
    float turn_rate = 1;
};

struct ShipTuning {
    float radius = 3;
    float shield = 1;
    float hull = 1;
    float recharge_delay_s = 0;
    float recharge = 0;
    float bump_damage = 0;
};

struct TorpedoTuning {
    float speed = 100;
    float radius = 1;
    float life_s = 1;
    float reload_s = 0.5F;
    float damage = 0;
    float shove = 0;
    float swivel = 0;
};

struct WaveTuning {
    int lives = 3;
    float rest_s = 0;
    float raider_strength = 1;
    int waves_per_skill = 3;
};

struct PilotTuning {
    float think_s = 0.1F;
    float aim_error = 0;
    float range = 100;
    float handling = 1;
    float alertness = 0;
    float patience_s = 30;
};

struct Tuning {
    MatchTuning match;
    FlightTuning flight;
    ShipTuning ship;
    TorpedoTuning torpedo;
    WaveTuning waves;
    PilotTuning rookie;
    PilotTuning pro;
    PilotTuning legend;

    const PilotTuning& pilot(Skill skill) const {
        if (skill == Skill::rookie) return rookie;
        return skill == Skill::pro ? pro : legend;
    }
};

/// Practice has no clock, and no option gives it: a lesson sets it.
enum class Mode : std::uint8_t { free_for_all, teams, waves, practice };

struct Setup {
    std::uint32_t seed = 1;
    Mode mode = Mode::free_for_all;
    int seats = max_seats;
    int length_ticks = 0;
    Tuning tuning;
    System system;
};

/// Raiders, who come in waves, have no seat.
inline constexpr int raider_team = 1;

inline int team_of_seat(const Setup& setup, int seat) {
    if (setup.mode == Mode::waves) return 0;
    return setup.mode == Mode::teams ? seat % 2 : seat;
}

/// Where asteroids are scattered, by the seed.
struct Belt {
    int asteroids = 0;
    int clusters = 1;
    float radius = 300;
    float width = 0;
    float thickness = 0;
    float period_s = 100;
    float smallest = 4;
    float largest = 4;
};

struct SystemFile {
    float boundary = 600;
    schema::List<Body, max_bodies> bodies;
    Belt belt;
};

inline constexpr OptionInfo mode_option{"mode", "free|teams|waves", "free",
                                        "All against all, two teams, or together against waves of raiders"};
inline constexpr OptionInfo ships_option{"ships", "1..8", "",
                                         "How many fly (8; against waves 1, or 4 online)"};
inline constexpr OptionInfo minutes_option{"minutes", "X", "5", "The length of the match"};
inline constexpr OptionInfo system_option{"system", "FILE", "", "Planets to use in place of the game's own"};
inline constexpr std::array all_options{mode_option, ships_option, minutes_option, system_option};

Setup make_setup(const MatchOptions& options);
void check_setup(const Setup& setup);

}  // namespace recess::orbit
