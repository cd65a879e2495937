#pragma once

#include <optional>

#include "games/hoops/view/arena/cloth_net.hpp"
#include "games/hoops/view/moment.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::hoops {

/// The parts of one basket that move: its sprung ring and its net, and all the rest of it if it slides.
class Goal {
public:
    /// The one that `team` attacks. The scenery of a `draft` has no baskets, so there too it is all here.
    Goal(const Setup& setup, int team, const gfx::VertexLight& lighting, gfx::Detail detail, bool draft);

    void update(const Moment& moment, const Vec3& ball);

    void draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const;
    void draw_blended(const gfx::Brushes& brushes, const gfx::Viewpoint& view);

private:
    void react(const Event& event, const Moment& moment);
    void swing_ring(float delta_s);
    bool may_show(const gfx::Viewpoint& view) const;
    glm::mat4 ring_pose() const;

    int team_;
    Hoop hoop_;  ///< At rest. The net too hangs there, and all is moved by `slide_` as it is drawn.
    Vec3 slide_{};
    Vec3 hinge_;
    gfx::VertexLight lighting_;
    gfx::Prop ring_;
    std::optional<gfx::Prop> backstop_;
    ClothNet net_;
    Vec3 last_ball_{};
    float dip_ = 0;  ///< The ring's angle below level.
    float dip_rate_ = 0;
    gfx::Wire strand_;
    gfx::StreamedBatch<gfx::WireVertex> strands_;
};

}  // namespace recess::hoops
