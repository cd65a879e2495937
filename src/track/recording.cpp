#include "track/recording.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "track/formats/readers.hpp"
#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

Recording with_laps_noted(Recording recording) {
    const Laps laps = find_laps(recording.samples, recording);
    if (!laps.each.empty()) {
        recording.warnings.push_back(fmt::format(
            "has {} laps of about {:.0f} m, and a level keeps only as many as its length has room for",
            laps.each.size(), laps.lap_m));
    }
    return recording;
}

}  // namespace

Recording read_recording(const std::filesystem::path& file) {
    return parse_recording(read_file(file, most_file_bytes), file.string());
}

Recording parse_recording(std::string bytes, std::string_view label) {
    try {
        if (bytes.empty()) throw Error("is empty");
        if (bytes.size() > most_file_bytes)
            throw Error("is larger than the limit of {} MB", most_file_bytes >> 20U);
        Allowance allowance;
        if (std::optional<Log> log = read_any(std::move(bytes), allowance))
            return with_laps_noted(finish(std::move(*log)));
        throw Error(
            "is in an unknown format. Recess reads GPX, KML, KMZ, TCX, GeoJSON, FIT, NMEA, its own JSON, and "
            "CSV "
            "with a header row that names latitude and longitude; also zipped or gzipped");
    } catch (const Error& error) {
        throw Error("{}: {}", printable(label), error.what());
    }
}

std::vector<std::string_view> sensors_of(const Recording& recording) {
    std::vector<std::string_view> sensors;
    const auto look_for = [&](std::string_view name, auto field) {
        const auto has_it = [&](const Sample& sample) { return !std::isnan(sample.*field); };
        if (std::ranges::any_of(recording.samples, has_it)) sensors.push_back(name);
    };
    look_for("altitude", &Sample::altitude_m);
    look_for("time", &Sample::time_s);
    look_for("light", &Sample::light_lux);
    look_for("proximity", &Sample::proximity_cm);
    return sensors;
}

}  // namespace recess::track
