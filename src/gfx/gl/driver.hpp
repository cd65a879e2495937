#pragma once

#include <epoxy/gl.h>

#include <string_view>

namespace recess::gfx {

/// Has llvmpipe's other threads shade what is drawn so far. They would wait for the end of the frame, while
/// this one works out the vertices of the rest. A graphics card needs no telling, and some lose by it.
inline void start_shading() {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    if (renderer.starts_with("llvmpipe")) glFlush();
}

}  // namespace recess::gfx
