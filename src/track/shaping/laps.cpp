// Laps are told by cutting a walk wherever it passes one place, and comparing the pieces.

#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

class LapFinder {
public:
    explicit LapFinder(Samples samples) : samples_(samples), along_m_(samples.size()) {
        for (std::size_t i = 1; i < samples.size(); ++i)
            along_m_[i] = along_m_[i - 1] + ground_distance(samples[i], samples[i - 1]);
    }

    /// None unless they make up half of the walk.
    Laps find() const {
        // The walk may start away from its laps, and a figure of eight passes its middle twice in each.
        for (const double share : {0.0, 0.5, 0.3, 0.7}) {
            const Picks passes = passes_of(place_at(share * total_m()));
            for (const std::size_t stride : {1U, 2U}) {
                Laps laps = alike_among(passes, stride);
                const auto count = static_cast<double>(laps.each.size());
                if (count >= 2 && count * laps.lap_m >= total_m() / 2) return laps;
            }
        }
        return {};
    }

private:
    double total_m() const { return along_m_.back(); }
    double length_m(const Lap& lap) const { return along_m_[lap.to] - along_m_[lap.from]; }
    glm::dvec2 at(std::size_t i) const { return {samples_[i].east_m, samples_[i].north_m}; }

    glm::dvec2 place_at(double along_m) const {
        const auto found = std::ranges::lower_bound(along_m_, along_m);
        return at(std::min(static_cast<std::size_t>(found - along_m_.begin()), samples_.size() - 1));
    }

    /// From the step that ends at sample `i`.
    double distance_to_step(const glm::dvec2& place, std::size_t i) const {
        const glm::dvec2 from = at(i > 0 ? i - 1 : 0);
        const glm::dvec2 step = at(i) - from;
        const double squared = dot(step, step);
        const double share = squared > 0 ? std::clamp(dot(place - from, step) / squared, 0.0, 1.0) : 0;
        return length(from + step * share - place);
    }

    /// The nearest sample of each visit to `place`.
    Picks passes_of(const glm::dvec2& place) const {
        constexpr int probes = 97;
        std::vector<double> distances(probes);
        for (int i = 0; i < probes; ++i) distances[i] = length(place_at(total_m() * i / probes) - place);
        const double near_m = std::max(5.0, median_of(std::move(distances)) / 5);
        Picks passes;
        bool visiting = false;
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            if (!visiting && distance_to_step(place, i) < near_m &&
                (passes.empty() || passes.back() + 1 < i)) {
                visiting = true;
                passes.push_back(i > 0 ? i - 1 : 0);
            }
            if (!visiting) continue;
            const double away_m = length(at(i) - place);
            if (away_m < length(at(passes.back()) - place)) passes.back() = i;
            visiting = away_m < 2.5 * near_m;
        }
        return passes;
    }

    double gap_m(const Lap& lap) const {
        return std::min(distance_to_step(at(lap.from), lap.to),
                        distance_to_step(at(lap.from), std::min(lap.to + 1, samples_.size() - 1)));
    }

    bool are_alike(const Lap& lap, const Lap& usual) const {
        const auto agree_at = [&](double share) {
            return length(place_at(along_m_[lap.from] + share * length_m(lap)) -
                          place_at(along_m_[usual.from] + share * length_m(usual))) < length_m(usual) / 12;
        };
        return std::abs(length_m(lap) - length_m(usual)) < length_m(usual) / 4 &&
               std::ranges::all_of(std::initializer_list<double>{0.2, 0.4, 0.6, 0.8}, agree_at);
    }

    Laps alike_among(const Picks& passes, std::size_t stride) const {
        std::vector<Lap> pieces;
        for (std::size_t i = stride; i < passes.size(); i += stride)
            pieces.push_back({passes[i - stride], passes[i]});
        if (pieces.empty()) return {};
        std::vector<Lap> by_length = pieces;
        std::ranges::stable_sort(by_length, {}, [&](const Lap& lap) { return length_m(lap); });
        const Lap usual = by_length[by_length.size() / 2];
        std::erase_if(pieces, [&](const Lap& lap) { return !are_alike(lap, usual); });
        // The turns of a spiral are alike too, but do not close.
        std::vector<double> gaps_m(pieces.size());
        std::ranges::transform(pieces, gaps_m.begin(), [&](const Lap& lap) { return gap_m(lap); });
        if (median_of(std::move(gaps_m)) > std::max(8.0, length_m(usual) / 60)) return {};
        return {pieces, length_m(usual), total_m()};
    }

    Samples samples_;
    std::vector<double> along_m_;
};

/// Laps that come back at another height are the turns of a spiral.
bool climbs(const Laps& laps, Samples samples) {
    return !laps.each.empty() && std::abs(samples[laps.each.back().to].altitude_m -
                                          samples[laps.each.front().from].altitude_m) >= least_spacing_m;
}

}  // namespace

Laps find_laps(Samples samples, const Recording& recording) {
    const bool placed_by_hand = recording.exact_altitude && samples.size() <= most_checkpoints;
    if (recording.shaped || placed_by_hand) return {};
    Laps laps = LapFinder(samples).find();
    return recording.exact_altitude && climbs(laps, samples) ? Laps{} : laps;
}

void drop_spare_laps(std::vector<Sample>& samples, const Laps& laps, double length_m,
                     std::size_t most_points) {
    if (laps.each.empty()) return;
    // What a lap needs of the scaled path to keep its bends.
    constexpr double room_for_a_lap_m = 120;
    constexpr std::size_t points_for_a_lap = 14;
    const auto count = static_cast<double>(laps.each.size());
    const double rest_m = std::max(laps.walk_m - count * laps.lap_m, 0.0);
    const double fit = length_m / std::min(room_for_a_lap_m, laps.lap_m) - rest_m / laps.lap_m;
    const std::size_t wanted =
        std::min(static_cast<std::size_t>(std::clamp(fit, 1.0, count)), most_points / points_for_a_lap);

    auto spare = laps.each.begin() + static_cast<std::ptrdiff_t>(std::max<std::size_t>(wanted, 1));
    std::size_t kept = 0;
    double saved_s = 0;  // So that the pace is right across a cut.
    for (std::size_t i = 0; i < samples.size(); ++i) {
        Sample sample = samples[i];
        sample.time_s -= saved_s;
        for (; spare != laps.each.end() && spare->from == i; i = spare->to, ++spare) {
            const double lap_s = samples[spare->to].time_s - samples[i].time_s;
            if (!std::isnan(lap_s)) saved_s += lap_s;
        }
        samples[kept++] = sample;
    }
    samples.resize(kept);
}

}  // namespace recess::track
