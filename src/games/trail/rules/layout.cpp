#include "games/trail/rules/layout.hpp"

#include <limits>
#include <span>

#include "core/random.hpp"
#include "games/trail/rules/roads.hpp"
#include "physics/shapes.hpp"

namespace recess::trail {
namespace {

constexpr int tries = 32;
constexpr float platform_clearance = 11;  ///< From the middle of one to that of any other.
constexpr float road_clearance = 7.5F;    ///< From the middle of a platform to that of a road.
constexpr float crossing_clearance = 5;

float shortfall(float distance, float wanted) {
    return std::max(wanted - distance, 0.0F);
}

float distance_to_road(const Vec3& point, const Vec3& from, const Vec3& to) {
    return length(point - physics::nearest_on_segment(from, to, point));
}

/// Going back and forth between two segments closes in on their nearest points.
float distance_between_roads(const Vec3& a_from, const Vec3& a_to, const Vec3& b_from, const Vec3& b_to) {
    Vec3 on_a = mix(a_from, a_to, 0.5F);
    for (int i = 0; i < 3; ++i) {
        on_a = physics::nearest_on_segment(a_from, a_to, physics::nearest_on_segment(b_from, b_to, on_a));
    }
    return distance_to_road(on_a, b_from, b_to);
}

bool has_room(std::span<const Vec3> placed, const Vec3& middle) {
    const auto too_near = [&](const Vec3& other) { return length(middle - other) < platform_clearance; };
    return length(middle - placed.back()) >= least_gap && std::ranges::none_of(placed, too_near);
}

/// In metres: how far a new platform, and the road to it, would intrude on what is there.
float crowding(std::span<const Vec3> placed, const Vec3& middle) {
    constexpr float platform_weight = 10;
    const Vec3& last = placed.back();
    float sum = 0;
    for (std::size_t i = 0; i + 1 < placed.size(); ++i) {
        sum += platform_weight * shortfall(length(middle - placed[i]), platform_clearance);
        sum += shortfall(distance_to_road(placed[i], last, middle), road_clearance);
        sum += shortfall(distance_to_road(middle, placed[i], placed[i + 1]), road_clearance);
        if (i + 2 == placed.size()) continue;  // That road meets the new one at the last platform.
        sum += shortfall(distance_between_roads(last, middle, placed[i], placed[i + 1]), crossing_clearance);
    }
    return sum;
}

Vec3 spread_in_box(Random& random, float half_side) {
    const float x = random.spread(half_side);
    const float y = random.spread(half_side);
    return {x, y, random.spread(half_side)};
}

/// The least crowded of the places that it is offered.
class Site {
public:
    /// `leg` is the path's own step to this point.
    Site(std::span<const Vec3> placed, const Vec3& leg)
        : placed_(placed), climbs_(std::abs(leg.y) > length(flat(leg))) {}

    void offer(const Vec3& middle) {
        // The seed should not turn a level stretch into a shaft, nor a climb into a stair.
        constexpr float wrong_slope = 4;
        const bool shaft = is_steep(placed_.back(), middle);
        const float cost = crowding(placed_, middle) + (shaft == climbs_ ? 0 : wrong_slope);
        if (cost >= cost_) return;
        cost_ = cost;
        best_ = middle;
    }

    bool perfect() const { return cost_ == 0; }
    const std::optional<Vec3>& best() const { return best_; }

private:
    std::span<const Vec3> placed_;
    bool climbs_;
    float cost_ = std::numeric_limits<float>::max();
    std::optional<Vec3> best_;
};

Vec3 next_platform(std::span<const Vec3> placed, const Vec3& wanted, const Vec3& leg, float jitter,
                   Random random) {
    Site site(placed, leg);
    for (int i = 0; i < tries && !site.perfect(); ++i) {
        const Vec3 middle = wanted + spread_in_box(random, jitter);
        if (has_room(placed, middle)) site.offer(middle);
    }
    if (site.best()) return *site.best();

    // It goes a least gap from the last, straying further from the way that the path went with each try.
    const Vec3 way = direction_of(leg);
    for (int i = 0; i < tries && !site.perfect(); ++i) {
        const Vec3 stray = spread_in_box(random, static_cast<float>(i) / 8);
        site.offer(placed.back() + direction_of(way + stray) * least_gap);
    }
    return site.best().value_or(wanted);
}

}  // namespace

std::vector<Vec3> place_platforms(const track::Path& path, const Recipe& recipe) {
    std::vector<Vec3> placed;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        Random random = stream_of(recipe, Stream::platform, i);
        const Vec3 wanted = (path.points[i].position - path.points[0].position) * recipe.scale;
        if (i == 0) {
            placed.push_back(spread_in_box(random, recipe.jitter));
        } else {
            const Vec3 leg = path.points[i].position - path.points[i - 1].position;
            placed.push_back(next_platform(placed, wanted, leg, recipe.jitter, random));
        }
    }
    return placed;
}

}  // namespace recess::trail
