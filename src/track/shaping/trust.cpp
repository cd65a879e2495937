#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

void drop_inaccurate(std::vector<Sample>& samples) {
    constexpr double always_good_m = 25;
    const double worst_m = std::fmax(always_good_m, 3 * median_of(samples, &Sample::accuracy_m));
    const auto is_poor = [&](const Sample& sample) { return sample.accuracy_m > worst_m; };
    if (std::ssize(samples) - std::ranges::count_if(samples, is_poor) >= 2) std::erase_if(samples, is_poor);
}

/// A leap is one fix far from both its neighbours, or a stale one at either end. In a drawn route, which has
/// no times, the same is a long straight.
void drop_leaps(std::vector<Sample>& samples) {
    constexpr std::size_t enough_to_tell = 10;
    if (samples.size() < enough_to_tell) return;
    std::vector<double> speeds;
    speeds.reserve(samples.size());
    for (std::size_t i = 1; i < samples.size(); ++i) {
        const double seconds = samples[i].time_s - samples[i - 1].time_s;
        speeds.push_back(ground_distance(samples[i], samples[i - 1]) / std::max(seconds, 1.0));
    }
    const double usual = median_of(speeds);
    if (std::isnan(usual)) return;
    constexpr double sprint_m_per_s = 15;
    const double fastest = std::max(sprint_m_per_s, 8 * usual);
    const auto is_leap = [&](std::size_t i) {
        if (i == 0) return speeds[0] > fastest && speeds[1] <= fastest;
        if (i == speeds.size()) return speeds[i - 1] > fastest && speeds[i - 2] <= fastest;
        return speeds[i - 1] > fastest && speeds[i] > fastest &&
               ground_distance(samples[i - 1], samples[i + 1]) < ground_distance(samples[i - 1], samples[i]);
    };
    std::vector<bool> leaps;
    for (std::size_t i = 0; i < samples.size(); ++i) leaps.push_back(is_leap(i));
    if (std::ranges::count(leaps, false) < 2) return;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!leaps[i]) samples[kept++] = samples[i];
    }
    samples.resize(kept);
}

void fill_altitudes(std::vector<Sample>& samples, bool exact) {
    std::vector<double> altitudes;
    altitudes.reserve(samples.size());
    // Receivers write 0 until they know the altitude.
    for (const Sample& sample : samples)
        altitudes.push_back(!exact && sample.altitude_m == 0 ? unknown : sample.altitude_m);
    fill_gaps(altitudes);
    for (std::size_t i = 0; i < samples.size(); ++i)
        samples[i].altitude_m = std::isnan(altitudes[i]) ? 0 : static_cast<float>(altitudes[i]);
}

}  // namespace

std::vector<Sample> trusted_samples(const Recording& recording) {
    std::vector<Sample> samples = recording.samples;
    drop_inaccurate(samples);
    // A finger draws at any speed, and only a phone's fixes come with an accuracy.
    if (recording.start || !std::isnan(samples.front().accuracy_m)) drop_leaps(samples);
    fill_altitudes(samples, recording.exact_altitude);
    return samples;
}

}  // namespace recess::track
