#include "ui/draw/masks.hpp"

#include <glm/common.hpp>

namespace recess::ui {
namespace {

/// `coverage` is asked at each pixel's centre, measured from the mask's middle.
Mask paint_mask(int half_size, const auto& coverage) {
    Mask mask{.size = glm::ivec2(2 * half_size), .origin = glm::ivec2(-half_size)};
    mask.coverage.reserve(static_cast<std::size_t>(4) * half_size * half_size);
    for (int y = -half_size; y < half_size; ++y) {
        for (int x = -half_size; x < half_size; ++x) {
            mask.coverage.push_back(
                static_cast<std::uint8_t>(std::lround(coverage(Vec2(x, y) + 0.5F) * 255)));
        }
    }
    return mask;
}

/// How much of a pixel is inside an edge that is `distance` from its centre.
float covered(float distance) {
    return ramp(0.5F, -0.5F, distance);
}

float box_distance(Vec2 point, int radius) {
    const Vec2 beyond = glm::abs(point) - 1.0F;
    return length(glm::max(beyond, 0.0F)) + std::min(std::max(beyond.x, beyond.y), 0.0F) -
           static_cast<float>(radius);
}

int quarters(float pixels) {
    return static_cast<int>(std::lround(pixels * 4));
}

}  // namespace

Patch disc_patch(Atlas& atlas, int radius) {
    return atlas.patch(mask_key(MaskKind::disc, 0, radius, 0), [&] {
        return paint_mask(radius + 1,
                          [&](Vec2 at) { return covered(length(at) - static_cast<float>(radius)); });
    });
}

Patch icon_patch(Atlas& atlas, Icon icon, int size, float swell) {
    return atlas.patch(mask_key(MaskKind::icon, static_cast<int>(icon), size, quarters(swell)), [&] {
        const float scale = static_cast<float>(size) / 2;
        return paint_mask(static_cast<int>(scale + swell) + 2,
                          [&](Vec2 at) { return covered(icon_distance(icon, at / scale) * scale - swell); });
    });
}

Patch box_patch(Atlas& atlas, int radius) {
    return atlas.patch(mask_key(MaskKind::box, 0, radius, 0), [&] {
        return paint_mask(radius + 2, [&](Vec2 at) { return covered(box_distance(at, radius)); });
    });
}

Patch frame_patch(Atlas& atlas, int radius, float thickness) {
    return atlas.patch(mask_key(MaskKind::frame, 0, radius, quarters(thickness)), [&] {
        return paint_mask(radius + 2, [&](Vec2 at) {
            const float distance = box_distance(at, radius);
            return covered(distance) - covered(distance + thickness);
        });
    });
}

Patch shadow_patch(Atlas& atlas, int radius, int blur) {
    return atlas.patch(mask_key(MaskKind::shadow, 0, radius, blur), [&] {
        return paint_mask(radius + blur + 1, [&](Vec2 at) {
            const float distance = box_distance(at, radius);
            return square(ramp(static_cast<float>(blur), 0, distance)) * (1 - covered(distance));
        });
    });
}

}  // namespace recess::ui
