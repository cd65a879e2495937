#pragma once

// The fight is in the plane z = 0, so a place is a Vec2: x along the courtyard from its middle, and y up.

#include <array>
#include <cstdint>

#include "core/math.hpp"
#include "games/duel/rules/setup.hpp"

namespace recess::duel {

inline constexpr int nobody = -1;
inline constexpr int no_move = -1;
inline constexpr float full_bar = 100;
inline constexpr float aim_grid_m = 0.02F;
inline constexpr int max_aim_cells = 500;

constexpr int other(int seat) {
    return 1 - seat;
}

struct Input {
    int walk = 0;  ///< −1, 0 or 1 along x.
    bool jump = false;
    bool crouch = false;
    bool block = false;
    std::array<bool, all_attacks.size()> attacks{};  ///< By Attack.
    int aim_x = 0;                                   ///< In cells of the aim's grid.
    int aim_y = 0;

    bool& button(Attack attack) { return attacks[static_cast<int>(attack)]; }
    bool holds(Attack attack) const { return attacks[static_cast<int>(attack)]; }

    Vec2 aim() const { return Vec2(aim_x, aim_y) * aim_grid_m; }
    void aim_at(Vec2 point);

    /// Whether the aim counts, and so whether it may leave the player's machine.
    bool shares_aim(RuleSet rules) const;
    /// What a player or a bot sends: this, with no aim unless it counts.
    Input discreet(RuleSet rules) const;
};

/// A body's shape, in the fighter's frame: +z toward the opponent and +x to the lead side. Angles are
/// radians.
struct Form {
    Vec2 hips{};  ///< Ahead and up.
    float hip_turn = 0;
    float chest_turn = 0;
    float hip_bow = 0;  ///< Forward, within the fight's plane, however the hips are turned.
    float chest_bow = 0;
    float nod = 0;
    std::array<Vec3, 4>
        tips{};  ///< By Limb: the middle of a fist or of a pointed foot, or a flat foot's ankle.
    std::array<float, 4> flare{};  ///< From 0 to 1: how far an elbow is raised, or a foot is pointed.
};

enum class Act : std::uint8_t {
    free,
    dash,
    strike,
    recoil,  ///< From a blow that was blocked. The guard stays up, and can move.
    hurt,
    broken,  ///< The guard has given way.
    down,    ///< Out of reach until back on their feet.
    out,
};

enum class Contact : std::uint8_t { none, blocked, hit };

/// The present strike, or the last.
struct Strike {
    int move = no_move;  ///< An index of the setup's.
    Vec2 target{};
    bool linked = false;  ///< It follows up a hit.
    Contact contact = Contact::none;
    int window_ticks = 0;  ///< Left, once it is over, in which to follow it up.
};

/// An attack that was asked for and has yet to start.
struct Press {
    Attack attack = Attack::light_punch;
    Hold hold = Hold::none;
    int left_ticks = 0;
};

/// Toward a dash, which takes two.
struct Taps {
    int way = 0;
    int count = 0;
    int left_ticks = 0;
};

struct Statistics {
    int strikes = 0;
    int hits = 0;
    int head_hits = 0;
    int blocks = 0;
    int best_combo = 0;
    int specials = 0;
    float damage = 0;
};

struct Fighter {
    Vec2 position{};  ///< Of the floor beneath them, or of where it would be in a jump.
    Vec2 velocity{};
    int facing = 1;  ///< −1 or 1 along x.
    Input input;
    Vec2 aim{};  ///< The last that counted.
    Form form;
    float stride = 0;  ///< From 0 to 1 through a pair of steps.

    float health = full_bar;
    float guard = full_bar;
    float energy = 0;
    int rest_ticks = 0;  ///< Since the last blow that they took or blocked, up to a limit.

    Act act = Act::free;
    int act_ticks = 0;   ///< Since it began.
    int act_length = 0;  ///< In ticks.
    bool crouching = false;
    bool blocking = false;
    Strike strike;
    schema::List<Press, 2> presses;
    Taps taps;
    Part hurt_part = Part::torso;

    int combo = 0;  ///< Hits that they have landed in a row.
    float combo_damage = 0;
    int wins = 0;
    Statistics statistics;

    bool airborne() const { return position.y > 0 || velocity.y > 0; }
    bool floored() const { return act == Act::down || act == Act::out; }
    float sign() const { return static_cast<float>(facing); }

    /// Ahead and up from the fighter.
    Vec2 to_local(Vec2 point) const { return {(point.x - position.x) * sign(), point.y - position.y}; }
    /// Where a point of the fighter's frame is in the fight's plane.
    Vec2 to_plane(const Vec3& local) const { return position + Vec2(local.z * sign(), local.y); }

    void begin(Act next, int length) {
        act = next;
        act_ticks = 0;
        act_length = length;
    }
};

enum class Phase : std::uint8_t { intro, fight, outro, over };

struct State {
    int tick = 0;
    Phase phase = Phase::intro;
    int phase_ticks = 0;  ///< Since it began.
    int round = 1;
    int clock_ticks = 0;
    int pause_ticks = 0;   ///< Left of the instant for which a blow freezes both fighters.
    int replay_ticks = 0;  ///< Left of the lull after a knock-out.
    int round_winner = nobody;
    std::array<Fighter, 2> fighters;
};

/// Who has won more rounds, or nobody.
inline int leader(const State& state) {
    const int lead = state.fighters[0].wins - state.fighters[1].wins;
    return lead == 0 ? nobody : lead > 0 ? 0 : 1;
}

}  // namespace recess::duel
