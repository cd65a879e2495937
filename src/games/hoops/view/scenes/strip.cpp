#include "games/hoops/view/scenes/strip.hpp"

#include <algorithm>

#include "games/hoops/rules/possession.hpp"

namespace recess::hoops {
namespace {

/// Takes in the floor and a height of `top_m` above `feet`.
gfx::Camera strip_camera(const Vec3& feet, float top_m, StripAngle angle) {
    constexpr float below_floor_m = 0.25F;
    constexpr float half_of_usual_fov = radians(31);  // A picture of the strip is half as high as a frame.
    const Vec3 away = angle == StripAngle::side  ? Vec3{5, 1.3F, -0.9F}
                      : angle == StripAngle::far ? Vec3{1, 1.66F, -10}
                                                 : Vec3{2.6F, 1.4F, -4.4F};
    const Vec3 sight = up * ((top_m - below_floor_m) / 2) - away;
    const float fitting_fov = 2 * arctangent((top_m + below_floor_m) / 2, length(sight));
    return {.position = feet + away,
            .yaw = yaw_of(sight),
            .pitch = pitch_of(sight),
            .vertical_fov = angle == StripAngle::far ? half_of_usual_fov : fitting_fov};
}

}  // namespace

view::Take as_strip(view::Take take, const std::vector<std::size_t>& pictured, int seat, StripAngle angle) {
    constexpr float standing_top_m = 2.35F;
    const auto feet_at = [&](std::size_t tick) {
        return take.ticks[tick].state.as<State>().players[seat].position;
    };
    float highest = 0;
    for (const std::size_t tick : pictured) highest = std::max(highest, feet_at(tick).y);
    // The camera rises with a jump, so as to stay close, but by less, so that the jump still shows.
    const Vec3 followed{1, angle == StripAngle::far ? 0 : 0.7F, 1};
    for (const std::size_t tick : pictured) {
        take.strip.push_back(
            {tick, strip_camera(feet_at(tick) * followed, standing_top_m + 0.75F * highest, angle)});
    }
    take.hud = false;
    take.camera = {view::CameraMode::free};
    return angle == StripAngle::inside ? as_played_by(std::move(take), seat) : take;
}

Strip::Strip(const Rules& rules) : Rehearsal(rules, nobody) {
    for (int seat = 0; seat < max_players; ++seat) stand(seat, {static_cast<float>(seat) + 1, 0, 12});
    stand(actor, {0, 0, -2});
    // It rests ahead of the actor, where it draws the eyes but nobody reaches it.
    state().ball.position = {4, setup().tuning.ball.radius, -12};
    state().ball.flight = Flight::loose;
}

void Strip::stand(int seat, const Vec3& feet, bool facing_actor) {
    place(seat, feet, facing_actor ? player().position : feet - Vec3{0, 0, 1});
}

void Strip::hand_ball_to(int seat) {
    give_ball(setup(), state(), seat);
    state().ball.position = carry_spot(setup(), state(), seat);
}

void Strip::film(int count, float every_s) {
    for (int picture = 0; picture < count; ++picture) {
        run(every_s);
        pictured_.push_back(static_cast<std::size_t>(state().tick - first_tick_ - 1));
    }
}

void Strip::run_until(const std::function<bool()>& done) {
    for (int tick = 0; tick < to_ticks(4) && !done(); ++tick) run(tick_s);
}

view::Take Strip::developed(StripAngle angle, int look) {
    // First-person pictures are laid out in threes, which leaves room for a ninth.
    if (angle == StripAngle::inside) film(1, to_seconds(static_cast<int>(pictured_[7] - pictured_[6])));
    view::Take take = seen_from({}, {}, 0);
    take.first_tick = first_tick_ + 1;
    take.roster.seats[actor].look = look;
    return as_strip(std::move(take), pictured_, actor, angle);
}

}  // namespace recess::hoops
