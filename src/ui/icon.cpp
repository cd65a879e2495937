// Icons are drawn with signed distances, so that each is sharp at any size and can be swollen into an
// outline.

#include "ui/icon.hpp"

#include <glm/common.hpp>

#include "ui/geometry.hpp"
#include "ui/outline.hpp"

namespace recess::ui {
namespace {

constexpr float nib = 0.16F;  ///< Half the width of an ordinary stroke.

using namespace outline;

float waves_shape(Vec2 at) {
    constexpr float spacing = 0.6F;
    constexpr float height = 0.14F;
    constexpr float frequency = 5.4F;
    const float x = std::clamp(at.x, -0.84F, 0.84F);
    const float above = at.y - height * sine(x * frequency);
    const float to_line = above - spacing * std::clamp(std::round(above / spacing), -1.0F, 1.0F);
    const float steepness = std::sqrt(1 + square(height * frequency * cosine(x * frequency)));
    return length(Vec2{at.x - x, to_line / steepness}) - 0.15F;
}

float flame_shape(Vec2 at) {
    const Vec2 swayed{at.x + 0.11F * sine(at.y * 4.2F + 0.4F), at.y};
    const float tongues = std::min({to_drop(swayed, {0, 0.34F}, 0.64F, {0, -1}),
                                    to_drop(swayed, {0.3F, 0.3F}, 0.4F, {0.6F, -0.5F}),
                                    to_drop(swayed, {-0.3F, 0.36F}, 0.36F, {-0.72F, -0.26F})});
    return cut(tongues, to_drop(swayed, {0, 0.62F}, 0.27F, {0.1F, 0.02F}));
}

float ball_shape(Vec2 at) {
    const float seams =
        std::min({std::abs(at.x), std::abs(at.y), std::abs(to_circle(mirrored(at), {1.3F, 0}, 0.85F))});
    return cut(to_circle(at, {}, 0.98F), seams - 0.065F);
}

float hoop_shape(Vec2 at) {
    const Vec2 half = mirrored(at);
    const float ring = to_segment(at, {-0.8F, -0.66F}, {0.8F, -0.66F}) - 0.18F;
    const float net = std::min({to_path(half, {{0.68F, -0.6F}, {0.44F, 0.25F}, {0.42F, 0.85F}}),
                                to_path(half, {{0, -0.55F}, {0.48F, 0.02F}, {0, 0.48F}, {0.42F, 0.85F}}),
                                to_path(half, {{0.6F, -0.55F}, {0, -0.02F}, {0.42F, 0.42F}, {0, 0.85F}})});
    return std::min(ring, net - 0.065F);
}

float chevron_shape(Vec2 at) {
    return to_path(at, {{-0.3F, -0.68F}, {0.36F, 0}, {-0.3F, 0.68F}}) - 0.2F;
}

float dash_shape(Vec2 at) {
    return std::min(chevron_shape(at + Vec2{0.42F, 0}), chevron_shape(at - Vec2{0.42F, 0}));
}

float play_shape(Vec2 at) {
    return to_polygon(at, {{-0.45F, -0.68F}, {0.72F, 0}, {-0.45F, 0.68F}}) - nib;
}

float skip_shape(Vec2 at) {
    return std::min(to_polygon(at, {{-0.66F, -0.58F}, {0.26F, 0}, {-0.66F, 0.58F}}) - nib,
                    to_segment(at, {0.66F, -0.6F}, {0.66F, 0.6F}) - nib);
}

float replay_shape(Vec2 at) {
    const Vec2 centre{0, 0.14F};
    const float gap = to_polygon(at, {centre, {-0.1F, -2}, {-2, -0.3F}});
    const float arrow = to_polygon(at, {{-0.42F, -0.54F}, {0.06F, -0.9F}, {0.06F, -0.18F}}) - 0.07F;
    return std::min(cut(std::abs(to_circle(at, centre, 0.68F)) - nib, gap), arrow);
}

float star_shape(Vec2 at) {
    // Folded into half of one of the five points, which runs straight up.
    constexpr float sector = 2 * pi / 5;
    const Vec2 centred = at - Vec2{0, 0.07F};
    const float angle = arctangent(centred.x, -centred.y);
    const Vec2 folded = clock_hand(std::abs(angle - sector * std::round(angle / sector))) * length(centred);
    const Vec2 tip{0, -0.92F};
    const Vec2 notch = clock_hand(sector / 2) * 0.42F;
    const bool inside = dot(folded - tip, Vec2{notch.y - tip.y, -notch.x}) < 0;
    return to_segment(folded, tip, notch) * (inside ? -1.0F : 1.0F) - 0.09F;
}

float crown_shape(Vec2 at) {
    return to_polygon(at, {{-0.68F, 0.6F},
                           {-0.88F, -0.42F},
                           {-0.38F, 0},
                           {0, -0.68F},
                           {0.38F, 0},
                           {0.88F, -0.42F},
                           {0.68F, 0.6F}}) -
           0.1F;
}

float search_shape(Vec2 at) {
    return std::min(std::abs(to_circle(at, {-0.18F, -0.18F}, 0.58F)),
                    to_segment(at, {0.28F, 0.28F}, {0.78F, 0.78F})) -
           0.14F;
}

float bin_shape(Vec2 at) {
    const float body =
        to_polygon(at, {{-0.52F, -0.2F}, {0.52F, -0.2F}, {0.42F, 0.8F}, {-0.42F, 0.8F}}) - 0.1F;
    const float slots = to_segment(mirrored(at), {0.2F, 0.04F}, {0.18F, 0.58F}) - 0.07F;
    return std::min({cut(body, slots), to_box(at, {0, -0.56F}, {0.78F, 0.12F}, 0.12F),
                     to_box(at, {0, -0.74F}, {0.3F, 0.16F}, 0.12F)});
}

float pencil_shape(Vec2 at) {
    const Vec2 turned = Vec2{at.x + at.y, at.y - at.x} * std::sqrt(0.5F);
    const float shaft =
        to_polygon(turned, {{-0.2F, -0.4F}, {0.2F, -0.4F}, {0.2F, 0.7F}, {0, 1.08F}, {-0.2F, 0.7F}}) - 0.07F;
    return std::min(shaft, to_box(turned, {0, -0.82F}, {0.27F, 0.2F}, 0.1F));
}

float camera_shape(Vec2 at) {
    return std::min(to_box(at, {-0.28F, 0}, {0.66F, 0.6F}, 0.2F),
                    to_polygon(at, {{0.56F, -0.14F}, {0.9F, -0.42F}, {0.9F, 0.42F}, {0.56F, 0.14F}}) - 0.07F);
}

float scissors_shape(Vec2 at) {
    const Vec2 half = mirrored(at);
    return std::min({std::abs(to_circle(half, {0.5F, 0.56F}, 0.27F)),
                     to_segment(half, {0.32F, 0.34F}, {0, -0.08F}),
                     to_segment(half, {0, -0.08F}, {0.56F, -0.84F})}) -
           0.11F;
}

float microphone_shape(Vec2 at) {
    const float cradle = std::max(std::abs(to_circle(at, {}, 0.58F)) - 0.09F, -0.05F - at.y);
    return std::min({to_segment(at, {0, -0.62F}, {0, -0.02F}) - 0.33F, cradle,
                     to_path(mirrored(at), {{0, 0.6F}, {0, 0.88F}, {0.3F, 0.88F}}) - 0.09F});
}

float struck_through(Vec2 at, float shape) {
    const float stroke = to_segment(at, {-0.74F, -0.8F}, {0.74F, 0.8F});
    return std::min(cut(shape, stroke - 0.22F), stroke - 0.1F);
}

float lock_shape(Vec2 at) {
    const float shackle = std::abs(to_segment(at, {0, -0.42F}, {0, 0.2F}) - 0.4F) - 0.12F;
    return cut(std::min(shackle, to_box(at, {0, 0.38F}, {0.76F, 0.56F}, 0.2F)),
               to_segment(at, {0, 0.26F}, {0, 0.5F}) - 0.12F);
}

float copy_shape(Vec2 at) {
    const float front = to_box(at, {0.22F, 0.22F}, {0.6F, 0.7F}, 0.2F);
    return std::min(front, cut(to_box(at, {-0.22F, -0.22F}, {0.6F, 0.7F}, 0.2F), front - 0.18F));
}

float eye_shape(Vec2 at) {
    return cut(to_circle(glm::abs(at), {0, -0.44F}, 1.1F), std::abs(to_circle(at, {}, 0.34F)) - 0.1F);
}

float signal_shape(Vec2 at) {
    const Vec2 out = mirrored(at) - Vec2{0, 0.6F};
    const float rings = std::abs(std::abs(length(out) - 0.95F) - 0.27F) - 0.14F;
    return std::min(std::max(rings, (out.x + out.y) * std::sqrt(0.5F)), length(out) - 0.25F);
}

float person_shape(Vec2 at) {
    return std::min(to_circle(at, {0, -0.42F}, 0.36F),
                    std::max(to_box(at, {0, 0.8F}, {0.62F, 0.72F}, 0.55F), at.y - 0.8F));
}

float people_shape(Vec2 at) {
    const float front = person_shape(at + Vec2{0.34F, 0});
    return std::min(front, cut(person_shape((at - Vec2{0.46F, 0.1F}) / 0.86F) * 0.86F, front - 0.13F));
}

float folder_shape(Vec2 at) {
    return std::min(to_box(at, {0, 0.12F}, {0.92F, 0.62F}, 0.16F),
                    to_box(at, {-0.5F, -0.4F}, {0.42F, 0.36F}, 0.16F));
}

float page_shape(Vec2 at) {
    const float sheet =
        to_polygon(at, {{-0.58F, -0.8F}, {0.16F, -0.8F}, {0.58F, -0.38F}, {0.58F, 0.8F}, {-0.58F, 0.8F}});
    return cut(sheet - 0.12F,
               to_segment({at.x, std::abs(at.y - 0.22F)}, {-0.3F, 0.2F}, {0.3F, 0.2F}) - 0.08F);
}

float phone_shape(Vec2 at) {
    const float face =
        std::min(to_box(at, {0, -0.14F}, {0.4F, 0.6F}, 0.06F), to_circle(at, {0, 0.72F}, 0.11F));
    return cut(to_box(at, {}, {0.58F, 0.98F}, 0.22F), face);
}

float die_shape(Vec2 at) {
    const float pips = std::min(to_circle(at, {}, 0.16F), to_circle(glm::abs(at), {0.42F, 0.42F}, 0.16F));
    return cut(to_box(at, {}, {0.86F, 0.86F}, 0.26F), pips);
}

float share_shape(Vec2 at) {
    const Vec2 half = mirrored(at);
    const float tray = to_path(half, {{0, 0.76F}, {0.72F, 0.76F}, {0.72F, 0.14F}});
    return std::min(tray, to_path(half, {{0, 0.26F}, {0, -0.8F}, {0.4F, -0.4F}})) - 0.14F;
}

float sliders_shape(Vec2 at) {
    const float rails = to_segment({at.x, std::abs(at.y)}, {-0.82F, 0.44F}, {0.82F, 0.44F}) - 0.11F;
    return std::min({rails, to_circle(at, {-0.32F, -0.44F}, 0.32F), to_circle(at, {0.32F, 0.44F}, 0.32F)});
}

float undo_shape(Vec2 at) {
    const float bend = at.x > 0.24F
                           ? std::abs(to_circle(at, {0.24F, 0.16F}, 0.52F))
                           : to_segment({at.x, std::abs(at.y - 0.16F)}, {-0.36F, 0.52F}, {0.24F, 0.52F});
    return std::min(bend - 0.14F,
                    to_polygon(at, {{-0.86F, -0.36F}, {-0.36F, -0.74F}, {-0.36F, 0.02F}}) - 0.07F);
}

constexpr float mouse_seam = 0.045F;

float mouse_body(Vec2 at) {
    return to_box(at, {}, {0.72F, 1}, 0.66F);
}

/// The two buttons are parted from each other and from the body.
float mouse_shape(Vec2 at) {
    return cut(mouse_body(at), std::min(std::abs(at.y), to_segment(at, {0, -2}, {0, 0})) - mouse_seam);
}

float mouse_button_shape(Vec2 at) {
    return std::max({mouse_body(at), at.y + mouse_seam, at.x + mouse_seam});
}

}  // namespace

float icon_distance(Icon icon, Vec2 point) {
    const Vec2 flipped{-point.x, point.y};
    switch (icon) {
        case Icon::waves: return waves_shape(point);
        case Icon::flame: return flame_shape(point);
        case Icon::ball: return ball_shape(point);
        case Icon::hoop: return hoop_shape(point);
        case Icon::dash: return dash_shape(point);
        case Icon::left: return chevron_shape(flipped);
        case Icon::right: return chevron_shape(point);
        case Icon::up: return chevron_shape({-point.y, point.x});
        case Icon::down: return chevron_shape({point.y, point.x});
        case Icon::play: return play_shape(point);
        case Icon::pause: return to_box(mirrored(point), {0.42F, 0}, {0.24F, 0.8F}, 0.14F);
        case Icon::skip_back: return skip_shape(flipped);
        case Icon::skip_forward: return skip_shape(point);
        case Icon::replay: return replay_shape(point);
        case Icon::star: return star_shape(point);
        case Icon::star_outline: return std::abs(star_shape(point) + 0.09F) - 0.09F;
        case Icon::crown: return crown_shape(point);
        case Icon::tick: return to_path(point, {{-0.72F, 0.06F}, {-0.22F, 0.56F}, {0.74F, -0.52F}}) - 0.2F;
        case Icon::cross: return to_segment(glm::abs(point), {}, {0.62F, 0.62F}) - 0.2F;
        case Icon::search: return search_shape(point);
        case Icon::bin: return bin_shape(point);
        case Icon::pencil: return pencil_shape(point);
        case Icon::camera: return camera_shape(point);
        case Icon::scissors: return scissors_shape(point);
        case Icon::microphone: return microphone_shape(point);
        case Icon::muted: return struck_through(point, microphone_shape(point));
        case Icon::lock: return lock_shape(point);
        case Icon::copy: return copy_shape(point);
        case Icon::eye: return eye_shape(point);
        case Icon::signal: return signal_shape(point);
        case Icon::person: return person_shape(point);
        case Icon::people: return people_shape(point);
        case Icon::plus: return to_path(glm::abs(point), {{0.7F, 0}, {0, 0}, {0, 0.7F}}) - 0.2F;
        case Icon::folder: return folder_shape(point);
        case Icon::page: return page_shape(point);
        case Icon::phone: return phone_shape(point);
        case Icon::die: return die_shape(point);
        case Icon::share: return share_shape(point);
        case Icon::sliders: return sliders_shape(point);
        case Icon::undo: return undo_shape(point);
        case Icon::redo: return undo_shape(flipped);
        case Icon::mouse: return mouse_shape(point);
        case Icon::mouse_left: return mouse_button_shape(point);
        case Icon::mouse_right: return mouse_button_shape(flipped);
        case Icon::mouse_wheel: return to_box(point, {0, -0.42F}, {0.2F, 0.38F}, 0.2F);
    }
    return 1;
}

}  // namespace recess::ui
