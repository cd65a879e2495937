#include "games/orbit/view/scenes.hpp"

#include <array>
#include <deque>

#include "games/orbit/rules/flight.hpp"
#include "games/orbit/view/cameras.hpp"
#include "match/match.hpp"

namespace recess::orbit {
namespace {

using view::CameraMode;

constexpr int home_planet = 2;
constexpr int ringed_planet = 4;

/// A battle under the real rules, with its ships put where a picture wants them.
class Rehearsal {
public:
    Rehearsal(const Rules& rules, const char* mode, const char* ships = "8")
        : match_(rules, {.named = {{"mode", mode}, {"ships", ships}}}) {
        state().ships[0].statistics.shots = 1;  // Or the HUD would teach the keys.
    }

    const Setup& setup() const { return match_.setup().as<Setup>(); }
    State& state() { return match_.edit_state().as<State>(); }
    Vec3 place_of(int body) { return body_position(setup().system, body, to_seconds(state().tick)); }

    /// Takes what follows to be measured from a spot `away_m` from a body, which is then ahead and
    /// `aside` radians to the left. `round` is the angle at the body between that spot and the sun.
    void stand_off(int body, float away_m, float round, float rise, float aside) {
        const Vec3 offset = look_direction(yaw_of(place_of(0) - place_of(body)) + round, rise) * away_m;
        origin_ = place_of(body) + offset;
        frame_ = {look_direction(yaw_of(-offset) - aside, -0.6F * rise), up};
    }

    /// `spot` and `course` are to the right, up and ahead.
    Ship& put(int index, const Vec3& spot, const Vec3& course, const Input& input = {}) {
        Ship& ship = state().ships[index];
        static_cast<Motion&>(ship) = cruising(setup(), origin_ + turned(spot), direction_of(turned(course)));
        ship.protection_ticks = 0;
        ship.age_ticks = tick_rate;
        ++ship.lives;  // So that no trail leads from where it was.
        hold(index, input);
        return ship;
    }

    void hold(int index, const Input& input) {
        if (index >= setup().seats) return;
        const Seat seat = match_.roster().seats[index];
        match_.seat_person(index, index == 0 ? "You" : seat.name.view());
        match_.set_input(index, Value::of(input));
    }

    /// Lays a torpedo of `attacker`'s on a ship, with nothing left of its shield or hull.
    void doom(int index, int attacker) {
        Ship& ship = state().ships[index];
        ship.shield = 0;
        ship.hull = 1;
        state().torpedoes.push_back(
            {++state().launches, attacker, ship.position, ship.velocity, state().tick + 9});
    }

    void run(float seconds) {
        constexpr std::size_t kept_ticks = 2 * tick_rate;
        for (int tick = 0; tick < to_ticks(seconds); ++tick) {
            match_.tick();
            ticks_.push_back({match_.state(), match_.events()});
            if (ticks_.size() > kept_ticks) ticks_.pop_front();
        }
    }

    view::Take take(CameraMode mode, bool playing = false) const {
        return {.setup = match_.setup(),
                .roster = match_.roster(),
                .ticks = {ticks_.begin(), ticks_.end()},
                .first_tick = match_.ticks() - static_cast<int>(ticks_.size()) + 1,
                .camera = {mode, 0},
                .playing = playing,
                .hud = mode != CameraMode::free && mode != CameraMode::backdrop};
    }

    Vec3 turned(const Vec3& way) const {
        return frame_.right() * way.x + frame_.top * way.y + frame_.ahead * way.z;
    }

private:
    match::Match match_;
    std::deque<view::Take::Tick> ticks_;
    Vec3 origin_{};
    Attitude frame_;
};

view::Take dogfight_scene(const Rules& rules, CameraMode mode, bool playing) {
    Rehearsal battle(rules, "teams");
    battle.run(4);
    battle.stand_off(home_planet, 200, 1.15F, 0.2F, 0.27F);
    battle.put(0, {}, {0, 0, 1});
    battle.put(1, {-9, 3, 33}, {0, 0.03F, 1}, {.steer = {0.34F, 0}});
    battle.put(3, {40, 12, 105}, {0.1F, 0.1F, 1});
    battle.put(2, {11, -4, 14}, {0.05F, 0, 1}, {.steer = {0.1F, 0}, .fire = true});
    battle.put(5, {-98, 34, 130}, {1, 0, -0.1F}, {.steer = {0.3F, 0}});
    battle.put(4, {-135, 34, 130}, {1, 0, 0}, {.steer = {0.2F, 0}, .fire = true});
    battle.run(0.6F);
    battle.doom(3, 0);
    battle.run(0.15F);
    battle.hold(0, {.steer = {0.45F, 0.05F}, .fire = true});
    battle.run(0.22F);
    return battle.take(mode, playing);
}

view::Take flight_scene(const Rules& rules, int body, float away_m, float round, float aside) {
    Rehearsal battle(rules, "free");
    battle.run(4);
    battle.stand_off(body, away_m, round, 0.22F, aside);
    battle.put(0, {}, {0, 0, 1});
    battle.put(1, {14, 6, 50}, {0, 0, 1}, {.steer = {-0.2F, 0}}).hull = 20;
    battle.run(0.8F);
    return battle.take(CameraMode::first_person, true);
}

view::Take wreck_scene(const Rules& rules) {
    Rehearsal battle(rules, "free");
    battle.run(4);
    battle.stand_off(ringed_planet, 250, 0.9F, 0.22F, 0.5F);
    battle.put(0, {}, {0, 0, 1});
    battle.put(1, {12, 4, -50}, {0, 0, 1}).protection_ticks = 3 * tick_rate;
    battle.doom(0, 1);
    battle.run(0.9F);
    return battle.take(CameraMode::follow);
}

view::Take boundary_scene(const Rules& rules) {
    Rehearsal battle(rules, "free");
    battle.run(1);
    battle.put(0, {0, 10, battle.setup().system.boundary - 70}, {0.9F, 0, 1});
    battle.run(1);
    return battle.take(CameraMode::first_person, true);
}

/// The three designs and a raider, side by side.
view::Take ships_scene(const Rules& rules) {
    Rehearsal battle(rules, "waves", "3");
    while (!battle.state().ships[3].flying) battle.run(0.1F);
    battle.stand_off(ringed_planet, 260, 0.9F, 0.3F, 0.2F);
    for (int ship = 0; ship < 4; ++ship)
        battle.put(ship, {static_cast<float>(ship) * 8.5F, 0, static_cast<float>(ship % 2) * 5},
                   {-0.7F, 0, -1});
    battle.run(0.1F);
    view::Take take = battle.take(CameraMode::free);
    take.ticks.erase(take.ticks.begin(), take.ticks.end() - to_ticks(0.1F));
    take.first_tick = battle.state().tick - to_ticks(0.1F) + 1;
    const Vec3 middle = (battle.state().ships[0].position + battle.state().ships[3].position) / 2.0F;
    const Vec3 eye = middle + battle.turned({-1, 9, -22});
    take.camera.free = camera_at(eye, {middle - eye + up * 3.0F, up});
    return take;
}

view::Take system_scene(const Rules& rules) {
    Rehearsal battle(rules, "free");
    battle.run(6);
    view::Take take = battle.take(CameraMode::free);
    const Vec3 giant = battle.place_of(ringed_planet);
    const Vec3 eye = look_direction(yaw_of(giant) + 0.5F, 0.25F) * 640.0F;
    take.camera.free = camera_at(eye, {giant * 0.35F - eye, up});
    return take;
}

constexpr auto all_scenes = std::to_array<view::Scene>({
    {"orbit", [](const Rules& rules) { return dogfight_scene(rules, CameraMode::first_person, true); }},
    {"orbit-cockpit",
     [](const Rules& rules) { return dogfight_scene(rules, CameraMode::first_person, false); }},
    {"orbit-broadcast",
     [](const Rules& rules) { return dogfight_scene(rules, CameraMode::broadcast, false); }},
    {"orbit-backdrop", [](const Rules& rules) { return dogfight_scene(rules, CameraMode::backdrop, false); }},
    {"orbit-slingshot",
     [](const Rules& rules) { return flight_scene(rules, ringed_planet, 240, 0.9F, 0.6F); }},
    {"orbit-sun", [](const Rules& rules) { return flight_scene(rules, home_planet, 190, 2.6F, 0.12F); }},
    {"orbit-wreck", wreck_scene},
    {"orbit-boundary", boundary_scene},
    {"orbit-ships", ships_scene},
    {"orbit-system", system_scene},
});

}  // namespace

std::span<const view::Scene> scenes() {
    return all_scenes;
}

}  // namespace recess::orbit
