#pragma once

#include "core/random.hpp"
#include "games/floe/rules/game.hpp"

namespace recess::floe {

/// Charges a rival, unless it is about to slide off. A better bot thinks more often and aims straighter.
struct Brain {
    Random random;
    int seat;
    float clumsiness;
    Input plan;

    Brain(const Setup& setup, int own_seat, Skill skill)
        : random(Random::stream(setup.seed, own_seat)),
          seat(own_seat),
          clumsiness(3 - static_cast<float>(skill)) {}

    Input think(const Setup& /*setup*/, const State& state) {
        if (!random.chance(0.12F / clumsiness)) return plan;
        const Penguin& me = state.penguins[seat];
        const auto remoteness = [&](const Penguin& it) {
            return &it == &me || it.swim_ticks > 0 ? 99 : length(it.position - me.position);
        };
        const Penguin& rival = *std::ranges::min_element(state.penguins, {}, remoteness);
        const Vec2 soon = me.position + me.velocity * 0.5F;
        const bool retreat = length(soon) > state.radius_m() - 1 || rival.swim_ticks > 0 || &rival == &me;
        const Vec2 way = retreat ? -soon : rival.position - me.position;
        const Vec2 aim = way + Vec2{-way.y, way.x} * random.spread(0.15F * clumsiness);
        return plan = {.push = aim / std::max(length(aim), 1.0F), .dash = !retreat && length(aim) < 2};
    }
};

}  // namespace recess::floe
