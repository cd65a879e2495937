#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "ui/draw/atlas.hpp"
#include "ui/draw/draw_list.hpp"
#include "ui/geometry.hpp"
#include "ui/icon.hpp"
#include "ui/text_style.hpp"
#include "ui/theme.hpp"

namespace recess::ui {

class Typesetter;
struct ShapedLine;

/// One colour, or a gradient between two across a shape's bounds.
struct Paint {
    Colour from;
    Colour to;
    bool sideways = false;  ///< From left to right, as opposed to from top to bottom.

    constexpr Paint(const Colour& solid) : from(solid), to(solid) {}
    constexpr Paint(const Colour& first, const Colour& last, bool left_to_right = false)
        : from(first), to(last), sideways(left_to_right) {}
};

/// What a `Canvas::Layer` does to the things drawn in it.
struct Effect {
    float opacity = 1;
    Vec2 offset{};
    float scale = 1;  ///< About `pivot`. It stretches what is drawn, so it suits transitions.
    Vec2 pivot{};
};

/// A frame's 2D drawing, as triangles for a `Painter`; it needs no OpenGL itself. The window is 720 units
/// high at the usual scale, and as wide as its shape makes it. Shapes are anti-aliased, and text and icons
/// are rasterised for the pixels that they cover.
class Canvas {
public:
    /// Throws an Error that names the package if a font is missing.
    Canvas();
    ~Canvas();

    /// Units are made smaller where that is needed for this many to fit in the window.
    static constexpr Vec2 least_size{960, 576};

    /// Starts an empty frame. `scale` is the player's choice of how large everything is drawn. `bounds`
    /// leaves out `side_pixels` at the left and at the right, so whatever is laid out in it keeps clear of
    /// those.
    void begin(glm::ivec2 pixels, float scale = 1, int side_pixels = 0);

    Rect bounds() const { return {0, 0, size_.x, size_.y}; }
    Vec2 to_units(Vec2 pixel) const { return pixel / pixels_per_unit_; }
    /// The nearest corner of a pixel. Boxes and text keep to whole pixels, so parts that move as one should
    /// hang from a snapped point.
    Vec2 snap(Vec2 point) const { return to_units(glm::round(point * pixels_per_unit_)); }

    void box(const Rect& rect, float radius, const Paint& paint);
    /// The border of a box, `thickness` inward from its edge.
    void frame(const Rect& rect, float radius, float thickness, const Colour& colour);
    /// Soft ink around a box, fading out over `blur` units. It is darkest below, and clear inside.
    void shadow(const Rect& rect, float radius, float blur, float opacity);
    /// A box on its shadow.
    void card(const Rect& rect, float radius = theme::corner, const Paint& paint = theme::card);
    void disc(Vec2 centre, float radius, const Colour& colour);
    /// Convex, with its corners in order either way round.
    void polygon(std::span<const Vec2> corners, const Paint& paint);
    /// With round ends.
    void line(Vec2 from, Vec2 to, float thickness, const Colour& colour);
    /// A gentle curve through `points`. A closed one ends with its first point.
    void curve(std::span<const Vec2> points, bool closed, float thickness, const Colour& colour);
    /// Clockwise between two `clock_hand` angles, with round ends; a full turn makes a ring.
    void arc(Vec2 centre, float radius, float from, float to, float thickness, const Colour& colour);
    /// `size` is the side of its square. `outline` swells it by that many units, to draw behind itself.
    void icon(Icon icon, Vec2 centre, float size, const Colour& colour, float outline = 0);
    /// Covers a box with the middle of a picture, in the picture's own proportions.
    void picture(const Rect& rect, float radius, const Picture& picture);

    /// One line of UTF-8. `anchor.y` is half way up its capitals. Returns its width.
    float text(std::string_view line, Vec2 anchor, const TextStyle& style);
    float measure(std::string_view line, const TextStyle& style);
    /// What `text` would show of the line: all of it, or as much as fits before an ellipsis.
    std::string fit(std::string_view line, const TextStyle& style);
    /// Breaks `words` at spaces into lines of `style.max_width`, downward from `anchor`. Returns their
    /// height.
    float paragraph(std::string_view words, Vec2 anchor, const TextStyle& style);
    /// The same lines, as far above `anchor` as below it.
    void paragraph_around(std::string_view words, Vec2 anchor, const TextStyle& style);
    float paragraph_height(std::string_view words, const TextStyle& style);
    /// Display lettering: centred, outlined in ink, and standing on a slab of `edge`.
    void title(std::string_view line, Vec2 centre, float size, const Colour& edge,
               const Colour& face = theme::paper);

    /// Fades, moves and scales all that is drawn while it lives. Layers nest.
    class Layer {
    public:
        Layer(Canvas& canvas, const Effect& effect);
        ~Layer() { list_.placement = outer_; }
        Layer(const Layer&) = delete;
        Layer& operator=(const Layer&) = delete;

    private:
        DrawList& list_;
        Placement outer_;
    };

    /// Cuts all that is drawn while it lives to `rect`. Clips nest.
    class Clip {
    public:
        Clip(Canvas& canvas, const Rect& rect);
        ~Clip() { list_.set_clip(outer_); }
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;

    private:
        DrawList& list_;
        PixelBox outer_;
    };

    /// Names a place in this frame, for whoever reads the pointer and did not draw there. `name` must outlast
    /// the frame.
    void mark(std::string_view name, const Rect& rect) { marks_.push_back({name, rect}); }
    std::optional<Rect> marked(std::string_view name) const;

    const DrawList& draw_list() const { return list_; }
    const Atlas& atlas() const { return atlas_; }

private:
    Rect to_pixels(const Rect& rect) const;
    int whole_pixels(float units) const;
    const ShapedLine& shaped(std::string_view line, const TextStyle& style);
    void letters(std::string_view line, Vec2 anchor, const TextStyle& style, float swell);

    DrawList list_;
    Atlas atlas_;
    std::unique_ptr<Typesetter> typesetter_;
    float pixels_per_unit_ = 1;
    Vec2 size_{};
    std::vector<std::pair<std::string_view, Rect>> marks_;
};

}  // namespace recess::ui
