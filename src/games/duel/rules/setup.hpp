#pragma once

// What is fixed for a fight. data/duel holds every value, and says what each is for.

#include <array>
#include <cstdint>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "core/rules.hpp"
#include "core/ticks.hpp"

namespace recess::duel {

using namespace at_120_hz;

enum class Attack : std::uint8_t { light_punch, heavy_punch, light_kick, heavy_kick };
inline constexpr std::array all_attacks{Attack::light_punch, Attack::heavy_punch, Attack::light_kick,
                                        Attack::heavy_kick};

/// A direction, relative to facing.
enum class Hold : std::uint8_t { none, forward, back };

/// The lead side is the one nearer to the opponent.
enum Limb : std::uint8_t { lead_hand, rear_hand, lead_foot, rear_foot };
inline constexpr std::array all_limbs{lead_hand, rear_hand, lead_foot, rear_foot};

constexpr bool is_foot(Limb limb) {
    return limb >= lead_foot;
}

/// The way a fist or a foot comes to its target.
enum class Path : std::uint8_t { straight, hook, rising, falling };

enum class Part : std::uint8_t { head, neck, torso, upper_arm, forearm, hand, thigh, shin, foot };
inline constexpr int part_count = 9;

using MoveName = schema::Text<24>;
using Sequence = schema::List<Attack, 4>;

struct Move {
    MoveName name;
    Sequence inputs;         ///< All but the last make the move that it follows.
    Hold hold = Hold::none;  ///< With the last of them.
    bool special = false;
    Limb limb = lead_hand;
    Path path = Path::straight;
    float value = 0;
    float windup_s = 0.25F;
    float swing_s = 0.05F;
    float recover_s = 0.2F;
    float stun_s = 0;
    float spine = 0;   ///< From 0, the limb alone, to 1, the whole spine.
    float lunge = 0;   ///< Metres that the fighter travels.
    float push = 0;    ///< The speed at which a hit sends the opponent back.
    float launch = 0;  ///< Likewise upward. Any launch knocks them down.
};

inline constexpr int max_moves = 24;
using Moves = schema::List<Move, max_moves>;

struct MatchTuning {
    int rounds_to_win = 2;
    int max_rounds = 5;
    float round_s = 60;
    float intro_s = 0;
    float outro_s = 0;
    float replay_s = 0;
    float half_width = 4;
};

struct MovementTuning {
    float gravity = 20;
    float forward_speed = 0;
    float back_speed = 0;
    float acceleration = 0;
    float friction = 0;
    float jump_speed = 0;
    float leap_speed = 0;
    float dash_speed = 0;
    float dash_s = 0.2F;
    float double_tap_s = 0;
    float body_width = 0.7F;
    float body_height = 1.3F;
};

struct StrikeTuning {
    float radius = 0;
    float hold_s = 0;
    float buffer_s = 0;
    float window_s = 0;
    float pause_s = 0;
    float pause_per_damage_s = 0;
    float counter_stun_s = 0;
    float down_s = 1;
};

struct GuardTuning {
    float wear = 0;
    float recoil_s = 0;
    float rebound_s = 0;
    float push = 0;
    float broken_s = 0;
    float rest_s = 0;
    float refill = 0;
};

struct EnergyTuning {
    float attacker = 0;
    float defender = 0;
    float special_cost = 60;
};

struct PartTuning {
    float head = 1;
    float neck = 1;
    float torso = 1;
    float upper_arm = 1;
    float forearm = 1;
    float hand = 1;
    float thigh = 1;
    float shin = 1;
    float foot = 1;

    float of(Part part) const {
        return std::array{
            head, neck, torso, upper_arm, forearm, hand, thigh, shin, foot}[static_cast<int>(part)];
    }
};

struct TacticalTuning {
    float extra_windup_s = 0;
    float damage = 1;
};

struct BotTuning {
    float reaction_s = 0.2F;
    float aim_speed = 1;
    float aim_error = 0;
    float wits = 0;
    float aggression = 0;
    float combos = 0;
};

struct Tuning {
    MatchTuning match;
    MovementTuning movement;
    StrikeTuning strike;
    GuardTuning guard;
    EnergyTuning energy;
    PartTuning parts;
    TacticalTuning tactical;
    BotTuning rookie;
    BotTuning pro;
    BotTuning legend;
};

enum class RuleSet : std::uint8_t { classic, tactical };

/// Outside a match there is no clock, and health comes back. Training also shows how the fight works.
enum class Mode : std::uint8_t { match, tutorial, training };

struct MoveFile {
    Moves moves;
};

struct Setup {
    std::uint32_t seed = 1;
    Mode mode = Mode::match;
    RuleSet rules = RuleSet::classic;
    Tuning tuning;
    Moves moves;  ///< With the changes that `rules` makes.
};

inline constexpr OptionInfo rules_option{"rules", "classic|tactical", "classic",
                                         "Tactical blows are slower and heavier, and both aims are shown"};
inline constexpr OptionInfo moves_option{"moves", "FILE", "",
                                         "A list of moves to use in place of the game's own"};
inline constexpr std::array options{rules_option, moves_option};

Setup make_setup(const MatchOptions& match_options);
void check_setup(const Setup& setup);

}  // namespace recess::duel
