// Douglas and Peucker's method, taking the worst stray first so that it can stop at a number of points.

#include <numeric>

#include "track/shaping/stages.hpp"

namespace recess::track {
namespace {

// In metres of the scaled path.
constexpr double unseen_stray_m = 0.75;  // Less than a level's jitter.
constexpr double usual_spacing_m = 7.5;
constexpr double longest_road_m = 20;

/// The stretch of a walk that one straight road stands for.
struct Road {
    std::size_t from = 0;
    std::size_t to = 0;
    double length_m = 0;
    std::size_t farthest = 0;  ///< The sample that strays most from it.
    double stray_m = 0;
};

class Thinner {
public:
    Thinner(Samples samples, bool with_height, double length_m)
        : samples_(samples), with_height_(with_height), length_m_(length_m) {}

    /// Checkpoints were each chosen by someone, so they all stay if the scaled path has room for them.
    bool all_fit() const {
        double total_m = 0;
        double least_m = length(at(1) - at(0));
        for (std::size_t i = 1; i < samples_.size(); ++i) {
            total_m += length(at(i) - at(i - 1));
            least_m = std::min(least_m, length(at(i) - at(i - 1)));
        }
        const double room_m = std::min(total_m, length_m_) / static_cast<double>(samples_.size() - 1);
        if (with_height_) return room_m >= least_spacing_m / 2;
        return room_m >= least_spacing_m &&
               least_m * std::min(1.0, length_m_ / total_m) >= least_spacing_m / 2;
    }

    void follow_bends(std::size_t most_points) {
        const double noise_m = with_height_ ? 0 : 2;
        roads_ = {road(0, samples_.size() - 1)};
        while (roads_.size() + 1 < most_points) {
            const auto worst = std::ranges::max_element(roads_, {}, &Road::stray_m);
            if (worst->stray_m <= std::max(noise_m, unseen_stray_m / scale())) return;
            split(worst, worst->farthest);
        }
    }

    /// Of two points that are too close, the one that bends the path less goes.
    void part_neighbours() {
        while (roads_.size() > 2) {
            const auto shortest = std::ranges::min_element(roads_, {}, &Road::length_m);
            if (shortest->length_m * scale() >= least_spacing_m) return;
            const bool backwards = shortest + 1 == roads_.end() ||
                                   (shortest != roads_.begin() && detour(shortest - 1) < detour(shortest));
            const auto first = backwards ? shortest - 1 : shortest;
            first->to = first[1].to;
            first->length_m = length(at(first->to) - at(first->from));
            roads_.erase(first + 1);
        }
    }

    /// A long straight gets platforms too, which carry its hills and its changes of danger.
    void divide_straights(std::size_t most_points) {
        std::vector<Road> whole;
        while (!roads_.empty() && roads_.size() + whole.size() + 1 < most_points) {
            const auto longest = std::ranges::max_element(roads_, {}, &Road::length_m);
            const double factor = scale(whole);
            if (longest->length_m * factor <= longest_road_m) break;
            const std::size_t middle = nearest_middle(*longest);
            const double room_m =
                std::min(length(at(middle) - at(longest->from)), length(at(middle) - at(longest->to)));
            if (room_m * factor >= least_spacing_m) {
                split(longest, middle);
            } else {
                whole.push_back(*longest);
                roads_.erase(longest);
            }
        }
        roads_.insert(roads_.end(), whole.begin(), whole.end());
        std::ranges::sort(roads_, {}, &Road::from);
    }

    Picks picks() const {
        Picks indices{0};
        for (const Road& each : roads_) indices.push_back(each.to);
        return indices;
    }

private:
    using RoadAt = std::vector<Road>::iterator;

    glm::dvec3 at(std::size_t i) const {
        return {samples_[i].east_m, samples_[i].north_m, with_height_ ? samples_[i].altitude_m : 0};
    }

    double scale(const std::vector<Road>& more = {}) const {
        double total_m = 0;
        for (const Road& each : roads_) total_m += each.length_m;
        for (const Road& each : more) total_m += each.length_m;
        return total_m > length_m_ ? length_m_ / total_m : 1;
    }

    /// How much longer a road and the next are than one in their place.
    double detour(RoadAt first) const {
        return first->length_m + first[1].length_m - length(at(first[1].to) - at(first->from));
    }

    Road road(std::size_t from, std::size_t to) const {
        const glm::dvec3 span = at(to) - at(from);
        const double span_squared = dot(span, span);
        Road found{from, to, std::sqrt(span_squared), from};
        double most_squared = 0;
        for (std::size_t i = from + 1; i < to; ++i) {
            const glm::dvec3 offset = at(i) - at(from);
            const double along =
                span_squared > 0 ? std::clamp(dot(offset, span) / span_squared, 0.0, 1.0) : 0;
            const glm::dvec3 stray = offset - span * along;
            if (dot(stray, stray) <= most_squared) continue;
            most_squared = dot(stray, stray);
            found.farthest = i;
        }
        found.stray_m = std::sqrt(most_squared);
        return found;
    }

    std::size_t nearest_middle(const Road& along) const {
        const glm::dvec3 middle = (at(along.from) + at(along.to)) / 2.0;
        std::size_t nearest = along.from;
        for (std::size_t i = along.from; i < along.to; ++i) {
            if (length(at(i) - middle) < length(at(nearest) - middle)) nearest = i;
        }
        return nearest;
    }

    void split(RoadAt whole, std::size_t middle) {
        const Road second = road(middle, whole->to);
        *whole = road(whole->from, middle);
        roads_.insert(whole + 1, second);
    }

    Samples samples_;
    bool with_height_;
    double length_m_;
    std::vector<Road> roads_;
};

}  // namespace

Picks thin(Samples samples, const Recording& recording, double length_m, std::size_t most_points) {
    Thinner thinner(samples, recording.exact_altitude, length_m);
    if (samples.size() <= most_points && (recording.shaped || thinner.all_fit())) {
        Picks all(samples.size());
        std::iota(all.begin(), all.end(), 0);
        return all;
    }
    constexpr double enough_for_a_loop = 6;
    const double room = std::max(enough_for_a_loop, length_m / usual_spacing_m + 1);
    thinner.follow_bends(static_cast<std::size_t>(std::min(room, static_cast<double>(most_points))));
    thinner.part_neighbours();
    thinner.divide_straights(most_points);
    return thinner.picks();
}

std::vector<Samples> stretches_of(Samples samples, const Picks& picks) {
    std::vector<Samples> stretches;
    std::size_t start = 0;
    for (std::size_t i = 0; i < picks.size(); ++i) {
        const std::size_t end = i + 1 < picks.size() ? (picks[i] + picks[i + 1]) / 2 + 1 : samples.size();
        stretches.push_back(samples.subspan(start, end - start));
        start = end;
    }
    return stretches;
}

}  // namespace recess::track
