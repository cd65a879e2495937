#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace recess::gfx {

/// An OBJ or MTL file as tinyobjloader wants it: continued lines are joined, comments after numbers are
/// dropped, and names may have spaces. The library takes any bad number for 0, so this throws
/// an Error that names the line.
std::string read_obj_text(const std::filesystem::path& path, std::size_t max_bytes);

/// The file that `written` means, in the folder of `obj`. Exporters write the author's own folders, and
/// capitals that only Windows forgives; both are ignored.
std::filesystem::path file_beside(const std::filesystem::path& obj, std::string_view written);

}  // namespace recess::gfx
