#pragma once

#include <epoxy/gl.h>

#include <cstdint>

namespace recess::gfx {

enum class Pass : std::uint8_t {
    opaque,     ///< Tests and writes depth, and drops faces whose corners run clockwise.
    two_sided,  ///< Opaque, with both faces.
    backdrop,   ///< Two-sided, and writes no depth.
    blended,    ///< A backdrop laid over what is there, its colours already multiplied by their alpha.
    overlay,    ///< Blended, over everything.
    filter      ///< Replaces everything.
};

/// Sets all the depth, culling and blending state, so that nothing depends on what was drawn before.
inline void set_pass(Pass pass) {
    const auto turn = [](GLenum feature, bool on) { on ? glEnable(feature) : glDisable(feature); };
    turn(GL_CULL_FACE, pass == Pass::opaque);
    turn(GL_DEPTH_TEST, pass < Pass::overlay);
    turn(GL_BLEND, pass == Pass::blended || pass == Pass::overlay);
    glDepthMask(pass <= Pass::two_sided ? GL_TRUE : GL_FALSE);
    glDepthFunc(GL_LESS);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

}  // namespace recess::gfx
