#pragma once

#include <vector>

#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/stage/lamp.hpp"

namespace recess::gfx {

/// What is seen of lamps that depends on where one stands: halos, beams and reflections in the floor. All are
/// soft sprites that add light, so their order does not matter.
class Glare {
public:
    explicit Glare(std::vector<Lamp> lamps) : lamps_(std::move(lamps)) {}

    /// In the blended pass.
    void draw(const Brushes& brushes, const Viewpoint& view);

private:
    void add_halo(const Lamp& lamp, const Viewpoint& view);
    void add_beam(const Lamp& lamp, const Viewpoint& view);
    void add_sheen(const Lamp& lamp, const Viewpoint& view);

    std::vector<Lamp> lamps_;
    StreamedBatch<SpriteVertex> sprites_;
};

}  // namespace recess::gfx
