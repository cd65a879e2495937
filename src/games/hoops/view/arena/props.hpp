#pragma once

// The props that a court places.

#include <span>
#include <string_view>
#include <vector>

#include "games/hoops/rules/court.hpp"
#include "gfx/bake/vertex_light.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/model/modeller.hpp"

namespace recess::hoops {

/// One of the rules' `stock_props`.
struct StockProp {
    std::string_view name;
    std::string_view title;
    float radius = 0;  ///< Roughly, at a scale of 1.
    float height = 0;
    void (*add)(const gfx::Modeller& ground) = nullptr;
};

std::span<const StockProp> stock_prop_models();
/// Null if the name is a file's.
const StockProp* find_stock_prop(std::string_view name);

/// Where it stands. A file that this machine lacks or cannot read gives nothing, and a line on standard
/// error.
std::vector<gfx::Model> model_prop(const PlacedProp& prop, gfx::Detail detail);

/// Props that are being moved about, and so are no part of the scenery.
class LooseProps {
public:
    /// Only one that is new, turned or resized is modelled.
    void place(std::span<const PlacedProp> props, const gfx::VertexLight& lighting, gfx::Detail detail);

    void draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const;
    void draw_blended(const gfx::Brushes& brushes) const;

private:
    struct Loose {
        PlacedProp modelled;
        std::vector<gfx::Prop> parts;
        glm::mat4 moved{1};  ///< Since it was modelled.
    };

    std::vector<Loose> props_;
};

}  // namespace recess::hoops
