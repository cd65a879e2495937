#include "track/keeping.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "track/path.hpp"

namespace recess::track {
namespace {

using Stretch = std::span<const Sample>;

/// The first and the last sample each stand alone, so that both ends stay where they were.
std::vector<Stretch> even_stretches(Stretch samples) {
    const std::size_t inner = samples.size() - 2;
    const std::size_t count = std::min(inner, most_kept_samples - 2);
    std::vector<Stretch> stretches{samples.first(1)};
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t from = i * inner / count;
        stretches.push_back(samples.subspan(1 + from, (i + 1) * inner / count - from));
    }
    stretches.push_back(samples.last(1));
    return stretches;
}

/// Of the values that were recorded; unknown if none was.
template <class Number>
double mean_of(Stretch stretch, Number Sample::*field) {
    double sum = 0;
    int count = 0;
    for (const Sample& sample : stretch) {
        if (std::isnan(sample.*field)) continue;
        sum += sample.*field;
        ++count;
    }
    return count > 0 ? sum / count : double{unknown};
}

template <class Number>
double first_known(Stretch samples, Number Sample::*field) {
    const auto found =
        std::ranges::find_if(samples, [&](const Sample& sample) { return !std::isnan(sample.*field); });
    return found == samples.end() ? 0 : double{(*found).*field};
}

std::string positions_json(Stretch samples, std::span<const Stretch> stretches) {
    const double ground_m = first_known(samples, &Sample::altitude_m);
    double height_m = 0;
    std::string list;
    for (const Stretch stretch : stretches) {
        if (const double altitude_m = mean_of(stretch, &Sample::altitude_m); !std::isnan(altitude_m))
            height_m = altitude_m - ground_m;
        list += fmt::format("{}{:.2f},{:.2f},{:.2f}", list.empty() ? "" : ",",
                            mean_of(stretch, &Sample::east_m) - samples.front().east_m,
                            mean_of(stretch, &Sample::north_m) - samples.front().north_m, height_m);
    }
    return fmt::format(",\n\"GPS\":[{}]", list);
}

/// Empty if there are no such readings.
template <class Number>
std::string readings_json(std::string_view key, std::span<const Stretch> stretches, Number Sample::*field,
                          double zero = 0) {
    std::string list;
    bool any = false;
    for (const Stretch stretch : stretches) {
        const double value = mean_of(stretch, field) - zero;
        any |= !std::isnan(value);
        list += (list.empty() ? "" : ",") + (std::isnan(value) ? "null" : fmt::format("{:.2f}", value));
    }
    return any ? fmt::format(",\n\"{}\":[{}]", key, list) : "";
}

}  // namespace

std::string to_json(const Recording& recording, std::string_view name) {
    const std::vector<Stretch> stretches = even_stretches(recording.samples);
    return fmt::format("{{\"version\":{},\"name\":{},\"noisy_altitude\":{}", json_version, quoted_name(name),
                       !recording.exact_altitude) +
           positions_json(recording.samples, stretches) +
           readings_json("Time", stretches, &Sample::time_s,
                         first_known(recording.samples, &Sample::time_s)) +
           readings_json("Accuracy", stretches, &Sample::accuracy_m) +
           readings_json("Light", stretches, &Sample::light_lux) +
           readings_json("Proximity", stretches, &Sample::proximity_cm) +
           readings_json("Enemies", stretches, &Sample::enemies) +
           readings_json("Holes", stretches, &Sample::holes) + "}\n";
}

}  // namespace recess::track
