#include "games/trail/rules/keys.hpp"

namespace recess::trail {
namespace {

void start_holding(Racer& racer, Move move) {
    racer.repeating = move;
    racer.held_ticks = 0;
}

Move any_held(const Input& input) {
    for (const Move move : all_moves) {
        if (input.holds(move)) return move;
    }
    return Move::none;
}

}  // namespace

void read_keys(const CubeTuning& cube, Racer& racer, const Input& input) {
    for (Press& press : racer.presses) --press.left_ticks;
    racer.presses.erase_if([](const Press& press) { return press.left_ticks < 0; });
    racer.held_ticks = std::min(racer.held_ticks + 1, to_ticks(cube.repeat_s));
    if (racer.repeating != Move::none && !input.holds(racer.repeating)) start_holding(racer, any_held(input));

    for (const Move move : all_moves) {
        if (!input.holds(move) || racer.input.holds(move)) continue;
        racer.presses.push_back({move, to_ticks(cube.buffer_s)});
        start_holding(racer, move);
    }
    racer.input = input;
}

Move take_press(Racer& racer) {
    if (racer.presses.empty()) return Move::none;
    const Move move = racer.presses.front().move;
    racer.presses.erase(racer.presses.begin());
    racer.held_ticks = 0;  // A key repeats only once its own hop has had time to be seen.
    return move;
}

Move repeated_move(const CubeTuning& cube, const Racer& racer) {
    return racer.held_ticks >= to_ticks(cube.repeat_s) ? racer.repeating : Move::none;
}

void forget_keys(Racer& racer) {
    racer.presses.clear();
    start_holding(racer, Move::none);
}

}  // namespace recess::trail
