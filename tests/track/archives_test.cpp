#include <zip.h>
#include <zlib.h>

#include <filesystem>
#include <vector>

#include "core/files.hpp"
#include "tests/track/support.hpp"
#include "track/formats/readers.hpp"

namespace recess::track {
namespace {

std::string gzipped(std::string_view bytes) {
    const test::Scratch folder;
    gzFile file = gzopen((folder / "a.gz").c_str(), "wb");
    gzwrite(file, bytes.data(), static_cast<unsigned>(bytes.size()));
    gzclose(file);
    return read_file(folder / "a.gz", most_file_bytes);
}

std::string zipped(const std::vector<std::pair<std::string, std::string>>& members) {
    const test::Scratch folder;
    zip_t* zip = zip_open((folder / "a.zip").c_str(), ZIP_CREATE, nullptr);
    for (const auto& [name, bytes] : members)
        zip_file_add(zip, name.c_str(), zip_source_buffer(zip, bytes.data(), bytes.size(), 0), 0);
    zip_close(zip);
    return read_file(folder / "a.zip", most_file_bytes);
}

std::vector<float> each(const Recording& recording, float Sample::*field) {
    std::vector<float> values;
    values.reserve(recording.samples.size());
    for (const Sample& sample : recording.samples) values.push_back(sample.*field);
    return values;
}

TEST(Gzip, HoldsAnyFormatInOneStreamOrSeveral) {
    expect_corner(gzipped(gpx_of(corner_points)));
    expect_corner(gzipped(corner_csv.substr(0, 30)) + gzipped(corner_csv.substr(30)));
    const std::string whole = gzipped(corner_csv);
    EXPECT_THAT(parse(whole.substr(0, whole.size() - 4)).warnings, ElementsAre(HasSubstr("cut short")));
    EXPECT_THAT(refusal(whole.substr(0, 12)), HasSubstr("cut short"));
    EXPECT_THAT(refusal(gzipped(gzipped(gzipped(whole)))), HasSubstr("one inside another"));
}

TEST(Zip, JoinsPhyphoxSensorsByTimeAndScalesProximityToThePhonesRange) {
    const Recording recording = parse(zipped({
        {"Walk/Light.csv", "\"Time (s)\";\"Illuminance (lx)\"\n0,0E0;1,0E2\n9,5E0;2,5E3\n2,1E1;4E1\n"},
        {"Walk/Location.csv",
         "\"Time (s)\";\"Latitude (°)\";\"Longitude (°)\"\n1;45;7\n10;45,001;7\n20;45,002;7\n"},
        {"Walk/Proximity.csv", "\"Time (s)\";\"Distance (cm)\"\n0;1\n15;0\n"},
        {"Walk/meta/device.csv", "\"property\";\"value\"\n\"proximity Range\";\"1.0\"\n"},
        {"__MACOSX/Walk/._Location.csv", "\x05\x16"},
    }));
    EXPECT_THAT(each(recording, &Sample::light_lux), ElementsAre(100, 2500, 2500));
    EXPECT_THAT(each(recording, &Sample::proximity_cm), ElementsAre(5, 5, 0));
    EXPECT_THAT(recording.warnings, IsEmpty());
}

TEST(Zip, TakesSensorLoggersFusedLocationAndNotItsScreenBrightness) {
    const Recording recording = parse(zipped({
        {"Annotation.csv", ""},
        {"Brightness.csv", "time,seconds_elapsed,brightness\n1700000000000000000,0,0.5\n"},
        {"LocationGps.csv", corner_csv},
        {"Location.csv",
         "time,seconds_elapsed,longitude,latitude\n1700000001000000000,1,7,45\n1700000003000000000,3,7,45."
         "001\n"},
        {"Light.csv", "time,seconds_elapsed,lux\n1699999999000000000,-1,12\n1700000002000000000,2,34\n"},
    }));
    EXPECT_THAT(each(recording, &Sample::light_lux), ElementsAre(12, 34));
    EXPECT_THAT(recording.warnings, IsEmpty());
}

TEST(Zip, ReadsOneWalkOnceAndSaysIfThereAreOthers) {
    const std::string one_day = zipped(
        {{"a.png", "\x89PNG"}, {"0501.gpx.gz", gzipped(gpx_of(corner_points))}, {"0501.csv", corner_csv}});
    expect_corner(one_day);
    EXPECT_THAT(parse(one_day).warnings, IsEmpty());
    EXPECT_THAT(parse(zipped({{"0501.csv", corner_csv}, {"0502.csv", corner_csv}})).warnings,
                ElementsAre(HasSubstr("holds 2 tracks, of which 0501.csv")));
}

TEST(Zip, RefusalsNameTheCause) {
    EXPECT_THAT(refusal(zipped({{"notes.txt", "hello"}})), HasSubstr("no positions"));
    EXPECT_THAT(refusal(zipped({{"xl/workbook.xml", "<workbook/>"}})), HasSubstr("Excel"));
    EXPECT_THAT(refusal(zipped({{"doc.kml", repeated("<kml>", 300)}})),
                HasSubstr("doc.kml is nested more than 200"));
    EXPECT_THAT(refusal(zipped({{"a.csv", corner_csv}}).substr(0, 60)), HasSubstr("cut short"));
}

TEST(Limits, WhatIsTooLargeIsRefusedUnread) {
    const test::Scratch folder;
    std::filesystem::resize_file(folder.write("vast.gpx", "<gpx>"), most_file_bytes + 1);
    EXPECT_THAT(test::error_of([&] { read_recording(folder / "vast.gpx"); }), HasSubstr("limit of 512 MB"));

    std::string zip = zipped({{"a.csv", corner_csv}});
    constexpr std::size_t top_byte_of_size = 27;  // In the central directory's entry.
    zip[zip.find("PK\x01\x02") + top_byte_of_size] = 0x21;
    EXPECT_THAT(refusal(zip), HasSubstr("limit of 512 MB once unpacked"));
}

TEST(Limits, UnpackingStopsWhenTheAllowanceIsSpent) {
    Allowance allowance{.bytes = 100'000};
    EXPECT_THAT(test::error_of([&] { read_gzip(gzipped(std::string(100'001, ' ')), allowance); }),
                HasSubstr("once unpacked"));
}

}  // namespace
}  // namespace recess::track
