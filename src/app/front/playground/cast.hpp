#pragma once

#include <future>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "app/front/playground/plan.hpp"
#include "core/random.hpp"
#include "games/hoops/view/ball_model.hpp"
#include "gfx/people/people.hpp"
#include "view/animation/mannequin.hpp"

namespace recess::app::playground {

/// The player and friends, who stand at the plan's posts and pass the time.
class Cast {
public:
    /// With `std::launch::async`, the player changes clothes once the new body is built, and no frame waits.
    Cast(gfx::Quality quality, std::launch tailoring);

    /// `look` is the player's. Everyone watches `eye`.
    void update(int look, const Vec3& eye, float delta_s);
    void turn_podium(float angle) { podium_turn_ += angle; }
    /// Has everyone at a corner say hello, and turns the podium to the front.
    void greet(view::Corner corner);
    void draw(const gfx::Camera& camera) const;

private:
    struct Actor {
        const Post* post;
        view::Mannequin mannequin;
        int body = 0;
        float until_emote_s = 0;
    };

    void dress(int look);
    void perform(Actor& actor, view::Emote emote);
    gfx::Figure act(Actor& actor, const Vec3& eye, float delta_s);

    gfx::Quality quality_;
    std::launch tailoring_;
    std::future<int> tailored_;  ///< The look whose body is being built.
    hoops::BallModel ball_;
    gfx::People people_;
    std::map<std::pair<int, int>, int> bodies_;  ///< By look and team.
    std::vector<Actor> actors_;
    std::vector<gfx::Figure> figures_;
    std::optional<int> look_;
    float podium_turn_ = 0;
    Random random_;
};

}  // namespace recess::app::playground
