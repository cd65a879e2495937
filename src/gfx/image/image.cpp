#include "gfx/image/image.hpp"

#include <stb_image.h>
#include <stb_image_write.h>
#include <glm/ext/vector_uint3_sized.hpp>

#include <cstring>
#include <memory>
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

Image load_image(const std::filesystem::path& path, int longest_side) {
    constexpr std::size_t max_bytes = std::size_t{32} << 20;
    const std::string file = read_file(path, max_bytes);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const auto count = static_cast<int>(file.size());
    glm::ivec2 size{};
    if (stbi_info_from_memory(bytes, count, &size.x, &size.y, nullptr) != 0 &&
        std::max(size.x, size.y) > longest_side) {
        throw Error("{}: is {}x{} pixels, and may be {} each way; scale it down", path.string(), size.x,
                    size.y, longest_side);
    }
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes, count, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels) throw Error("{}: is not a whole picture; save it again as PNG", path.string());
    Image image(size);
    std::memcpy(static_cast<void*>(image.cells.data()), pixels.get(), image.cells.size() * sizeof(Pixel));
    return image;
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
