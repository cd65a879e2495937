#include "games/hoops/view/arena/flourishes.hpp"

#include "games/hoops/view/clubs/colours.hpp"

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

    void operator()(const Sprung& sprung) const { particles.raise_dust(flat(sprung.position), {}, 2.6F, 6); }

    void operator()(const Salvo& salvo) const {
        const Vec3 way = direction_of(salvo.target - salvo.position);
        particles.strike_sparks(salvo.position + up * 2.0F + way * 0.7F, 7, 22);
        particles.raise_dust(salvo.position, {}, 3, 8);
    }

    void operator()(const Burst& burst) const {
        constexpr std::array<std::uint32_t, 3> colors{0xE5484D, 0xFFC933, 0xFFF8EC};
        particles.raise_dust(burst.position, {}, 6, 14);
        particles.strike_sparks(burst.position + up * 0.3F, 10, 30);
        particles.throw_confetti(burst.position + up * 0.2F, up * 7.0F, colors, 45);
    }

    /// Baskets and stops have flourishes of their own, so this is for targets.
    void operator()(const Scored& scored) const {
        if (moment.setup.challenge != Challenge::passing) return;
        constexpr std::array<std::uint32_t, 3> colors{0xFFC933, 0xFFF8EC, 0xFF7A1A};
        particles.strike_sparks(scored.position, 6, 14);
        if (scored.feat != Feat::hit)
            particles.throw_confetti(scored.position, up * 4.0F, colors, 8 * scored.points);
    }

    /// From both top corners of the board, in the scorers' colours.
    void operator()(const Basket& basket) const {
        const Hoop hoop = hoop_now(moment.setup.court, moment.state, end_at(basket.hoop));
        const std::uint32_t team_color = kit_of(moment.setup, basket.team).top;
        const std::array<std::uint32_t, 4> colors{team_color, 0xFFF8EC, team_color, 0xFFC933};
        for (const float side : {-1.0F, 1.0F}) {
            const Vec3 outward = right_of(hoop.out) * side;
            particles.throw_confetti(hoop.board + outward * hoop.board_half.x + up * hoop.board_half.y,
                                     outward * 2.0F + up * 5.5F + hoop.out * 3.5F, colors,
                                     moment.setup.challenge == Challenge::none ? 35 * basket.points : 14);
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
