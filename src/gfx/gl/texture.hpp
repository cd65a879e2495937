#pragma once

#include <cstdint>

#include "gfx/gl/handle.hpp"
#include "gfx/image/image.hpp"

namespace recess::gfx {

/// From the cheapest to the dearest. `anisotropic` is for graphics cards alone.
enum class Filter : std::uint8_t { nearest, linear, mipmap, anisotropic };

/// A picture in the driver's memory. Reading past its edge repeats the edge.
class Texture {
public:
    explicit Texture(const Image& image, Filter filter = Filter::linear);

    /// Colours to be rendered into.
    static Texture blank(glm::ivec2 size);

    /// Depths to be rendered into, which a `sampler2DShadow` compares with.
    static Texture depth(glm::ivec2 size);

    /// Replaces the part whose first pixel is at `corner`. Mipmaps stay as they were.
    void update(glm::ivec2 corner, const Image& part);

    /// Reading past its edge starts again from the other side.
    void make_tiling();

    void bind(int unit = 0) const;
    GLuint name() const { return handle_.name(); }
    glm::ivec2 size() const { return size_; }

private:
    Texture(glm::ivec2 size, Filter filter);

    Handle<TextureKind> handle_ = Handle<TextureKind>::create();
    glm::ivec2 size_;
};

}  // namespace recess::gfx
