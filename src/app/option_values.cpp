#include "app/option_values.hpp"

#include "cli/option_values.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

namespace recess::app {
namespace {

constexpr glm::ivec2 smallest_picture{320, 180};
constexpr glm::ivec2 largest_picture{7680, 4320};

}  // namespace

glm::ivec2 parse_window(std::string_view text) {
    if (const std::size_t x = text.find('x'); x != std::string_view::npos) {
        const auto width = cli::number_within(text.substr(0, x), smallest_picture.x, largest_picture.x);
        const auto height = cli::number_within(text.substr(x + 1), smallest_picture.y, largest_picture.y);
        if (width && height) return {*width, *height};
    }
    throw Error("--window is '{}', but takes a size from {}x{} to {}x{}", printable(text), smallest_picture.x,
                smallest_picture.y, largest_picture.x, largest_picture.y);
}

gfx::Quality parse_quality(std::string_view text) {
    return cli::one_of<gfx::Quality>("--quality", text, quality_names);
}

}  // namespace recess::app
