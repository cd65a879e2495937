#pragma once

#include <vector>

#include "games/hoops/view/moment.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::hoops {

/// A court's trampolines, trapdoors, cannons and rails, and the marks that warn of them.
class Machines {
public:
    Machines(const Setup& setup, const gfx::VertexLight& lighting);

    void update(const Moment& moment);

    /// It must come before the floor, which it keeps out of the pits.
    void draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const;
    void draw_blended(const gfx::Brushes& brushes);

private:
    struct Piece {
        const gfx::Prop* prop = nullptr;
        glm::mat4 pose{1};
    };

    void pose_trampoline(const Moment& moment, std::size_t index);
    void pose_trapdoor(const Moment& moment, std::size_t index);
    void pose_cannon(const Moment& moment, std::size_t index);
    void mark_shell(const Vec3& target, float radius, float flown);

    gfx::Prop fixtures_, pit_mouths_, mat_, leaf_, mount_, barrel_, shell_;
    std::vector<float> sprung_s_;  ///< By trampoline: how long ago it last threw something.
    std::vector<float> gaps_;      ///< By trapdoor: from 0 when shut to 1.
    std::vector<float> yaws_;      ///< By cannon.
    std::vector<Piece> pieces_;    ///< What moves, as it is this frame.
    gfx::StreamedBatch<gfx::SpriteVertex> glows_;
    gfx::StreamedBatch<gfx::WireVertex> rings_;
    bool any_ = false;
};

}  // namespace recess::hoops
