#pragma once

#include <glm/mat4x4.hpp>

#include <vector>

#include "games/orbit/view/draw/glows.hpp"
#include "games/orbit/view/models/ships.hpp"

namespace recess::orbit {

/// Puts a model that faces +z, with y up, in the world.
inline glm::mat4 placement(const Vec3& position, const Attitude& attitude, float scale = 1) {
    return {glm::vec4(attitude.right() * -scale, 0), glm::vec4(attitude.top * scale, 0),
            glm::vec4(attitude.ahead * scale, 0), glm::vec4(position, 1)};
}

struct PlacedShip {
    glm::mat4 place{1};
    Design design = Design::dart;
    Vec3 color{};
    glm::vec4 flash{};     ///< A colour, and how much of the paint it hides.
    bool cockpit = false;  ///< It is seen from inside.
};

/// What a frame shows, beside the system itself.
struct Draft {
    std::vector<PlacedShip> ships;
    Glows glows;
};

}  // namespace recess::orbit
