#include "tests/games/hoops/rules/pitch.hpp"

namespace recess::hoops {
namespace {

TEST(Quality, IsTheMeanOfFourScoresWithDistanceForgivenWhenTheRestAreGood) {
    const ShotTuning& tuning = shipped_setup().tuning.shot;
    EXPECT_FLOAT_EQ(shot_quality(tuning, {.timing = 0.5F, .power = 1, .distance = 0.2F, .aim = 0.7F}), 0.6F);
    EXPECT_FLOAT_EQ(shot_quality(tuning, {.timing = 1, .power = 1, .distance = 0, .aim = 0.68F}), 0.67F);
    EXPECT_FLOAT_EQ(shot_quality(tuning, {.timing = 1, .power = 1, .distance = 0, .aim = 0.74F}), 0.81F);
}

TEST(Quality, FallingCostsMoreThanRisingAndStandingIsMiddling) {
    const auto timing = [](float climb) {
        return timing_score(shipped_setup(), {.velocity = up * climb, .grounded = false});
    };
    EXPECT_EQ(timing(0), 1);
    EXPECT_LT(timing(3), 1);
    EXPECT_LT(timing(-3), timing(3));
    EXPECT_EQ(timing_score(shipped_setup(), {}), 0.5);
}

TEST(Shooting, APerfectShotDropsFromAnywhereThatTheArcIsGreen) {
    Random random;
    int screened = 0;
    for (int i = 0; i < 400; ++i) {
        Pitch pitch;
        const int seat = i % 2;
        const float reach = i < 250 ? 5.0F : 28.0F;
        const Vec3 spot{random.spread(std::min(reach, 8.0F)), 0, 14.5F - random.between(0, reach)};
        pitch.place(seat, seat == 0 ? spot : -spot, 0);
        pitch.hand_to(seat);
        pitch.setup.tuning.dunk.range = 0;
        const Shot shot = pitch.jump_shot(seat);
        if (shot.fault == Fault::screened) {
            ++screened;
            EXPECT_GT(std::abs(spot.z), 11) << "only a board is ever in the way";
            continue;
        }
        ASSERT_GE(shot.quality, 0.875);
        const Basket basket = pitch.await<Basket>().value_or(Basket{});
        ASSERT_EQ(basket.shot, shot.id) << spot.x << ' ' << spot.z;
        EXPECT_EQ(basket.finish, Finish::swish);
    }
    EXPECT_LT(screened, 80);
}

TEST(Shooting, IsAThreeByWhereTheFeetLeftTheFloor) {
    for (const auto& [distance, angle, forward, points] : {std::tuple{6.7F, 0.0F, 0.0F, 2},
                                                           {6.8F, 0.0F, 0.0F, 3},
                                                           {6.65F, pi / 2, 0.0F, 3},
                                                           {7.6F, 0.0F, 1.0F, 3}}) {
        Pitch pitch;
        pitch.arm(0, distance, angle);
        pitch.inputs[0].move_forward = forward * 0.5F;
        const Shot shot = pitch.jump_shot(0);
        if (forward > 0) EXPECT_LT(shot.distance, 6.75);
        EXPECT_EQ(shot.points, points) << distance;
    }
}

TEST(Shooting, SaysWhatWasOff) {
    const auto fault = [](float lateness_s, Vec2 arc, float distance = 7) {
        Pitch pitch;
        pitch.arm(0, distance);
        pitch.inputs[0].arc_right = arc.x;
        pitch.inputs[0].arc_long = arc.y;
        return pitch.jump_shot(0, lateness_s).fault;
    };
    EXPECT_EQ(fault(0, {}), Fault::none);
    EXPECT_EQ(fault(0.2F, {}), Fault::late);
    EXPECT_EQ(fault(-0.2F, {}), Fault::early);
    EXPECT_EQ(fault(0, {-0.9F, 0.2F}), Fault::left);
    EXPECT_EQ(fault(0, {0.2F, 0.9F}), Fault::over);
    for (const auto& [held_s, expected] : {std::pair{0.1F, Fault::weak}, std::pair{1.5F, Fault::strong}}) {
        Pitch pitch;
        pitch.arm(0, 4);
        pitch.hold(pitch.inputs[0].charge, held_s);
        EXPECT_EQ(pitch.await<Shot>().value().fault, expected);
    }
}

TEST(Aiming, ABadlyAimedBallFliesWhereTheArcShowed) {
    Pitch pitch;
    pitch.setup.tuning.shot.tiers = {};
    pitch.arm(0, 6, 0.7F);
    pitch.inputs[0].arc_right = 2;
    pitch.inputs[0].arc_long = -1;
    const ArcPreview arc = preview_arc(pitch.setup, pitch.state, 0, {2, -1});
    EXPECT_EQ(arc.grade, AimGrade::away);
    EXPECT_NEAR(flat_distance(arc.landing, hoop_of(pitch.setup.court, 0).ring), std::sqrt(5), 0.01);
    pitch.jump_shot(0);
    while (pitch.state.ball.position.y > arc.landing.y || pitch.state.ball.velocity.y > 0) pitch.tick();
    EXPECT_LT(flat_distance(pitch.state.ball.position, arc.landing), 0.06);
}

TEST(Aiming, GoodIsAsWideFromTheCornerAsFromTheFront) {
    for (const float angle : {0.0F, 0.8F, pi / 2}) {
        Pitch pitch;
        pitch.arm(0, 6, angle);
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-0.6F, -0.8F}}) {
            EXPECT_EQ(preview_arc(pitch.setup, pitch.state, 0, way * 0.48F).grade, AimGrade::good);
            EXPECT_EQ(preview_arc(pitch.setup, pitch.state, 0, way * 0.52F).grade, AimGrade::near);
        }
    }
}

TEST(Aiming, LettingGoCancelsTheShot) {
    Pitch pitch;
    pitch.arm(0, 4);
    pitch.inputs[0].charge = true;
    pitch.hold(pitch.inputs[0].aim, 0.5F);
    pitch.hold(pitch.inputs[0].charge, 0.2F);
    EXPECT_FALSE(pitch.await<Shot>(1));
    EXPECT_EQ(pitch.state.players[0].grip, Grip::dribble);
}

/// Seat 1 hangs in the air with its hands in the shot's path, while the ball rises or while it falls.
bool is_blocked(bool rising) {
    Pitch pitch;
    pitch.arm(0, 6);
    pitch.jump_shot(0);
    pitch.run(rising ? 0.1F : 0.9F);
    EXPECT_EQ(pitch.state.ball.velocity.y > 0, rising);
    pitch.place(1, pitch.state.ball.position + Vec3{0, -2.25F, 0.5F}, pi);
    pitch.state.players[1].grounded = false;
    return pitch.await<Block>(0.2F).has_value();
}

TEST(Blocking, StopsARisingShotButNeverAFallingOne) {
    EXPECT_TRUE(is_blocked(true));
    EXPECT_FALSE(is_blocked(false));
}

TEST(Blocking, MeetsAShotAtTheFaceAtArmsLength) {
    Pitch pitch;
    pitch.arm(0, 6);
    pitch.inputs[0].charge = true;
    pitch.run(0.4F);
    pitch.place(1, pitch.state.players[0].position + Vec3{0, 0, 1.2F}, pi);
    pitch.hold(pitch.inputs[1].jump, 0.3F);
    pitch.run(0.35F);
    pitch.inputs[0].charge = false;
    ASSERT_TRUE(pitch.await<Block>(0.3F));
    const Vec3 eye = pitch.state.players[1].position + up * pitch.setup.tuning.body.eye_height;
    EXPECT_LT(pitch.state.ball.position.y, eye.y);
    EXPECT_GT(length(pitch.state.ball.position - eye), 0.7);
}

TEST(Dunking, TakesAJumpAndThePressNearTheRing) {
    Pitch pitch;
    pitch.arm(0, 5.5F, 0.5F);
    pitch.inputs[0].move_forward = 1;
    pitch.hold(pitch.inputs[0].jump, 0.4F);
    pitch.inputs[0].charge = true;
    const Basket basket = pitch.await<Basket>().value();
    EXPECT_EQ(basket.finish, Finish::dunk);
    EXPECT_EQ(basket.shot, 0);
    EXPECT_EQ(pitch.state.score[0], 2);
}

TEST(Dunking, IsWorthThreeWhenTheFeetLeftTheFloorBehindTheLine) {
    Pitch pitch;
    pitch.arm(0, 8);
    pitch.inputs[0].jump = true;
    pitch.run(0.4F);
    pitch.hold(pitch.inputs[0].dash, 0.07F);
    pitch.inputs[0].jump = false;
    pitch.run(0.6F);
    pitch.inputs[0].charge = true;
    const Basket basket = pitch.await<Basket>().value();
    EXPECT_EQ(basket.finish, Finish::dunk);
    EXPECT_EQ(basket.points, 3);
}

}  // namespace
}  // namespace recess::hoops
