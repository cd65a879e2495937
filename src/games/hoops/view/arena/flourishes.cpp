#include "games/hoops/view/arena/flourishes.hpp"

#include "gfx/people/stock.hpp"

namespace recess::hoops {
namespace {

struct Flourisher {
    gfx::Particles& particles;
    const Moment& moment;

    void operator()(const Dash& dash) const {
        const Player& player = moment.state.players[dash.player];
        particles.raise_dust(player.position, flat(player.velocity) * -0.15F, 1.4F, 5);
    }

    void operator()(const Land& land) const {
        const float force = ramp(2, 8, land.speed);
        particles.raise_dust(moment.state.players[land.player].position, {}, mix(1.4F, 3.0F, force),
                             static_cast<int>(8 * force));
    }

    void operator()(const Knockdown& knockdown) const {
        const Player& victim = moment.state.players[knockdown.victim];
        particles.raise_dust(victim.position, flat(victim.velocity) * 0.5F, 3.4F, 12);
        particles.strike_sparks(victim.position + up * 1.2F, 6, 14);
    }

    void operator()(const Block& /*block*/) const {
        particles.strike_sparks(moment.state.ball.position, 6, 16);
    }
    void operator()(const Dunk& /*dunk*/) const {
        particles.strike_sparks(moment.state.ball.position, 8, 36);
    }

    void operator()(const Bounce& bounce) const {
        if (bounce.surface != Surface::ring) return;
        particles.strike_sparks(bounce.position, 3.5F, static_cast<int>(9 * ramp(2, 7, bounce.speed)));
    }

    /// From both top corners of the board, in the scorers' colours.
    void operator()(const Basket& basket) const {
        const Hoop hoop = hoop_of(moment.setup.court, basket.hoop.z > 0 ? 0 : 1);
        const std::uint32_t team_color = gfx::stock_kit(basket.team).top;
        const std::array<std::uint32_t, 4> colors{team_color, 0xFFF8EC, team_color, 0xFFC933};
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 outward = right_of(hoop.out) * side;
            particles.throw_confetti(hoop.board + outward * hoop.board_half.x + up * hoop.board_half.y,
                                     outward * 2.0F + up * 5.5F + hoop.out * 3.5F, colors,
                                     35 * basket.points);
        }
    }

    template <class Other>
    void operator()(const Other& /*unmarked*/) const {}
};

/// A puff at steady times along each dash, whatever the frame rate.
void trail_dashes(gfx::Particles& particles, const Moment& moment) {
    constexpr float puffs_per_s = 40;
    const int puffs = static_cast<int>(moment.time_s * puffs_per_s) -
                      static_cast<int>((moment.time_s - moment.delta_s) * puffs_per_s);
    for (const Player& player : moment.state.players) {
        if (player.dash_ticks > 0 && player.grounded) particles.raise_dust(player.position, {}, 0.6F, puffs);
    }
}

}  // namespace

void add_flourishes(gfx::Particles& particles, const Moment& moment) {
    if (moment.cut) particles.clear();
    particles.step(std::abs(moment.delta_s));
    for (const Event& event : moment.events) std::visit(Flourisher{particles, moment}, event);
    trail_dashes(particles, moment);
}

}  // namespace recess::hoops
