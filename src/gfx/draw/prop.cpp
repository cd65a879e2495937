#include "gfx/draw/prop.hpp"

namespace recess::gfx {
namespace {

struct TintedVertex {
    static constexpr Layout layout{Attribute::float3, Attribute::unorm4, Attribute::float2};
    ColorVertex lit;
    Vec2 uv;
};

Mesh faces_of(const LitModel& model) {
    if (model.texture.cells.empty()) return model.faces.to_mesh();
    std::vector<TintedVertex> vertices;
    for (std::size_t vertex = 0; vertex < model.uvs.size(); ++vertex) {
        vertices.push_back({model.faces.vertices[vertex], model.uvs[vertex]});
    }
    return {TintedVertex::layout, vertices, model.faces.indices};
}

}  // namespace

Prop::Prop(const LitModel& model)
    : faces(faces_of(model)), wires(model.wires.to_mesh()), bounds(model.bounds), two_sided(model.two_sided) {
    if (!model.texture.cells.empty()) texture.emplace(model.texture, Filter::mipmap).make_tiling();
}

}  // namespace recess::gfx
