#include "games/duel/rules/actions.hpp"

#include "games/duel/rules/moves.hpp"

namespace recess::duel {
namespace {

Hold hold_of(const Fighter& fighter) {
    const int way = fighter.input.walk * fighter.facing;
    return way == 0 ? Hold::none : way > 0 ? Hold::forward : Hold::back;
}

void note_tap(const Setup& setup, Taps& taps, int way) {
    const bool second = taps.way == way && taps.count == 1;
    const float kept_s = second ? setup.tuning.strike.buffer_s : setup.tuning.movement.double_tap_s;
    taps = {.way = way, .count = second ? 2 : 1, .left_ticks = to_ticks(kept_s)};
}

void advance_act(const Setup& setup, Fighter& fighter) {
    if (fighter.act == Act::free) {
        fighter.strike.window_ticks = std::max(fighter.strike.window_ticks - 1, 0);
        return;
    }
    // Someone who is thrown stays at the top of their fall until they land.
    const bool flying =
        fighter.floored() && fighter.airborne() && fighter.act_ticks >= fighter.act_length / 5;
    if (!flying && fighter.act_ticks < fighter.act_length) ++fighter.act_ticks;
    if (fighter.act_ticks < fighter.act_length || fighter.act == Act::out) return;
    fighter.strike.window_ticks = fighter.act == Act::strike ? to_ticks(setup.tuning.strike.window_s) : 0;
    fighter.begin(Act::free, 0);
}

/// Presses wait out the fighter's own wind-up and swing, so a combo can be typed faster than it is thrown.
void age_presses(const Setup& setup, Fighter& fighter) {
    if (--fighter.taps.left_ticks <= 0) fighter.taps = {};
    const Stage stage = stage_of(setup, fighter);
    if (stage == Stage::windup || stage == Stage::swing) return;
    for (Press& press : fighter.presses) --press.left_ticks;
    fighter.presses.erase_if([](const Press& press) { return press.left_ticks <= 0; });
}

/// A follow-up cuts short the recovery of the strike before it.
int next_move(const Setup& setup, const Fighter& fighter) {
    if (fighter.presses.empty()) return no_move;
    const Press& press = fighter.presses.front();
    const bool free = fighter.act == Act::free;
    if (stage_of(setup, fighter) == Stage::recovery || (free && fighter.strike.window_ticks > 0)) {
        if (const int move = follow_up(setup, fighter, press); move != no_move) return move;
    }
    const bool out_of_dash = fighter.act == Act::dash && 2 * fighter.act_ticks >= fighter.act_length;
    return free || out_of_dash ? basic_move(setup.moves, press.attack) : no_move;
}

void start_strike(const Setup& setup, Fighter& fighter, int seat, int index, Events& events) {
    const Move& move = setup.moves[index];
    if (move.special) {
        fighter.energy -= setup.tuning.energy.special_cost;
        ++fighter.statistics.specials;
    }
    const bool linked = !is_basic(move) && fighter.strike.contact == Contact::hit;
    fighter.strike = {.move = index, .target = fighter.aim, .linked = linked};
    fighter.presses.erase(fighter.presses.begin());
    fighter.begin(Act::strike, timing_of(setup, move).end);
    fighter.blocking = false;
    fighter.crouching = fighter.input.crouch && !fighter.airborne() && !move.special;
    ++fighter.statistics.strikes;
    events.push_back(Windup{seat, move.name, move.special});
}

void use_legs(const Setup& setup, Fighter& fighter, int seat, Events& events) {
    const MovementTuning& movement = setup.tuning.movement;
    if (fighter.airborne() || fighter.crouching) return;
    if (fighter.input.jump) {
        fighter.velocity = {static_cast<float>(fighter.input.walk) * movement.leap_speed,
                            movement.jump_speed};
        fighter.blocking = false;
        events.push_back(Jump{seat});
    } else if (fighter.taps.count == 2) {
        fighter.velocity.x = static_cast<float>(fighter.taps.way) * movement.dash_speed;
        fighter.taps = {};
        fighter.blocking = false;
        fighter.begin(Act::dash, to_ticks(movement.dash_s));
        events.push_back(Dash{seat});
    }
}

}  // namespace

void take_input(const Setup& setup, Fighter& fighter, const Input& input) {
    const Input before = fighter.input;
    fighter.input = input;
    if (input.shares_aim(setup.rules)) fighter.aim = input.aim();
    if (input.walk != 0 && input.walk != before.walk) note_tap(setup, fighter.taps, input.walk);
    if (input.block && !before.block) fighter.presses.clear();
    for (const Attack attack : all_attacks) {
        if (!input.holds(attack) || before.holds(attack)) continue;
        fighter.presses.push_back({attack, hold_of(fighter), to_ticks(setup.tuning.strike.buffer_s)});
    }
}

void act(const Setup& setup, State& state, int seat, bool willing, Events& events) {
    Fighter& fighter = state.fighters[seat];
    advance_act(setup, fighter);
    if (fighter.act == Act::free) {
        const float toward = state.fighters[other(seat)].position.x - fighter.position.x;
        if (toward * fighter.sign() < 0) fighter.facing = -fighter.facing;
    }
    if (fighter.act == Act::free || fighter.act == Act::recoil) {
        fighter.crouching = willing && fighter.input.crouch && !fighter.airborne();
        fighter.blocking = willing && fighter.input.block;
    }
    if (const int move = willing ? next_move(setup, fighter) : no_move; move != no_move) {
        start_strike(setup, fighter, seat, move, events);
    } else if (willing && fighter.act == Act::free) {
        use_legs(setup, fighter, seat, events);
    } else if (fighter.act == Act::strike) {
        const Move& thrown = setup.moves[fighter.strike.move];
        if (fighter.act_ticks == timing_of(setup, thrown).release)
            events.push_back(Swing{seat, thrown.value});
    }
    age_presses(setup, fighter);
}

}  // namespace recess::duel
