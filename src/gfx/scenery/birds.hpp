#pragma once

#include "gfx/draw/batch.hpp"

namespace recess::gfx {

/// Adds two small flocks as they are at `time_s`, wheeling about the origin above the rooftops.
void add_birds(Batch<WireVertex>& wires, float time_s);

}  // namespace recess::gfx
