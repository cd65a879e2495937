#include "games/orbit/view/models/livery.hpp"

#include "gfx/image/painter.hpp"

namespace recess::orbit {
namespace {

constexpr float livery_m = 9;
constexpr glm::vec4 cream = gfx::rgba(0xFFF8EC);
constexpr glm::vec4 ink = gfx::rgba(0x232846);

/// Paints both sides at once, by metres out from the keel and forward of the middle.
class Sprayer {
public:
    explicit Sprayer(gfx::Image& image) : painter_(image, static_cast<float>(image.size.x) / livery_m) {}

    template <class Distance>
    void spray(const glm::vec4& color, Distance distance) {
        painter_.fill(color, [&](Vec2 point) {
            return distance(std::abs(point.x - livery_m / 2), livery_m / 2 - point.y);
        });
    }

    void band(float out, float half_width, const glm::vec4& color) {
        spray(color, [=](float x, float /*z*/) { return std::abs(x - out) - half_width; });
    }

    /// A V with its point at `tip`, from `inner` outward.
    void chevron(float tip, float sweep, float half_width, float inner, const glm::vec4& color) {
        spray(color, [=](float x, float z) {
            return std::max(std::abs(z - tip + x * sweep) - half_width, inner - x);
        });
    }

    void roundel(Vec2 centre, float radius) {
        for (const auto& [share, color] : {std::pair{1.0F, cream}, {0.68F, ink}, {0.34F, cream}})
            spray(color, [=, size = radius * share](float x, float z) {
                return length(Vec2(x, z) - centre) - size;
            });
    }

    void panel_lines() {
        constexpr glm::vec4 seam = gfx::rgba(0x14182B, 0.4F);
        for (const float tip : {2.5F, -0.6F, -1.5F}) chevron(tip, 0.12F, 0.018F, 0, seam);
        for (const float out : {1.05F, 2.2F}) band(out, 0.016F, seam);
    }

private:
    gfx::Painter painter_;
};

}  // namespace

Vec2 livery_spot(const Vec3& position) {
    return Vec2(position.x, -position.z) / livery_m + 0.5F;
}

gfx::Image paint_livery(Design design, int pixels) {
    gfx::Image image({pixels, pixels}, gfx::Pixel(0));
    Sprayer sprayer(image);
    switch (design) {
        case Design::dart:
            sprayer.spray(cream, [](float x, float z) { return std::max({x - 1.0F, 0.2F - x, z - 2.5F}); });
            sprayer.band(2.62F, 0.17F, cream);
            sprayer.band(2.95F, 0.06F, ink);
            sprayer.roundel({1.75F, -0.75F}, 0.36F);
            break;
        case Design::beetle:
            sprayer.band(0.36F, 0.17F, cream);
            sprayer.spray(cream, [](float x, float z) {
                const float check = sine(x * pi / 0.36F) * sine(z * pi / 0.36F) * 0.12F;
                return std::max(check, std::abs(x - 1.8F) - 0.36F);
            });
            sprayer.chevron(2.9F, 0, 0.45F, 0, cream);
            break;
        case Design::manta:
            sprayer.chevron(2.0F, 0.85F, 0.4F, 0, cream);
            sprayer.chevron(1.25F, 0.85F, 0.1F, 0, ink);
            sprayer.chevron(0.7F, 0.85F, 0.17F, 0, cream);
            sprayer.band(3.5F, 0.25F, cream);
            break;
        case Design::raider:
            sprayer.spray(gfx::rgba(0x4A3A66), [](float x, float z) {
                return std::max(0.22F - std::abs(wrap_angle((z + x * 0.9F) * 3.6F)) / 3.6F, x - 2.6F);
            });
            break;
    }
    sprayer.panel_lines();
    return image;
}

}  // namespace recess::orbit
