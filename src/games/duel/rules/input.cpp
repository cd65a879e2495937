#include <algorithm>
#include <cmath>
#include <functional>

#include "games/duel/rules/state.hpp"

namespace recess::duel {

void Input::aim_at(Vec2 point) {
    const auto cell = [](float metres) {
        constexpr float limit = max_aim_cells;
        return static_cast<int>(std::lround(std::clamp(metres / aim_grid_m, -limit, limit)));
    };
    aim_x = cell(point.x);
    aim_y = cell(point.y);
}

bool Input::shares_aim(RuleSet rules) const {
    return rules == RuleSet::tactical || block || std::ranges::any_of(attacks, std::identity());
}

Input Input::discreet(RuleSet rules) const {
    Input sent = *this;
    if (!shares_aim(rules)) sent.aim_at({});
    return sent;
}

}  // namespace recess::duel
