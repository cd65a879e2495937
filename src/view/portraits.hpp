#pragma once

#include <memory>

#include "ui/canvas.hpp"

namespace recess::view {

/// Pictures of the stock characters, for a canvas. The first of a character builds its body, or reads it from
/// the cache. To show a whole figure, draw a Mannequin with gfx::People.
class Portraits {
public:
    /// Needs a current OpenGL context.
    Portraits();
    ~Portraits();

    /// Head and shoulders on a clear ground, cut to a box with corners of `radius`. It is rendered once for
    /// each size.
    void draw_face(ui::Canvas& canvas, const ui::Rect& rect, int look, int team, float radius = 0);

private:
    struct Booth;
    std::unique_ptr<Booth> booth_;
};

}  // namespace recess::view
