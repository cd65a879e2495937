#include "gfx/model/obj.hpp"

#include <tiny_obj_loader.h>
#include <glm/gtc/type_ptr.hpp>
#include <glm/vector_relational.hpp>

#include <map>
#include <sstream>
#include <string>

#include "core/error.hpp"
#include "core/text.hpp"
#include "gfx/model/obj_text.hpp"

namespace recess::gfx {
namespace {

namespace fs = std::filesystem;

class MaterialsBeside final : public tinyobj::MaterialReader {
public:
    explicit MaterialsBeside(fs::path obj) : obj_(std::move(obj)) {}

    bool operator()(const std::string& name, std::vector<tinyobj::material_t>* materials,
                    std::map<std::string, int>* indices, std::string* warnings,
                    std::string* errors) override {
        std::istringstream text(read_obj_text(file_beside(obj_, name), max_obj_bytes));
        tinyobj::LoadMtl(indices, materials, &text, warnings, errors);
        return true;
    }

private:
    fs::path obj_;
};

class ObjFile {
public:
    explicit ObjFile(fs::path path) : path_(std::move(path)) {
        std::istringstream text(read_obj_text(path_, max_obj_bytes));
        MaterialsBeside reader(path_);
        std::string warnings;
        std::string errors;
        if (!tinyobj::LoadObj(&lists_, &shapes_, &materials_, &warnings, &errors, &text, &reader)) {
            fail(printable(errors.substr(0, errors.find('\n'))));
        }
        // The library drops a polygon with a bad corner, and only warns.
        if (warnings.find("invalid vertex index") != std::string::npos) fail(missing_vertex);
        std::size_t triangles = 0;
        for (const tinyobj::shape_t& shape : shapes_) triangles += shape.mesh.material_ids.size();
        if (triangles == 0) fail("has no faces");
        if (triangles > max_obj_triangles) {
            fail(fmt::format("has {} triangles, and may have {}; simplify it", triangles, max_obj_triangles));
        }
    }

    std::vector<Model> models(const glm::mat4& place) const {
        std::map<int, Model> by_material;
        for (const tinyobj::shape_t& shape : shapes_) {
            for (std::size_t face = 0; face < shape.mesh.material_ids.size(); ++face) {
                const int material = shape.mesh.material_ids[face];
                add_triangle(&shape.mesh.indices.at(3 * face + 2) - 2, paint_of(material), place,
                             by_material[material]);
            }
        }
        if (by_material.size() > max_obj_materials) {
            fail(fmt::format("uses {} materials, and may use {}", by_material.size(), max_obj_materials));
        }
        std::vector<Model> models;
        for (auto& [material, model] : by_material) {
            if (material >= 0 && !materials_[material].diffuse_texname.empty()) {
                model.texture =
                    load_image(file_beside(path_, materials_[material].diffuse_texname), max_obj_texture_px);
            }
            model.two_sided = true;  // Models from elsewhere often have single sheets.
            models.push_back(std::move(model));
        }
        return models;
    }

private:
    static constexpr std::string_view missing_vertex = "has a face whose corner is not in the file";

    [[noreturn]] void fail(std::string_view cause) const { throw Error("{}: {}", path_.string(), cause); }

    template <int size>
    glm::vec<size, float> entry(const std::vector<float>& list, int index) const {
        if (index < 0 || index >= std::ssize(list) / size) fail(missing_vertex);
        glm::vec<size, float> value;
        for (int axis = 0; axis < size; ++axis) {
            value[axis] = list[static_cast<std::size_t>(index) * size + axis];
            if (!(std::abs(value[axis]) < 1e6F)) fail("has a number that is not within a million of zero");
        }
        return value;
    }

    Paint paint_of(int index) const {
        if (index < 0) return paint(0xC8CCD8);
        const tinyobj::material_t& material = materials_[index];
        const auto unit = [](const float* color) { return glm::clamp(glm::make_vec3(color), 0.0F, 1.0F); };
        const Vec3 emitted = unit(material.emission);
        return {
            .color = material.diffuse_texname.empty() ? glm::max(unit(material.diffuse), emitted) : Vec3(1),
            .glow = std::max({emitted.x, emitted.y, emitted.z})};
    }

    void add_triangle(const tinyobj::index_t* corners, const Paint& paint, const glm::mat4& place,
                      Model& model) const {
        const auto position = [&](int corner) {
            return Vec3(place * glm::vec4(entry<3>(lists_.vertices, corners[corner].vertex_index), 1));
        };
        const Vec3 facing =
            cross(direction_of(position(1) - position(0)), direction_of(position(2) - position(0)));
        for (int corner = 0; corner < 3; ++corner) {
            const auto [point, normal, uv] = corners[corner];
            const Vec3 outward =
                normal < 0 ? facing : Vec3(place * glm::vec4(entry<3>(lists_.normals, normal), 0));
            // The file's v runs up a picture, and a texture's down.
            const Vec2 spot = uv < 0 ? Vec2(0) : entry<2>(lists_.texcoords, uv);
            model.indices.push_back(static_cast<std::uint32_t>(model.vertices.size()));
            model.vertices.push_back({position(corner), direction_of(outward), paint});
            model.uvs.emplace_back(spot.x, 1 - spot.y);
        }
    }

    fs::path path_;
    tinyobj::attrib_t lists_;
    std::vector<tinyobj::shape_t> shapes_;
    std::vector<tinyobj::material_t> materials_;
};

}  // namespace

std::vector<Model> load_obj(const fs::path& path, const glm::mat4& place) {
    return ObjFile(path).models(place);
}

}  // namespace recess::gfx
