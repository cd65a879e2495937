#include "games/hoops/rules/court_check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <tuple>

#include "games/hoops/rules/hazards.hpp"
#include "games/hoops/rules/marks.hpp"
#include "games/hoops/rules/ordering.hpp"
#include "physics/shapes.hpp"

namespace recess::hoops {
namespace {

using Verdict = std::optional<CourtFault>;

CourtFault fault_in(std::string_view list, std::size_t index, std::string_view key, std::string_view cause) {
    return {fmt::format("{}[{}].{}", list, index, key), std::string(cause)};
}

bool fits_in_cage(const Court& court, const Vec3& spot, float radius) {
    return std::abs(spot.x) + radius <= court.cage.width / 2 &&
           std::abs(spot.z) + radius <= court.cage.length / 2;
}

/// What something round that stands at `spot` would be inside, if anything.
std::string_view wall_at(const Court& court, const Vec3& spot, float radius) {
    if (!fits_in_cage(court, spot, radius)) return "the cage's wall, or beyond it";
    for (int end = 0; end < std::ssize(court.hoops); ++end) {
        const float travel = court.hoops[end].travel;
        const Vec3 pole = physics::nearest_on_segment(flat(hoop_of(court, end, -travel).pole_top),
                                                      flat(hoop_of(court, end, travel).pole_top), spot);
        if (flat_distance(pole, spot) < radius + court.basket.pole_radius) return "a basket's pole";
    }
    return {};
}

Verdict check_sizes(const Court& court) {
    const auto& [lines, cage, basket] = std::tie(court.lines, court.cage, court.basket);
    const float board_back = basket.ring_radius + basket.board_gap + basket.board_thickness;
    const auto orderings = std::to_array<Ordering>(
        {{"lines.length", lines.length, "cage.length", cage.length, "the court is longer than its cage",
          true},
         {"lines.width", lines.width, "cage.width", cage.width, "the court is wider than its cage", true},
         {"lines.key_width", lines.key_width, "lines.width", lines.width, "the key is as wide as the court"},
         {"lines.key_length", lines.key_length, "lines.length", lines.length / 2,
          "the key reaches the centre line"},
         {"lines.three_point_corner", lines.three_point_corner, "lines.three_point_radius",
          lines.three_point_radius, "the three-point line's corner is outside its arc", true},
         {"basket.ring_from_end", basket.ring_from_end, "lines.length", lines.length / 4,
          "the basket is nearer to the centre than to the end line"},
         {"basket.pole_setback", basket.pole_setback + basket.pole_radius - basket.ring_from_end,
          "cage.length", (cage.length - lines.length) / 2, "the pole is outside the cage"},
         {"basket.board_gap", board_back + basket.pole_radius, "basket.pole_setback", basket.pole_setback,
          "the pole is not behind the board"}});
    const auto* broken = std::ranges::find_if_not(orderings, &Ordering::holds);
    if (broken == orderings.end()) return std::nullopt;
    return CourtFault{std::string(broken->small_key), std::string(broken->cause), broken->cure()};
}

Verdict check_hoops(const Setup& setup) {
    constexpr float fastest = 3;  // m/s. Past this, no arc drops cleanly through.
    const Court& court = setup.court;
    if (court.hoops.empty()) return CourtFault{"hoops", "the court has no hoop", "give hoops one or two"};
    if (setup.teams > 2 && !has_one_hoop(court)) return CourtFault{"hoops", "three teams need one hoop"};
    for (std::size_t i = 0; i < court.hoops.size(); ++i) {
        const PlacedHoop& hoop = court.hoops[i];
        const float room = (court.cage.width - court.basket.board_width) / 2 - std::abs(hoop.shift);
        if (room < 0) return fault_in("hoops", i, "shift", "the hoop is outside the cage");
        if (hoop.travel > room) return fault_in("hoops", i, "travel", "the hoop slides out of the cage");
        if (2 * pi * hoop.travel > fastest * hoop.period_s)
            return fault_in("hoops", i, "period_s", fmt::format("the hoop slides at over {} m/s", fastest));
    }
    return std::nullopt;
}

Verdict check_spawn(const Setup& setup, int seat, int possession) {
    const float radius = setup.tuning.body.radius;
    const Vec3 mark = mark_of(setup, seat, possession);
    std::string_view wall = wall_at(setup.court, mark, radius);
    for (const Cannon& cannon : setup.court.cannons) {
        if (flat_distance(mark, on_floor(cannon.position)) < radius + cannon_radius) wall = "a cannon";
    }
    if (wall.empty()) return std::nullopt;
    const std::string_view play = possession == nobody                 ? "toss"
                                  : possession == team_of(setup, seat) ? "attack"
                                                                       : "defence";
    return fault_in("spawns", static_cast<std::size_t>(seat / setup.teams), play,
                    fmt::format("a spawn at [{:.1f}, {:.1f}] is inside {}", mark.x, mark.z, wall));
}

/// Every spawn, given or usual, even if this match has too few players to use it.
Verdict check_spawns(const Setup& setup) {
    for (int seat = 0; seat < max_players; ++seat) {
        for (int possession = nobody; possession < setup.teams; ++possession) {
            if (Verdict fault = check_spawn(setup, seat, possession)) return fault;
        }
    }
    return std::nullopt;
}

Verdict check_site(const Court& court, std::string_view list, std::size_t index, Vec2 position,
                   float radius) {
    const std::string_view wall = wall_at(court, on_floor(position), radius);
    if (wall.empty()) return std::nullopt;
    return fault_in(list, index, "position", fmt::format("one of the {} is inside {}", list, wall));
}

Verdict check_hazards(const Court& court) {
    for (std::size_t i = 0; i < court.winds.size(); ++i) {
        if (court.winds[i].min_speed > court.winds[i].max_speed)
            return fault_in("winds", i, "min_speed", "the wind's least speed is over its greatest");
    }
    for (std::size_t i = 0; i < court.trampolines.size(); ++i) {
        const Trampoline& it = court.trampolines[i];
        if (Verdict fault = check_site(court, "trampolines", i, it.position, it.radius)) return fault;
    }
    for (std::size_t i = 0; i < court.trapdoors.size(); ++i) {
        const Trapdoor& it = court.trapdoors[i];
        if (Verdict fault = check_site(court, "trapdoors", i, it.position, it.size / 2)) return fault;
        if (it.open_s >= it.opens.every_s)
            return fault_in("trapdoors", i, "open_s", "the trapdoor never shuts");
    }
    for (std::size_t i = 0; i < court.cannons.size(); ++i) {
        const Cannon& it = court.cannons[i];
        if (Verdict fault = check_site(court, "cannons", i, it.position, cannon_radius)) return fault;
        if (it.flight_s >= it.fires.every_s)
            return fault_in("cannons", i, "flight_s", "the cannon fires again before its shell lands");
    }
    return std::nullopt;
}

}  // namespace

std::optional<CourtFault> find_court_fault(const Setup& setup) {
    if (Verdict fault = check_sizes(setup.court)) return fault;
    if (Verdict fault = check_hoops(setup)) return fault;
    if (Verdict fault = check_spawns(setup)) return fault;
    return check_hazards(setup.court);
}

}  // namespace recess::hoops
