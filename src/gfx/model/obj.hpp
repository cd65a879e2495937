#pragma once

#include <glm/mat4x4.hpp>

#include <cstddef>
#include <filesystem>
#include <vector>

#include "gfx/model/model.hpp"

namespace recess::gfx {

inline constexpr std::size_t max_obj_bytes = std::size_t{8} << 20;
inline constexpr std::size_t max_obj_triangles = 20'000;
inline constexpr std::size_t max_obj_materials = 8;
inline constexpr int max_obj_texture_px = 2048;

/// Reads a Wavefront OBJ file as one model a material. `place` may move, turn and scale it evenly. Faces have
/// any number of corners, and are shaded flat if they have no normals. Of a material it reads `Kd`, `Ke` and
/// `map_Kd`. Materials and textures are looked for by their bare names beside the file, and nowhere else.
/// Throws an Error that names the file and the cause.
std::vector<Model> load_obj(const std::filesystem::path& path, const glm::mat4& place = glm::mat4(1));

}  // namespace recess::gfx
