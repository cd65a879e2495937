#include "ui/draw/atlas.hpp"

#include <algorithm>

namespace recess::ui {
namespace {

/// Empty texels between patches, so that filtering one never reads its neighbour.
constexpr int gutter = 1;
constexpr int first_height = 256;

}  // namespace

void Atlas::clear() {
    patches_.clear();
    shelves_.clear();
    texels_.assign(std::size_t{width} * first_height, 0);
    overflowed_ = false;
    add({.size = {2, 2}, .coverage = {255, 255, 255, 255}});
}

void Atlas::make_room() {
    if (overflowed_ || shelves_.back().top > max_height * 3 / 4) clear();
}

Atlas::Shelf* Atlas::shelf_for(glm::ivec2 size) {
    // Heights are rounded up, so that letters of one size share a shelf.
    const int step = size.y > 64 ? 32 : 8;
    const int shelf_height = (size.y + step - 1) / step * step;
    for (Shelf& shelf : shelves_) {
        if (shelf.height == shelf_height && shelf.filled + size.x <= width) return &shelf;
    }
    const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    if (size.x > width || top + shelf_height > max_height) return nullptr;
    while (top + shelf_height > height()) texels_.resize(texels_.size() * 2);
    return &shelves_.emplace_back(Shelf{.top = top, .height = shelf_height});
}

Patch Atlas::add(const Mask& mask) {
    if (mask.coverage.empty()) return {};
    Shelf* shelf = shelf_for(mask.size + gutter);
    if (!shelf) {
        overflowed_ = true;
        return {};
    }
    const glm::ivec2 corner{shelf->filled, shelf->top};
    for (int row = 0; row < mask.size.y; ++row) {
        std::copy_n(&mask.coverage[row * mask.size.x], mask.size.x,
                    &texels_[(corner.y + row) * width + corner.x]);
    }
    shelf->filled += mask.size.x + gutter;
    shelf->revision = ++revision_;
    return {corner, mask.size, mask.origin};
}

}  // namespace recess::ui
