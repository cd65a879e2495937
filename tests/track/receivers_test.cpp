#include <cstdint>

#include "tests/track/support.hpp"

namespace recess::track {
namespace {

std::string sentence(std::string_view body) {
    unsigned checksum = 0;
    for (const unsigned char byte : body) checksum ^= byte;
    return fmt::format("${}*{:02X}\r\n", body, checksum);
}

const std::string corner_nmea = "# a comment\n" + sentence("GPGGA,235950,,,,,0,00,,,M,,M,,") +
                                sentence("PGRMC,235951,A,0100.000,N,00100.000,E") +
                                sentence("GNRMC,235958.50,A,4500.000,N,00730.000,W,0,0,010524,,") +
                                sentence("GNGGA,235958.5,4500.000,N,00730.000,W,1,08,1,100,M,,M,,") +
                                "$GPGGA,2359" + sentence("GAGLL,4500.060,N,00730.000,W,235959,A") +
                                "12:00:01 $GPGGA,000001,4500.060,N,00729.940,W,2,08,1,120,M,,M,,\n";

TEST(Nmea, MergesTheSentencesOfOneFixAndPassesMidnight) {
    expect_corner(corner_nmea);
    expect_corner(as_utf16(corner_nmea));
    const Recording recording = parse(corner_nmea);
    EXPECT_EQ(recording.samples[0].altitude_m, 100);
    EXPECT_EQ(recording.samples[2].time_s - recording.samples[0].time_s, 2.5);
}

TEST(Nmea, ASentenceThatFailsItsChecksumIsSkipped) {
    std::string damaged = sentence("GPRMC,000002,A,4500.000,N,00730.000,W,0,0,010524,,");
    damaged[damaged.find("45")] = '5';
    expect_corner(corner_nmea + damaged);
    EXPECT_THAT(parse(corner_nmea + damaged).warnings, ElementsAre(HasSubstr("skipped 3 records")));
}

std::string fit_number(std::int64_t value, int size, bool big_endian = false) {
    std::string bytes;
    for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * (big_endian ? size - 1 - i : i)));
    return bytes;
}

std::string fit_bytes(std::initializer_list<unsigned char> bytes) {
    return {bytes.begin(), bytes.end()};
}

std::string fit_place(double latitude, double longitude, bool big_endian) {
    const auto semicircles = [&](double degrees) {
        return fit_number(std::llround(degrees / 180 * 0x1p31), 4, big_endian);
    };
    return semicircles(latitude) + semicircles(longitude);
}

/// With a checksum of 0.
std::string fit_file(const std::string& messages) {
    return fit_bytes({12, 0x10, 0, 0}) + fit_number(std::ssize(messages), 4) + ".FIT" + messages +
           fit_bytes({0, 0});
}

// Type 0 is little-endian, with a time. Type 1 is big-endian, with an altitude and a developer's field.
const std::string fit_start = fit_bytes({0x40, 0, 0, 20, 0, 3, 253, 4, 0x86, 0, 4, 0x85, 1, 4, 0x85, 0}) +
                              fit_number(1022, 4) + fit_place(45, -7.5, false);
const std::string fit_rest =
    fit_bytes({0x61, 0, 1, 0, 20, 3, 0, 4, 0x85, 1, 4, 0x85, 2, 2, 0x84, 1, 0, 4, 0}) +
    fit_bytes({0xA0 | 31}) + fit_place(45.001, -7.5, true) + fit_number(0xFFFF, 2) + "mine" +
    fit_bytes({0xA0 | 3}) + fit_place(45.001, -7.499, true) + fit_number(3100, 2, true) + "mine";

TEST(Fit, FollowsItsDefinitionsAndCompressedTimes) {
    expect_corner(fit_file(fit_start + fit_rest));
    const Recording recording = parse(fit_file(fit_start + fit_rest));
    EXPECT_TRUE(std::isnan(recording.samples[1].altitude_m));
    EXPECT_EQ(recording.samples[1].time_s - recording.samples[0].time_s, 1);
    EXPECT_EQ(recording.samples[2].time_s - recording.samples[0].time_s, 5);
    EXPECT_THAT(recording.warnings, ElementsAre(HasSubstr("checksum")));
}

TEST(Fit, MayBeChainedOrCutShort) {
    expect_corner(fit_file(fit_start) + fit_file(fit_rest));
    const std::string whole = fit_file(fit_start + fit_rest);
    const Recording cut = parse(whole.substr(0, whole.size() - 8));
    EXPECT_EQ(cut.samples.size(), 2U);
    EXPECT_THAT(cut.warnings, ElementsAre(HasSubstr("cut short")));
}

}  // namespace
}  // namespace recess::track
