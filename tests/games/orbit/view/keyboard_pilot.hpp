#pragma once

#include <deque>
#include <optional>

#include "games/orbit/view/controls/controls.hpp"
#include "games/orbit/view/controls/shot.hpp"
#include "games/orbit/view/hud/hazard.hpp"
#include "match/match.hpp"

namespace recess::orbit::test {

/// A newcomer at the arrow keys, in seat 0. It knows only what the HUD shows, sees that late, moves its
/// fingers ten times a second, and anticipates nothing. It never dodges, boosts or brakes.
class KeyboardPilot {
public:
    KeyboardPilot(match::Match& match, float delay_s)
        : match_(match), controls_(match.setup().as<Setup>(), 0), delay_ticks_(to_ticks(delay_s)) {
        match.seat_person(0, "Newcomer");
    }

    /// Plays one tick. It makes for `beacon` if there is one, and else for the fight.
    void tick(const std::optional<Vec3>& beacon = {}) {
        if (match_.ticks() % (tick_rate / 10) == 0) decisions_.push_back(decide(beacon));
        if (!decisions_.empty() && decisions_.front().tick + delay_ticks_ <= match_.ticks()) {
            act(decisions_.front());
            decisions_.pop_front();
        }
        controls_.read(devices, preferences, tick_s);
        match_.set_input(0, controls_.tick(match_.state()));
        match_.tick();
        devices.begin_frame();
    }

    input::Devices devices;
    view::Preferences preferences;

private:
    struct Decision {
        int tick = 0;
        Vec2 way{0};  ///< Radians to the right and up, more or less.
        bool fire = false;
    };

    Decision decide(const std::optional<Vec3>& beacon) const {
        const auto& setup = match_.setup().as<Setup>();
        const auto& state = match_.state().as<State>();
        const Ship& own = state.ships[0];
        const auto toward = [&](const Vec3& apart) {
            const Vec3 way = direction_of(apart);
            const Vec2 aside{dot(way, own.right()), dot(way, own.top)};
            return dot(way, own.nose) > 0 ? aside : aside / std::max(length(aside), 1e-3F);
        };
        if (const auto hazard = hazard_ahead(setup, state.tick, own)) return {match_.ticks(), hazard->escape};
        if (beacon) return {match_.ticks(), toward(*beacon - own.position)};
        if (const auto shot = line_up_shot(setup, state, 0, preferences.aim_assist)) {
            const Vec2 way = toward(shot->lead.direction);
            return {match_.ticks(), way, length(way) < 0.25F};
        }
        std::optional<Vec3> nearest;
        for (const Ship& other : state.ships) {
            const Vec3 apart = other.position - own.position;
            if (other.flying && are_enemies(own, other) && (!nearest || length(apart) < length(*nearest)))
                nearest = apart;
        }
        return {match_.ticks(), nearest ? toward(*nearest) : Vec2(0)};
    }

    void act(const Decision& decision) {
        constexpr float near_enough = 0.1F;
        const auto hold = [&](input::Key key, bool down) { devices.set(key, down ? 1 : 0); };
        hold(input::Key::right, decision.way.x > near_enough);
        hold(input::Key::left, decision.way.x < -near_enough);
        hold(input::Key::up, decision.way.y > near_enough);
        hold(input::Key::down, decision.way.y < -near_enough);
        hold(input::Key::space, decision.fire);
    }

    match::Match& match_;
    Controls controls_;
    int delay_ticks_;
    std::deque<Decision> decisions_;
};

}  // namespace recess::orbit::test
