#include "games/hoops/view/arena/onlookers.hpp"

#include <array>

#include "gfx/scenery/furniture.hpp"

namespace recess::hoops {
namespace {

using view::Reaction;

/// How far to the side, and on which row. Those behind sit in the gaps of those in front.
constexpr std::array<Vec2, 6> bleacher_seats{
    {{-1.7F, 0}, {-0.1F, 0}, {0.75F, 0}, {-0.95F, 1}, {1.55F, 1}, {0.3F, 2}}};

struct Stirrer {
    view::Audience& audience;
    const Setup& setup;

    void split(int team, Reaction theirs, Reaction others, float duration_s) const {
        const int stand = team % 2;  // A third team shares the first's supporters.
        audience.stir(stand, theirs, duration_s);
        audience.stir(1 - stand, others, 0.7F * duration_s);
    }

    void applaud(int player) const { split(team_of(setup, player), Reaction::clap, Reaction::groan, 1.6F); }

    void operator()(const Shot& shot) const {
        split(team_of(setup, shot.player), Reaction::hope, Reaction::hope, 1.8F);
    }
    void operator()(const Basket& basket) const {
        split(basket.team, Reaction::cheer, Reaction::groan, 2.8F);
    }
    void operator()(const Block& block) const { applaud(block.player); }
    void operator()(const Knockdown& knockdown) const { applaud(knockdown.player); }
    void operator()(const Scored& /*scored*/) const { split(0, Reaction::cheer, Reaction::clap, 1.4F); }
    void operator()(const Toss& /*toss*/) const { split(0, Reaction::clap, Reaction::clap, 1.6F); }

    void operator()(const Catch& caught) const {
        if (caught.gain == Gain::steal) applaud(caught.player);
    }

    void operator()(const MatchOver& over) const {
        if (over.winner == nobody) return split(0, Reaction::clap, Reaction::clap, 8);
        split(over.winner, Reaction::cheer, Reaction::clap, 12);
    }

    template <class Other>
    void operator()(const Other& /*unremarked*/) const {}
};

}  // namespace

std::vector<view::Onlooker> place_onlookers(const CourtPlan& plan) {
    std::vector<view::Onlooker> onlookers;
    const auto add = [&](const Site& site, const Vec3& offset, bool seated) {
        const Vec3 ahead = heading(site.yaw);
        const Vec3 position = site.position - right_of(ahead) * offset.x + up * offset.y + ahead * offset.z;
        // A scorer is looking at the basket, so that is where their supporters are.
        onlookers.push_back({position, site.yaw, seated, position.z > 0 ? 0 : 1});
    };
    for (const Site& site : plan.bleachers) {
        for (const Vec2& seat : bleacher_seats)
            add(site, gfx::x_axis * seat.x + gfx::bleacher_step * seat.y, true);
    }
    for (const Site& site : plan.benches) {
        add(site, gfx::x_axis * 0.42F, true);
        const bool outside = std::abs(site.position.x) > plan.sides[0].half_length;
        if (outside) add(site, gfx::x_axis * -0.42F, true);
    }
    for (const Site& site : plan.standing_room) add(site, {}, false);
    return onlookers;
}

void stir_onlookers(view::Audience& audience, const Moment& moment, const Vec3& ball) {
    if (moment.cut) audience.calm();
    for (const Event& event : moment.events) std::visit(Stirrer{audience, moment.setup}, event);
    audience.update(std::abs(moment.delta_s), ball);
}

}  // namespace recess::hoops
