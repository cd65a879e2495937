#include "app/front/playground/cast.hpp"

#include <algorithm>
#include <array>

#include "gfx/people/stock.hpp"
#include "view/animation/signature.hpp"

namespace recess::app::playground {
namespace {

using view::Emote;

constexpr std::array pastimes{Emote::wave,  Emote::clap,      Emote::number_one, Emote::flex,
                              Emote::disco, Emote::fist_pump, Emote::aeroplane};

constexpr float podium_ball_radius_m = 0.16F;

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
    return {looks::same_face(usual, players_look) ? 0 : usual, usual % 2};
}

}  // namespace

// They are seen from near, and have the picture to themselves, so even the low preset can afford detail.
Cast::Cast(gfx::Quality quality, std::launch tailoring)
    : quality_(std::max(quality, gfx::Quality::medium)),
      tailoring_(tailoring),
      ball_(podium_ball_radius_m, quality),
      people_({}, quality_) {}

void Cast::update(int look, const Vec3& eye, float delta_s) {
    if (!look_) dress(look);
    if (look_ != look && !tailored_.valid()) {
        tailored_ = std::async(tailoring_, [look, quality = quality_] {
            gfx::prepare_body(gfx::stock_outfit(look, 0), quality);
            return look;
        });
    }
    if (tailored_.valid() && tailored_.wait_for(std::chrono::seconds(0)) != std::future_status::timeout)
        dress(tailored_.get());
    figures_.clear();
    for (Actor& actor : actors_) figures_.push_back(act(actor, eye, delta_s));
}

void Cast::draw(const gfx::Camera& camera) const {
    people_.draw(figures_, camera);
    const Site podium = std::ranges::find(posts, view::Corner::lockers, &Post::corner)->in_plan();
    const Vec3 by_the_feet = heading(podium.yaw + podium_turn_ + 1) * 0.58F + up * podium_ball_radius_m;
    ball_.draw(origin + podium.position + by_the_feet, glm::angleAxis(podium_turn_ + 0.6F, up), {},
               gfx::ball_colors(look_.value_or(0)));
}

void Cast::greet(view::Corner corner) {
    if (corner == view::Corner::lockers) podium_turn_ = 0;
    for (Actor& actor : actors_) {
        if (actor.post->corner == corner) perform(actor, actor.post->greeting);
    }
}

void Cast::dress(int look) {
    constexpr std::size_t most_bodies = 32;
    if (bodies_.size() > most_bodies) {
        people_ = gfx::People({}, quality_);
        bodies_.clear();
    }
    const Emote move = view::signature_move(look);
    const bool new_move = view::signature_move(look_.value_or(look)) != move;
    look_ = look;
    actors_.clear();
    for (const Post& post : posts) {
        const Costume costume = costume_of(post.person, look);
        const auto [body, is_new] = bodies_.try_emplace({costume.look, costume.team});
        if (is_new) body->second = people_.add(gfx::stock_outfit(costume.look, costume.team));
        actors_.push_back(
            {&post, view::Mannequin(gfx::stock_proportions(costume.look), random_.next()), body->second});
        perform(actors_.back(), new_move && post.person == the_player ? move : post.greeting);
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
