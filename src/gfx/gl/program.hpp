#pragma once

#include <glm/mat3x3.hpp>
#include <glm/mat4x4.hpp>

#include <span>
#include <string>
#include <vector>

#include "core/math.hpp"
#include "gfx/gl/handle.hpp"
#include "gfx/quality.hpp"

namespace recess::gfx {

/// Each is what follows `#define`: "NAME" or "NAME value".
using Defines = std::vector<std::string>;

/// Defines QUALITY, which frame.glsl compares with LOW, MEDIUM and HIGH.
std::string quality_define(Quality quality);

// Where every program finds what frame.glsl and light.glsl declare.
inline constexpr GLuint frame_block_binding = 0;
inline constexpr int shade_map_unit = 6;
inline constexpr int shadow_map_unit = 7;

/// A vertex and a fragment shader from data/shaders. Their files have no `#version` line and may
/// `#include "file"`; VERTEX or FRAGMENT is defined, so one file can hold both.
class Program {
public:
    /// Throws an Error that names the file and line of what does not compile.
    Program(const std::string& vertex_file, const std::string& fragment_file, const Defines& defines);
    explicit Program(const std::string& file, const Defines& defines = {}) : Program(file, file, defines) {}

    void use() const { glUseProgram(handle_.name()); }

    // These set a uniform of the program in use. One that the compiler has dropped is ignored.
    void set(const char* name, int value) const;
    void set(const char* name, float value) const;
    void set(const char* name, const Vec2& value) const;
    void set(const char* name, const Vec3& value) const;
    void set(const char* name, const glm::vec4& value) const;
    void set(const char* name, const glm::mat3& value) const;
    void set(const char* name, const glm::mat4& value) const;
    void set(const char* name, std::span<const Vec3> values) const;
    void set(const char* name, std::span<const glm::vec4> values) const;
    void set(const char* name, std::span<const glm::mat4> values) const;

private:
    GLint location(const char* name) const { return glGetUniformLocation(handle_.name(), name); }

    Handle<ProgramKind> handle_ = Handle<ProgramKind>::create();
};

}  // namespace recess::gfx
