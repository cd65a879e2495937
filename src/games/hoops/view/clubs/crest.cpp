#include "games/hoops/view/clubs/crest.hpp"

#include <algorithm>
#include <fstream>
#include <string>
#include <utility>

#include "core/error.hpp"
#include "gfx/color.hpp"
#include "gfx/image/painter.hpp"

namespace recess::hoops {
namespace {

constexpr float crest_rim = 0.05F;  // Of its half width: the pale edge that lifts it from any ground.

/// The distance to a layer's edge, in half widths of the crest.
auto distance_to(const CrestLayer& layer) {
    const float size = static_cast<float>(layer.size) / 100;
    const Vec2 middle = Vec2(layer.x, layer.y) / 100.0F;
    const float angle = radians(static_cast<float>(layer.turn_deg));
    return [=, shape = layer.shape, right = Vec2{cosine(angle), sine(angle)}](Vec2 point) {
        const Vec2 offset = (point - middle) / size;
        const Vec2 turned{dot(offset, right), offset.y * right.x - offset.x * right.y};
        const float beyond = std::max(std::abs(turned.x), std::abs(turned.y)) - 1;
        return size * (beyond > 0.3F && shape != Shape::band ? beyond : shape_distance(shape, turned));
    };
}

gfx::Image paint_layers(const Crest& crest, int side_px) {
    constexpr float reach = 1 + 1.5F * crest_rim;
    gfx::Image image({side_px, side_px});
    if (crest.layers.empty()) return image;
    gfx::Painter painter(image, static_cast<float>(side_px) / (2 * reach));
    const auto ground = distance_to(crest.layers.front());
    painter.fill(gfx::rgba(0xFFF8EC), [&](Vec2 at) { return ground(at - reach) - crest_rim; });
    for (const CrestLayer& layer : crest.layers) {
        const auto own = distance_to(layer);
        painter.fill(gfx::rgba(layer.colour), [&](Vec2 at) {
            const float outside = own(at - reach);
            return outside > 0.1F ? outside : std::max(outside, ground(at - reach));
        });
    }
    return image;
}

glm::vec4 multiplied(const glm::vec4& colour) {
    return {Vec3(colour) * colour.w, colour.w};
}

glm::vec4 texel_of(const Crest& crest, glm::ivec2 at) {
    at = glm::clamp(at, 0, crest_picture_side - 1);
    const auto index = static_cast<std::size_t>(at.y) * crest_picture_side + static_cast<std::size_t>(at.x);
    const int bits = index < crest.picture.size() ? crest.picture[index] : 0;
    return multiplied(glm::vec4(bits >> 12, bits >> 8 & 15, bits >> 4 & 15, bits & 15) / 15.0F);
}

/// Each pixel is the mean of enough samples to cover it, whether that enlarges the picture or shrinks it.
gfx::Image paint_picture(const Crest& crest, int side_px) {
    const auto sample = [&](Vec2 uv) {
        const Vec2 at = uv * static_cast<float>(crest_picture_side) - 0.5F;
        const glm::ivec2 low(glm::floor(at));
        const Vec2 share = at - Vec2(low);
        const auto row = [&](int y) {
            return glm::mix(texel_of(crest, {low.x, y}), texel_of(crest, {low.x + 1, y}), share.x);
        };
        return glm::mix(row(low.y), row(low.y + 1), share.y);
    };
    const int steps = (crest_picture_side + side_px - 1) / side_px;
    gfx::Image image({side_px, side_px});
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 uv) {
        glm::vec4 sum{};
        gfx::for_each_cell({steps, steps}, [&](int, int, Vec2 within) {
            sum += sample(uv + (within - 0.5F) / static_cast<float>(side_px));
        });
        image.at(x, y) = gfx::to_pixel(sum / static_cast<float>(steps * steps));
    });
    return image;
}

void check_logo_file(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) throw Error("{}: is not a file", name);
    const std::uintmax_t bytes = std::filesystem::file_size(file, error);
    if (!error && bytes > std::uintmax_t{most_logo_megabytes} << 20U)
        throw Error("{}: is {:.1f} MB, and a logo may be {} MB", name, static_cast<double>(bytes) / (1 << 20),
                    most_logo_megabytes);
    std::ifstream stream(file, std::ios::binary);
    if (!stream) throw Error("{}: cannot be read", name);
    std::string start(4, '\0');
    stream.read(start.data(), std::ssize(start));
    if (start != "\x89PNG" && !start.starts_with("\xFF\xD8\xFF"))
        throw Error("{}: is not a PNG or JPEG picture", name);
}

/// The corners of what is not clear, which are crossed if nothing is. Many logos come with a wide margin.
std::pair<glm::ivec2, glm::ivec2> drawn_part_of(const gfx::Image& image) {
    constexpr int faintest = 8;
    glm::ivec2 first = image.size;
    glm::ivec2 last(-1);
    gfx::for_each_cell(image.size, [&](int x, int y, Vec2 /*uv*/) {
        if (image.at(x, y).w < faintest) return;
        first = glm::min(first, {x, y});
        last = glm::max(last, {x, y});
    });
    return {first, last};
}

/// The mean of the pixels from `low` up to `high`, where those off the picture are clear.
std::uint16_t mean_texel(const gfx::Image& image, glm::ivec2 low, glm::ivec2 high) {
    glm::vec4 sum{};
    for (int y = std::max(low.y, 0); y < std::min(high.y, image.size.y); ++y) {
        for (int x = std::max(low.x, 0); x < std::min(high.x, image.size.x); ++x)
            sum += multiplied(gfx::to_color(image.at(x, y)));
    }
    if (sum.w <= 0) return 0;
    const glm::vec4 mean{Vec3(sum) / sum.w, sum.w / static_cast<float>((high.x - low.x) * (high.y - low.y))};
    const glm::ivec4 bits(glm::clamp(mean, 0.0F, 1.0F) * 15.0F + 0.5F);
    return static_cast<std::uint16_t>(bits.x << 12 | bits.y << 8 | bits.z << 4 | bits.w);
}

}  // namespace

gfx::Image paint_crest(const Crest& crest, int side_px) {
    return crest.picture.empty() ? paint_layers(crest, side_px) : paint_picture(crest, side_px);
}

void import_logo(const std::filesystem::path& file, Crest& crest) {
    check_logo_file(file);
    const gfx::Image image = gfx::load_image(file, longest_logo_side);
    const auto [first, last] = drawn_part_of(image);
    if (first.x > last.x) throw Error("{}: is wholly transparent", file.filename().string());
    const glm::ivec2 size = last - first + 1;
    const int side = std::max(size.x, size.y);
    const glm::ivec2 corner = first + (size - side) / 2;
    crest.picture.clear();
    gfx::for_each_cell(glm::ivec2(crest_picture_side), [&](int x, int y, Vec2 /*uv*/) {
        const glm::ivec2 low = corner + glm::ivec2(x, y) * side / crest_picture_side;
        const glm::ivec2 high = corner + glm::ivec2(x + 1, y + 1) * side / crest_picture_side;
        crest.picture.push_back(mean_texel(image, low, glm::max(high, low + 1)));
    });
}

}  // namespace recess::hoops
