#pragma once

// A walk as a file gave it: every valid position, with whatever else was measured there.

#include <cstddef>
#include <filesystem>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace recess::track {

inline constexpr std::size_t most_file_bytes = std::size_t{512} << 20U;  ///< Once it is unpacked.
inline constexpr int most_nesting = 200;
inline constexpr std::size_t most_samples = 10'000'000;
/// With more samples than this, a recording is a continuous one.
inline constexpr std::size_t most_checkpoints = 64;

/// Stands for a value that was not recorded. Test for it with `std::isnan`.
inline constexpr float unknown = std::numeric_limits<float>::quiet_NaN();

struct Sample {
    double east_m = 0;  ///< From the first sample.
    double north_m = 0;
    double time_s = unknown;  ///< Only differences mean anything.
    float altitude_m = unknown;
    float accuracy_m = unknown;
    float light_lux = unknown;
    float proximity_cm = unknown;  ///< From 0, covered, to 5, clear.
    float enemies = unknown;       ///< Set by a person, from 0 to 1. It goes before any sensor.
    float holes = unknown;
};

struct Place {
    double latitude = 0;  ///< Degrees on WGS84.
    double longitude = 0;
};

struct Recording {
    std::string name;             ///< From our own JSON only: other programs name a track after its town.
    std::string format;           ///< For people: "GPX", "CSV in a zip".
    std::vector<Sample> samples;  ///< At least two.
    std::optional<Place> start;   ///< Where on Earth it began. It goes no further than this struct.
    double length_m = 0;          ///< Horizontal.
    bool exact_altitude = false;  ///< Climbs were made on purpose, not measured by GPS.
    bool shaped = false;          ///< It was saved from a Path, so its size was chosen.
    std::vector<std::string> warnings;
};

/// Tells the format from the content. Throws an Error that names the file and the cause.
Recording read_recording(const std::filesystem::path& file);
/// The same for a file's bytes, which messages call `label`.
Recording parse_recording(std::string bytes, std::string_view label);

/// Those of "altitude", "time", "light" and "proximity" that any sample has.
std::vector<std::string_view> sensors_of(const Recording& recording);

}  // namespace recess::track
