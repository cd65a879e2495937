#include "games/hoops/view/arena/props.hpp"

#include <fmt/core.h>

#include <glm/gtc/matrix_transform.hpp>

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/props.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "games/hoops/view/arena/moon/moon_base.hpp"
#include "gfx/gl/state.hpp"
#include "gfx/model/obj.hpp"
#include "gfx/scenery/buildings.hpp"
#include "gfx/scenery/foliage.hpp"
#include "gfx/scenery/furniture.hpp"
#include "gfx/scenery/roof_gear.hpp"

namespace recess::hoops {
namespace {

/// Smaller than the park's own, and with larger leaves, since it is never swapped for a card.
template <const gfx::Leafage& Leaves, gfx::Habit Shape>
void add_young_tree(const gfx::Modeller& ground) {
    Random random;
    gfx::add_tree(ground.scaled(0.6F), Shape, {Leaves, 1.5F}, random);
}

void add_flowering_bush(const gfx::Modeller& ground) {
    Random random;
    gfx::add_bush(ground, {{0x468470, 0x8CC080, 0xFFD8E0}, 1.2F}, random);
}

void add_park_bench(const gfx::Modeller& ground) {
    Random random;
    gfx::add_bench(ground, random);
}

constexpr auto prop_models = std::to_array<StockProp>(
    {{"tree", "Tree", 1.6F, 5.2F, add_young_tree<gfx::lime_leaves, gfx::Habit::spreading>},
     {"blossom", "Blossom", 1.6F, 5.2F, add_young_tree<gfx::cherry_leaves, gfx::Habit::spreading>},
     {"poplar", "Poplar", 0.9F, 5.6F, add_young_tree<gfx::golden_leaves, gfx::Habit::poplar>},
     {"bush", "Bush", 1.3F, 1.3F, add_flowering_bush},
     {"bench", "Bench", 1.1F, 0.9F, add_park_bench},
     {"sofa", "Sofa", 1.1F, 0.9F, [](const gfx::Modeller& ground) { gfx::add_sofa(ground, 0xE0806C); }},
     {"lamp", "Lamp post", 0.4F, 5.5F, gfx::add_lamp_post},
     {"cone", "Cone", 0.35F, 0.7F,
      [](const gfx::Modeller& ground) { gfx::add_traffic_cone(ground.scaled(1.6F)); }},
     {"boom-box", "Boom box", 0.6F, 0.8F,
      [](const gfx::Modeller& ground) { gfx::add_boom_box(ground.scaled(1.8F)); }},
     {"bin", "Bin", 0.4F, 1, gfx::add_litter_bin},
     {"cart", "Ice cream", 1.2F, 2.6F, gfx::add_ice_cream_cart},
     {"cat", "Cat", 0.6F, 1,
      [](const gfx::Modeller& ground) { gfx::add_cat(ground.scaled(1.8F), 0xE8A060); }},
     {"water-tank", "Water tank", 1.4F, 4.7F, gfx::add_water_tank},
     {"dish", "Dish", 1, 2, gfx::add_satellite_dish},
     {"rover", "Rover", 1.6F, 1.8F, add_rover},
     {"rocket", "Rocket", 1.2F, 6, [](const gfx::Modeller& ground) { add_rocket(ground.scaled(0.45F)); }}});
static_assert(std::ranges::equal(prop_models, stock_props, {}, &StockProp::name));

bool same_but_for_place(const PlacedProp& a, const PlacedProp& b) {
    return a.file == b.file && a.turn == b.turn && a.scale == b.scale;
}

}  // namespace

std::span<const StockProp> stock_prop_models() {
    return prop_models;
}

const StockProp* find_stock_prop(std::string_view name) {
    const auto* found = std::ranges::find(prop_models, name, &StockProp::name);
    return found == prop_models.end() ? nullptr : found;
}

std::vector<gfx::Model> model_prop(const PlacedProp& prop, gfx::Detail detail) {
    if (const StockProp* stock = find_stock_prop(prop.file.view())) {
        std::vector<gfx::Model> models{{.detail = detail}};
        stock->add(gfx::Modeller(models.front()).at(prop.position, radians(prop.turn)).scaled(prop.scale));
        return models;
    }
    const glm::mat4 stand = glm::rotate(glm::translate(glm::mat4(1), prop.position), radians(prop.turn), up);
    try {
        return gfx::load_obj(find_prop(prop.file.view()), glm::scale(stand, Vec3(prop.scale)));
    } catch (const Error& error) {
        fmt::print(stderr, "recess: a prop is left out: {}\n", error.what());
        return {};
    }
}

void LooseProps::place(std::span<const PlacedProp> props, const gfx::VertexLight& lighting,
                       gfx::Detail detail) {
    std::vector<Loose> spare = std::exchange(props_, {});
    for (const PlacedProp& prop : props) {
        const auto made = std::ranges::find_if(
            spare, [&](const Loose& one) { return same_but_for_place(one.modelled, prop); });
        if (made != spare.end()) {
            props_.push_back(std::move(*made));
            spare.erase(made);
        } else {
            props_.push_back({prop});
            for (const gfx::Model& model : model_prop(prop, detail))
                props_.back().parts.emplace_back(lighting.bake(model));
        }
        props_.back().moved = glm::translate(glm::mat4(1), prop.position - props_.back().modelled.position);
    }
}

void LooseProps::draw_opaque(const gfx::Brushes& brushes, const gfx::Viewpoint& view) const {
    for (const Loose& prop : props_) {
        for (const gfx::Prop& part : prop.parts) {
            gfx::set_pass(part.two_sided ? gfx::Pass::two_sided : gfx::Pass::opaque);
            if (part.texture) {
                brushes.use_tinted(view.to_clip * prop.moved);
                part.texture->bind();
            } else {
                brushes.use_colored(view.to_clip * prop.moved);
            }
            part.faces.draw();
        }
    }
    gfx::set_pass(gfx::Pass::opaque);
}

void LooseProps::draw_blended(const gfx::Brushes& brushes) const {
    for (const Loose& prop : props_) {
        brushes.use_wire(prop.moved);
        for (const gfx::Prop& part : prop.parts) part.wires.draw();
    }
}

}  // namespace recess::hoops
