#pragma once

#include <array>
#include <deque>
#include <vector>

#include "games/duel/view/moment.hpp"
#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/draw/particles.hpp"

namespace recess::duel {

/// What makes a blow readable: a light on the limb as it winds up, a streak behind it, and a burst where it
/// lands.
class Effects {
public:
    explicit Effects(const gfx::Light& light) : particles_(light) {}

    void update(const Moment& moment);

    void draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view);
    void draw_blended(const gfx::Brushes& brushes, const gfx::Viewpoint& view);

private:
    struct Burst {
        Vec3 position{};
        float radius = 0;
        bool blocked = false;
        float age_s = 0;
    };

    struct Trace {
        Vec3 position{};
        float age_s = 0;
    };

    /// Of one fighter's striking limb.
    struct Streak {
        std::deque<Trace> traces;
        Vec3 color{};
        float width = 0;
        Vec3 tip{};
        float charge = 0;  ///< The radius of its light.
    };

    void react(const Moment& moment, const Event& event);
    void follow_limb(const Moment& moment, int seat);
    void add_star(const Burst& burst, const gfx::Viewpoint& view);
    void add_ripple(const Burst& burst, const gfx::Viewpoint& view);
    void add_streak(const Streak& streak);
    void add_dizziness(const gfx::Viewpoint& view);

    gfx::Particles particles_;
    std::vector<Burst> bursts_;
    std::array<Streak, 2> streaks_;
    std::vector<Vec3> dizzy_heads_;
    float time_s_ = 0;
    gfx::StreamedBatch<gfx::ColorVertex> stars_;
    gfx::StreamedBatch<gfx::WireVertex> ribbons_;
    gfx::StreamedBatch<gfx::SpriteVertex> glows_;
};

}  // namespace recess::duel
