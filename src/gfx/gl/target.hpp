#pragma once

#include <optional>

#include "gfx/gl/handle.hpp"
#include "gfx/gl/texture.hpp"
#include "gfx/image/image.hpp"

namespace recess::gfx {

/// Somewhere to draw other than the window. Making one leaves the bound framebuffer as it was.
class Target {
public:
    /// Colour and depth, with `samples` a pixel or as many as the driver has. Throws an Error if the driver
    /// cannot make one so large.
    explicit Target(glm::ivec2 size, int samples = 1);

    /// Depth alone, drawn into a texture that must outlive the target.
    explicit Target(const Texture& depth);

    /// For drawing and reading, with the viewport over all of it.
    void bind() const;

    /// Copies the colours to one of the same size, averaging the samples, and leaves that bound.
    void resolve_into(const Target& other) const;

    /// Of a target with one sample a pixel.
    const Texture& color() const { return texture_.value(); }

    glm::ivec2 size() const { return size_; }

private:
    Handle<FramebufferKind> framebuffer_ = Handle<FramebufferKind>::create();
    std::optional<Texture> texture_;
    Handle<RenderbufferKind> color_;
    Handle<RenderbufferKind> depth_;
    glm::ivec2 size_;
};

GLuint bound_framebuffer();

/// Puts back the framebuffer and the viewport that it found.
class FramebufferScope {
public:
    FramebufferScope();
    FramebufferScope(const FramebufferScope&) = delete;
    FramebufferScope& operator=(const FramebufferScope&) = delete;
    ~FramebufferScope();

private:
    GLuint framebuffer_ = bound_framebuffer();
    glm::ivec4 viewport_{};
};

/// The lower left corner of the bound framebuffer, which must have one sample a pixel.
Image read_framebuffer(glm::ivec2 size);

}  // namespace recess::gfx
