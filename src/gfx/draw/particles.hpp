#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "gfx/draw/batch.hpp"
#include "gfx/draw/brushes.hpp"
#include "gfx/stage/light.hpp"

namespace recess::gfx {

/// Dust, sparks and confetti. They are for show alone, and past a few hundred no more are made.
class Particles {
public:
    explicit Particles(const Light& light = {});

    /// A ring of puffs that spreads along the ground at `speed`, carried along by `drift`.
    void raise_dust(const Vec3& spot, const Vec3& drift, float speed, int puffs);

    /// A burst of bright streaks, for a hard blow.
    void strike_sparks(const Vec3& from, float speed, int sparks);

    /// A fountain of paper, in 0xRRGGBB colours taken in turn.
    void throw_confetti(const Vec3& from, const Vec3& velocity, std::span<const std::uint32_t> colors,
                        int pieces);

    void step(float delta_s);
    void clear();

    void draw_opaque(const Brushes& brushes, const Viewpoint& view);
    void draw_blended(const Brushes& brushes, const Viewpoint& view);

private:
    struct Particle {
        Vec3 position{};
        Vec3 velocity{};
        Vec3 color{};
        float size = 0;
        float spin = 0;  ///< rad/s.
        float life_s = 0;
        float age_s = 0;
    };

    Vec3 scatter(float reach);
    void draw_sparks(const Brushes& brushes);

    Vec3 dust_color_;
    Random random_;
    std::vector<Particle> dust_;
    std::vector<Particle> sparks_;
    std::vector<Particle> confetti_;
    StreamedBatch<SpriteVertex> puffs_;
    StreamedBatch<WireVertex> streaks_;
    StreamedBatch<ColorVertex> paper_;
};

}  // namespace recess::gfx
