#pragma once

#include <cstdint>
#include <filesystem>

namespace recess::gfx {

enum class Typeface : std::uint8_t {
    heading,  ///< League Spartan ExtraBold, for headings and numbers.
    strong,   ///< Inter SemiBold.
    text      ///< Inter Medium.
};

/// Looks in `fonts` under the data folder and then in the system's font folders. Throws an Error that names
/// the package to install.
std::filesystem::path font_file(Typeface typeface);

}  // namespace recess::gfx
