#pragma once

#include "games/hoops/view/moment.hpp"
#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"

namespace recess::hoops {

/// Wisps that cross the court with the wind. They follow from the time alone, so a replay can seek.
class WindStreaks {
public:
    void update(const Moment& moment);

    /// In the blended pass.
    void draw(const gfx::Brushes& brushes);

private:
    gfx::StreamedBatch<gfx::WireVertex> wisps_;
};

}  // namespace recess::hoops
