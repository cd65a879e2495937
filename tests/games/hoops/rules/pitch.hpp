#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "games/hoops/rules/game.hpp"
#include "games/hoops/rules/movement.hpp"
#include "games/hoops/rules/possession.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::hoops {

using Score = decltype(State::score);

inline const Setup& shipped_setup() {
    static const Setup setup = make_setup({});
    return setup;
}

/// A live match with everyone idle along the fence, for a test to arrange and play by hand.
struct Pitch {
    explicit Pitch(const Setup& given = shipped_setup()) : setup(given), state(start(given)) {
        state.phase = Phase::live;
        state.ball = {.position = {0, setup.tuning.ball.radius, -5}, .flight = Flight::loose};
        for (int seat = 0; seat < seat_count(state); ++seat) place(seat, {-9, 0, 2 * seat - 5}, 0);
    }

    void place(int seat, const Vec3& spot, float yaw) {
        state.players[seat].position = spot;
        state.players[seat].input.yaw = inputs[seat].yaw = yaw;
    }

    /// Gives `seat` the ball, `distance` from the ring that it attacks and facing it. Angle 0 is straight
    /// out.
    void arm(int seat, float distance, float angle = 0) {
        const Hoop hoop = attacked_hoop(setup, state, seat);
        const Vec3 out = hoop.out * cosine(angle) + right_of(hoop.out) * sine(angle);
        place(seat, flat(hoop.ring) + out * distance, yaw_of(-out));
        hand_to(seat);
    }

    void hand_to(int seat) {
        give_ball(setup, state, seat);
        state.ball.position = carry_spot(setup, state, seat);
    }

    void tick() {
        static const schema::Schema schema = state_schema();
        Events happened;
        step(setup, state, inputs, happened);
        schema.quantise(&state);
        events.insert(events.end(), happened.begin(), happened.end());
    }

    void run(float seconds) {
        for (int i = 0; i < to_ticks(seconds); ++i) tick();
    }

    void hold(bool& button, float seconds) {
        button = true;
        run(seconds);
        button = false;
    }

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const auto* kind = std::get_if<Kind>(&event)) found.push_back(*kind);
        }
        return found;
    }

    /// Runs until the next event of that kind.
    template <class Kind>
    std::optional<Kind> await(float seconds = 6) {
        for (int i = 0; i < to_ticks(seconds); ++i) {
            const std::size_t seen = events.size();
            tick();
            for (std::size_t k = seen; k < events.size(); ++k) {
                if (const auto* kind = std::get_if<Kind>(&events[k])) return *kind;
            }
        }
        return std::nullopt;
    }

    /// A jump shot released in the middle of the green, at the top of a tapped jump plus `lateness_s`.
    Shot jump_shot(int seat, float lateness_s = 0) {
        const ShotTuning& tuning = setup.tuning.shot;
        const float green_s = green_power(tuning, shot_distance(setup, state, seat)) * tuning.power.charge_s;
        const float rise_s = leap_speed(setup, 1) / body_gravity(setup) + lateness_s;
        inputs[seat].charge = true;
        run(green_s - rise_s);
        hold(inputs[seat].jump, tick_s);
        hold(inputs[seat].charge, rise_s);
        return await<Shot>(tick_s).value_or(Shot{});
    }

    Setup setup;
    State state;
    std::array<Input, max_players> inputs{};
    std::vector<Event> events;
};

}  // namespace recess::hoops
