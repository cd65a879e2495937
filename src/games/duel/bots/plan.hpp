#pragma once

// What a bot means to do for the next quarter of a second, and how it decides.

#include <array>

#include "core/random.hpp"
#include "games/duel/rules/state.hpp"

namespace recess::duel {

enum class Intent : std::uint8_t { wait, advance, retreat, dash_in, dash_away, leap, duck, guard, attack };

struct Plan {
    Intent intent = Intent::wait;
    bool crouch = false;
    int move = no_move;  ///< The last of an attack's moves; its inputs spell out the others.
    Vec2 mark{0, 1.3F};  ///< Where to strike: ahead of the opponent, and up from their feet.
};

struct Memory {
    Random random;
    float pain = 0;            ///< Damage just taken. It fades.
    float hurt_height = 1.5F;  ///< Where the last blow at the bot was aimed.
    float habit = 0;           ///< From 0 to 1: how surely the next will be aimed there too. It fades.
    int blow = 0;              ///< The move that it was.
    /// By move, from 0 to 1: how often the opponent has lately stopped there, and not followed it up.
    std::array<float, max_moves> stops{};
    std::array<int, max_moves> sequels{};  ///< By move: what they last followed it up with.
    int plain_ticks = 0;                   ///< Since the bot's last combo or special.
    Part target = Part::head;
    bool missed = false;  ///< Its last strike missed or was blocked.
};

struct Situation {
    const Setup& setup;
    const BotTuning& skill;
    const Fighter& self;
    const Fighter& foe;  ///< As they were a reaction time ago.

    float distance() const { return std::abs(foe.position.x - self.position.x); }
    float room_behind() const { return setup.tuning.match.half_width + self.position.x * self.sign(); }
};

Plan decide(const Situation& now, Memory& memory);

/// Picks the part for the next blow of `move`, and returns the Plan's mark for it.
Vec2 choose_mark(const Situation& now, const Move& move, Memory& memory);

}  // namespace recess::duel
