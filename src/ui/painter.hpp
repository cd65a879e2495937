#pragma once

#include <memory>

#include "ui/canvas.hpp"

namespace recess::ui {

/// Draws one canvas with OpenGL, frame after frame. It needs a current context for as long as it lives.
class Painter {
public:
    Painter();
    ~Painter();

    /// Blends the canvas over the bound framebuffer. It sets the viewport and `gfx::Pass::overlay`.
    void draw(const Canvas& canvas);

private:
    struct Objects;
    std::unique_ptr<Objects> objects_;
};

}  // namespace recess::ui
