#include "track/shape.hpp"

#include <glm/common.hpp>

#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

Path scaled_path(const std::vector<glm::dvec3>& positions, double scale) {
    Path path;
    for (const glm::dvec3& position : positions) {
        const glm::dvec3 centimetres = glm::round((position - positions.front()) * scale * 100.0);
        path.points.push_back({Vec3(centimetres / 100.0 + 0.0), {}});  // Adding zero turns -0 into 0.
    }
    return path;
}

Path fitted_path(const std::vector<glm::dvec3>& positions, float length_m) {
    Path path = scaled_path(positions, 1);
    if (length_of(path) <= length_m) return path;
    double total_m = 0;
    for (std::size_t i = 1; i < positions.size(); ++i) total_m += length(positions[i] - positions[i - 1]);
    // Rounding can make each road up to √3 cm longer.
    const double margin_m = 0.02 * static_cast<double>(positions.size());
    return scaled_path(positions, std::max(length_m - margin_m, 0.0) / total_m);
}

}  // namespace

Path shape(const Recording& recording, const ShapeOptions& options) {
    const float wanted_m = options.length_m.value_or(recording.shaped ? options.longest_m : default_length_m);
    const float length_m = std::min(wanted_m, options.longest_m);
    std::vector<Sample> samples = trusted_samples(recording);
    drop_spare_laps(samples, find_laps(samples, recording), length_m, options.most_points);
    const Picks picks = thin(samples, recording, length_m, std::max<std::size_t>(options.most_points, 2));

    std::vector<glm::dvec3> positions;
    for (const std::size_t i : picks)
        positions.emplace_back(samples[i].east_m, samples[i].altitude_m, -samples[i].north_m);
    if (!recording.exact_altitude) {
        const std::vector<double> heights = steady_heights(samples, picks);
        for (std::size_t i = 0; i < positions.size(); ++i) positions[i].y = heights[i];
    }

    Path path = fitted_path(positions, length_m);
    path.name = recording.name;
    set_dangers(path, samples, picks, options);
    return path;
}

}  // namespace recess::track
