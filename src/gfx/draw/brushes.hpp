#pragma once

#include "gfx/camera.hpp"
#include "gfx/frustum.hpp"
#include "gfx/gl/program.hpp"

namespace recess::gfx {

/// A program for each kind of vertex that scenery is made of.
class Brushes {
public:
    void use_colored(const glm::mat4& to_clip, float time_s = 0) const {
        colored_.use();
        colored_.set("to_clip", to_clip);
        colored_.set("time_s", time_s);
    }

    void use_textured(const glm::mat4& to_clip) const {
        textured_.use();
        textured_.set("to_clip", to_clip);
    }

    void use_tinted(const glm::mat4& to_clip) const {
        tinted_.use();
        tinted_.set("to_clip", to_clip);
    }

    // These two see through the stage's camera, and want the blended pass.
    void use_wire(const glm::mat4& place = glm::mat4(1)) const {
        wire_.use();
        wire_.set("place", place);
    }

    void use_sprite() const { sprite_.use(); }

private:
    Program colored_{"scenery/colored.glsl"};
    Program textured_{"scenery/textured.glsl"};
    Program tinted_{"scenery/tinted.glsl"};
    Program wire_{"scenery/wire.glsl"};
    Program sprite_{"scenery/sprite.glsl"};
};

/// A camera, with what follows from it worked out once.
struct Viewpoint {
    explicit Viewpoint(const Camera& camera)
        : eye(camera.position),
          to_clip(camera.view_projection()),
          frustum(to_clip),
          pixel_angle(camera.pixel_angle()),
          right(right_of(heading(camera.yaw))),
          upward(cross(right, camera.forward())) {}

    Vec3 eye;
    glm::mat4 to_clip;
    Frustum frustum;
    float pixel_angle;
    Vec3 right;
    Vec3 upward;
};

}  // namespace recess::gfx
