// A pupil who does what each card says, through the real controls.

#include <gmock/gmock.h>

#include <functional>

#include "catalog/catalog.hpp"
#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/controls/controls.hpp"
#include "games/hoops/view/lessons/lessons.hpp"

namespace recess::hoops {
namespace {

using input::Key;
using input::Mouse;

class Pupil {
public:
    explicit Pupil(std::unique_ptr<view::Lesson> given)
        : lesson(std::move(given)), match(lesson->start()), controls_(match.setup().as<hoops::Setup>(), 0) {
        match.seat_person(0, "Pupil");
        frame();
    }

    const State& state() const { return match.state().as<State>(); }
    const Player& me() const { return state().players[0]; }
    view::LessonCard card() const { return lesson->card(match); }
    Vec3 ring() const { return hoop_of(match.setup().as<hoops::Setup>().court, 0).ring; }

    /// At most `seconds`, turning toward `target` if there is one.
    bool until(const std::function<bool()>& done, float seconds, const Vec3* target = nullptr) {
        for (const int end = match.ticks() + to_ticks(seconds); match.ticks() < end && !done(); frame()) {
            if (target == nullptr) continue;
            const float to_right = wrap_angle(me().input.yaw - yaw_of(*target - me().position));
            hands_.move_mouse({std::clamp(to_right, -0.1F, 0.1F) / radians(0.1F), 0});
        }
        return done();
    }

    void wait(float seconds, const Vec3* target = nullptr) {
        until([] { return false; }, seconds, target);
    }

    void hold(input::Control control, float seconds) {
        hands_.press(control);
        wait(seconds);
        hands_.release(control);
    }

    void run_to(const Vec3& target, float within) {
        wait(0.4F, &target);
        hands_.press(Key::w);
        until([&] { return flat_distance(me().position, target) < within; }, 6, &target);
    }

    void stop() {
        hands_.release(Key::w);
        wait(0.3F);
    }

    void shoot(bool jumping) {
        const Vec3 target = ring();
        until([&] { return state().ball.holder == 0; }, 8);
        wait(0.5F, &target);
        const auto& setup = match.setup().as<hoops::Setup>();
        const ShotTuning& shot = setup.tuning.shot;
        hands_.press(Mouse::left);
        wait(green_power(shot, shot_distance(setup, state(), 0)) * shot.power.charge_s - 0.3F);
        if (jumping) hold(Key::space, 0.03F);
        wait(0.27F);
        hands_.release(Mouse::left);
    }

    void dunk() {
        run_to(ring(), 5);
        hold(Key::space, 0.3F);
        wait(0.25F);
        hold(Mouse::left, 0.3F);
        stop();
    }

    void pass_to(int seat) {
        wait(1.5F, &state().players[seat].position);
        hands_.press(Key::left_ctrl);
        hold(Mouse::left, 0.2F);
        wait(0.05F);
        hands_.release(Key::left_ctrl);
    }

    void follow_card() {
        if (const auto beacon = card().beacon) {
            run_to(beacon->spot, 0.8F);
            stop();
        }
        const std::string title = card().title;
        if (title == "Call for it") {
            wait(0.6F, &state().players[2].position);
            hold(Key::left_ctrl, 0.1F);
        }
        if (title == "Shoot") shoot(false);
        if (title == "Jump shot" || title == "Your turn") shoot(true);
        if (title == "Dunk") dunk();
        if (title == "Pass") pass_to(2);
        if (title == "Steal") {
            run_to(state().players[1].position, 2.5F);
            hold(Key::left_shift, 0.2F);
            stop();
        }
        until([&] { return card().passed; }, 3);
        until([&] { return !card().passed; }, 3);
    }

    std::unique_ptr<view::Lesson> lesson;
    match::Match match;

private:
    void frame() {
        controls_.read(hands_, {}, 2 * tick_s);
        for (int tick = 0; tick < 2; ++tick) {
            match.set_input(0, controls_.tick(match.state()));
            match.tick();
            lesson->direct(match);
        }
        controls_.show(match.state(), 2 * tick_s);
        hands_.begin_frame();
    }

    Controls controls_;
    input::Devices hands_;
};

TEST(Tutorial, IsPlayedThroughInUnderTwoMinutesByDoingWhatItSays) {
    Pupil pupil(make_tutorial(catalog::game("hoops"), {}));
    while (!pupil.lesson->finished() && pupil.match.ticks() < to_ticks(120)) pupil.follow_card();
    std::printf("It took %.0f s.\n", to_seconds(pupil.match.ticks()));
    EXPECT_TRUE(pupil.lesson->finished()) << "stuck at: " << pupil.card().title;
    EXPECT_TRUE(pupil.match.roster().seats[1].bot);
    EXPECT_EQ(pupil.me().statistics.dunks, 1);
    EXPECT_EQ(pupil.me().statistics.knockdowns, 1);
}

TEST(Tutorial, NoStepPassesByItselfAndEachCanBeDoneAfterSkippingToIt) {
    std::unique_ptr<view::Lesson> lesson = make_tutorial(catalog::game("hoops"), {});
    for (int step = 0; !lesson->finished(); ++step) {
        std::unique_ptr<view::Lesson> next = lesson->next();
        Pupil pupil(std::exchange(lesson, std::move(next)));
        pupil.wait(10);
        EXPECT_EQ(pupil.card().step, step);
        for (int attempt = 0; attempt < 6 && pupil.card().step == step; ++attempt) pupil.follow_card();
        EXPECT_EQ(pupil.card().step, step + 1) << pupil.card().title;
    }
}

TEST(FreePractice, CountsStreaksAndOffersEveryTeamSize) {
    Pupil pupil(make_practice(catalog::game("hoops"), {}));
    for (int shot = 0; shot < 2; ++shot) {
        pupil.shoot(true);
        pupil.wait(4);
    }
    pupil.hold(Mouse::left, 0.05F);
    pupil.wait(4);
    EXPECT_THAT(pupil.card().text, testing::ContainsRegex("2 of 3 made.*0 in a row.*best 2"));

    std::unique_ptr<view::Lesson> lesson = std::move(pupil.lesson);
    for (const std::size_t seats : {2, 4, 6, 1}) {
        lesson = lesson->next();
        EXPECT_EQ(lesson->start().roster().seats.size(), seats);
    }
}

}  // namespace
}  // namespace recess::hoops
