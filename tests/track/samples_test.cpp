#include <filesystem>

#include "core/files.hpp"
#include "core/table.hpp"
#include "tests/track/support.hpp"
#include "track/keeping.hpp"
#include "track/shape.hpp"

namespace recess::track {
namespace {

void expect_as_listed(const std::filesystem::path& file, const Row& row) {
    if (row[1] == "refuse") {
        EXPECT_THAT(test::error_of([&] { read_recording(file); }),
                    AllOf(HasSubstr(row[0]), HasSubstr("no positions")));
        return;
    }
    const Recording recording = read_recording(file);
    EXPECT_EQ(recording.samples.size(), std::stoul(row[1]));
    EXPECT_NEAR(recording.length_m, std::stod(row[2]), 0.02);
    EXPECT_NEAR(recording.start->latitude, std::stod(row[3]), 1e-6);
    EXPECT_NEAR(recording.start->longitude, std::stod(row[4]), 1e-6);
    const float shaped_m = length_of(shape(recording));
    EXPECT_LE(shaped_m, default_length_m);
    if (recording.length_m > 1000) EXPECT_GT(shaped_m, 0.99 * default_length_m);
}

TEST(RealFiles, WithAWildAltitudeOrAnAltimeterThatJumpsAreFlat) {
    const std::filesystem::path folder = "../shared/data/tracks";
    if (!exists(folder)) GTEST_SKIP() << "../shared is absent";
    for (const char* name : {"nmea-gga-only.txt", "tcx-garmin-connect.tcx"}) {
        const Recording whole = read_recording(folder / name);
        for (const Recording& recording : {whole, parse(to_json(whole, "Kept"))}) {
            for (const float length_m : {60.0F, 150.0F, 600.0F}) {
                for (const Point& point : shape(recording, {.length_m = length_m}).points)
                    ASSERT_EQ(point.position.y, 0) << name << " at " << length_m;
            }
        }
    }
}

TEST(RealFiles, GiveThePointsAndLengthsThatOtherReadersFound) {
    const std::filesystem::path folder = "../shared/data/tracks";
    if (!exists(folder)) GTEST_SKIP() << "../shared is absent";
    int files = 0;
    for_each_row(read_text_file(folder / "expected.tsv", 1 << 20), '\t', [&](const Row& row, int line) {
        if (line == 1) return true;
        SCOPED_TRACE(row[0]);
        expect_as_listed(folder / row[0], row);
        ++files;
        return true;
    });
    EXPECT_GE(files, 33);
}

}  // namespace
}  // namespace recess::track
