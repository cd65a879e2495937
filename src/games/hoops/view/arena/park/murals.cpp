#include "games/hoops/view/arena/park/murals.hpp"

#include <array>

#include "gfx/color.hpp"
#include "gfx/image/textures.hpp"

namespace recess::hoops {
namespace {

constexpr glm::vec4 mural_ink = gfx::rgba(0x5E689E);
constexpr glm::vec4 mural_cream = gfx::rgba(0xFFF8EC);

struct MuralDesign {
    std::string_view slogan;
    std::uint32_t ground;
    std::uint32_t rays;
    std::uint32_t halo;
    std::uint32_t sun;
    bool surf;                            ///< Or else hills.
    std::array<std::uint32_t, 3> ranges;  ///< From the back to the front.
};

constexpr std::array<MuralDesign, 2> mural_designs{{
    {"RECESS", 0x8DBDB8, 0xA0CBC0, 0xC8D8B8, 0xF5DDA8, false, {0xA8A0D0, 0x88A4C8, 0x74A0A8}},
    {"PLAY ON", 0x9CB4D8, 0xB0C4E0, 0xD4CCE0, 0xFADCC8, true, {0x94D0CC, 0x7CB0CC, 0x7090C0}},
}};

void paint_sunburst(gfx::Painter& painter, Vec2 center, const MuralDesign& design) {
    constexpr float rays = 14;
    painter.fill(gfx::rgba(design.rays), [&](Vec2 point) {
        const Vec2 out = point - center;
        return sine(arctangent(out.y, out.x) * rays) * length(out) / rays;
    });
    painter.disc(center, 2.2F, gfx::rgba(design.halo));
    painter.disc(center, 1.8F, gfx::rgba(design.sun));
}

void paint_ranges(gfx::Painter& painter, const MuralDesign& design) {
    constexpr float edging_m = 0.045F;
    float top = 2.25F;
    float phase = 0;
    for (const std::uint32_t color : design.ranges) {
        // Arches that hang make pointed waves, and arches that stand make round hills.
        const auto above = [&](Vec2 point) {
            const float arch = std::abs(sine(point.x * (design.surf ? 2.2F : 1.25F) + phase));
            return (top + 0.34F * (design.surf ? arch : 1 - arch) - point.y) * 0.85F;
        };
        const Vec2 corner{0, top - 2 * edging_m};
        painter.fill(corner, mural_size, mural_cream, [&](Vec2 point) { return above(point) - edging_m; });
        painter.fill(corner, mural_size, gfx::rgba(color), above);
        top += 0.3F;
        phase += 1.1F;
    }
}

void paint_ball(gfx::Painter& painter, Vec2 center, float radius) {
    constexpr float half_seam = 0.035F;
    constexpr float tilt = radians(25);
    painter.disc(center, radius + 2 * half_seam, mural_ink);
    painter.disc(center, radius, gfx::rgba(0xE8BCA8));
    painter.fill(center - radius, center + radius, mural_ink, [&](Vec2 point) {
        const Vec2 out = point - center;
        const Vec2 turned = glm::abs(out * cosine(tilt) + Vec2(out.y, -out.x) * sine(tilt));
        const float curved = std::abs(length(turned - Vec2(1.3F * radius, 0)) - 0.8F * radius);
        return std::max(std::min({turned.x, turned.y, curved}) - half_seam, length(out) - radius);
    });
}

/// Four points: a square with a disc bitten from each corner.
void paint_sparkle(gfx::Painter& painter, Vec2 center, float radius) {
    painter.fill(center - radius, center + radius, mural_cream, [&](Vec2 point) {
        const Vec2 folded = glm::abs(point - center);
        return std::max(radius * 0.985F - length(folded - radius),
                        std::max(folded.x, folded.y) - radius * 0.9F);
    });
}

void paint_slogan(gfx::Painter& painter, std::string_view slogan, Vec2 center) {
    const gfx::Lettering letters{.size = 1.5F, .tracking = 0.04F, .bounce = 0.08F};
    gfx::Lettering outlined = letters;
    outlined.outline = 0.08F;
    for (const float depth : {0.12F, 0.08F, 0.04F, 0.0F})
        painter.text(slogan, center + depth, outlined, mural_ink);
    painter.text(slogan, center, letters, mural_cream);
}

}  // namespace

gfx::Image paint_mural(int team, float pixels_per_m) {
    const MuralDesign& design = mural_designs.at(team);
    gfx::Image image(glm::ivec2(mural_size * pixels_per_m), gfx::to_pixel(gfx::rgba(design.ground)));
    gfx::Painter painter(image, pixels_per_m);
    paint_sunburst(painter, {4.8F, 2.6F}, design);
    paint_ball(painter, {10.1F, 1.5F}, 0.85F);
    paint_ranges(painter, design);
    paint_slogan(painter, design.slogan, {4.6F, 1.0F});
    for (const Vec3& sparkle : {Vec3(0.75F, 0.6F, 0.36F), Vec3(1.1F, 1.6F, 0.2F), Vec3(8.5F, 0.55F, 0.3F),
                                Vec3(10.95F, 0.5F, 0.22F), Vec3(8.7F, 1.8F, 0.18F)}) {
        paint_sparkle(painter, sparkle, sparkle.z);
    }
    gfx::lay_masonry(image, mural_size);
    return image;
}

}  // namespace recess::hoops
