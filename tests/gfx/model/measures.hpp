#pragma once

#include "gfx/model/model.hpp"

namespace recess::gfx {

struct Measures {
    double area = 0;
    double volume = 0;  ///< Of a closed model, by the divergence theorem: negative if it is inside out.
};

inline Measures measure(const Model& model) {
    Measures sum;
    for (std::size_t index = 0; index < model.indices.size(); index += 3) {
        const auto corner = [&](int which) { return model.vertices[model.indices[index + which]].position; };
        sum.area += length(cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
        sum.volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
    }
    return sum;
}

}  // namespace recess::gfx
