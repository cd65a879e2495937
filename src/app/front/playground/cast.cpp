#include "app/front/playground/cast.hpp"

#include <algorithm>
#include <array>

#include "gfx/people/stock.hpp"

namespace recess::app::playground {
namespace {

using view::Emote;

constexpr std::array pastimes{Emote::wave,  Emote::clap,      Emote::number_one, Emote::flex,
                              Emote::disco, Emote::fist_pump, Emote::aeroplane};

struct Costume {
    int look = 0;
    int team = 0;
};

/// Friends are dressed as the bots in the match next door, so that their bodies are built once. None is
/// the player's twin.
Costume costume_of(int person, int players_look) {
    constexpr std::array friends_looks{3, 2, 1, 4, 5};
    if (person == the_player) return {players_look, 0};
    const int usual = friends_looks.at(person - 1);
    return {usual == players_look % gfx::stock_look_count ? 0 : usual, usual % 2};
}

}  // namespace

// They are seen from near, and have the picture to themselves, so even the low preset can afford detail.
Cast::Cast(gfx::Quality quality) : people_({}, std::max(quality, gfx::Quality::medium)) {}

void Cast::update(int look, const Vec3& eye, float delta_s) {
    if (look_ != look) dress(look);
    figures_.clear();
    for (Actor& actor : actors_) figures_.push_back(act(actor, eye, delta_s));
}

void Cast::greet(view::Corner corner) {
    if (corner == view::Corner::lockers) podium_turn_ = 0;
    for (Actor& actor : actors_) {
        if (actor.post->corner == corner) perform(actor, actor.post->greeting);
    }
}

void Cast::dress(int look) {
    look_ = look;
    podium_turn_ = 0;
    actors_.clear();
    for (const Post& post : posts) {
        const Costume costume = costume_of(post.person, look);
        const auto [body, is_new] = bodies_.try_emplace({costume.look, costume.team});
        if (is_new) body->second = people_.add(gfx::stock_outfit(costume.look, costume.team));
        actors_.push_back(
            {&post, view::Mannequin(gfx::stock_proportions(costume.look), random_.next()), body->second});
        perform(actors_.back(), post.greeting);
    }
}

void Cast::perform(Actor& actor, Emote emote) {
    constexpr float emote_s = 2.8F;
    actor.mannequin.perform(emote, emote_s);
    actor.until_emote_s = emote_s + random_.between(2, 7);
}

gfx::Figure Cast::act(Actor& actor, const Vec3& eye, float delta_s) {
    actor.until_emote_s -= delta_s;
    if (actor.until_emote_s <= 0) perform(actor, pastimes[random_.below(pastimes.size())]);

    // A mannequin's floor is at height 0, so it is posed there and then lifted.
    const Site site = actor.post->in_plan();
    const Vec3 lift = up * (origin.y + site.position.y);
    const float turn = actor.post->corner == view::Corner::lockers ? podium_turn_ : 0;
    actor.mannequin.update({.position = flat(origin + site.position), .yaw = wrap_angle(site.yaw + turn)},
                           eye - lift, delta_s);
    gfx::Figure figure = actor.mannequin.figure();
    figure.body = actor.body;
    for (skeleton::Placement& bone : figure.pose) bone.position += lift;
    return figure;
}

}  // namespace recess::app::playground
