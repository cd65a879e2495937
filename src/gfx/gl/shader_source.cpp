#include "gfx/gl/shader_source.hpp"

#include <algorithm>
#include <charconv>

#include "core/error.hpp"
#include "core/files.hpp"

namespace recess::gfx {
namespace {

std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

/// The line that a message is about, or 0. Mesa and AMD write "0:12", and NVIDIA "0(12)".
int line_of_message(std::string_view message) {
    const std::size_t start = std::min(message.find("0:"), message.find("0("));
    int line = 0;
    if (start != std::string_view::npos) {
        std::from_chars(message.data() + start + 2, message.data() + message.size(), line);
    }
    return line;
}

}  // namespace

ShaderSource::ShaderSource(const std::filesystem::path& folder, const std::string& file) {
    include(folder / file);
}

void ShaderSource::include(const std::filesystem::path& path) {
    if (std::ranges::find(files_, path) != files_.end()) return;
    const std::size_t file = files_.size();
    files_.push_back(path);

    constexpr std::size_t max_bytes = 1 << 20;
    constexpr std::string_view directive = "#include \"";
    const std::string content = read_text_file(path, max_bytes);
    std::string_view rest = content;
    for (int number = 1; !rest.empty(); ++number) {
        std::string_view line = take_line(rest);
        if (line.starts_with(directive)) {
            line.remove_prefix(directive.size());
            const auto wanted = (path.parent_path() / line.substr(0, line.find('"'))).lexically_normal();
            if (!std::filesystem::exists(wanted)) {
                throw Error("{}:{}: there is no {} to include", path.string(), number, wanted.string());
            }
            include(wanted);
        } else {
            text_.append(line).push_back('\n');
            origins_.push_back({file, number});
        }
    }
}

std::string ShaderSource::locate(std::string_view log, int lines_before) const {
    std::string located;
    while (!log.empty()) {
        const std::string_view message = take_line(log);
        const int index = line_of_message(message) - lines_before - 1;
        if (!located.empty()) located += '\n';
        if (index >= 0 && index < std::ssize(origins_)) {
            const Origin& origin = origins_[index];
            located += fmt::format("{}:{}: {}", files_[origin.file].string(), origin.line, message);
        } else {
            located += fmt::format("{}: {}", files_.front().string(), message);
        }
    }
    return located;
}

}  // namespace recess::gfx
