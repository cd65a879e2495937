#include "ui/canvas.hpp"

#include <array>
#include <optional>

#include "ui/draw/masks.hpp"
#include "ui/draw/typesetter.hpp"

namespace recess::ui {
namespace {

Colour colour_at(const Paint& paint, const Rect& bounds, Vec2 point) {
    const Vec2 along = (point - bounds.at(0, 0)) / glm::max(bounds.size(), 1.0F);
    return glm::mix(paint.from, paint.to, std::clamp(paint.sideways ? along.x : along.y, 0.0F, 1.0F));
}

Vec2 middle_of(const Patch& patch) {
    return Vec2(patch.corner - patch.origin);
}

/// The largest radius up to `radius` that leaves a box its two straight pixels.
int fitted_radius(const Rect& pixels, int radius) {
    return std::max(0, std::min(radius, static_cast<int>(std::min(pixels.width, pixels.height)) / 2 - 1));
}

/// Lays a box-shaped patch over a rectangle of pixels, stretching its middle. Only a band `depth` deep is
/// drawn along the sides of a hollow one.
void stretch(DrawList& list, const Patch& patch, const Rect& rect, int radius, const Paint& paint,
             std::optional<float> depth = std::nullopt) {
    if (patch.size.x == 0 || rect.width < 1 || rect.height < 1) return;
    const Vec2 corner = glm::min(Vec2(static_cast<float>(radius + 1)), rect.size() / 2.0F);
    const Vec2 inner_low = rect.at(0, 0) + corner;
    const Vec2 inner_high = rect.at(1, 1) - corner;
    const Vec2 low = inner_low + Vec2(patch.origin);
    const Vec2 high = inner_high - Vec2(patch.origin);
    const auto vertex = [&](Vec2 at) {
        return list.vertex(at, middle_of(patch) + at - glm::clamp(at, inner_low, inner_high),
                           colour_at(paint, rect, at));
    };
    const auto cell = [&](float left, float top, float right, float bottom) {
        if (right <= left || bottom <= top) return;
        const std::array at{vertex({left, top}), vertex({right, top}), vertex({right, bottom}),
                            vertex({left, bottom})};
        list.quad(at[0], at[1], at[2], at[3]);
    };
    cell(low.x, low.y, inner_low.x, inner_low.y);
    cell(inner_high.x, low.y, high.x, inner_low.y);
    cell(low.x, inner_high.y, inner_low.x, high.y);
    cell(inner_high.x, inner_high.y, high.x, high.y);
    const Vec2 band = depth ? glm::min(Vec2(*depth), corner) : corner;
    cell(inner_low.x, low.y, inner_high.x, rect.y + band.y);
    cell(inner_low.x, rect.bottom() - band.y, inner_high.x, high.y);
    cell(low.x, inner_low.y, rect.x + band.x, inner_high.y);
    cell(rect.right() - band.x, inner_low.y, high.x, inner_high.y);
    if (!depth) cell(inner_low.x, inner_low.y, inner_high.x, inner_high.y);
}

/// The radius of the patch that draws a disc. Large ones come in steps, so that one that grows needs few.
int patch_radius(float pixels) {
    constexpr float largest = 256;
    const float step = pixels > 48 ? 8 : 1;
    return static_cast<int>(std::clamp(std::ceil(pixels / step) * step, 1.0F, largest));
}

Vec2 unit_normal(Vec2 along) {
    return Vec2{along.y, -along.x} / std::max(length(along), 1e-6F);
}

}  // namespace

Canvas::Canvas() : typesetter_(std::make_unique<Typesetter>()) {}

Canvas::~Canvas() = default;

void Canvas::begin(glm::ivec2 pixels, float scale, int side_pixels) {
    constexpr float usual_height = 720;
    const Vec2 window = glm::max(pixels - glm::ivec2{2 * side_pixels, 0}, 1);
    const float unit =
        std::min({scale * window.y / usual_height, window.x / least_size.x, window.y / least_size.y});
    if (unit != pixels_per_unit_) atlas_.clear();
    pixels_per_unit_ = unit;
    size_ = window / unit;
    list_.reset(pixels);
    list_.placement.offset.x = static_cast<float>(side_pixels);
    atlas_.make_room();
    typesetter_->trim();
    marks_.clear();
}

std::optional<Rect> Canvas::marked(std::string_view name) const {
    for (const auto& [its_name, rect] : marks_) {
        if (its_name == name) return rect;
    }
    return std::nullopt;
}

Rect Canvas::to_pixels(const Rect& rect) const {
    const Vec2 low = glm::round(rect.at(0, 0) * pixels_per_unit_);
    const Vec2 high = glm::round(rect.at(1, 1) * pixels_per_unit_);
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

int Canvas::whole_pixels(float units) const {
    return static_cast<int>(std::lround(units * pixels_per_unit_));
}

void Canvas::box(const Rect& rect, float radius, const Paint& paint) {
    const Rect pixels = to_pixels(rect);
    const int fitted = fitted_radius(pixels, whole_pixels(radius));
    stretch(list_, box_patch(atlas_, fitted), pixels, fitted, paint);
}

void Canvas::frame(const Rect& rect, float radius, float thickness, const Colour& colour) {
    const Rect pixels = to_pixels(rect);
    const int fitted = fitted_radius(pixels, whole_pixels(std::max(radius, thickness + 1)));
    const float depth = thickness * pixels_per_unit_;
    stretch(list_, frame_patch(atlas_, fitted, depth), pixels, fitted, colour, std::ceil(depth) + 1);
}

void Canvas::shadow(const Rect& rect, float radius, float blur, float opacity) {
    const Rect pixels = to_pixels(rect);
    const int fitted = fitted_radius(pixels, whole_pixels(radius));
    const Paint paint{faded(theme::ink, opacity * 0.3F), faded(theme::ink, opacity)};
    stretch(list_, shadow_patch(atlas_, fitted, std::max(whole_pixels(blur), 1)), pixels, fitted, paint, 1);
}

void Canvas::card(const Rect& rect, float radius, const Paint& paint) {
    shadow(rect, radius, 6, 0.42F * paint.to.w);
    box(rect, radius, paint);
}

void Canvas::disc(Vec2 centre, float radius, const Colour& colour) {
    const float pixels = radius * pixels_per_unit_;
    const int whole = patch_radius(pixels);
    const Patch patch = disc_patch(atlas_, whole);
    const Vec2 half = Vec2(-patch.origin) * (pixels / static_cast<float>(whole));
    const Vec2 at = centre * pixels_per_unit_;
    list_.image(at - half, at + half, patch.corner, patch.corner + patch.size, colour);
}

void Canvas::polygon(std::span<const Vec2> corners, const Paint& paint) {
    const int count = static_cast<int>(corners.size());
    if (count < 3) return;
    Vec2 low = corners[0];
    Vec2 high = corners[0];
    for (const Vec2 corner : corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    const Rect bounds{low.x, low.y, high.x - low.x, high.y - low.y};
    const float outward = dot(unit_normal(corners[1] - corners[0]), corners[2] - corners[1]) < 0 ? 1 : -1;

    // Each corner is a solid vertex half a pixel inside and a clear one half a pixel outside.
    const int first = static_cast<int>(list_.vertices().size());
    for (int i = 0; i < count; ++i) {
        const Vec2 before = unit_normal(corners[i] - corners[(i + count - 1) % count]);
        const Vec2 after = unit_normal(corners[(i + 1) % count] - corners[i]);
        const Vec2 mitre = (before + after) * (outward * 0.5F / std::max(1 + dot(before, after), 0.2F));
        const Colour colour = colour_at(paint, bounds, corners[i]);
        list_.vertex(corners[i] * pixels_per_unit_ - mitre, Atlas::solid, colour);
        list_.vertex(corners[i] * pixels_per_unit_ + mitre, Atlas::solid, faded(colour, 0));
    }
    for (int i = 0; i < count; ++i) {
        const int here = first + 2 * i;
        const int next = first + 2 * ((i + 1) % count);
        list_.quad(here, here + 1, next + 1, next);
        if (i > 0 && i < count - 1) list_.triangle(first, here, next);
    }
}

// The pen is a disc's patch: the stroke stretches its middle column, and each end is one of its halves.
void Canvas::curve(std::span<const Vec2> points, bool closed, float thickness, const Colour& colour) {
    if (points.size() < 2) return;
    const float radius = thickness * pixels_per_unit_ / 2;
    const int whole = patch_radius(radius);
    const Patch patch = disc_patch(atlas_, whole);
    const auto half_texels = static_cast<float>(-patch.origin.x);
    const float half_width = half_texels * radius / static_cast<float>(whole);
    int previous = -1;
    const auto rung = [&](Vec2 at, Vec2 normal, float past_end) {
        const Vec2 centre = at * pixels_per_unit_ + Vec2{-normal.y, normal.x} * (past_end * half_width);
        const Vec2 texel = middle_of(patch) + Vec2{past_end * half_texels, 0};
        const int first = list_.vertex(centre + normal * half_width, texel - Vec2{0, half_texels}, colour);
        list_.vertex(centre - normal * half_width, texel + Vec2{0, half_texels}, colour);
        if (previous >= 0) list_.quad(previous, previous + 1, first + 1, first);
        previous = first;
    };
    const int last = static_cast<int>(points.size()) - 1;
    for (int i = 0; i <= last; ++i) {
        const Vec2 before = points[i > 0 ? i - 1 : (closed ? last - 1 : 0)];
        const Vec2 after = points[i < last ? i + 1 : (closed ? 1 : last)];
        const Vec2 normal = unit_normal(after - before);
        if (i == 0 && !closed) rung(points[i], normal, -1);
        rung(points[i], normal, 0);
        if (i == last && !closed) rung(points[i], normal, 1);
    }
}

void Canvas::line(Vec2 from, Vec2 to, float thickness, const Colour& colour) {
    curve(std::array{from, to}, false, thickness, colour);
}

void Canvas::arc(Vec2 centre, float radius, float from, float to, float thickness, const Colour& colour) {
    if (to <= from || radius <= 0) return;
    constexpr int max_chords = 96;
    constexpr float max_sag_pixels = 0.2F;
    const float sweep = std::min(to - from, 2 * pi);
    // A chord across the angle θ sags by rθ²/8.
    const float step = std::sqrt(8 * max_sag_pixels / (radius * pixels_per_unit_));
    const int chords = std::clamp(static_cast<int>(std::ceil(sweep / step)), 2, max_chords);
    std::array<Vec2, max_chords + 1> points{};
    for (int i = 0; i <= chords; ++i) {
        const float angle = from + sweep * static_cast<float>(i) / static_cast<float>(chords);
        points[i] = centre + clock_hand(angle) * radius;
    }
    curve(std::span(points).first(chords + 1), sweep == 2 * pi, thickness, colour);
}

void Canvas::icon(Icon icon, Vec2 centre, float size, const Colour& colour, float outline) {
    const Patch patch = icon_patch(atlas_, icon, std::max(whole_pixels(size), 1), outline * pixels_per_unit_);
    const Vec2 low = glm::round(centre * pixels_per_unit_) + Vec2(patch.origin);
    list_.image(low, low + Vec2(patch.size), patch.corner, patch.corner + patch.size, colour);
}

// A fan, whose rim fades over one pixel as a polygon's does.
void Canvas::picture(const Rect& rect, float radius, const Picture& picture) {
    constexpr int corner_points = 7;
    const Rect box = to_pixels(rect);
    if (!picture || box.width < 1 || box.height < 1) return;
    const Vec2 texels = picture->size;
    const float texels_per_pixel = std::min(texels.x / box.width, texels.y / box.height);
    const auto vertex = [&](Vec2 at, float opacity) {
        return list_.vertex(at, texels / 2.0F + (at - box.centre()) * texels_per_pixel, {1, 1, 1, opacity});
    };
    const auto bend = static_cast<float>(std::max(fitted_radius(box, whole_pixels(radius)), 1));
    list_.set_picture(picture);
    const int hub = vertex(box.centre(), 1);
    float quarters = 0;
    for (const Vec2 corner : {Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}, Vec2{0, 0}}) {
        const Vec2 pivot = box.grown(-bend).at(corner.x, corner.y);
        for (int i = 0; i < corner_points; ++i) {
            const Vec2 out = clock_hand((quarters + static_cast<float>(i) / (corner_points - 1)) * pi / 2);
            vertex(pivot + out * (bend - 0.5F), 1);
            vertex(pivot + out * (bend + 0.5F), 0);
        }
        ++quarters;
    }
    for (int i = 0; i < 4 * corner_points; ++i) {
        const int here = hub + 1 + 2 * i;
        const int next = hub + 1 + 2 * ((i + 1) % (4 * corner_points));
        list_.triangle(hub, here, next);
        list_.quad(here, here + 1, next + 1, next);
    }
    list_.set_picture(nullptr);
}

Canvas::Layer::Layer(Canvas& canvas, const Effect& effect) : list_(canvas.list_), outer_(list_.placement) {
    // A whole number of pixels keeps sliding text sharp.
    const Vec2 shift = glm::round(effect.offset * canvas.pixels_per_unit_) +
                       effect.pivot * canvas.pixels_per_unit_ * (1 - effect.scale);
    list_.placement = {outer_.scale * effect.scale, outer_.place(shift), outer_.opacity * effect.opacity};
}

Canvas::Clip::Clip(Canvas& canvas, const Rect& rect) : list_(canvas.list_), outer_(list_.clip()) {
    const Rect pixels = canvas.to_pixels(rect);
    const auto inside = [&](Vec2 pixel) {
        return glm::clamp(glm::ivec2(glm::round(list_.placement.place(pixel))), outer_.low, outer_.high);
    };
    const glm::ivec2 low = inside(pixels.at(0, 0));
    list_.set_clip({low, glm::max(low, inside(pixels.at(1, 1)))});
}

}  // namespace recess::ui
