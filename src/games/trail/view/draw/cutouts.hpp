#pragma once

#include <vector>

#include "games/trail/view/draw/draft.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/gl/mesh.hpp"
#include "gfx/gl/texture.hpp"
#include "gfx/quality.hpp"

namespace recess::trail {

/// Trees and clouds are pictures that turn to the camera, so a level may have any number wherever it likes.
class Cutouts {
public:
    explicit Cutouts(gfx::Quality quality);

    /// In the blended pass. It sorts them, the farthest first.
    void draw(std::vector<Standee>& standees, const glm::mat4& to_clip, const Vec3& eye,
              float pixel_angle) const;

private:
    struct Picture {
        /// Each half the one before. Choosing one for a whole cutout costs far less than mipmaps do for each
        /// pixel.
        std::vector<gfx::Texture> sizes;
        gfx::Mesh mesh;  ///< One unit tall, with its foot at the origin.
    };

    void add(gfx::Image image, Vec2 low, Vec2 high);

    std::vector<Picture> pictures_;  ///< By Cutout.
    gfx::Program program_{"trail/cutout.glsl"};
};

}  // namespace recess::trail
