#pragma once

#include <deque>
#include <vector>

#include "gfx/draw/card.hpp"
#include "gfx/draw/flags.hpp"
#include "gfx/draw/ground.hpp"
#include "gfx/draw/netting.hpp"
#include "gfx/model/modeller.hpp"
#include "gfx/stage/lamp.hpp"
#include "gfx/stage/light.hpp"
#include "gfx/stage/sky.hpp"

namespace recess::gfx {

/// A model that a preset with cards replaces by one.
struct Bulk {
    Mount mount = Mount::turning;
    Model model;
};

/// All that stands still round a field of play whose middle is the origin, before it is lit.
struct Scene {
    Quality quality = Quality::high;
    Light light;
    Sky sky;
    Painting floor;     ///< From `Painting::on_ground`.
    Painting surround;  ///< The same, and larger. Shadows are baked over all of it.
    Markings markings;
    Bounds enclosure;    ///< From anywhere in it, nothing shows of the horizon
    float roofline = 0;  ///< below this elevation.
    std::vector<Painting> murals;
    std::vector<Painting> glowing_murals;  ///< In the colours that are seen.
    std::vector<Painting> signs;           ///< The same, and blended.
    std::vector<Painting> clouds;          ///< At `cloud_distance_m`, in the colours that are seen.
    std::vector<NettingPanel> netting;
    std::vector<Lamp> lamps;
    std::vector<Flag> flags;
    std::deque<Model> props;  ///< A deque, so that a modeller stays valid while more are added.
    std::deque<Bulk> bulk;
    std::vector<Model> unseen;  ///< Only their shadows are baked.

    /// A model of its own, which is shown or left out of a frame as a whole.
    Modeller add_prop() { return Modeller(props.emplace_back(Model{.detail = detail_for(quality)})); }

    Modeller add_bulk(Mount mount) { return Modeller(bulk.emplace_back(Bulk{mount}).model); }
};

}  // namespace recess::gfx
