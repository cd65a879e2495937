#include "games/orbit/view/lessons/drills.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "games/orbit/rules/flight.hpp"
#include "games/orbit/rules/pilot/pilot.hpp"
#include "games/orbit/view/controls/actions.hpp"

namespace recess::orbit {
namespace {

/// Above the planets, where there is a view and nothing to hit.
constexpr float drill_height = 125;

view::LessonCard::Tip tip(Action action, std::string_view label, std::size_t count = 1) {
    return {std::span(&binding_of(action), count), label};
}

/// The home planet, or else whatever comes last.
int drill_body(const System& system) {
    const auto home = std::ranges::find(system.bodies, Surface::home, &Body::surface);
    return static_cast<int>(std::min(home - system.bodies.begin(), std::ssize(system.bodies) - 1));
}

Globe drill_planet(const Setup& setup, const State& state) {
    return Sky(setup.system, state.tick).bodies()[drill_body(setup.system)];
}

/// Whole, and as a new life, so that nothing is blended across the move.
void launch_from(const Setup& setup, Ship& ship, const Vec3& position, const Vec3& direction) {
    static_cast<Motion&>(ship) = cruising(setup, position, direction_of(direction));
    ++ship.lives;
    ship.flying = true;
    ship.respawn_ticks = ship.protection_ticks = 0;
    ship.shield = setup.tuning.ship.shield;
    ship.hull = setup.tuning.ship.hull;
    ship.tank = 1;
}

/// Level, and `run_up` short of passing over the planet, with the sun to one side.
void line_up_pupil(const Setup& setup, State& state, float run_up) {
    const Globe planet = drill_planet(setup, state);
    const Vec3 way = direction_of(flat(-planet.velocity));
    launch_from(setup, state.ships[0], planet.position - way * run_up + up * drill_height, way);
}

bool partner_is_shot_down(std::span<const Event> events) {
    return std::ranges::any_of(events, [](const Event& event) {
        const auto* crashed = std::get_if<Crash>(&event);
        const auto* kill = std::get_if<Kill>(&event);
        return (kill != nullptr && kill->ship == 1) || (crashed != nullptr && crashed->attacker == 0);
    });
}

class Steering final : public Drill {
public:
    void stage(const Setup& setup, State& state) override {
        line_up_pupil(setup, state, 380);
        place_star(state.ships[0]);
        mooring_ = state.ships[0];
    }

    bool judge(const Setup& /*setup*/, State& state, std::span<const Event> /*events*/) override {
        if (length(state.ships[0].input.steer) > 0.1F) mooring_.reset();
        if (mooring_) static_cast<Motion&>(state.ships[0]) = *mooring_;
        if (length(state.ships[0].position - star_) > reach) return false;
        ++reached_;
        place_star(state.ships[0]);
        return reached_ == stars;
    }

    view::LessonCard card(const Setup& /*setup*/, const State& /*state*/) const override {
        return {.title = fmt::format("Steer  {}/{}", reached_, stars),
                .text = "Steer toward the star, and fly into it.",
                .tips = {tip(Action::climb, "Steer", 4)},
                .beacon = {{star_, reach / 2}}};
    }

private:
    static constexpr int stars = 2;
    static constexpr float reach = 30;

    /// To the right and above, and then to the left and below.
    void place_star(const Ship& pupil) {
        const float side = reached_ == 0 ? 1 : -1;
        const Vec3 ahead = direction_of(flat(pupil.nose));
        star_ = limit_length(flat(pupil.position + ahead * 190.0F + right_of(ahead) * (85 * side)), 520) +
                up * (drill_height + 25 * side);
    }

    std::optional<Motion> mooring_;  ///< Holds the ship while the card is read, until the pupil steers.
    Vec3 star_{0};
    int reached_ = 0;
};

class Boosting final : public Drill {
public:
    void stage(const Setup& /*setup*/, State& state) override { state.ships[0].tank = 1; }

    bool judge(const Setup& /*setup*/, State& state, std::span<const Event> /*events*/) override {
        boosted_ticks_ += static_cast<int>(state.ships[0].engine == Engine::boost);
        braked_ticks_ += static_cast<int>(state.ships[0].engine == Engine::brake && boosted());
        return braked_ticks_ >= to_ticks(0.7F);
    }

    view::LessonCard card(const Setup& /*setup*/, const State& /*state*/) const override {
        if (boosted())
            return {.title = "Brake",
                    .text = "A slower ship turns more tightly.",
                    .tips = {tip(Action::brake, "Hold")}};
        return {.title = "Boost",
                .text = "To catch up or get away. The tank refills.",
                .tips = {tip(Action::boost, "Hold")}};
    }

private:
    bool boosted() const { return boosted_ticks_ >= tick_rate; }

    int boosted_ticks_ = 0;
    int braked_ticks_ = 0;
};

class Gunnery final : public Drill {
public:
    void stage(const Setup& setup, State& state) override {
        line_up_pupil(setup, state, 380);
        const Ship& pupil = state.ships[0];
        launch_from(setup, state.ships[1], pupil.position + pupil.nose * 230.0F + pupil.right() * 20.0F,
                    pupil.right());
    }

    bool judge(const Setup& setup, State& state, std::span<const Event> events) override {
        if (partner_is_shot_down(events)) return true;
        state.ships[1].calm_ticks = 0;  // Its shield never recovers.
        if (!state.ships[1].flying) stage(setup, state);
        return false;
    }

    /// Slowly round the sun, at a steady height.
    Input partner(const Setup& /*setup*/, const State& state) override {
        const Ship& drone = state.ships[1];
        const Vec3 home = up * drill_height - drone.position;
        const Vec3 heading = direction_of(flat(drone.nose)) + flat(home) / 2500.0F + up * (home.y / 80);
        return {.steer = steer_toward(drone, direction_of(heading)) * 0.4F, .engine = Engine::brake};
    }

    view::LessonCard card(const Setup& /*setup*/, const State& /*state*/) const override {
        return {.title = "Shoot ahead",
                .text = "Steer onto the diamond, and keep firing.",
                .tips = {tip(Action::fire, "Fire"), tip(Action::brake, "Stay behind")}};
    }
};

class Slingshot final : public Drill {
public:
    void stage(const Setup& setup, State& state) override {
        line_up_pupil(setup, state, run_up);
        skimmed_ = false;
    }

    bool judge(const Setup& setup, State& state, std::span<const Event> /*events*/) override {
        const Globe planet = drill_planet(setup, state);
        const float height = length(state.ships[0].position - planet.position) - planet.radius;
        skimmed_ |= height < skim_height;
        if (height > run_up + 30) stage(setup, state);
        return skimmed_ && height > 2 * skim_height;
    }

    view::LessonCard card(const Setup& setup, const State& state) const override {
        if (skimmed_)
            return {.title = "Slingshot",
                    .text = "Let gravity swing you round, and boost away.",
                    .tips = {tip(Action::boost, "Boost")}};
        const Globe planet = drill_planet(setup, state);
        return {.title = "Slingshot",
                .text = "The line ahead is your path. Bend it close past the planet.",
                .tips = {tip(Action::climb, "Steer", 4)},
                .beacon = {{planet.position + up * (planet.radius + 0.7F * skim_height), 10}}};
    }

private:
    static constexpr float run_up = 300;
    static constexpr float skim_height = 38;

    bool skimmed_ = false;
};

class Dogfight final : public Drill {
public:
    void stage(const Setup& setup, State& state) override {
        line_up_pupil(setup, state, 300);
        const Ship& pupil = state.ships[0];
        launch_from(setup, state.ships[1], pupil.position + pupil.nose * 200.0F, pupil.right());
    }

    bool judge(const Setup& setup, State& state, std::span<const Event> events) override {
        if (partner_is_shot_down(events)) return true;
        state.ships[1].calm_ticks = 0;  // Its shield never recovers, so every hit is progress.
        if (!state.ships[1].flying) stage(setup, state);
        return false;
    }

    Input partner(const Setup& setup, const State& state) override { return pilot(setup, state, 1, mind_); }

    view::LessonCard card(const Setup& /*setup*/, const State& /*state*/) const override {
        return {.title = "Beat a rookie",
                .text = "This one shoots back. Follow the arrow to find it.",
                .tips = {tip(Action::fire, "Fire"),
                         tip(Action::brake, "Turn tightly"),
                         {std::span(&input::camera_binding, 1), "View"}}};
    }

private:
    Mind mind_{.skill = Skill::rookie};
};

}  // namespace

std::unique_ptr<Drill> make_drill(int number) {
    switch (number) {
        case 0: return std::make_unique<Steering>();
        case 1: return std::make_unique<Boosting>();
        case 2: return std::make_unique<Gunnery>();
        case 3: return std::make_unique<Slingshot>();
        default: return std::make_unique<Dogfight>();
    }
}

}  // namespace recess::orbit
