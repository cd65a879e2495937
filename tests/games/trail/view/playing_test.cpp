// From the player's hands to what is seen and heard.

#include <gtest/gtest.h>

#include "catalog/catalog.hpp"
#include "games/trail/view/cameras.hpp"
#include "games/trail/view/cast/cube.hpp"
#include "games/trail/view/cast/enemies.hpp"
#include "games/trail/view/controls.hpp"
#include "games/trail/view/hud/cards.hpp"
#include "games/trail/view/sound/clips.hpp"
#include "games/trail/view/sound/sounds.hpp"
#include "match/match.hpp"
#include "tests/audio/listening.hpp"
#include "tests/games/trail/paths.hpp"
#include "tests/games/trail/view/outing.hpp"

namespace recess::trail {
namespace {

using input::Key;
using input::Pad;

Course straight_course(track::Dangers dangers = {}) {
    return {test::path_through({{0, 0, 0}, {0, 0, 12}}, dangers), {.jitter = 0}};
}

/// A person, some way along an empty road.
struct Desk {
    Desk() {
        for (int hop = 0; hop < 6; ++hop) tap(Key::w);
        origin = outing.racer().cell;
    }

    void run(float seconds) {
        for (int frame = 0; frame < std::max(to_ticks(seconds) / test::frame_ticks, 1); ++frame) {
            controls.read(devices, outing.preferences, test::frame_s);
            for (int tick = 0; tick < test::frame_ticks; ++tick) outing.tick(controls.tick({}).as<Input>());
            devices.begin_frame();
        }
    }

    /// Down and up within one frame.
    void tap(input::Control control, float then_s = 0.3F) {
        devices.press(control);
        devices.release(control);
        run(then_s);
    }

    /// In rows and lanes.
    std::pair<int, int> moved() const {
        return {outing.racer().cell.row - origin.row, outing.racer().cell.lane - origin.lane};
    }

    test::Outing outing{straight_course()};
    Controls controls{0, true};
    input::Devices devices;
    Cell origin;
};

TEST(Hands, LettersArrowsAndPadEachMakeEveryMove) {
    using Hands = std::array<input::Control, 4>;
    for (const Hands& hands :
         {Hands{Key::w, Key::d, Key::s, Key::a}, Hands{Key::up, Key::right, Key::down, Key::left},
          Hands{Pad::move_up, Pad::move_right, Pad::move_down, Pad::move_left},
          Hands{Pad::up, Pad::right, Pad::down, Pad::left},
          Hands{Pad::south, Pad::right_bumper, Pad::left_trigger, Pad::left_bumper}}) {
        Desk desk;
        constexpr std::array<std::pair<int, int>, 4> square_walk{{{1, 0}, {1, 1}, {0, 1}, {0, 0}}};
        for (std::size_t side = 0; side < hands.size(); ++side) {
            desk.tap(hands[side]);
            EXPECT_EQ(desk.moved(), square_walk[side]);
        }
    }
}

TEST(Hands, TwoTapsWithinOneFrameAreTwoHops) {
    Desk desk;
    desk.devices.press(Key::w);
    desk.devices.release(Key::w);
    desk.tap(Key::w, 1);
    EXPECT_EQ(desk.moved(), std::pair(2, 0));
}

TEST(Hands, AStickThatWobblesAboutADiagonalKeepsItsLane) {
    Desk desk;
    desk.devices.set(Pad::move_up, 0.9F);
    for (int frame = 0; frame < 60; ++frame) {
        desk.run(test::frame_s);
        desk.devices.set(Pad::move_up, frame % 2 == 0 ? 0.66F : 0.75F);
        desk.devices.set(Pad::move_right, frame % 2 == 0 ? 0.75F : 0.66F);
    }
    EXPECT_GE(desk.moved().first, 5);
    EXPECT_EQ(desk.moved().second, 0);
}

TEST(Hands, AReboundKeyTakesThePlaceOfTheOld) {
    Desk desk;
    desk.outing.preferences.keymap.set({binding_of(Move::left).name, {Key::j}});
    desk.tap(Key::a);
    desk.tap(Key::j);
    EXPECT_EQ(desk.moved(), std::pair(0, -1));
}

TEST(Feel, TheFrameOfAPressShowsAndSoundsTheHopAndRightIsRightOnTheScreen) {
    Desk desk;
    Cameras cameras;
    Cube cube;
    audio::Mixer mixer(audio::Output::loopback);
    Sounds sounds(mixer);
    desk.outing.events.clear();
    const auto show = [&] {
        const Moment moment = desk.outing.moment();
        const gfx::Camera camera = cameras.place({view::CameraMode::first_person, 0}, moment, {1280, 720});
        cube.update(moment, moment.racer(), 0, camera.position);
        sounds.update(moment, camera);
        return camera.project(cube.position()).value_or(Vec2(0));
    };
    const Vec2 before = show();
    const int voices = mixer.voices_playing();
    desk.tap(Key::right, test::frame_s);
    EXPECT_GT(show().x - before.x, 4);
    EXPECT_GT(mixer.voices_playing(), voices);
}

TEST(Feel, EveryStepOfAnEnemyInSightIsMarkedHalfASecondAhead) {
    test::Outing outing(straight_course({.enemies = 1}));
    const World world(outing.setup);
    const gfx::Viewpoint overhead({.position = {0, 36, 24}, .yaw = pi / 2, .pitch = -1.55F});
    int steps = 0;
    for (int tick = 0; tick < 3 * tick_rate; ++tick) {
        outing.tick({});
        for (const Enemy& enemy : outing.state.enemies) {
            if (enemy.step_tick - outing.state.tick != to_ticks(0.55F) || enemy.next == enemy.cell) continue;
            Draft draft;
            sketch_enemies(outing.moment(), world, overhead, draft);
            EXPECT_TRUE(std::ranges::any_of(
                draft.solid[static_cast<std::size_t>(Piece::chevron)], [&](const Placement& mark) {
                    return length(mark.origin - place(outing.setup.level, enemy.next)) < 0.1F &&
                           length(mark.axes[2]) > 0.7F;
                }));
            ++steps;
        }
    }
    EXPECT_GT(steps, 10);
}

TEST(Watching, EveryCameraKeepsItsSubjectInThePictureAndARaceNeverClips) {
    using enum view::CameraMode;
    constexpr std::array modes{first_person, follow, broadcast, backdrop, director, highlight};
    const Rules& rules = catalog::game("trail");
    const Value setup = Value::of(setup_for({test::awkward_path(3, 5), {}}, {.named = {{"racers", "8"}}}));
    match::Match match(rules, setup, match::bot_roster(rules, setup, {Skill::rookie}));
    std::array<Cameras, modes.size()> cameras;
    audio::Mixer mixer(audio::Output::loopback);
    Sounds sounds(mixer);
    float loudest = 0;
    while (match.ticks() < 15 * tick_rate) {
        match.tick();
        const Moment moment{setup.as<trail::Setup>(),
                            match.roster(),
                            match.state().as<State>(),
                            match.events().as<Event>(),
                            to_seconds(match.ticks()),
                            tick_s,
                            tick_s};
        for (std::size_t mode = 0; mode < modes.size(); ++mode) {
            const gfx::Camera camera = cameras[mode].place({modes[mode], 0}, moment, {1024, 768});
            const Vec2 seen =
                camera.project(moment.racer().position).value_or(Vec2(-1)) / Vec2(camera.pixels);
            ASSERT_LT(std::max(std::abs(seen.x - 0.5F), std::abs(seen.y - 0.5F)), 0.5F)
                << mode << " at " << moment.time_s;
            if (mode == 0) sounds.update(moment, camera);
        }
        mixer.update(tick_s);
        loudest = std::max(loudest, audio::peak(audio::listen(mixer, audio::sample_rate / tick_rate).left));
    }
    EXPECT_GT(loudest, 0.2F);
    EXPECT_LT(loudest, 0.99F);
}

TEST(Watching, TheTuneLoopsWithoutASeam) {
    EXPECT_TRUE(audio::seamless(trail_tune.make().left));
}

TEST(Watching, TheClockRoundsDown) {
    EXPECT_EQ(time_text(62 * tick_rate + tick_rate / 4), "1:02.25");
    EXPECT_EQ(time_text(60 * tick_rate - 1), "0:59.99");
    EXPECT_EQ(time_text(60 * tick_rate - 1, false), "0:59");
}

}  // namespace
}  // namespace recess::trail
