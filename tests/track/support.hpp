#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <string>
#include <utility>

#include "tests/support/scratch.hpp"
#include "track/recording.hpp"

namespace recess::track {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Recording parse(std::string bytes) {
    return parse_recording(std::move(bytes), "walk");
}

inline std::string refusal(const std::string& bytes) {
    return test::error_of([&] { parse(bytes); });
}

/// The walk of most tests starts at 45° N, 7.5° W, goes 0.001° north and then 0.001° east, and climbs from
/// 100 m to 120 m. Published tables give a degree there as 111.132 km of latitude and 78.847 km of longitude.
inline void expect_corner(const std::string& bytes, bool with_altitude = true) {
    SCOPED_TRACE(bytes.substr(0, 400));
    Recording recording;
    ASSERT_EQ(test::error_of([&] { recording = parse(bytes); }), "no error");
    ASSERT_EQ(recording.samples.size(), 3U);
    EXPECT_NEAR(recording.start->latitude, 45, 1e-6);
    EXPECT_NEAR(recording.start->longitude, -7.5, 1e-6);
    EXPECT_NEAR(recording.samples[2].north_m, 111.132, 0.02);
    EXPECT_NEAR(recording.samples[2].east_m, 78.847, 0.02);
    EXPECT_NEAR(recording.length_m, 111.132 + 78.847, 0.03);
    if (with_altitude) EXPECT_NEAR(recording.samples[2].altitude_m, 120, 0.1);
}

inline const std::string corner_csv = "lat,lon,ele\n45.0,-7.5,100\n45.001,-7.5,110\n45.001,-7.499,120\n";

inline const std::string corner_points = R"(
<trkpt lat="45" lon="-7.5"><ele>100</ele><time>2024-02-29T23:59:30Z</time></trkpt>
<trkpt lon="-7.5" lat="45.001"><ele>110</ele><time>2024-03-01T01:00:30.5+01:00</time></trkpt>
<trkpt lat="45.001" lon="-7.499"><ele>120</ele><extensions><ele>9</ele></extensions></trkpt>
)";

inline std::string gpx_of(std::string_view points, std::string_view name = "Walk") {
    return fmt::format(
        "<?xml version=\"1.0\" "
        "encoding=\"UTF-8\"?>\n<gpx><trk><name>{}</name><trkseg>{}</trkseg></trk></gpx>",
        name, points);
}

/// Of Latin-1 text.
inline std::string as_utf16(std::string_view text) {
    std::string wide = "\xFF\xFE";
    for (const char letter : text) wide += {letter, '\0'};
    return wide;
}

inline std::string repeated(std::string_view text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += text;
    return all;
}

}  // namespace recess::track
