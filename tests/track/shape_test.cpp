#include "track/shape.hpp"

#include <algorithm>
#include <limits>
#include <random>

#include "tests/track/support.hpp"
#include "track/keeping.hpp"

namespace recess::track {
namespace {

/// A fix a second.
template <class At>
Recording walked(int seconds, At sample_at) {
    Recording recording{.start = Place{45, 7}};
    for (int t = 0; t <= seconds; ++t) {
        Sample sample = sample_at(t);
        sample.time_s = t;
        recording.samples.push_back(sample);
    }
    return recording;
}

Sample eastwards(int t) {
    return {.east_m = 1.4 * t};
}

float height_range(const Path& path) {
    const auto [lowest, highest] =
        std::ranges::minmax(path.points, {}, [](const Point& point) { return point.position.y; });
    return highest.position.y - lowest.position.y;
}

float distance_to(const Path& path, const Vec3& place) {
    float least = std::numeric_limits<float>::max();
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        const Vec3 from = path.points[i - 1].position;
        const Vec3 road = path.points[i].position - from;
        least =
            std::min(least, length(from + road * ramp(0, dot(road, road), dot(place - from, road)) - place));
    }
    return least;
}

TEST(Shape, ALongWalkKeepsItsShapeAtTheChosenLength) {
    std::mt19937 random(1);
    std::normal_distribution<double> noise(0, 3);
    const auto figure_of_eight = [](int t) {
        return Vec3(900 * std::sin(t * pi / 2000), 0, -400 * std::sin(t * pi / 1000));
    };
    const Recording recording = walked(4000, [&](int t) {
        return Sample{figure_of_eight(t).x + noise(random), -figure_of_eight(t).z + noise(random)};
    });
    float true_m = 0;
    for (int t = 0; t < 4000; ++t) true_m += length(figure_of_eight(t + 1) - figure_of_eight(t));

    for (const float length_m : {100.0F, 150.0F, 500.0F}) {
        const Path path = shape(recording, {.length_m = length_m});
        EXPECT_NEAR(length_of(path), length_m, 0.01 * length_m);
        for (int t = 0; t < 4000; t += 10)
            ASSERT_LT(distance_to(path, figure_of_eight(t) * (length_m / true_m)), 2) << t;
        for (std::size_t i = 1; i < path.points.size(); ++i)
            EXPECT_GT(length(path.points[i].position - path.points[i - 1].position), 0.9F * least_spacing_m);
    }
}

TEST(Shape, AShortWalkIsNotEnlarged) {
    EXPECT_EQ(shape(walked(50, eastwards)).points.back().position, Vec3(70, 0, 0));
}

TEST(Shape, FlatGroundComesOutFlat) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        std::mt19937 random(seed);
        std::normal_distribution<float> scatter(0, 1 + static_cast<float>(seed % 5) * 2);
        const Recording recording = walked(seed % 2 == 0 ? 60 : 1800, [&](int t) {
            const float drift = 7 * std::sin(static_cast<float>(t) / 100);
            return Sample{.east_m = 1.4 * t,
                          .altitude_m = t < 3     ? 0
                                        : t == 30 ? 900
                                                  : 400 + drift + scatter(random)};
        });
        EXPECT_EQ(height_range(shape(recording)), 0) << seed;
    }
}

TEST(Shape, AHillStaysAndTheGroundBeforeItIsLevel) {
    std::mt19937 random(1);
    std::normal_distribution<float> scatter(0, 2);
    const Path path = shape(walked(2000, [&](int t) {
        return Sample{.east_m = 1.5 * t,
                      .altitude_m = 50 + 200 * ramp(1000, 1700, static_cast<float>(t)) + scatter(random)};
    }));
    EXPECT_NEAR(path.points.back().position.y, 200 * default_length_m / 3000, 1.5);
    for (const Point& point : path.points) {
        if (point.position.x < 70) EXPECT_NEAR(point.position.y, 0, 0.1);
    }
}

TEST(Shape, AShortCleanClimbStaysEvenInALongWalk) {
    for (const int seconds : {94, 400}) {
        const Recording recording = walked(seconds, [](int t) {
            return Sample{.east_m = 1.4 * t, .altitude_m = 500 + 18 * ramp(0, 94, static_cast<float>(t))};
        });
        EXPECT_NEAR(height_range(shape(recording, {.length_m = 600})), 18, 2.5) << seconds;
    }
}

TEST(Shape, AnAltimetersJumpIsNoHillAndHidesNone) {
    for (const float hill_m : {0.0F, 100.0F}) {
        const Recording recording = walked(600, [&](int t) {
            return Sample{
                .east_m = 1.4 * t,
                .altitude_m = (t < 200 ? 300.0F : 240.0F) + hill_m * ramp(300, 550, static_cast<float>(t))};
        });
        const Path path = shape(recording, {.length_m = 1000});
        EXPECT_NEAR(height_range(path), hill_m, 0.05 * hill_m);
    }
}

/// An oval of 400 m, at 100 s a lap.
Vec3 on_oval(int t) {
    const float angle = static_cast<float>(t) * 2 * pi / 100;
    return {82 * (std::cos(angle) - 1), 0, -42.3F * std::sin(angle)};
}

TEST(Laps, KeepTheirShapeAndAsManyAsThereIsRoomFor) {
    std::mt19937 random(3);
    std::normal_distribution<double> noise(0, 0.7);
    for (const int laps : {1, 2, 3, 5, 10, 60}) {
        const Recording recording = walked(100 * laps, [&](int t) {
            return Sample{on_oval(t).x + noise(random), -on_oval(t).z + noise(random)};
        });
        for (const auto& [length_m, room] : {std::pair(150.0F, 1), std::pair(400.0F, 3)}) {
            const Path path = shape(recording, {.length_m = length_m});
            EXPECT_NEAR(length_of(path), length_m, 0.03 * length_m) << laps;
            const float scale = length_m / (400 * static_cast<float>(std::min(laps, room)));
            for (int t = 0; t < 100; ++t) ASSERT_LT(distance_to(path, on_oval(t) * scale) / scale, 8) << laps;
        }
    }
}

TEST(Laps, AreCountedInAWarningAndTheWayToThemStays) {
    const Recording recording = walked(1100, [](int t) {
        return t < 100 ? Sample{200 - 2.0 * t, 0} : Sample{on_oval(t).x, -on_oval(t).z};
    });
    EXPECT_THAT(parse(to_json(recording, "")).warnings, ElementsAre(HasSubstr("laps of about 400 m")));
    const Path path = shape(recording, {.length_m = 300});
    const float scale = -path.points.back().position.x / 200;
    EXPECT_GT(scale, 0.25F);
    for (int t = 0; t < 100; ++t)
        ASSERT_LT(distance_to(path, (on_oval(t) - Vec3(200, 0, 0)) * scale) / scale, 8);
}

TEST(Laps, AreNotSeenInASpiralOrAWalkThereAndBack) {
    const Recording spiral = walked(600, [](int t) {
        return Sample{(10 + t / 5.0) * std::cos(t / 16.0), (10 + t / 5.0) * std::sin(t / 16.0)};
    });
    const Recording there_and_back = walked(600, [](int t) { return eastwards(300 - std::abs(t - 300)); });
    for (const Recording& recording : {spiral, there_and_back})
        EXPECT_THAT(parse(to_json(recording, "")).warnings, IsEmpty());
}

TEST(Shape, ClimbsMadeOnPurposeStay) {
    Recording recording =
        walked(300, [](int t) { return Sample{.east_m = 0.3 * t, .altitude_m = t < 150 ? 0.0F : 6.0F}; });
    recording.exact_altitude = true;
    EXPECT_EQ(height_range(shape(recording)), 6);
}

TEST(Shape, StaleAndWildFixesAreLeftOut) {
    Recording recording = walked(100, eastwards);
    recording.samples[0].north_m = 5000;
    recording.samples[40].north_m = -800;
    for (int t = 0; t <= 100; ++t) recording.samples[t].accuracy_m = t / 5 == 14 ? 600 : 8;
    for (int t = 70; t < 75; ++t) recording.samples[t].north_m = 300;
    for (const Point& point : shape(recording).points) EXPECT_EQ(point.position.z, 0);
}

TEST(Dangers, FollowTheSensorsAlongAStraight) {
    const Recording recording = walked(1000, [](int t) {
        return Sample{.east_m = 1.4 * t,
                      .light_lux = t < 500 ? 1000.0F : 80'000.0F,
                      .proximity_cm = t < 500 ? 0.0F : 8.0F};
    });
    const Path path = shape(recording, {.difficulty = 0});
    EXPECT_EQ(path.points[2].dangers, (Dangers{0.2F, 1}));
    EXPECT_EQ(path.points.end()[-3].dangers, (Dangers{1, 0}));
    EXPECT_EQ(shape(recording, {.enemies = Driver::proximity, .holes = Driver::light}).points[2].dangers,
              (Dangers{1, 0.2F}));
    EXPECT_EQ(shape(recording, {.enemies = Driver::even, .holes = Driver::even, .difficulty = 0.75F})
                  .points[2]
                  .dangers,
              (Dangers{0.75F, 0.75F}));
}

TEST(Dangers, WithNoSensorsFollowSpeedSlopeAndDifficulty) {
    // A run on the level, and then a slow climb.
    const Recording recording = walked(1000, [](int t) {
        return t < 250 ? Sample{.east_m = 3.0 * t, .altitude_m = 10}
                       : Sample{.east_m = 500.0 + t, .altitude_m = static_cast<float>(t - 200) / 5};
    });
    const Path path = shape(recording);
    const Dangers run = path.points[1].dangers;
    const Dangers climb = path.points.end()[-2].dangers;
    EXPECT_GT(run.enemies, 1.5 * climb.enemies);
    EXPECT_GT(climb.holes, 1.5 * run.holes);
    for (const Point& point : shape(recording, {.difficulty = 0}).points) EXPECT_EQ(point.dangers, Dangers{});
}

TEST(Shape, AnyRecordingFitsTheLimitsAndSurvivesSaving) {
    std::mt19937 random(7);
    const auto up_to = [&](int most) { return std::uniform_int_distribution(0, most)(random); };
    for (int round = 0; round < 1000; ++round) {
        const double step_m = std::pow(10, up_to(6) - 2) * up_to(3);
        Recording recording = walked(1 + up_to(round % 2 == 0 ? 8 : 200), [&](int /*t*/) {
            return Sample{step_m * up_to(3), step_m * up_to(3), unknown,
                          static_cast<float>(step_m * up_to(2))};
        });
        recording.exact_altitude = up_to(1) == 0;
        recording.shaped = up_to(3) == 0;
        const ShapeOptions options{.longest_m = static_cast<float>(20 + up_to(500)),
                                   .most_points = 2U + up_to(62)};
        const Path path = shape(recording, options);
        ASSERT_THAT(path.points.size(), AllOf(testing::Ge(2U), testing::Le(options.most_points)));
        ASSERT_EQ(path.points[0].position, Vec3(0));
        ASSERT_LE(length_of(path), options.longest_m);
        ASSERT_EQ(shape(parse(to_json(path)), options), path) << round;
    }
}

}  // namespace
}  // namespace recess::track
