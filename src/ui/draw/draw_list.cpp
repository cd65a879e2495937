#include "ui/draw/draw_list.hpp"

#include <glm/common.hpp>

namespace recess::ui {

void DrawList::reset(glm::ivec2 pixels) {
    pixels_ = pixels;
    placement = {};
    vertices_.clear();
    indices_.clear();
    batches_.assign(1, {.clip = {{0, 0}, pixels}});
}

void DrawList::set_clip(const PixelBox& clip) {
    if (batches_.back().count > 0) batches_.push_back({.first = static_cast<int>(indices_.size())});
    batches_.back().clip = clip;
}

void DrawList::set_picture(Picture picture) {
    set_clip(PixelBox(clip()));
    batches_.back().picture = std::move(picture);
}

int DrawList::vertex(Vec2 pixel, Vec2 texel, const Colour& colour) {
    const Colour clamped = glm::clamp(faded(colour, placement.opacity), 0.0F, 1.0F);
    const Colour premultiplied{Vec3(clamped) * clamped.w, clamped.w};
    vertices_.push_back({placement.place(pixel), texel, glm::u8vec4(premultiplied * 255.0F + 0.5F)});
    return static_cast<int>(vertices_.size()) - 1;
}

void DrawList::triangle(int a, int b, int c) {
    // What cannot be seen would cost a software renderer as much as what can.
    if (vertices_[a].colour.w == 0 && vertices_[b].colour.w == 0 && vertices_[c].colour.w == 0) return;
    for (const int corner : {a, b, c}) indices_.push_back(static_cast<std::uint32_t>(corner));
    batches_.back().count += 3;
}

void DrawList::quad(int a, int b, int c, int d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

void DrawList::image(Vec2 low, Vec2 high, Vec2 texel_low, Vec2 texel_high, const Colour& colour) {
    const int first = vertex(low, texel_low, colour);
    vertex({high.x, low.y}, {texel_high.x, texel_low.y}, colour);
    vertex(high, texel_high, colour);
    vertex({low.x, high.y}, {texel_low.x, texel_high.y}, colour);
    quad(first, first + 1, first + 2, first + 3);
}

}  // namespace recess::ui
