#include "games/hoops/view/animation/acts.hpp"

namespace recess::hoops {

Staging staging_of(Act act) {
    using view::Carriage;
    constexpr Carriage ready{.footwork = {.half_width = 0.22F, .stagger = -0.05F}, .crouch = 0.07F};
    constexpr Carriage upright{.footwork = {.half_width = 0.21F}, .tuck = 0.7F};
    constexpr Carriage low{
        .footwork = {.half_width = 0.33F, .squareness = 1}, .crouch = 0.17F, .lean = 0.75F};
    constexpr Carriage driving{.footwork = {.half_width = 0.28F, .stagger = -0.09F}, .crouch = 0.13F};
    constexpr Carriage leaping{.footwork = ready.footwork, .crouch = 0.04F, .tuck = 0.4F, .split = 0.85F};
    constexpr Carriage soaring{.footwork = ready.footwork, .tuck = 0.45F, .split = 1, .kick = -0.35F};
    constexpr Carriage swinging{.footwork = low.footwork, .crouch = 0.12F, .tuck = 0.3F, .kick = 0.9F};
    constexpr Carriage tucked{.footwork = ready.footwork, .tuck = 0.85F, .split = 0.6F};
    constexpr Carriage stretched{.footwork = ready.footwork, .tuck = 0.45F, .split = 0.35F, .kick = -0.25F};
    constexpr view::Footwork shooter{.half_width = 0.21F, .stagger = 0.06F, .squareness = 1};
    constexpr Carriage set{.footwork = shooter, .crouch = 0.08F, .lean = 0.6F};
    constexpr Carriage loaded{
        .footwork = shooter, .crouch = 0.14F, .tuck = 0.6F, .kick = -0.3F, .lean = 0.25F};
    constexpr Carriage released{
        .footwork = shooter, .crouch = 0.02F, .tuck = 0.1F, .split = -0.3F, .kick = 0.3F, .lean = 0.5F};
    constexpr Carriage lunging{.footwork = {.half_width = 0.2F, .stagger = -0.22F, .squareness = 1},
                               .crouch = 0.11F,
                               .split = 0.6F,
                               .lean = 0.5F};

    switch (act) {
        case Act::free: break;
        case Act::hope: return {without_ball::hope, first_person::run, 0.35F, ready};
        case Act::dread: return {without_ball::dread, first_person::run, 0.35F, ready};
        case Act::leap: return {without_ball::leap, first_person::leap, 0.18F, tucked};
        case Act::guard: return {without_ball::guard, first_person::guard, 0.3F, low};
        case Act::coil: return {without_ball::coil, nullptr, 0.2F, ready};
        case Act::dash: return {without_ball::dash, first_person::dash, 0.13F, driving};
        case Act::block: return {without_ball::block, first_person::block, 0.17F, stretched};
        case Act::swat: return {without_ball::swat, first_person::swat, 0.1F, stretched};
        case Act::reach: return {without_ball::reach, first_person::reach, 0.22F, leaping};
        case Act::call: return {without_ball::call, first_person::call, 0.26F, ready};
        case Act::gather: return {with_ball::gather, first_person::gather, 0.1F, driving};
        case Act::dribble: return {with_ball::dribble, first_person::dribble, 0.16F, driving};
        case Act::hold: return {with_ball::hold, first_person::hold, 0.2F, leaping};
        case Act::aim: return {with_ball::aim, first_person::aim, 0.22F, set};
        case Act::charge: return {with_ball::charge, first_person::aim, 0.26F, loaded};
        case Act::shoot: return {with_ball::shoot, first_person::shoot, 0.12F, released};
        case Act::wind_up: return {with_ball::wind_up, first_person::wind_up, 0.18F, lunging};
        case Act::pass: return {with_ball::pass, first_person::pass, 0.1F, lunging};
        case Act::dunk: return {with_ball::dunk, first_person::dunk, 0.18F, soaring};
        case Act::slam: return {with_ball::slam, first_person::slam, 0.1F, swinging};
        case Act::down: return {without_ball::down, first_person::down, 0.14F, ready};
        case Act::triumph: return {without_ball::triumph, first_person::triumph, 0.32F, upright};
        case Act::applaud: return {without_ball::applaud, first_person::applaud, 0.32F, upright};
        case Act::sulk: return {without_ball::sulk, nullptr, 0.55F, {}};
    }
    return {without_ball::free, first_person::run, 0.34F, ready};
}

}  // namespace recess::hoops
