#pragma once

#include <vector>

#include "games/hoops/view/moment.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::hoops {

/// A challenge's racks, targets and rails, and its marks on the floor.
class Apparatus {
public:
    explicit Apparatus(const gfx::VertexLight& lighting);

    void update(const Moment& moment);
    void draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const;
    void draw_blended(const gfx::Brushes& brushes);

private:
    struct Piece {
        const gfx::Prop* prop = nullptr;
        glm::mat4 pose{1};
    };

    void pose_racks(const Moment& moment);
    void pose_target(const Moment& moment, std::size_t index);
    void mark_floor(const Vec3& centre, float radius, const Vec3& color);

    gfx::Prop rack_, rails_, trolley_, mast_, yoke_, target_, golden_target_;
    std::vector<Piece> pieces_;
    gfx::StreamedBatch<gfx::SpriteVertex> glows_;
    gfx::StreamedBatch<gfx::WireVertex> rings_;
};

/// A ball besides the one in play.
struct OtherBall {
    Vec3 position{};
    float turned = 0;  ///< Radians of backspin, for show.
    bool money = false;
};

/// Those on the racks, and the spares.
std::vector<OtherBall> other_balls(const Setup& setup, const State& state);

}  // namespace recess::hoops
