#include "hub/ratings/weng_lin.hpp"

#include <algorithm>
#include <cmath>

namespace recess::hub {
namespace {

/// The paper's kappa: one match never takes all of a variance away.
constexpr double least_variance_kept = 0.0001;

struct Side {
    int place = 0;
    double mu = 0;
    double variance = 0;
};

/// The first derivative of the result's log-likelihood by a side's skill, and the second negated, in units of
/// `scale`.
struct Evidence {
    double slope = 0;
    double curvature = 0;
};

/// The model fills the places from the top, each by a draw among the sides that are left, weighted by exp(mu
/// / scale). A side learns from every draw that it was in. Sides that tie share one.
Evidence evidence_for(const Side& side, std::span<const Side> sides, double scale) {
    Evidence evidence;
    for (const Side& drawn : sides) {
        if (drawn.place > side.place) continue;
        double odds = 0;
        for (const Side& left : sides)
            odds += left.place >= drawn.place ? std::exp((left.mu - side.mu) / scale) : 0;
        const double chance = 1 / odds;
        const auto tied = static_cast<double>(std::ranges::count(sides, drawn.place, &Side::place));
        evidence.slope += ((&drawn == &side ? 1 : 0) - chance) / tied;
        evidence.curvature += chance * (1 - chance) / tied;
    }
    return evidence;
}

}  // namespace

std::vector<TeamRatings> rate(std::vector<TeamRatings> teams, std::span<const int> places, double drift) {
    std::vector<Side> sides(teams.size());
    double all_variance = 0;
    for (std::size_t team = 0; team < teams.size(); ++team) {
        sides[team].place = places[team];
        for (Rating& player : teams[team]) {
            player.sigma = std::hypot(player.sigma, drift);
            sides[team].mu += player.mu;
            sides[team].variance += player.sigma * player.sigma;
        }
        all_variance += sides[team].variance + performance_spread * performance_spread;
    }
    const double scale = std::sqrt(all_variance);
    for (std::size_t team = 0; team < teams.size(); ++team) {
        const Evidence evidence = evidence_for(sides[team], sides, scale);
        const double damping = std::sqrt(sides[team].variance) / scale;  // The paper's gamma.
        for (Rating& player : teams[team]) {
            const double variance = player.sigma * player.sigma;
            player.mu += variance / scale * evidence.slope;
            const double kept = 1 - damping * variance / all_variance * evidence.curvature;
            player.sigma *= std::sqrt(std::max(kept, least_variance_kept));
        }
    }
    return teams;
}

int points_of(const Rating& rating) {
    return std::max(static_cast<int>(std::lround(1000 + 40 * (rating.mu - 3 * rating.sigma))), 0);
}

}  // namespace recess::hub
