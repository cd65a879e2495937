#pragma once

#include <map>
#include <optional>
#include <vector>

#include "app/front/playground/plan.hpp"
#include "core/random.hpp"
#include "gfx/people/people.hpp"
#include "view/animation/mannequin.hpp"

namespace recess::app::playground {

/// The player and two friends, who wait at home, and the player again on the lockers' turntable.
class Cast {
public:
    explicit Cast(gfx::Quality quality);

    /// `look` is the player's. Everyone watches `eye`.
    void update(int look, const Vec3& eye, float delta_s);
    void turn_podium(float angle) { podium_turn_ += angle; }
    /// Turns the podium to the front, and has everyone say hello.
    void greet();
    void draw(const gfx::Camera& camera) const { people_.draw(figures_, camera); }

private:
    struct Actor {
        view::Mannequin mannequin;
        int body = 0;
        Site site;  ///< In the world.
        float until_emote_s = 0;
    };

    void dress(int look);
    void add_actor(int look, int team, const Site& site);

    gfx::People people_;
    std::map<std::pair<int, int>, int> bodies_;  ///< By look and team.
    std::vector<Actor> actors_;                  ///< The one on the podium is last.
    std::vector<gfx::Figure> figures_;
    std::optional<int> look_;
    float podium_turn_ = 0;
    Random random_;
};

}  // namespace recess::app::playground
