#include "app/front/playground/cast.hpp"

#include <algorithm>
#include <array>

#include "gfx/people/stock.hpp"

namespace recess::app::playground {
namespace {

using view::Emote;

constexpr float emote_s = 2.8F;
constexpr std::array greetings{Emote::hands_on_hips, Emote::flex, Emote::wave, Emote::wave};
constexpr std::array pastimes{Emote::wave,  Emote::clap,      Emote::number_one,   Emote::flex,
                              Emote::disco, Emote::fist_pump, Emote::hands_on_hips};

Site in_world(view::Corner corner, const Site& local) {
    const Site& site = place_of(corner).site;
    return {origin + site.to_plan(local.position), site.yaw + local.yaw};
}

}  // namespace

// They are seen from near, and have the picture to themselves, so even the low preset can afford detail.
Cast::Cast(gfx::Quality quality) : people_({}, std::max(quality, gfx::Quality::medium)) {}

void Cast::update(int look, const Vec3& eye, float delta_s) {
    if (look_ != look) dress(look);
    figures_.clear();
    for (Actor& actor : actors_) {
        const bool on_podium = &actor == &actors_.back();
        actor.until_emote_s -= delta_s;
        if (actor.until_emote_s <= 0) {
            actor.mannequin.perform(pastimes[random_.below(pastimes.size())], emote_s);
            actor.until_emote_s = emote_s + random_.between(2, 7);
        }
        actor.mannequin.update({.position = actor.site.position,
                                .yaw = wrap_angle(actor.site.yaw + (on_podium ? podium_turn_ : 0))},
                               eye, delta_s);
        figures_.push_back(actor.mannequin.figure());
        figures_.back().body = actor.body;
    }
}

void Cast::greet() {
    podium_turn_ = 0;
    for (std::size_t i = 0; i < actors_.size(); ++i) {
        actors_[i].mannequin.perform(greetings.at(i), emote_s);
        actors_[i].until_emote_s = emote_s + random_.between(1, 5);
    }
}

void Cast::dress(int look) {
    // Two of the bots in the match next door, in the same kits, so that their bodies are built once.
    const int left = look == 3 ? 5 : 3;
    const int right = look == 1 ? 2 : 1;
    look_ = look;
    actors_.clear();
    add_actor(look, 0, in_world(view::Corner::home, friend_sites[0]));
    add_actor(left, 1, in_world(view::Corner::home, friend_sites[1]));
    add_actor(right, 0, in_world(view::Corner::home, friend_sites[2]));
    add_actor(look, 0, in_world(view::Corner::lockers, {podium_top}));
    greet();
}

void Cast::add_actor(int look, int team, const Site& site) {
    const auto [body, is_new] = bodies_.try_emplace({look, team});
    if (is_new) body->second = people_.add(gfx::stock_outfit(look, team));
    actors_.push_back({view::Mannequin(gfx::stock_proportions(look), random_.next()), body->second, site});
}

}  // namespace recess::app::playground
