#include "app/option_values.hpp"

#include "cli/option_values.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "gaze/recording.hpp"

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

net::Address parse_bind(std::string_view text, std::uint16_t port) {
    if (const auto address = net::Address::parse(text, port)) return *address;
    throw Error("--bind is '{}', but takes an address of this machine with no port, such as 127.0.0.1",
                printable(text));
}

std::string parse_short_text(std::string_view option, std::string_view text, std::size_t most_bytes) {
    if (text.size() <= most_bytes) return std::string(text);
    throw Error("{} has {} bytes, but may have at most {}", option, text.size(), most_bytes);
}

gaze::Origin parse_gaze(std::string_view text) {
    gaze::Origin origin = gaze::Origin::parse(text);
    if (origin.kind == gaze::Kind::recording) gaze::read_recording(origin.path);
    return origin;
}

}  // namespace recess::app
