#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

constexpr double brightest_lux = 5000;
constexpr double clear_cm = 5;

/// What a driver makes of one sample, from 0 to 1.
double sensed(const Sample& sample, Driver driver) {
    if (driver == Driver::light) return std::min(sample.light_lux / brightest_lux, 1.0);
    if (driver == Driver::proximity) return 1 - std::min(sample.proximity_cm / clear_cm, 1.0);
    return unknown;
}

/// Of what a person set or else a sensor read.
double mean_danger(Samples stretch, float Sample::*set, Driver driver) {
    double sum = 0;
    double count = 0;
    for (const Sample& sample : stretch) {
        const double value = std::isnan(sample.*set) ? sensed(sample, driver) : sample.*set;
        if (std::isnan(value)) continue;
        sum += value;
        ++count;
    }
    return count > 0 ? sum / count : unknown;
}

/// The speed round each point, where 1 is the walk's usual.
std::vector<double> paces(Samples samples, const Picks& picks) {
    std::vector<double> speeds;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        const Sample& before = samples[picks[i > 0 ? i - 1 : i]];
        const Sample& here = samples[picks[i]];
        const Sample& after = samples[picks[std::min(i + 1, picks.size() - 1)]];
        const double seconds = after.time_s - before.time_s;
        const double metres = ground_distance(before, here) + ground_distance(here, after);
        speeds.push_back(seconds > 0 ? metres / seconds : unknown);
    }
    const double usual = median_of(speeds);
    for (double& speed : speeds)
        speed = usual > 0 && !std::isnan(speed) ? std::clamp(speed / usual, 0.25, 2.0) : 1;
    return speeds;
}

/// From a half where the way is level and straight to 2 at a steep hairpin.
std::vector<double> slopes(const Path& path) {
    constexpr float steep = 0.15F;
    const std::vector<Point>& points = path.points;
    std::vector<double> values;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const std::size_t road = std::clamp<std::size_t>(i, 1, points.size() - 1);
        const std::size_t next = std::min(i + 1, points.size() - 1);
        const Vec3 in = direction_of(points[road].position - points[road - 1].position);
        const Vec3 out = direction_of(points[next].position - points[next - 1].position);
        const float climb = ramp(0, steep, (std::abs(in.y) + std::abs(out.y)) / 2);
        values.push_back(0.5 + climb + 0.5 * ramp(1, 0, dot(in, out)));
    }
    return values;
}

std::vector<double> dangers_by(Driver driver, float Sample::*set, const Path& path, Samples samples,
                               const Picks& picks, double difficulty) {
    std::vector<double> dangers;
    for (const Samples stretch : stretches_of(samples, picks))
        dangers.push_back(mean_danger(stretch, set, driver));
    fill_gaps(dangers);

    std::vector<double> factors(picks.size(), 1);
    if (driver == Driver::light || driver == Driver::pace) factors = paces(samples, picks);
    if (driver == Driver::proximity || driver == Driver::slope) factors = slopes(path);
    for (std::size_t i = 0; i < dangers.size(); ++i)
        dangers[i] = std::clamp(std::isnan(dangers[i]) ? difficulty * factors[i] : dangers[i], 0.0, 1.0);
    return dangers;
}

}  // namespace

void set_dangers(Path& path, Samples samples, const Picks& picks, const ShapeOptions& options) {
    const auto enemies =
        dangers_by(options.enemies, &Sample::enemies, path, samples, picks, options.difficulty);
    const auto holes = dangers_by(options.holes, &Sample::holes, path, samples, picks, options.difficulty);
    for (std::size_t i = 0; i < path.points.size(); ++i)
        path.points[i].dangers = {static_cast<float>(enemies[i]), static_cast<float>(holes[i])};
}

}  // namespace recess::track
