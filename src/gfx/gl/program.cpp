#include "gfx/gl/program.hpp"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "gfx/gl/shader_source.hpp"

namespace recess::gfx {
namespace {

using DriverLog = std::array<char, 4096>;

void attach_shader(GLuint program, GLenum kind, const std::string& file, const Defines& defines) {
    std::string preamble = "#version 330 core\n";
    preamble += kind == GL_VERTEX_SHADER ? "#define VERTEX\n" : "#define FRAGMENT\n";
    for (const std::string& define : defines) preamble += "#define " + define + "\n";
    const ShaderSource source(data_folder() / "shaders", file);

    const GLuint shader = glCreateShader(kind);
    const std::string text = preamble + source.text();
    const char* characters = text.c_str();
    glShaderSource(shader, 1, &characters, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lives on until the program goes.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_TRUE) return;
    DriverLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    throw Error("{}", source.locate(log.data(), static_cast<int>(std::ranges::count(preamble, '\n'))));
}

}  // namespace

std::string quality_define(Quality quality) {
    return fmt::format("QUALITY {}", static_cast<int>(quality));
}

Program::Program(const std::string& vertex_file, const std::string& fragment_file, const Defines& defines) {
    const GLuint program = handle_.name();
    attach_shader(program, GL_VERTEX_SHADER, vertex_file, defines);
    attach_shader(program, GL_FRAGMENT_SHADER, fragment_file, defines);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked != GL_TRUE) {
        DriverLog log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw Error("the shaders {} and {} do not link: {}", vertex_file, fragment_file, log.data());
    }

    const GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, frame_block_binding);
    use();
    set("shade_map", shade_map_unit);
    set("shadow_map", shadow_map_unit);
}

void Program::set(const char* name, int value) const {
    glUniform1i(location(name), value);
}

void Program::set(const char* name, float value) const {
    glUniform1f(location(name), value);
}

void Program::set(const char* name, const Vec2& value) const {
    glUniform2fv(location(name), 1, glm::value_ptr(value));
}

void Program::set(const char* name, const Vec3& value) const {
    glUniform3fv(location(name), 1, glm::value_ptr(value));
}

void Program::set(const char* name, const glm::vec4& value) const {
    glUniform4fv(location(name), 1, glm::value_ptr(value));
}

void Program::set(const char* name, const glm::mat3& value) const {
    glUniformMatrix3fv(location(name), 1, GL_FALSE, glm::value_ptr(value));
}

void Program::set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(location(name), 1, GL_FALSE, glm::value_ptr(value));
}

void Program::set(const char* name, std::span<const Vec3> values) const {
    glUniform3fv(location(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
}

void Program::set(const char* name, std::span<const glm::vec4> values) const {
    glUniform4fv(location(name), static_cast<GLsizei>(values.size()), glm::value_ptr(values.front()));
}

void Program::set(const char* name, std::span<const glm::mat4> values) const {
    glUniformMatrix4fv(location(name), static_cast<GLsizei>(values.size()), GL_FALSE,
                       glm::value_ptr(values.front()));
}

}  // namespace recess::gfx
