#include <fmt/core.h>

#include <array>
#include <string_view>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "games/orbit/view/models/ships.hpp"
#include "gfx/frustum.hpp"
#include "gfx/model/obj.hpp"

namespace recess::orbit {
namespace {

/// The team's colour goes on what is plain white, and under a texture.
void let_team_show(gfx::Model& part) {
    if (part.texture.cells.empty() && !part.vertices.empty() && part.vertices[0].paint.color == Vec3(1)) {
        part.texture = gfx::Image({1, 1}, gfx::Pixel(0));
        part.uvs.assign(part.vertices.size(), Vec2(0));
    }
    for (gfx::Pixel& pixel : part.texture.cells) {
        const glm::vec4 color = gfx::to_color(pixel);
        pixel = gfx::to_pixel({Vec3(color) * color.a, color.a});
    }
}

}  // namespace

ShipModel load_ship(const std::filesystem::path& obj) {
    ShipModel ship{gfx::load_obj(obj), {}};
    gfx::Bounds bounds;
    for (const gfx::Model& part : ship.parts) {
        for (const gfx::ModelVertex& vertex : part.vertices) bounds.include(vertex.position);
    }
    const Vec3 half = bounds.half();
    const float scale = ship_size_m / 2 / std::max({half.x, half.y, half.z});
    if (!std::isnormal(scale)) throw Error("{}: its faces have no size", obj.string());
    for (gfx::Model& part : ship.parts) {
        for (gfx::ModelVertex& vertex : part.vertices)
            vertex.position = (vertex.position - bounds.center()) * scale;
        let_team_show(part);
    }
    ship.nozzles.push_back({{0, 0, -half.z * scale}, 0.6F});
    return ship;
}

ShipModel ship_for(Design design, gfx::Detail detail) {
    constexpr std::array<std::string_view, design_count> files{"dart.obj", "beetle.obj", "manta.obj",
                                                               "raider.obj"};
    const std::filesystem::path obj = user_data_folder() / "ships" / files[static_cast<std::size_t>(design)];
    std::error_code unreadable;
    try {
        if (std::filesystem::exists(obj, unreadable)) return load_ship(obj);
    } catch (const Error& error) {
        // Every design is asked for in both details, and once is enough to be told.
        if (detail == gfx::Detail::fine)
            fmt::print(stderr, "recess: the game's own ship stands in: {}\n", error.what());
    }
    return model_ship(design, detail);
}

}  // namespace recess::orbit
