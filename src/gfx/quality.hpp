#pragma once

#include <cstdint>

namespace recess::gfx {

/// `low` is for a processor with no graphics card, and `high` for a card and for screenshots.
enum class Quality : std::uint8_t { low, medium, high };

}  // namespace recess::gfx
