#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <vector>

#include "games/hoops/view/scenes/strip.hpp"
#include "tests/games/hoops/view/animation/show.hpp"
#include "tests/view/animation/motion_checks.hpp"

namespace recess::hoops {
namespace {

/// Half as much again as the start of a dash moves the whole body in one tick. A change of act with no easing
/// moves a hand by half a metre or more.
constexpr float worst_pop_m = 1.5F * 14 * tick_s;

/// Everyone mashes buttons and whips the mouse about, drifting toward the ball or the ring.
auto mashing(std::uint32_t seed) {
    return [random = Random::stream(seed, 0), inputs = std::array<Input, max_players>{},
            aims = std::array<Vec2, max_players>{}](match::Match& match) mutable {
        const State& state = match.state().as<State>();
        for (int seat = 0; seat < max_players; ++seat) {
            if (state.tick == 0) match.seat_person(seat, "Masher");
            Input& input = inputs[seat];
            for (bool* button : {&input.jump, &input.dash, &input.aim, &input.charge, &input.pass}) {
                if (random.chance(*button ? 0.04F : 0.01F)) *button = !*button;
            }
            if (random.chance(0.04F)) {
                const Vec3 goal =
                    state.ball.holder == seat
                        ? hoop_of(match.setup().as<Setup>().court, team_of(match.setup().as<Setup>(), seat))
                              .ring
                        : state.ball.position;
                aims[seat] = {
                    random.chance(0.7F) ? yaw_of(goal - state.players[seat].position) : random.spread(pi),
                    random.spread(1.4F)};
                input.move_right = random.spread(1);
                input.move_forward = random.between(-0.6F, 1);
            }
            input.yaw = wrap_angle(input.yaw + 0.08F * wrap_angle(aims[seat].x - input.yaw));
            input.pitch = mix(input.pitch, aims[seat].y, 0.08F);
            match.set_input(seat, Value::of(input));
        }
    };
}

/// Plays every tick from `from` up to but not including `to`, in either direction.
void expect_no_pops(Show& show, int from, int to) {
    std::array<view::PopMeter, max_players> meters;
    for (int tick = from; tick != to; tick += to > from ? 1 : -1) {
        if (show.go_to(tick, tick == from)) meters = {};
        for (int seat = 0; seat < max_players; ++seat) {
            const view::PopMeter::Pop pop =
                meters[seat].see(show.pose(seat), show.state().players[seat].position);
            EXPECT_LT(pop.metres, worst_pop_m)
                << "bone " << pop.bone << " of seat " << seat << " at tick " << tick;
        }
    }
}

class AtFramesPerSecond : public testing::TestWithParam<int> {};

TEST_P(AtFramesPerSecond, APlantedFootSlidesUnderTwoCentimetresAStep) {
    Show show(static_cast<std::uint32_t>(GetParam()), 60);
    std::array<std::array<view::SlideMeter, 2>, max_players> meters;
    std::vector<float> slides;
    for (int tick = 0; tick < show.length(); tick += tick_rate / GetParam()) {
        const bool cut = show.go_to(tick);
        for (int seat = 0; seat < max_players; ++seat) {
            // Someone knocked down skids, as the rules say, and is not taking steps.
            if (cut || show.state().players[seat].down_ticks > 0) meters[seat] = {};
            for (const skeleton::Side side : {skeleton::left, skeleton::right}) {
                const auto slide =
                    meters[seat][side].see(show.pose(seat)[on_side(skeleton::left_foot, side)]);
                if (!slide) continue;
                EXPECT_LT(*slide, 0.02F) << "seat " << seat << " at tick " << tick;
                slides.push_back(*slide);
            }
        }
    }
    ASSERT_GT(slides.size(), 500U);
    RecordProperty("steps", static_cast<int>(slides.size()));
    RecordProperty("worst_mm", static_cast<int>(std::ceil(1000 * std::ranges::max(slides))));
}

INSTANTIATE_TEST_SUITE_P(Performers, AtFramesPerSecond, testing::Values(30, 60, 120));

TEST(Performers, NothingPopsInABotMatch) {
    Show show(4, 60);
    expect_no_pops(show, 0, show.length());
}

TEST(Performers, NothingPopsFromInside) {
    Show show(4, 40);
    show.viewer = 0;
    expect_no_pops(show, 0, show.length());
}

TEST(Performers, NothingPopsInReverse) {
    Show show(5, 30);
    expect_no_pops(show, show.length() - 1, 0);
}

TEST(Performers, NothingPopsUnderRandomInputs) {
    Show show(6, 40, mashing(6));
    expect_no_pops(show, 0, show.length());
}

TEST(Performers, BodiesStayWholeAndWithTheirPlayersThroughCutsStallsAndChangesOfView) {
    Show show(7, 30, mashing(7));
    Random random;
    int tick = 0;
    for (int frame = 0; frame < 3000; ++frame) {
        const bool cut = random.chance(0.02F);
        const float step = cut                   ? random.spread(2000)
                           : random.chance(0.1F) ? random.spread(80)
                                                 : random.between(-2, 5);
        tick = std::clamp(tick + static_cast<int>(step), 0, show.length() - 1);
        if (random.chance(0.02F)) show.viewer = static_cast<int>(random.next() % (max_players + 1)) - 1;
        show.go_to(tick, cut);
        ASSERT_TRUE(std::isfinite(length(show.performers.ball().position)));
        for (int seat = 0; seat < max_players; ++seat) {
            for (const skeleton::Placement& bone : show.pose(seat)) {
                ASSERT_LT(length(bone.position - show.state().players[seat].position - up), 2.6F)
                    << "frame " << frame;
                ASSERT_NEAR(glm::length(bone.rotation), 1, 1e-2F) << "frame " << frame;
            }
        }
    }
}

/// From the ball's skin to the middle of a palm's, or negative if that is inside it.
float palm_gap(const Show& show, int seat, skeleton::Side side) {
    const Vec3 palm = show.pose(seat)[on_side(skeleton::left_hand, side)] *
                      (bind_arm_direction(side) * skeleton::wrist_to_palm + bind_palm_normal(side) * 0.03F);
    return length(palm - show.performers.ball().position) - show.setup().tuning.ball.radius;
}

class FromViewer : public testing::TestWithParam<int> {};

TEST_P(FromViewer, HandsAreOnTheBall) {
    constexpr int settling = to_ticks(0.3F);
    Show show(8, 60);
    show.viewer = GetParam();
    int held = 0;
    int dribbled = 0;
    for (int tick = 0; tick < show.length(); ++tick) {
        show.go_to(tick);
        const int seat = show.state().ball.holder;
        if (seat == nobody || tick < settling) continue;
        const Player& player = show.state().players[seat];
        const auto unchanged = [&](const State& state) {
            const Player& then = state.players[seat];
            return then.grip == player.grip && (then.charge_ticks > 0) == (player.charge_ticks > 0) &&
                   (then.grounded || player.grip != Grip::dribble);
        };
        if (!std::all_of(&show.states[tick - settling], &show.states[tick] + 1, unchanged)) continue;
        const float left = std::abs(palm_gap(show, seat, skeleton::left));
        const float right = std::abs(palm_gap(show, seat, skeleton::right));
        if (player.grip == Grip::aim || player.grip == Grip::pass) {
            EXPECT_LT(std::max(left, right), 0.04F) << "seat " << seat << " at tick " << tick;
            ++held;
        } else if (player.grip == Grip::dribble && show.state().ball.dribble_ticks == 1) {
            EXPECT_LT(std::min(left, right), 0.04F) << "seat " << seat << " at tick " << tick;
            ++dribbled;
        }
    }
    EXPECT_GT(held, 40);
    EXPECT_GT(dribbled, 10);
}

INSTANTIATE_TEST_SUITE_P(Performers, FromViewer, testing::Values(nobody, 0));

TEST(Performers, AShotIsAnnouncedByTheBallGoingOverTheHeadWithinAReactionTime) {
    Show show(9, 60);
    int shots = 0;
    for (int tick = 0; tick < show.length(); ++tick) {
        show.go_to(tick);
        const int seat = show.state().ball.holder;
        if (seat == nobody) continue;
        const Player& player = show.state().players[seat];
        if (player.grip != Grip::aim || player.charge_ticks != to_ticks(0.2F)) continue;
        const Vec3 crown = show.pose(seat)[skeleton::head] * Vec3{0, 0.37F, 0};
        EXPECT_GT(show.performers.ball().position.y, crown.y) << "at tick " << tick;
        ++shots;
    }
    EXPECT_GT(shots, 3);
}

/// Each seat's pose at the end of `play`.
std::vector<skeleton::Pose> last_poses(Strip& play) {
    const view::Take take = play.played_by(Strip::actor);
    Performers performers(play.setup(), take.roster);
    for (const view::Take::Tick& tick : take.ticks) {
        const State& state = tick.state.as<State>();
        performers.update({.setup = play.setup(),
                           .roster = take.roster,
                           .state = state,
                           .time_s = to_seconds(state.tick),
                           .delta_s = tick_s});
    }
    std::vector<skeleton::Pose> poses;
    for (const gfx::Figure& figure : performers.figures()) poses.push_back(figure.pose);
    return poses;
}

/// How far the lower wrist is above the top of the neck, a fifth of a second into a jump.
float reach_of_a_jump(float from_carrier_m) {
    Strip play(catalog::game("hoops"));
    play.stand(Strip::rival, play.player().position - Vec3{0, 0, from_carrier_m}, true);
    play.hand_ball_to(Strip::rival);
    play.keys().jump = true;
    play.run(0.3F);
    play.keys().jump = false;
    play.run(0.2F);

    const skeleton::Pose pose = last_poses(play)[Strip::actor];
    return std::min(pose[skeleton::left_hand].position.y, pose[skeleton::right_hand].position.y) -
           pose[skeleton::head].position.y;
}

TEST(Performers, AJumpAtTheCarrierPutsBothHandsUp) {
    EXPECT_GT(reach_of_a_jump(2), 0.25F);
    EXPECT_GT(reach_of_a_jump(2), reach_of_a_jump(8) + 0.05F);
}

/// The upward part of the way that the chest faces, half way through a fall.
float chest_up_when_hit_from(float ahead_m) {
    Strip play(catalog::game("hoops"));
    play.stand(Strip::rival, play.player().position - Vec3{0, 0, ahead_m}, true);
    play.input(Strip::rival).dash = true;
    play.run_until([&] { return play.player().down_ticks > 0; });
    play.run(0.55F);
    return (last_poses(play)[Strip::actor][skeleton::chest].rotation * Vec3{0, 0, 1}).y;
}

TEST(Performers, AFallIsOnTheBackOrTheFrontByWhereTheBlowCameFrom) {
    EXPECT_GT(chest_up_when_hit_from(2), 0.9F);
    EXPECT_LT(chest_up_when_hit_from(-2), -0.9F);
}

TEST(Performers, HeadsStayOutOfEachOtherInABotMatch) {
    constexpr float head_width = 0.34F;
    Show show(3, 120);
    const auto head = [&](int seat) { return show.pose(seat)[skeleton::head] * Vec3{0, 0.18F, 0}; };
    int touching = 0;
    int merged = 0;
    for (int tick = 0; tick < show.length(); tick += 2) {
        show.go_to(tick);
        const auto& players = show.state().players;
        for (int a = 0; a < max_players; ++a) {
            for (int b = 0; b < a; ++b) {
                const bool standing = players[a].down_ticks == 0 && players[b].down_ticks == 0;
                if (!standing || length(players[a].position - players[b].position) > 0.9F) continue;
                ++touching;
                merged += static_cast<int>(length(head(a) - head(b)) < head_width);
            }
        }
    }
    RecordProperty("touching", touching);
    RecordProperty("merged", merged);
    ASSERT_GT(touching, 100);
    EXPECT_LT(merged, touching / 50);
}

TEST(Performers, FromInsideACarriedBallKeepsClearOfTheSights) {
    constexpr int settling = to_ticks(0.15F);
    Show show(11, 60);
    float least = pi;
    for (int tick = 0; tick < show.length(); ++tick) {
        const int seat = show.states[tick].ball.holder;
        show.viewer = seat;
        show.go_to(tick);
        if (seat == nobody || tick < settling || show.states[tick - settling].ball.holder != seat) continue;
        // A dunk takes the ball to the ring, and someone who looks down wants to see it.
        if (show.state().players[seat].grip == Grip::dunk || show.camera.pitch < radians(-20)) continue;
        const Vec3 to_ball = show.performers.ball().position - show.camera.position;
        const Vec3 sight = look_direction(show.camera.yaw, show.camera.pitch);
        least = std::min(least, std::acos(dot(direction_of(to_ball), sight)) -
                                    std::asin(show.setup().tuning.ball.radius / length(to_ball)));
    }
    EXPECT_GT(least, radians(8));
    EXPECT_LT(least, radians(25));
    RecordProperty("least_degrees", static_cast<int>(least / radians(1)));
}

TEST(Performers, FromInsideTheAimedBallIsSmallAndLowOnTheRight) {
    Show show(9, 60);
    int frames = 0;
    for (int tick = 0; tick < show.length(); ++tick) {
        const State& state = show.states[tick];
        show.viewer = state.ball.holder;
        show.go_to(tick);
        if (show.viewer == nobody) continue;
        const Player& player = state.players[show.viewer];
        if (player.grip != Grip::aim || player.charge_ticks < to_ticks(0.3F)) continue;
        const Vec3 ball = show.performers.ball().position;
        const Vec3 radius =
            look_direction(show.camera.yaw, show.camera.pitch + pi / 2) * show.setup().tuning.ball.radius;
        const Vec2 top = show.camera.project(ball + radius).value() / Vec2(show.camera.pixels);
        const Vec2 bottom = show.camera.project(ball - radius).value() / Vec2(show.camera.pixels);
        ASSERT_LT(bottom.y - top.y, 1.0F / 3);
        ASSERT_GT(top.y, 0.6F);
        ASSERT_LT(bottom.y, 1);
        ASSERT_GT(top.x, 0.66F);
        ++frames;
    }
    EXPECT_GT(frames, 50);
}

}  // namespace
}  // namespace recess::hoops
