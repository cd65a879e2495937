#include "gfx/image/image.hpp"

#include <stb_image_write.h>
#include <glm/ext/vector_uint3_sized.hpp>

#include <string>

#include "core/error.hpp"
#include "core/files.hpp"

namespace recess::gfx {

Image halved(const Image& image) {
    Image half(image.size / 2);
    for (int y = 0; y < half.size.y; ++y) {
        const Pixel* upper = &image.at(0, 2 * y);
        const Pixel* lower = &image.at(0, 2 * y + 1);
        for (int x = 0; x < half.size.x; ++x, upper += 2, lower += 2) {
            const glm::uvec4 sum =
                glm::uvec4(upper[0]) + glm::uvec4(upper[1]) + glm::uvec4(lower[0]) + glm::uvec4(lower[1]);
            half.at(x, y) = Pixel((sum + 2U) / 4U);
        }
    }
    return half;
}

void save_png(const Image& image, const std::filesystem::path& path) {
    const std::vector<glm::u8vec3> colors(image.cells.begin(), image.cells.end());
    std::string file;
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    if (stbi_write_png_to_func(append, &file, image.size.x, image.size.y, 3, colors.data(), 0) == 0) {
        throw Error("{}: cannot encode a picture of {}x{} pixels", path.string(), image.size.x, image.size.y);
    }
    write_file(path, file);
}

}  // namespace recess::gfx
