#include "gfx/gl/mesh.hpp"

#include <stdexcept>

namespace recess::gfx {
namespace {

GLint components_of(Attribute attribute) {
    return attribute <= Attribute::float4 ? static_cast<GLint>(attribute) + 1 : 4;
}

std::size_t bytes_of(Attribute attribute) {
    return components_of(attribute) * (attribute <= Attribute::float4 ? sizeof(float) : 1);
}

void point_at(GLuint location, Attribute attribute, std::size_t stride, std::size_t offset) {
    const auto step = static_cast<GLsizei>(stride);
    const auto* start = reinterpret_cast<const void*>(offset);
    glEnableVertexAttribArray(location);
    switch (attribute) {
        case Attribute::unorm4:
            glVertexAttribPointer(location, 4, GL_UNSIGNED_BYTE, GL_TRUE, step, start);
            break;
        case Attribute::snorm4: glVertexAttribPointer(location, 4, GL_BYTE, GL_TRUE, step, start); break;
        case Attribute::byte4: glVertexAttribIPointer(location, 4, GL_UNSIGNED_BYTE, step, start); break;
        default: glVertexAttribPointer(location, components_of(attribute), GL_FLOAT, GL_FALSE, step, start);
    }
}

std::size_t bytes_of(Layout layout) {
    std::size_t bytes = 0;
    for (const Attribute attribute : layout) bytes += bytes_of(attribute);
    return bytes;
}

/// Points locations from `location` up at the bound buffer, and returns the next that is free.
GLuint point_at(GLuint location, Layout layout, GLuint instances_a_step) {
    std::size_t offset = 0;
    for (const Attribute attribute : layout) {
        point_at(location, attribute, bytes_of(layout), offset);
        glVertexAttribDivisor(location++, instances_a_step);
        offset += bytes_of(attribute);
    }
    return location;
}

}  // namespace

Mesh::Mesh(Layout layout) : stride_(bytes_of(layout)) {
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    attributes_ = point_at(0, layout, 0);
}

void Mesh::make_instanced(Layout instance_layout) {
    instances_ = Handle<BufferKind>::create();
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
    point_at(attributes_, instance_layout, 1);
}

void Mesh::draw_instances(std::span<const std::byte> instances, std::size_t count) {
    if (count == 0) return;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size()), instances.data(),
                 GL_STREAM_DRAW);
    glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(index_count_), GL_UNSIGNED_INT, nullptr,
                            static_cast<GLsizei>(count));
}

void Mesh::upload(std::span<const std::byte> vertices, std::size_t vertex_bytes,
                  std::span<const std::uint32_t> indices, GLenum usage) {
    if (vertex_bytes != stride_) throw std::logic_error("a mesh's layout is not the size of its vertex");
    index_count_ = indices.size();
    if (indices.empty()) return;
    glBindVertexArray(array_.name());
    glBindBuffer(GL_ARRAY_BUFFER, vertices_.name());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size()), vertices.data(), usage);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                 usage);
}

void Mesh::draw(IndexRange range) const {
    if (range.count == 0) return;
    glBindVertexArray(array_.name());
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                   reinterpret_cast<const void*>(range.first * sizeof(std::uint32_t)));
}

}  // namespace recess::gfx
