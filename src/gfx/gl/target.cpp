#include "gfx/gl/target.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace recess::gfx {
namespace {

Handle<RenderbufferKind> attach_storage(GLenum attachment, GLenum format, glm::ivec2 size, int samples) {
    GLint most_samples = 0;
    glGetIntegerv(GL_MAX_SAMPLES, &most_samples);
    auto storage = Handle<RenderbufferKind>::create();
    glBindRenderbuffer(GL_RENDERBUFFER, storage.name());
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples > 1 ? std::min(samples, most_samples) : 0,
                                     format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, storage.name());
    return storage;
}

void require_complete(glm::ivec2 size) {
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error("the graphics driver cannot draw a picture of {}x{} pixels", size.x, size.y);
    }
}

}  // namespace

Target::Target(glm::ivec2 size, int samples) : size_(size) {
    const FramebufferScope scope;
    bind();
    if (samples > 1) {
        color_ = attach_storage(GL_COLOR_ATTACHMENT0, GL_RGBA8, size, samples);
    } else {
        texture_ = Texture::blank(size);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_->name(), 0);
    }
    depth_ = attach_storage(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, samples);
    require_complete(size);
}

Target::Target(const Texture& depth) : size_(depth.size()) {
    const FramebufferScope scope;
    bind();
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    require_complete(size_);
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
    glViewport(0, 0, size_.x, size_.y);
}

void Target::resolve_into(const Target& other) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_.name());
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, other.framebuffer_.name());
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    other.bind();
}

GLuint bound_framebuffer() {
    GLint name = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &name);
    return static_cast<GLuint>(name);
}

FramebufferScope::FramebufferScope() {
    glGetIntegerv(GL_VIEWPORT, &viewport_.x);
}

FramebufferScope::~FramebufferScope() {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(viewport_.x, viewport_.y, viewport_.z, viewport_.w);
}

Image read_framebuffer(glm::ivec2 size) {
    Image image(size);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.cells.data());
    // OpenGL's first row is the bottom one.
    for (int y = 0; y < size.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size.x, &image.at(0, size.y - 1 - y));
    }
    return image;
}

}  // namespace recess::gfx
