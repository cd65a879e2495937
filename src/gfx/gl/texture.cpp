#include "gfx/gl/texture.hpp"

namespace recess::gfx {

Texture::Texture(glm::ivec2 size, Filter filter) : size_(size) {
    bind();
    const GLint enlarging = filter == Filter::nearest ? GL_NEAREST : GL_LINEAR;
    const GLint shrinking = filter >= Filter::mipmap ? GL_LINEAR_MIPMAP_LINEAR : enlarging;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, enlarging);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    if (filter == Filter::anisotropic && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_MAX_ANISOTROPY_EXT, 8);
    }
}

Texture::Texture(const Image& image, Filter filter) : Texture(image.size, filter) {
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 image.cells.data());
    if (filter >= Filter::mipmap) glGenerateMipmap(GL_TEXTURE_2D);
}

Texture Texture::blank(glm::ivec2 size) {
    Texture texture(size, Filter::linear);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    return texture;
}

Texture Texture::depth(glm::ivec2 size) {
    Texture texture(size, Filter::linear);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size.x, size.y, 0, GL_DEPTH_COMPONENT,
                 GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    return texture;
}

void Texture::update(glm::ivec2 corner, const Image& part) {
    bind();
    glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x, corner.y, part.size.x, part.size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                    part.cells.data());
}

void Texture::make_tiling() {
    bind();
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(GL_TEXTURE_2D, handle_.name());
}

}  // namespace recess::gfx
