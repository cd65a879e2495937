#pragma once

#include <epoxy/gl.h>

#include <utility>

namespace recess::gfx {

/// Owns the name of one OpenGL object. `Kind` says how to make and destroy it.
template <class Kind>
class Handle {
public:
    Handle() = default;
    Handle(Handle&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Handle() {
        if (name_ != 0) Kind::destroy(name_);
    }

    static Handle create() {
        Handle handle;
        Kind::create(handle.name_);
        return handle;
    }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
};

struct BufferKind {
    static void create(GLuint& name) { glGenBuffers(1, &name); }
    static void destroy(GLuint name) { glDeleteBuffers(1, &name); }
};

struct VertexArrayKind {
    static void create(GLuint& name) { glGenVertexArrays(1, &name); }
    static void destroy(GLuint name) { glDeleteVertexArrays(1, &name); }
};

struct TextureKind {
    static void create(GLuint& name) { glGenTextures(1, &name); }
    static void destroy(GLuint name) { glDeleteTextures(1, &name); }
};

struct SamplerKind {
    static void create(GLuint& name) { glGenSamplers(1, &name); }
    static void destroy(GLuint name) { glDeleteSamplers(1, &name); }
};

struct RenderbufferKind {
    static void create(GLuint& name) { glGenRenderbuffers(1, &name); }
    static void destroy(GLuint name) { glDeleteRenderbuffers(1, &name); }
};

struct FramebufferKind {
    static void create(GLuint& name) { glGenFramebuffers(1, &name); }
    static void destroy(GLuint name) { glDeleteFramebuffers(1, &name); }
};

struct ProgramKind {
    static void create(GLuint& name) { name = glCreateProgram(); }
    static void destroy(GLuint name) { glDeleteProgram(name); }
};

}  // namespace recess::gfx
