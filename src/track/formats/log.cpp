#include "track/formats/log.hpp"

#include <GeographicLib/Geodesic.hpp>
#include <GeographicLib/LocalCartesian.hpp>

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/error.hpp"
#include "core/math.hpp"
#include "track/path.hpp"

namespace recess::track {
namespace {

/// A reading holds until the next, because phones write these sensors only when they change.
void join_by_time(std::vector<Reading>& readings, std::string_view sensor, float Fix::*field, Log& log) {
    if (readings.empty()) return;
    std::ranges::stable_sort(readings, {}, &Reading::time_s);
    bool joined = false;
    for (Fix& fix : log.fixes.valid) {
        const auto after = std::ranges::upper_bound(readings, fix.time_s, {}, &Reading::time_s);
        if (std::isnan(fix.time_s) || after == readings.begin()) continue;
        if (std::isnan(fix.*field)) fix.*field = std::prev(after)->value;
        joined = true;
    }
    if (!joined)
        log.warnings.push_back(fmt::format("its {} readings share no time with its positions", sensor));
}

/// Lays the fixes out round the first, each at its true distance and bearing from it.
Recording project(const std::deque<Fix>& fixes) {
    constexpr double earth_radius_m = 6'371'000;
    constexpr double longest_chord_m = 10'000;  // Up to here a chord is within a millimetre of the geodesic.
    Recording recording;
    if (fixes.empty()) return recording;
    recording.start = Place{fixes.front().latitude, fixes.front().longitude};
    recording.samples.reserve(fixes.size());
    const GeographicLib::LocalCartesian frame(recording.start->latitude, recording.start->longitude);
    const Fix* before = &fixes.front();
    glm::dvec3 was(0);
    for (const Fix& fix : fixes) {
        glm::dvec3 at;
        frame.Forward(fix.latitude, fix.longitude, 0, at.x, at.y, at.z);
        double step_m = length(at - was);
        if (step_m > longest_chord_m) {
            GeographicLib::Geodesic::WGS84().Inverse(before->latitude, before->longitude, fix.latitude,
                                                     fix.longitude, step_m);
        }
        recording.length_m += step_m;
        const double seen_m = length(glm::dvec2(at));
        const double stretch = seen_m > longest_chord_m
                                   ? earth_radius_m * std::atan2(seen_m, earth_radius_m + at.z) / seen_m
                                   : 1;
        recording.samples.push_back({at.x * stretch, at.y * stretch, fix.time_s, fix.altitude_m,
                                     fix.accuracy_m, fix.light_lux, fix.proximity_cm});
        before = &fix;
        was = at;
    }
    return recording;
}

/// Also moves the first sample to the origin.
void measure_steps(Recording& recording, Log& log) {
    std::vector<Sample>& samples = recording.samples;
    if (samples.empty()) return;
    const Sample first = samples.front();
    std::size_t close = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        samples[i].east_m -= first.east_m;
        samples[i].north_m -= first.north_m;
        if (i == 0) continue;
        const Sample& before = samples[i - 1];
        const double step_m =
            std::hypot(samples[i].east_m - before.east_m, samples[i].north_m - before.north_m);
        const double climb_m = samples[i].altitude_m - before.altitude_m;
        recording.length_m += step_m;
        close += std::hypot(step_m, std::isnan(climb_m) ? 0 : climb_m) < least_spacing_m - 0.05 ? 1 : 0;
    }
    // A continuous recording is close all along, and is thinned.
    if (close == 0 || recording.shaped || samples.size() > most_checkpoints) return;
    log.warnings.push_back(
        fmt::format("has {} closer than {} m to the one before, so platforms may run together",
                    counted(close, "point"), least_spacing_m));
}

/// Of fixes or samples. A clock that steps back now and then, as at midnight, is no reason to move a row.
template <class Points>
void put_in_order(Points& points, Log& log) {
    std::size_t forwards = 0;
    std::size_t backwards = 0;
    bool dated = true;
    for (std::size_t i = 0; i < points.size(); ++i) {
        constexpr double year_1973_s = 1e8;
        dated &= points[i].time_s > year_1973_s;
        if (i > 0 && points[i].time_s > points[i - 1].time_s) ++forwards;
        if (i > 0 && points[i].time_s < points[i - 1].time_s) ++backwards;
    }
    if (backwards < (dated ? 1U : 2U)) return;
    if (backwards > 9 * forwards && log.from_table) {
        std::ranges::reverse(points);
        log.warnings.emplace_back("has its newest row first, so it was read from the bottom up");
    } else if (backwards > 9 * forwards) {
        log.warnings.emplace_back("its times run backwards, and the path follows the order of the file");
    } else if (log.from_table && dated && 4 * backwards > forwards) {
        std::ranges::stable_sort(points, {}, &Points::value_type::time_s);
        log.warnings.emplace_back("its rows are not in order of time, so they were sorted");
    }
}

bool stays_put(const Recording& recording) {
    const Sample& first = recording.samples.front();
    return std::ranges::none_of(recording.samples, [&](const Sample& sample) {
        return std::hypot(sample.east_m, sample.north_m) >= least_spacing_m ||
               (recording.exact_altitude &&
                std::abs(sample.altitude_m - first.altitude_m) >= least_spacing_m);
    });
}

std::string skipped_text(const Fixes& fixes) {
    const std::string where =
        fixes.first_skipped_line > 0 ? fmt::format(", the first on line {}", fixes.first_skipped_line) : "";
    return fmt::format("skipped {} with no valid position{}", counted(fixes.skipped, "record"), where);
}

}  // namespace

void Fixes::add(Fix fix, int line) {
    if (std::abs(fix.longitude) > 180 && std::abs(fix.longitude) <= 360)
        fix.longitude -= std::copysign(360, fix.longitude);
    const bool no_fix = fix.latitude == 0 && fix.longitude == 0;
    const bool on_earth = std::abs(fix.latitude) <= 90 && std::abs(fix.longitude) <= 180;
    if (no_fix || !on_earth) return skip(line);
    if (valid.size() == most_samples) refuse_count();
    for (float* value : {&fix.accuracy_m, &fix.light_lux, &fix.proximity_cm}) {
        if (*value < 0) *value = unknown;  // How phones say that they have none.
    }
    valid.push_back(fix);
}

void Fixes::skip(int line) {
    if (skipped++ == 0) first_skipped_line = line;
}

void Fixes::append(const Fixes& more) {
    if (valid.size() + more.valid.size() > most_samples) refuse_count();
    valid.insert(valid.end(), more.valid.begin(), more.valid.end());
    if (skipped == 0) first_skipped_line = more.first_skipped_line;
    skipped += more.skipped;
}

void Log::choose(std::initializer_list<Fixes*> kinds) {
    const auto merit = [](const Fixes* kind) {
        return std::pair(std::min<std::size_t>(kind->valid.size(), 2),
                         kind->valid.empty() && kind->skipped > 0);
    };
    fixes = std::move(*std::ranges::max(kinds, {}, merit));
}

void Log::warn_once(const std::string& warning) {
    constexpr std::size_t most_told = 20;
    if (warnings.size() < most_told && std::ranges::count(warnings, warning) == 0)
        warnings.push_back(warning);
}

Recording finish(Log log) {
    if (log.local) {
        put_in_order(log.local->samples, log);
        measure_steps(*log.local, log);
    } else {
        put_in_order(log.fixes.valid, log);
    }
    join_by_time(log.light, "light", &Fix::light_lux, log);
    join_by_time(log.proximity, "proximity", &Fix::proximity_cm, log);
    Recording recording = log.local ? std::move(*log.local) : project(log.fixes.valid);
    if (log.fixes.skipped > 0) log.warnings.push_back(skipped_text(log.fixes));
    if (recording.samples.size() < 2) {
        std::string why;
        for (const std::string& warning : log.warnings) why += "; " + warning;
        const bool sound = log.warnings.empty() || log.fixes.skipped > 0;
        const char* advice = sound ? "record a walk with location switched on" : "copy or export it again";
        throw Error("has {} (read as {}{}). A path needs at least two points: {}",
                    recording.samples.empty() ? "no positions" : "only one point", log.format, why, advice);
    }
    if (!recording.shaped && stays_put(recording)) {
        log.warnings.push_back(
            fmt::format("never gets {} m from its start, so its level has hardly any road", least_spacing_m));
    }
    recording.format = std::move(log.format);
    recording.warnings = std::move(log.warnings);
    return recording;
}

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

void refuse_nesting() {
    throw Error("is nested more than {} levels deep, which no track is", most_nesting);
}

void refuse_count() {
    throw Error("has more than {} million points; export a shorter part", most_samples / 1'000'000);
}

}  // namespace recess::track
