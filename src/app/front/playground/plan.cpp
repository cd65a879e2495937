#include "app/front/playground/plan.hpp"

#include "core/error.hpp"

namespace recess::app::playground {
namespace {

// All face within 70° of the sun, and have the park's trees behind them.
constexpr Place home{{{4.2F, 0, -10.2F}, radians(157)}, {{0.45F, 2.05F, 5.4F}, {0, 1.74F, 0}, {4.5F, 4.4F}}};
constexpr Place ring{{{3.2F, 0, 2.4F}, radians(172)}, {{-1.7F, 3.1F, 9.3F}, {0, 2.1F, 0}, {8.2F, 7}}};
constexpr Place trail_head{{{-6.2F, 0, -1.6F}, radians(128)}, {{-0.6F, 2, 9}, {0, 2.7F, -0.5F}, {8, 7.6F}}};
constexpr Place rocket{{{-2.6F, 0, 4.6F}, radians(158)}, {{0.4F, 1.7F, 11}, {0, 3.9F, 0}, {8.5F, 9.8F}}};
constexpr Place clubhouse{{{3.6F, 0, 13.4F}, radians(150)}, {{-1.6F, 2.1F, 9}, {0.2F, 2.9F, 0}, {5.6F, 7}}};
constexpr Place cinema{{{-12.4F, 0, -11.6F}, radians(96)},
                       {{-1.2F, 2.5F, 10.4F}, {0, 1.7F, 1}, {5.6F, 6.6F}}};
constexpr Place lockers{{{10.2F, 0, -3.4F}, radians(176)},
                        {{-0.5F, 1.45F, 7}, {0, 1.36F, 2.6F}, {3.2F, 3.2F}}};
constexpr Place workshop{{{11.4F, 0, 12.6F}, radians(178)}, {{1.6F, 1.8F, 8.6F}, {0, 2, 0.5F}, {4.8F, 5.6F}}};

}  // namespace

const Place& place_of(view::Corner corner) {
    switch (corner) {
        case view::Corner::home: return home;
        case view::Corner::ring: return ring;
        case view::Corner::trail_head: return trail_head;
        case view::Corner::rocket: return rocket;
        case view::Corner::clubhouse: return clubhouse;
        case view::Corner::cinema: return cinema;
        case view::Corner::lockers: return lockers;
        case view::Corner::workshop: return workshop;
        case view::Corner::court: break;
    }
    throw Error("the court is no part of the playground's plan");
}

Site Post::in_plan() const {
    const Site& frame = place_of(corner).site;
    return {frame.to_plan(site.position), frame.yaw + site.yaw};
}

}  // namespace recess::app::playground
