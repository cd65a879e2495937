#pragma once

#include <optional>

#include "gfx/gl/program.hpp"
#include "gfx/gl/target.hpp"
#include "gfx/stage/preset.hpp"

namespace recess::gfx {

/// What the world is drawn on, and the passes that take it from there to the screen. A pass over every pixel
/// is dear on a processor, so where there is nothing to do the film is the screen itself.
class Film {
public:
    /// `glow` is from 0 to 1, and counts only if the preset has any.
    Film(const Preset& preset, float glow);

    /// Binds a target of `drawn` pixels, for a picture that will fill `shown` pixels of the framebuffer that
    /// is bound now.
    void load(glm::ivec2 drawn, glm::ivec2 shown);

    /// Leaves the picture in that framebuffer, bound and with the viewport over all of it.
    void develop() const;

private:
    /// The bright parts of a picture, a quarter as wide and blurred.
    struct Glow {
        explicit Glow(glm::ivec2 picture);

        Target spread;
        Target scratch;
    };

    bool direct() const {
        return !preset_.smooth_edges && preset_.samples == 1 && !preset_.glow && drawn_ == shown_;
    }
    void spread_glow() const;
    void cover_target() const;

    Preset preset_;
    glm::ivec2 drawn_{};
    glm::ivec2 shown_{};
    GLuint destination_ = 0;
    std::optional<Target> multisampled_;
    std::optional<Target> picture_;
    std::optional<Glow> glow_;
    std::optional<Program> blur_;
    Program print_;
    Handle<VertexArrayKind> no_vertices_ = Handle<VertexArrayKind>::create();
};

}  // namespace recess::gfx
