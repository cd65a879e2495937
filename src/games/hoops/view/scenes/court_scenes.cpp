#include "games/hoops/view/scenes/court_scenes.hpp"

#include "games/hoops/view/scenes/rehearsal.hpp"

namespace recess::hoops {
namespace {

constexpr int strip_pictures = 8;

/// Makes `take` a strip of its last `span_s`, from its free camera.
view::Take strip_of_last(view::Take take, float span_s) {
    const int step = to_ticks(span_s) / (strip_pictures - 1);
    for (int picture = strip_pictures - 1; picture >= 0; --picture) {
        take.strip.push_back({take.ticks.size() - 1 - picture * step, take.camera.free});
    }
    return take;
}

Vec3 near_ring(const Rehearsal& play) {
    return hoop_of(play.setup().court, 0).ring;
}

/// Drops the ball through the ring that team 0 attacks, as a shot from the front would.
void sink_ball(Rehearsal& play) {
    Ball& ball = play.state().ball;
    ball.position = near_ring(play) + Vec3(0, 0.6F, -0.36F);
    ball.velocity = {0, -5, 3.3F};
    ball.flight = Flight::loose;
}

/// Nobody has the ball, which lies out of the way.
Rehearsal idle_play(const Rules& rules) {
    Rehearsal play(rules, nobody);
    play.state().ball.position = {-4, play.setup().tuning.ball.radius, 10};
    play.state().ball.flight = Flight::loose;
    return play;
}

view::Take of_bleachers(Rehearsal& play) {
    return play.seen_from({-4.2F, 1.6F, 10.5F}, {-6.3F, 1.5F, 16.5F}, radians(38));
}

}  // namespace

view::Take moved_to_rooftop(const Rules& rules, view::Take take) {
    take.setup = rules.make_setup({.named = {{"map", "rooftop"}}});
    return take;
}

view::Take far_end(const Rules& rules) {
    Rehearsal play(rules, 1);
    play.run(0.5F);
    return play.seen_from({-6.5F, 1.7F, 4.5F}, {5, 3, -10}, radians(58));
}

view::Take crowd(const Rules& rules) {
    Rehearsal play = idle_play(rules);
    sink_ball(play);
    play.run(1.2F);
    return of_bleachers(play);
}

view::Take crowd_strip(const Rules& rules) {
    Rehearsal play = idle_play(rules);
    play.run(0.6F);
    for (const Event& event : {Event(Shot{}), Event(Block{.player = 1}), Event(Block{.player = 0})}) {
        play.announce(event);
        play.run(0.7F);
    }
    sink_ball(play);
    play.run(2);
    return strip_of_last(of_bleachers(play), 4.2F);
}

view::Take net_strip(const Rules& rules) {
    Rehearsal play = idle_play(rules);
    sink_ball(play);
    play.run(0.66F);
    const Vec3 net = near_ring(play) - up * 0.3F;
    return strip_of_last(play.seen_from(net + Vec3(-2.6F, -0.5F, -2), net, radians(26)), 0.59F);
}

view::Take gust_strip(const Rules& rules) {
    Rehearsal play = idle_play(rules);
    play.run(7.1F);
    return moved_to_rooftop(rules,
                            strip_of_last(play.seen_from({-3, 1.7F, 5}, {-5.5F, 5.6F, 15}, radians(30)), 7));
}

view::Take particle_strip(const Rules& rules) {
    Rehearsal play = idle_play(rules);
    const Vec3 ring = near_ring(play);
    play.place(1, flat(ring) + Vec3(0.5F, 0, -1.5F), {});
    play.announce(Knockdown{.player = 0, .victim = 1});
    play.run(0.3F);
    sink_ball(play);
    play.run(1.2F);
    return strip_of_last(play.seen_from(ring + Vec3(-2, -1.3F, -7), ring - up * 0.2F, radians(56)), 1.4F);
}

}  // namespace recess::hoops
