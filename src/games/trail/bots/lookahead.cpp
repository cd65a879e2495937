#include "games/trail/bots/lookahead.hpp"

#include <cstdlib>

#include "games/trail/rules/motion.hpp"

namespace recess::trail {
namespace {

constexpr int depth = 4;
constexpr float warning_s = 0.55F;  ///< For how long an enemy shows the step that it is about to take.
constexpr std::array choices{Move::forward, Move::none, Move::left, Move::right, Move::back};
/// In ticks, more than any route; a mishap that is further off costs less, since it may yet be avoided.
constexpr int mishap_cost = 1 << 24;

class Lookahead {
public:
    Lookahead(const Setup& setup, const State& state, const Racer& racer, const Route& route,
              const BotTuning& skill)
        : setup_(setup),
          route_(route),
          turn_ticks_(to_ticks(setup.tuning.cube.hop_s + skill.pause_s + skill.turn_s)) {
        const int seen_until = state.tick + to_ticks(std::max(warning_s - skill.reaction_s, 0.0F));
        for (Enemy enemy : state.enemies) {
            if (std::abs(enemy.cell.row - racer.cell.row) > depth + 2) continue;
            if (enemy.step_tick > seen_until) enemy.next = enemy.cell;
            enemies_.push_back(enemy);
        }
    }

    struct Plan {
        Move first = Move::none;
        int cost = std::numeric_limits<int>::max();
    };

    /// A plan costs the sum of the time still to go after each of its turns, so the sooner it gets on the
    /// better.
    Plan best(const Racer& racer, int tick, int turns) const {
        if (turns == 0 || racer.cell.row == setup_.level.last_row()) return {.cost = 0};
        Plan plan;
        for (const Move move : choices) {
            Racer next = racer;
            if (move != Move::none && !begin_move(setup_.level, next, move)) continue;
            int cost = mishap_cost * turns;
            if (survives_turn(next, tick)) {
                cost = ticks_to_go(next) + (move == Move::none ? 0 : 1);
                cost += best(next, tick + turn_ticks_, turns - 1).cost;
            }
            if (cost < plan.cost) plan = {move, cost};
        }
        return plan;
    }

private:
    bool survives_turn(Racer& racer, int tick) const {
        for (int i = 1; i <= turn_ticks_; ++i) {
            if (carry_on(setup_, racer) == Arrival::hole) return false;
            if (i % 3 != 0) continue;  // Nothing crosses an enemy's reach in three ticks.
            const auto meets = [&](const Enemy& enemy) { return touches(setup_, racer, enemy, tick + i); };
            if (std::ranges::any_of(enemies_, meets)) return false;
        }
        return true;
    }

    /// A floating racer has passed its cell's row, and so is judged by the next.
    int ticks_to_go(const Racer& racer) const {
        const Cell cell = racer.float_ticks > 0 ? onward(setup_.level, racer.cell) : racer.cell;
        const int to_cell =
            racer.float_ticks > 0 ? to_ticks(setup_.tuning.cube.float_s) - racer.float_ticks : 0;
        return std::min(route_.ticks_from(cell) + to_cell, mishap_cost / 2);
    }

    const Setup& setup_;
    const Route& route_;
    int turn_ticks_;
    schema::List<Enemy, 32> enemies_;
};

}  // namespace

Move best_move(const Setup& setup, const State& state, int seat, const Route& route, const BotTuning& skill) {
    const Racer& racer = state.racers[seat];
    return Lookahead(setup, state, racer, route, skill).best(racer, state.tick, depth).first;
}

}  // namespace recess::trail
