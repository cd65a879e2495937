#include "games/trail/rules/roads.hpp"

#include <array>
#include <cmath>

#include "games/trail/rules/curve.hpp"

namespace recess::trail {
namespace {

constexpr float rim = platform_reach;
constexpr float shaft_standoff = 5;  ///< From a platform's middle, so that a shaft clears its rock.
constexpr float least_shaft_span = 2 * shaft_standoff + 1;  ///< In plan. Any less, and it goes beside them.
/// Two roads that meet at a platform clear each other while it turns the racer by no more than this.
constexpr float easy_turn = radians(95);
/// A road's tightest radius is about its span over six times its bend, and must exceed half its width.
constexpr float bend_per_metre = 1.0F / 18;
constexpr float most_bend = radians(55);

struct Leg {
    int platform = 0;  ///< The one that it leaves.
    Vec3 from;
    Vec3 to;
    float leave_yaw = 0;
    float arrive_yaw = 0;

    float span() const { return flat_distance(from, to); }
    float yaw() const { return yaw_of(to - from); }
    bool is_lift() const { return span() < least_shaft_span; }
};

int steps_in(float metres) {
    return std::max(static_cast<int>(std::lround(metres)), 1);
}

float share(int part, int whole) {
    return static_cast<float>(part) / static_cast<float>(whole);
}

/// How much of a turn is more than a platform can take.
float excess_of(float turn) {
    const float wrapped = wrap_angle(turn);
    return wrapped - std::clamp(wrapped, -easy_turn, easy_turn);
}

/// A lift leaves to one side, and lands from the same side.
void aim_lift(Leg& leg, float facing) {
    leg.leave_yaw = facing;
    if (leg.span() > 1) leg.leave_yaw = leg.yaw() + std::copysign(pi / 2, wrap_angle(facing - leg.yaw()));
    leg.arrive_yaw = leg.leave_yaw + pi;
}

/// Half of a hairpin's excess is taken on the way in, and what is left on the way out.
void aim_road(Leg& leg, float facing, const Leg* next) {
    const float most = std::min(leg.span() * bend_per_metre, most_bend);
    leg.leave_yaw = leg.yaw() - std::clamp(excess_of(leg.yaw() - facing), -most, most);
    leg.arrive_yaw = leg.yaw();
    if (next == nullptr || next->is_lift()) return;
    leg.arrive_yaw += std::clamp(excess_of(next->yaw() - leg.yaw()) / 2, -most, most);
}

std::vector<Leg> legs_between(std::span<const Vec3> platforms) {
    std::vector<Leg> legs;
    for (int i = 0; i + 1 < std::ssize(platforms); ++i) legs.push_back({i, platforms[i], platforms[i + 1]});
    float facing = legs.front().yaw();
    for (Leg& leg : legs) {
        if (leg.is_lift()) {
            aim_lift(leg, facing);
        } else {
            aim_road(leg, facing, &leg == &legs.back() ? nullptr : &leg + 1);
        }
        facing = leg.arrive_yaw;
    }
    return legs;
}

/// A platform's rows on the way out, then those that `between` adds, then the next platform's on the way in.
/// `leaving` and `arriving` give the place and yaw at so many metres from a middle.
template <class Leaving, class Between, class Arriving>
void lay_leg(std::vector<Row>& rows, const Leg& leg, int half_width, Leaving leaving, Between between,
             Arriving arriving) {
    const auto add = [&](const Station& at, float height, int metres, int platform) {
        rows.push_back({.centre = flat(at.position) + up * height,
                        .yaw = wrap_angle(at.yaw),
                        .half_width = std::min(metres, half_width),
                        .platform = platform});
    };
    for (int metres = 0; metres <= platform_reach; ++metres) {
        add(leaving(static_cast<float>(metres)), leg.from.y, metres, leg.platform);
    }
    between();
    for (int metres = platform_reach; metres > 0; --metres) {
        add(arriving(static_cast<float>(metres)), leg.to.y, metres, leg.platform + 1);
    }
}

Row shaft_row(const Leg& leg, const Vec3& centre, float yaw, float pitch) {
    return {.centre = centre,
            .yaw = wrap_angle(yaw),
            .pitch = pitch,
            .ground = Ground::shaft,
            .half_width = shaft_half_width,
            .platform = leg.platform};
}

void lay_lift(std::vector<Row>& rows, const Leg& leg) {
    const Vec3 side = heading(leg.leave_yaw);
    const auto shaft = [&] {
        const float yaw = leg.span() > 1 ? leg.yaw() : leg.leave_yaw;
        const int steps = steps_in(length(leg.to - leg.from));
        for (int i = 0; i <= steps; ++i) {
            const Vec3 centre = mix(leg.from, leg.to, share(i, steps)) + side * shaft_standoff;
            rows.push_back(shaft_row(leg, centre, yaw, pitch_of(leg.to - leg.from)));
        }
    };
    lay_leg(
        rows, leg, 0,
        [&](float metres) {
            return Station{leg.from + side * metres, leg.leave_yaw};
        },
        shaft,
        [&](float metres) {
            return Station{leg.to + side * metres, leg.arrive_yaw};
        });
}

void add_shaft(std::vector<Row>& rows, const Leg& leg, const Curve& curve) {
    const float run = curve.length() - 2 * shaft_standoff;
    const float rise = leg.to.y - leg.from.y;
    const int steps = steps_in(length(Vec2(run, rise)));
    for (int i = 0; i <= steps; ++i) {
        const Station at = curve.at(shaft_standoff + run * share(i, steps));
        const Vec3 centre = at.position + up * (leg.from.y + rise * share(i, steps));
        rows.push_back(shaft_row(leg, centre, at.yaw, arctangent(rise, run)));
    }
}

/// From 0 at both ends to 1 in the middle. Its steepest slope is π.
float hump(float t) {
    return square(sine(pi * t));
}

/// Lifts or lowers the middle of the road in rows [first, end) by whatever best clears the rows before it.
void arch(std::vector<Row>& rows, std::size_t first, float tallest) {
    constexpr float headroom = 3.5F;
    constexpr float width = 2 * road_half_width + 1;
    constexpr std::array heights{0.0F, 2.0F, -2.0F, 4.0F, -4.0F, 6.0F, -6.0F, 8.0F, -8.0F};
    const auto lift_of = [&](std::size_t row, float height) {
        const float t = share(static_cast<int>(row - first) + 1, static_cast<int>(rows.size() - first) + 1);
        return std::clamp(height, -tallest, tallest) * hump(t);
    };

    std::array<float, heights.size()> intrusion{};
    for (std::size_t row = first; row < rows.size(); ++row) {
        for (std::size_t other = 0; other + 2 * platform_reach + 1 < first; ++other) {
            const Vec3 apart = rows[row].centre - rows[other].centre;
            if (square(apart.x) + square(apart.z) > square(width)) continue;
            for (std::size_t i = 0; i < heights.size(); ++i) {
                intrusion[i] += std::max(headroom - std::abs(apart.y + lift_of(row, heights[i])), 0.0F);
            }
        }
    }
    const float height = heights[std::ranges::min_element(intrusion) - intrusion.begin()];
    for (std::size_t row = first; row < rows.size(); ++row) rows[row].centre.y += lift_of(row, height);
}

void add_road(std::vector<Row>& rows, const Leg& leg, const Curve& curve) {
    const float run = curve.length() - 2 * rim;
    const float rise = leg.to.y - leg.from.y;
    const int steps = steps_in(run);
    const std::size_t first = rows.size();
    for (int i = 1; i < steps; ++i) {
        const Station at = curve.at(rim + run * share(i, steps));
        rows.push_back({.centre = at.position + up * (leg.from.y + rise * share(i, steps)),
                        .yaw = wrap_angle(at.yaw),
                        .ground = Ground::road,
                        .half_width = road_half_width,
                        .platform = leg.platform});
    }
    arch(rows, first, (run - std::abs(rise)) / pi);  // The tallest that keeps it within 45°.
}

void lay_road(std::vector<Row>& rows, const Leg& leg) {
    const Curve curve({leg.from, leg.leave_yaw}, {leg.to, leg.arrive_yaw});
    const bool steep = std::abs(leg.to.y - leg.from.y) > curve.length() - 2 * rim;
    lay_leg(
        rows, leg, steep ? shaft_half_width : road_half_width, [&](float metres) { return curve.at(metres); },
        [&] { (steep ? add_shaft : add_road)(rows, leg, curve); },
        [&](float metres) { return curve.at(curve.length() - metres); });
}

}  // namespace

bool is_steep(const Vec3& from, const Vec3& to) {
    return std::abs(to.y - from.y) > flat_distance(from, to) - 2 * rim;
}

std::vector<Row> lay_rows(std::span<const Vec3> platforms) {
    const std::vector<Leg> legs = legs_between(platforms);
    std::vector<Row> rows;
    for (const Leg& leg : legs) (leg.is_lift() ? lay_lift : lay_road)(rows, leg);
    const Leg& last = legs.back();
    rows.push_back({.centre = last.to, .yaw = wrap_angle(last.arrive_yaw), .platform = last.platform + 1});
    return rows;
}

}  // namespace recess::trail
