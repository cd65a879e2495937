#include "gaze/calibration.hpp"

#include <glm/mat2x2.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <limits>
#include <vector>

namespace recess::gaze {
namespace {

constexpr std::size_t fewest_targets = 6;

std::optional<Calibration> least_squares(std::span<const Sighting> sightings) {
    const auto count = static_cast<float>(sightings.size());
    Sighting mean;
    for (const Sighting& sighting : sightings) {
        mean.reported += sighting.reported / count;
        mean.target += sighting.target / count;
    }
    glm::mat2 spread(0);
    glm::mat2 shared(0);
    for (const Sighting& sighting : sightings) {
        const Vec2 reported = sighting.reported - mean.reported;
        spread += glm::outerProduct(reported, reported) / count;
        shared += glm::outerProduct(sighting.target - mean.target, reported) / count;
    }
    constexpr float least_spread = 1e-8F;  // That of reports about 0.01 from their mean, each way.
    if (!(glm::determinant(spread) > least_spread)) return std::nullopt;
    const glm::mat2 linear = shared * glm::inverse(spread);
    return Calibration{linear[0], linear[1], mean.target - linear * mean.reported};
}

float miss(const Calibration& calibration, const Sighting& sighting, Vec2 scale) {
    return length((calibration(sighting.reported) - sighting.target) * scale);
}

std::vector<Sighting> all_but(std::vector<Sighting> sightings, std::size_t index) {
    sightings.erase(sightings.begin() + static_cast<std::ptrdiff_t>(index));
    return sightings;
}

float unseen_error(const std::vector<Sighting>& sightings, Vec2 scale) {
    float sum = 0;
    for (std::size_t i = 0; i < sightings.size(); ++i) {
        const std::optional<Calibration> others = least_squares(all_but(sightings, i));
        if (!others) return std::numeric_limits<float>::infinity();
        sum += miss(*others, sightings[i], scale);
    }
    return sum / static_cast<float>(sightings.size());
}

/// The sightings less the one or two whose absence cuts the error to a third, if there are such.
std::vector<Sighting> without_strays(const std::vector<Sighting>& sightings, Vec2 scale) {
    constexpr float good_enough = 0.01F;
    constexpr float gain = 3;
    std::vector<Sighting> best = sightings;
    float least = unseen_error(sightings, scale);
    const auto consider = [&](const std::vector<Sighting>& fewer) {
        if (fewer.size() < fewest_targets) return;
        const float error = unseen_error(fewer, scale);
        const bool smaller = fewer.size() < best.size();
        if (smaller ? least < good_enough || gain * error > least : error > least) return;
        best = fewer;
        least = error;
    };
    for (std::size_t i = 0; i < sightings.size(); ++i) consider(all_but(sightings, i));
    for (std::size_t i = 0; i < sightings.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) consider(all_but(all_but(sightings, i), j));
    }
    return best;
}

}  // namespace

std::optional<Fit> fit_calibration(std::span<const Sighting> sightings, Vec2 scale) {
    constexpr float worst_error = 0.1F;
    if (sightings.size() < fewest_targets) return std::nullopt;
    const std::vector<Sighting> kept = without_strays({sightings.begin(), sightings.end()}, scale);
    const std::optional<Calibration> calibration = least_squares(kept);
    if (!calibration) return std::nullopt;

    Fit fit{*calibration, static_cast<int>(kept.size()), unseen_error(kept, scale)};
    for (const Sighting& sighting : kept)
        fit.error_before += miss({}, sighting, scale) / static_cast<float>(kept.size());
    return fit.error <= worst_error ? std::optional(fit) : std::nullopt;
}

}  // namespace recess::gaze
