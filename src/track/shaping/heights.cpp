// A receiver's altitude scatters, drifts and jumps. The ground is taken to be flat unless it somewhere rises
// or falls by more than this recording's own faults could explain.

#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

constexpr double steepest_grade = 0.6;  // Beyond any footpath, so the rest is the receiver changing its mind.

double share_point(std::vector<double> values, double share) {
    if (values.empty()) return 0;
    const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::ranges::nth_element(values, at);
    return *at;
}

/// How far an altitude usually is from the mean of its neighbours.
double scatter_of(Samples samples) {
    std::vector<double> kinks;
    kinks.reserve(samples.size());
    for (std::size_t i = 2; i < samples.size(); ++i)
        kinks.push_back(
            std::abs((samples[i].altitude_m + samples[i - 2].altitude_m) / 2 - samples[i - 1].altitude_m));
    return share_point(std::move(kinks), 0.5);
}

/// How much the altitude often changes, within a few fixes, beyond what ground could do.
double wander_of(Samples samples) {
    constexpr std::size_t span = 8;
    std::vector<double> excesses;
    double run_m = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        run_m += ground_distance(samples[i], samples[i - 1]);
        if (i < span) continue;
        const double rise_m = std::abs(samples[i].altitude_m - samples[i - span].altitude_m);
        excesses.push_back(std::max(rise_m - steepest_grade * run_m, 0.0));
        run_m -= ground_distance(samples[i - span + 1], samples[i - span]);
    }
    return share_point(std::move(excesses), 0.95);
}

/// Takes out steps that no ground has, as when an altimeter is reset, and gives the largest. They stay in a
/// recording that is wild between them too, where taking them out would pile up the slow swings back.
double mend_jumps(std::vector<Sample>& samples, double scatter_m) {
    const double least_jump_m = 10 + 8 * scatter_m;
    const auto jump_at = [&](std::size_t i) {
        const float rise_m = samples[i].altitude_m - samples[i - 1].altitude_m;
        const double most_m = least_jump_m + steepest_grade * ground_distance(samples[i], samples[i - 1]);
        return std::abs(rise_m) > most_m ? rise_m : 0;
    };
    float largest_m = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) largest_m = std::max(largest_m, std::abs(jump_at(i)));
    if (largest_m == 0) return 0;

    std::vector<Sample> mended = samples;
    float offset_m = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) mended[i].altitude_m -= offset_m += jump_at(i);
    if (wander_of(mended) < 2 + 4 * scatter_m) samples = std::move(mended);
    return largest_m;
}

/// Drift is slow, so a short climb need not be as high as a long one.
bool has_a_climb(const std::vector<double>& heights, const std::vector<double>& runs_m, double noise_m) {
    for (std::size_t from = 0; from < heights.size(); ++from) {
        double run_m = 0;
        double rise_m = 0;
        for (std::size_t to = from + 1; to < heights.size(); ++to) {
            const double most_m = steepest_grade * runs_m[to];
            run_m += runs_m[to];
            rise_m += std::clamp(heights[to] - heights[to - 1], -most_m, most_m);
            const double drift_m = std::min(8 + 0.04 * run_m, 20.0);
            const double sure_m = std::min(std::abs(rise_m), std::abs(heights[to] - heights[from]));
            if (sure_m > std::hypot(drift_m, noise_m)) return true;
        }
    }
    return false;
}

}  // namespace

std::vector<double> steady_heights(std::vector<Sample>& samples, const Picks& picks) {
    const double scatter_m = scatter_of(samples);
    const double jump_m = mend_jumps(samples, scatter_m);
    const double wander_m = wander_of(samples);
    // Fixes far apart in real hills scatter too, and one jump says little of the rest: hence the caps.
    const double noise_m =
        std::max({std::min(50.0, std::fmax(6 * scatter_m, 4 * median_of(samples, &Sample::accuracy_m))),
                  std::min(25.0, jump_m / 2), 4 * wander_m});

    std::vector<double> medians;
    std::vector<double> runs_m;
    for (const Samples stretch : stretches_of(samples, picks)) {
        const std::size_t i = medians.size();
        medians.push_back(median_of(stretch, &Sample::altitude_m));
        runs_m.push_back(i > 0 ? ground_distance(samples[picks[i]], samples[picks[i - 1]]) : 0);
    }
    std::vector<double> heights(picks.size());
    if (!has_a_climb(medians, runs_m, noise_m)) return heights;

    // The level is dragged along, and moves only when it must.
    const double slack_m = 0.5 + noise_m / 8;
    double level = medians.front();
    for (std::size_t i = 1; i < picks.size(); ++i) {
        const double next = std::clamp(level, medians[i] - slack_m, medians[i] + slack_m);
        const double most_m = steepest_grade * runs_m[i];
        heights[i] = heights[i - 1] + std::clamp(next - level, -most_m, most_m);
        level = next;
    }
    return heights;
}

}  // namespace recess::track
