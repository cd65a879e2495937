#pragma once

#include <vector>

#include "games/hoops/view/animation/performers.hpp"
#include "gfx/draw/batch.hpp"
#include "gfx/draw/guest.hpp"
#include "gfx/people/people.hpp"

namespace recess::hoops {

/// The challenger of another run, and the balls that they have thrown, as glass. It fades where it would
/// stand in the viewer's way.
class Ghost final : public gfx::Guest {
public:
    Ghost(const Setup& setup, const Roster& roster) : performers_(setup, roster) {}

    /// `moment.ghost` must not be null.
    void update(const Moment& moment, const gfx::People& people);

    gfx::Camera steer(const gfx::Camera& hosts) override { return hosts; }
    void draw_opaque(const gfx::Brushes& /*brushes*/, const gfx::Camera& /*camera*/) override {}
    void draw_blended(const gfx::Brushes& brushes, const gfx::Camera& camera) override;

private:
    void shape_body(const gfx::People& people, const Vec3& eye);
    void add_ball(const Moment& moment, const Vec3& position);

    Performers performers_;
    gfx::Shadows hull_;
    std::vector<Vec3> normals_;
    gfx::StreamedBatch<gfx::ColorVertex> body_;
    gfx::StreamedBatch<gfx::SpriteVertex> balls_;
    float opacity_ = 0;
};

}  // namespace recess::hoops
