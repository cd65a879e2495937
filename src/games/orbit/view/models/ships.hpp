#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "gfx/model/model.hpp"

namespace recess::orbit {

/// Pilots fly the first three.
enum class Design : std::uint8_t { dart, beetle, manta, raider };
inline constexpr int pilot_designs = 3;
inline constexpr int design_count = 4;

/// From nose to tail, or from tip to tip if that is more.
inline constexpr float ship_size_m = 7.4F;

struct Nozzle {
    Vec3 position{};
    float radius = 0;
};

/// It faces +z, with y up. Its textures are multiplied by their alpha, and the team's colour lies under them.
struct ShipModel {
    std::vector<gfx::Model> parts;
    std::vector<Nozzle> nozzles;
};

ShipModel model_ship(Design design, gfx::Detail detail);

/// A modder's ship, centred and scaled to `ship_size_m`. Throws an Error that names the file and the cause.
ShipModel load_ship(const std::filesystem::path& obj);

/// The user's `ships/NAME.obj` if there is one, or else the game's own. A file that cannot be read is
/// reported on standard error, and the game's own stands in.
ShipModel ship_for(Design design, gfx::Detail detail);

/// What a pilot sees of the ship, from the origin.
std::vector<gfx::Model> model_cockpit();

/// It has a radius of 1, nearly.
gfx::Model model_asteroid(std::uint32_t seed);

}  // namespace recess::orbit
