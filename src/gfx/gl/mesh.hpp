#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>

#include "gfx/gl/handle.hpp"

namespace recess::gfx {

/// One member of a vertex. Members follow each other with no gaps, and take shader locations from 0 up.
enum class Attribute : std::uint8_t {
    float1,
    float2,
    float3,
    float4,
    unorm4,  ///< Four bytes, read as a vec4 from 0 to 1.
    snorm4,  ///< Four signed bytes, read as a vec4 from −1 to 1.
    byte4    ///< Four bytes, read as a uvec4.
};

using Layout = std::initializer_list<Attribute>;

/// A run of a mesh's indices.
struct IndexRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

/// Indexed triangles in the driver's memory.
class Mesh {
public:
    /// Empty, to be filled by `stream`.
    explicit Mesh(Layout layout);

    /// `vertices` is any contiguous range.
    template <class Vertices>
    Mesh(Layout layout, const Vertices& vertices, std::span<const std::uint32_t> indices) : Mesh(layout) {
        upload(std::as_bytes(std::span(vertices)), sizeof(vertices[0]), indices, GL_STATIC_DRAW);
    }

    /// Replaces the content, for what changes every frame.
    template <class Vertices>
    void stream(const Vertices& vertices, std::span<const std::uint32_t> indices) {
        upload(std::as_bytes(std::span(vertices)), sizeof(vertices[0]), indices, GL_STREAM_DRAW);
    }

    bool empty() const { return index_count_ == 0; }
    std::size_t triangles() const { return index_count_ / 3; }

    void draw() const { draw({0, index_count_}); }
    void draw(IndexRange range) const;

    /// Gives it attributes that change from one instance to the next, at the locations after its vertices'.
    void make_instanced(Layout instance_layout);

    /// Draws all of it once for each element of a contiguous range, in one call.
    template <class Instances>
    void draw_instances(const Instances& instances) {
        draw_instances(std::as_bytes(std::span(instances)), std::size(instances));
    }

private:
    void draw_instances(std::span<const std::byte> instances, std::size_t count);
    void upload(std::span<const std::byte> vertices, std::size_t vertex_bytes,
                std::span<const std::uint32_t> indices, GLenum usage);

    Handle<VertexArrayKind> array_ = Handle<VertexArrayKind>::create();
    Handle<BufferKind> vertices_ = Handle<BufferKind>::create();
    Handle<BufferKind> indices_ = Handle<BufferKind>::create();
    Handle<BufferKind> instances_;
    GLuint attributes_ = 0;
    std::size_t stride_ = 0;
    std::size_t index_count_ = 0;
};

}  // namespace recess::gfx
