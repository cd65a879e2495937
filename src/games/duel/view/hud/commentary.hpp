#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "games/duel/view/moment.hpp"
#include "view/hud/banner.hpp"

namespace recess::duel {

/// "Heavy hook", for `heavy_hook`.
std::string title_of(const Move& move);

/// Nothing for an event that needs no announcing.
std::optional<view::Banner> banner_for(const Moment& moment, const Event& event);

/// Calls the rounds, names each combo on its maker's side, and puts a figure on each blow.
class Commentary {
public:
    void update(const Moment& moment, float delta_s);
    void draw(ui::Canvas& canvas, const Moment& moment) const;

private:
    struct Call {
        std::string headline;
        std::string detail;
        float age_s = 0;
    };

    struct Tally {
        Hit hit;
        float age_s = 0;
    };

    void recall_verdict(const Moment& moment);
    void note(const Moment& moment, const Hit& hit);
    void draw_call(ui::Canvas& canvas, int seat) const;

    view::Banners banners_;
    std::array<Call, 2> calls_;
    std::vector<Tally> tallies_;
};

}  // namespace recess::duel
