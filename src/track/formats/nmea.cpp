#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "core/table.hpp"
#include "core/text.hpp"
#include "track/formats/readers.hpp"
#include "track/formats/values.hpp"

namespace recess::track {
namespace {

/// Which fields of a sentence hold what. Latitude is followed by N or S, the longitude, and E or W.
struct SentenceKind {
    std::string_view name;
    std::size_t time;
    std::size_t latitude;
    std::size_t status;
};

constexpr std::array<SentenceKind, 3> sentence_kinds{{{"GGA", 1, 2, 6}, {"RMC", 1, 3, 2}, {"GLL", 5, 1, 6}}};
constexpr std::size_t gga_altitude = 9;

/// Of "GPGGA,…", which follows a $. The two letters of the talker do not matter.
const SentenceKind* kind_of(std::string_view sentence) {
    if (sentence.size() < 6 || sentence[0] == 'P' || sentence[5] != ',') return nullptr;
    const auto* kind = std::ranges::find(sentence_kinds, sentence.substr(2, 3), &SentenceKind::name);
    return kind != sentence_kinds.end() ? kind : nullptr;
}

/// The checksum is optional.
bool fails_checksum(std::string_view body, std::string_view checksum) {
    if (checksum.size() < 2) return false;
    unsigned given = 0;
    std::from_chars(checksum.data(), checksum.data() + 2, given, 16);
    for (const unsigned char byte : body) given ^= byte;
    return given != 0;
}

/// From dddmm.mmm.
double angle_of(std::string_view digits, std::string_view side, std::string_view sides) {
    const double packed = number_in(digits);
    const double minutes = std::fmod(packed, 100);
    if (side.size() != 1 || sides.find(side) == std::string_view::npos || minutes > 60) return unknown;
    return (std::trunc(packed / 100) + minutes / 60) * (side[0] == sides[0] ? 1 : -1);
}

/// From hhmmss.sss.
double time_of_day(std::string_view digits) {
    const double packed = number_in(digits);
    if (!(packed >= 0 && packed < 240'100)) return unknown;
    return std::trunc(packed / 10'000) * 3600 + std::fmod(std::trunc(packed / 100), 100) * 60 +
           std::fmod(packed, 100);
}

/// With no position if the receiver had none.
Fix fix_of(const SentenceKind& kind, std::string_view body) {
    std::array<std::string_view, gga_altitude + 1> fields;
    for (std::string_view& field : fields) field = trimmed(take_until(body, ","));
    Fix fix{.time_s = time_of_day(fields[kind.time])};
    const bool is_gga = kind.name == "GGA";
    if (is_gga ? !(number_in(fields[kind.status]) > 0) : fields[kind.status] != "A") return fix;
    fix.latitude = angle_of(fields[kind.latitude], fields[kind.latitude + 1], "NS");
    fix.longitude = angle_of(fields[kind.latitude + 2], fields[kind.latitude + 3], "EW");
    if (is_gga) fix.altitude_m = measure_in(fields[gga_altitude]);
    return fix;
}

/// A receiver tells of each fix in several sentences, which share its time.
class FixMerger {
public:
    void add(const Fix& fix, int line) {
        const bool untimed = std::isnan(fix.time_s) && std::isnan(fix_.time_s);
        if (line_ == 0 || (untimed ? fix.latitude != fix_.latitude : fix.time_s != fix_.time_s)) {
            flush();
            fix_ = fix;
            line_ = line;
        } else if (std::isnan(fix_.latitude + fix_.longitude)) {
            fix_ = fix;
        } else if (std::isnan(fix_.altitude_m)) {
            fix_.altitude_m = fix.altitude_m;
        }
    }

    void flush() {
        constexpr double day_s = 86'400;
        if (line_ == 0) return;
        if (!std::isnan(fix_.time_s + fix_.latitude)) {
            if (fix_.time_s < latest_s_ - day_s / 2) midnight_s_ += day_s;
            latest_s_ = fix_.time_s;
        }
        fix_.time_s += midnight_s_;
        fixes.add(fix_, line_);
        line_ = 0;
    }

    Fixes fixes;

private:
    Fix fix_;
    int line_ = 0;  ///< Where `fix_` began, or 0 if there is none.
    double latest_s_ = 0;
    double midnight_s_ = 0;
};

}  // namespace

bool has_nmea_sentence(std::string_view text) {
    for (take_until(text, "$"); !text.empty(); take_until(text, "$")) {
        if (kind_of(text) != nullptr) return true;
    }
    return false;
}

Log read_nmea(std::string_view text) {
    FixMerger merger;
    const char line_end = text.find('\n') != std::string_view::npos ? '\n' : '\r';
    for (int line = 1; !text.empty(); ++line) {
        std::string_view rest = take_until(text, {&line_end, 1});
        if (rest.starts_with('#')) continue;
        // A logger may put its own time first, and a lost line end leaves two sentences on one line.
        for (take_until(rest, "$"); !rest.empty();) {
            std::string_view checksum = take_until(rest, "$");
            const std::string_view body = take_until(checksum, "*");
            const SentenceKind* kind = kind_of(body);
            if (kind == nullptr) continue;
            if (fails_checksum(body, checksum)) {
                merger.fixes.skip(line);
            } else {
                merger.add(fix_of(*kind, body), line);
            }
        }
    }
    merger.flush();
    return {.format = "NMEA", .fixes = std::move(merger.fixes)};
}

}  // namespace recess::track
