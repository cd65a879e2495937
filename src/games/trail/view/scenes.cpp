#include "games/trail/view/scenes.hpp"

#include <array>
#include <deque>
#include <functional>

#include "games/trail/rules/events.hpp"
#include "match/match.hpp"

namespace recess::trail {
namespace {

/// A walk with a bend, a climb and a drop in it, so that every kind of ground has its picture.
Course pictured_course() {
    constexpr std::array<Vec3, 6> points{
        {{0, 0, 0}, {1, 0, -6}, {-2.5F, 0.4F, -11.5F}, {-3, 7, -15}, {2, 6, -20}, {4, 6, -26}}};
    Course course{.path = {.name = "Skylark Way"}, .recipe = {.seed = 4, .jitter = 0, .enemy_rate = 0.07F}};
    for (const Vec3& point : points) course.path.points.push_back({point, {.enemies = 0.8F, .holes = 0.45F}});
    return course;
}

/// Bots run it under the real rules.
class Rehearsal {
public:
    Rehearsal(const Rules& rules, const char* racers)
        : match_(started(rules, Value::of(setup_for(pictured_course(), {.named = {{"racers", racers}}})))) {}

    const Level& level() const { return match_.setup().as<Setup>().level; }
    const State& state() const { return match_.state().as<State>(); }
    const Racer& racer() const { return state().racers[0]; }

    void run_until(const std::function<bool()>& done) {
        constexpr std::size_t kept_ticks = 3 * tick_rate;
        while (!done() && match_.ticks() < 300 * tick_rate) {
            match_.tick();
            ticks_.push_back({match_.state(), match_.events()});
            if (ticks_.size() > kept_ticks) ticks_.pop_front();
        }
    }

    void run(float seconds) {
        run_until([&, until = match_.ticks() + to_ticks(seconds)] { return match_.ticks() >= until; });
    }

    /// `rows` past the middle of a platform.
    void run_to(int platform, int rows) {
        run_until([&] { return racer().cell.row >= level().platforms[platform] + rows; });
    }

    /// Seat 0 lets go of the keys, and then holds one.
    void hold(Move move, float seconds) {
        Input input;
        if (move != Move::none) input.button(move) = true;
        match_.seat_person(0, "You");
        match_.set_input(0, Value::of(input));
        run(seconds);
    }

    view::Take take(view::CameraMode mode = view::CameraMode::first_person) const {
        return {.setup = match_.setup(),
                .roster = match_.roster(),
                .ticks = {ticks_.begin(), ticks_.end()},
                .first_tick = match_.ticks() - static_cast<int>(ticks_.size()) + 1,
                .camera = {mode, 0},
                .playing = mode == view::CameraMode::first_person};
    }

private:
    static match::Match started(const Rules& rules, const Value& setup) {
        return {rules, setup, match::bot_roster(rules, setup, {Skill::pro})};
    }

    match::Match match_;
    std::deque<view::Take::Tick> ticks_;
};

view::Take road_scene(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.run_to(0, 7);
    run.hold(Move::none, 1.2F);
    return run.take();
}

view::Take start_scene(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.hold(Move::none, 1.4F);
    return run.take();
}

view::Take race_scene(const Rules& rules, view::CameraMode mode) {
    Rehearsal run(rules, "6");
    run.run_to(0, 15);
    run.run(0.07F);
    return run.take(mode);
}

view::Take shaft_scene(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.run_to(2, 12);
    return run.take();
}

view::Take finish_scene(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.run_until([&] { return run.racer().act == Act::finished; });
    run.run(1.3F);
    return run.take();
}

/// The last stretch, through a replay's free camera.
view::Take postcard_scene(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.run_until([&] {
        return run.racer().cell.row >= run.level().last_row() - 10 && run.racer().move == Move::none;
    });
    run.hold(Move::none, 0.1F);
    run.hold(Move::right, 0.09F);
    view::Take take = run.take(view::CameraMode::free);
    const float yaw = run.level().rows[run.racer().cell.row].yaw;
    take.camera.free = {.position = run.racer().position - look_direction(yaw + 0.52F, -0.56F) * 4.3F,
                        .yaw = yaw + 0.3F,
                        .pitch = -0.22F,
                        .vertical_fov = radians(62)};
    return take;
}

view::Take results_scene(const Rules& rules) {
    Rehearsal run(rules, "4");
    run.run_until([&] { return run.state().phase == Phase::over; });
    run.run(1);
    return run.take();
}

view::Take whole_level_scene(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.run(0.1F);
    view::Take take = run.take(view::CameraMode::free);
    take.camera.free = {.position = {52, 46, -18}, .yaw = radians(-122), .pitch = radians(-29)};
    take.hud = false;
    return take;
}

view::Take hop_strip(const Rules& rules) {
    Rehearsal run(rules, "1");
    run.run_until([&] { return run.state().phase == Phase::race; });
    run.hold(Move::none, 0.2F);
    run.hold(Move::forward, 0.05F);
    run.hold(Move::none, 0.25F);
    view::Take take = run.take(view::CameraMode::free);
    const Row& row = run.level().rows[0];
    const Vec3 eye = row.centre + heading(row.yaw) * 0.5F + axes_of(row).right * 2.6F + up * 1.1F;
    for (std::size_t still = 0; still < 8; ++still) {
        take.strip.push_back(
            {take.ticks.size() - to_ticks(0.3F) - 1 + 4 * still,
             {.position = eye, .yaw = row.yaw + pi / 2, .pitch = -0.2F, .vertical_fov = radians(48)}});
    }
    take.hud = false;
    return take;
}

constexpr auto all_scenes = std::to_array<view::Scene>({
    {"trail", road_scene},
    {"trail-start", start_scene},
    {"trail-race", [](const Rules& rules) { return race_scene(rules, view::CameraMode::first_person); }},
    {"trail-broadcast", [](const Rules& rules) { return race_scene(rules, view::CameraMode::broadcast); }},
    {"trail-highlight", [](const Rules& rules) { return race_scene(rules, view::CameraMode::highlight); }},
    {"trail-shaft", shaft_scene},
    {"trail-finish", finish_scene},
    {"trail-postcard", postcard_scene},
    {"trail-standings", results_scene},
    {"trail-level", whole_level_scene},
    {"trail-strip-hop", hop_strip},
});

}  // namespace

std::span<const view::Scene> scenes() {
    return all_scenes;
}

}  // namespace recess::trail
