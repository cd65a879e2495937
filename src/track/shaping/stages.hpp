#pragma once

// The stages of `shape`, in order.

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

#include "track/shape.hpp"

namespace recess::track {

using Samples = std::span<const Sample>;
/// Indices of samples, rising from the first to the last.
using Picks = std::vector<std::size_t>;

/// Without fixes that are far less accurate than the rest or that leap away and back, and with an altitude
/// for each.
std::vector<Sample> trusted_samples(const Recording& recording);

/// Indices of samples.
struct Lap {
    std::size_t from = 0;
    std::size_t to = 0;
};

struct Laps {
    std::vector<Lap> each;  ///< In order. None, or at least two.
    double lap_m = 0;
    double walk_m = 0;  ///< With the way to them and from them.
};

Laps find_laps(Samples samples, const Recording& recording);

/// Keeps the first laps, as many as a path of `length_m` has room for, and all that is no lap.
void drop_spare_laps(std::vector<Sample>& samples, const Laps& laps, double length_m,
                     std::size_t most_points);

/// The samples that become platforms, in a path that will be at most `length_m` long.
Picks thin(Samples samples, const Recording& recording, double length_m, std::size_t most_points);

/// For each pick, the samples that are nearer to it in the list than to any other.
std::vector<Samples> stretches_of(Samples samples, const Picks& picks);

/// A height for each pick, with what may be the receiver's noise taken out. Mends the jumps in `samples`.
std::vector<double> steady_heights(std::vector<Sample>& samples, const Picks& picks);

/// For a path that has a point for each pick.
void set_dangers(Path& path, Samples samples, const Picks& picks, const ShapeOptions& options);

inline double ground_distance(const Sample& a, const Sample& b) {
    return length(glm::dvec2(a.east_m - b.east_m, a.north_m - b.north_m));
}

/// Of the values that are known; `unknown` if none is.
inline double median_of(std::vector<double> values) {
    std::erase_if(values, [](double value) { return std::isnan(value); });
    if (values.empty()) return unknown;
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

inline double median_of(Samples samples, float Sample::*field) {
    std::vector<double> values;
    values.reserve(samples.size());
    for (const Sample& sample : samples) {
        if (!std::isnan(sample.*field)) values.push_back(sample.*field);
    }
    return median_of(std::move(values));
}

/// An unknown value becomes the one before it, or at the start the first that is known.
inline void fill_gaps(std::vector<double>& values) {
    const auto first = std::ranges::find_if(values, [](double value) { return !std::isnan(value); });
    if (first == values.end()) return;
    double held = *first;
    for (double& value : values) value = held = std::isnan(value) ? held : value;
}

}  // namespace recess::track
