#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace recess::gfx {

/// A shader's text with each `#include "file"` replaced by that file, once.
class ShaderSource {
public:
    /// Throws an Error that names the file if one is missing.
    ShaderSource(const std::filesystem::path& folder, const std::string& file);

    const std::string& text() const { return text_; }

    /// A compiler's log about `text()`, which came after `lines_before` other lines, with its line numbers
    /// turned into files and their lines.
    std::string locate(std::string_view log, int lines_before) const;

private:
    struct Origin {
        std::size_t file = 0;
        int line = 0;
    };

    void include(const std::filesystem::path& path);

    std::string text_;
    std::vector<std::filesystem::path> files_;
    std::vector<Origin> origins_;  ///< Of each line of the text.
};

}  // namespace recess::gfx
