#include "gfx/draw/particles.hpp"

#include "gfx/color.hpp"
#include "gfx/gl/state.hpp"

namespace recess::gfx {
namespace {

constexpr std::size_t most_puffs = 96;
constexpr std::size_t most_sparks = 96;
constexpr std::size_t most_confetti = 400;

/// How the air carries one kind of particle: toward a steady rise or fall, at `drag` per second.
struct Air {
    float drag = 0;
    float settling_speed = 0;
};

constexpr Air dust_air{5, 0.5F};
constexpr Air spark_air{3, -3.2F};
constexpr Air confetti_air{2.4F, -1.5F};

}  // namespace

Particles::Particles(const Light& light)
    : dust_color_(rgb(0xFFF2DC) * glm::sqrt(glm::mix(light.on_scenery, Vec3(1), 0.4F))) {}

Vec3 Particles::scatter(float reach) {
    return Vec3{random_.bell(reach), random_.bell(reach), random_.bell(reach)};
}

void Particles::raise_dust(const Vec3& spot, const Vec3& drift, float speed, int puffs) {
    for (int puff = 0; puff < puffs && dust_.size() < most_puffs; ++puff) {
        const Vec3 outward = heading(random_.spread(pi));
        dust_.push_back({.position = flat(spot) + outward * 0.15F + up * 0.1F,
                         .velocity = drift + outward * (speed * random_.between(0.6F, 1.2F)),
                         .color = dust_color_ * random_.between(0.93F, 1),
                         .size = random_.between(0.16F, 0.3F),
                         .life_s = random_.between(0.35F, 0.6F)});
    }
}

void Particles::strike_sparks(const Vec3& from, float speed, int sparks) {
    for (int spark = 0; spark < sparks && sparks_.size() < most_sparks; ++spark) {
        const Vec3 way = direction_of(scatter(1) + up * 0.5F);
        sparks_.push_back({.position = from + way * 0.08F,
                           .velocity = way * (speed * random_.between(0.5F, 1.1F)),
                           .color = glm::mix(rgb(0xFFB030), rgb(0xFFF8D0), random_.unit()),
                           .size = random_.between(0.012F, 0.022F),
                           .life_s = random_.between(0.25F, 0.55F)});
    }
}

void Particles::throw_confetti(const Vec3& from, const Vec3& velocity, std::span<const std::uint32_t> colors,
                               int pieces) {
    for (int piece = 0; piece < pieces && confetti_.size() < most_confetti; ++piece) {
        confetti_.push_back({.position = from,
                             .velocity = velocity + scatter(0.3F * length(velocity)),
                             .color = rgb(colors[piece % colors.size()]),
                             .size = random_.between(0.04F, 0.065F),
                             .spin = random_.between(7, 15),
                             .life_s = random_.between(2.2F, 3.4F)});
    }
}

void Particles::step(float delta_s) {
    const auto carry = [&](std::vector<Particle>& particles, const Air& air) {
        const float kept = std::exp(-air.drag * delta_s);
        for (Particle& particle : particles) {
            particle.velocity = glm::mix(up * air.settling_speed, particle.velocity, kept);
            particle.position += particle.velocity * delta_s;
            particle.age_s += delta_s;
        }
        std::erase_if(particles,
                      [](const Particle& gone) { return gone.age_s >= gone.life_s || gone.position.y < 0; });
    };
    carry(dust_, dust_air);
    carry(sparks_, spark_air);
    carry(confetti_, confetti_air);
}

void Particles::clear() {
    dust_.clear();
    sparks_.clear();
    confetti_.clear();
}

void Particles::draw_opaque(const Brushes& brushes, const Viewpoint& view) {
    if (confetti_.empty()) return;
    paper_.clear();
    for (const Particle& piece : confetti_) {
        const float angle = piece.spin * (piece.age_s + piece.life_s);
        const float size = piece.size * ramp(0, 0.3F, piece.life_s - piece.age_s);
        const Vec3 along = look_direction(angle * 0.4F, 0.5F * sine(angle * 0.3F));
        const Vec3 level = right_of(direction_of(flat(along)));
        const Vec3 across = level * cosine(angle) + cross(level, along) * sine(angle);
        const Vec3 center = piece.position + level * (0.06F * sine(angle * 0.5F));
        const Pixel color = to_pixel({piece.color * (0.92F + 0.14F * sine(2 * angle)), 0});
        const auto corner = [&](float x, float y) {
            return ColorVertex{center + (along * x + across * y) * size, color};
        };
        paper_.quad(corner(-1, -0.6F), corner(1, -0.6F), corner(1, 0.6F), corner(-1, 0.6F));
    }
    set_pass(Pass::two_sided);
    brushes.use_colored(view.to_clip);
    paper_.draw();
}

void Particles::draw_blended(const Brushes& brushes, const Viewpoint& view) {
    constexpr float hardness = 1.6F;
    puffs_.clear();
    for (const Particle& puff : dust_) {
        const float age = puff.age_s / puff.life_s;
        const float radius = puff.size * mix(0.4F, 1.3F, std::sqrt(age));
        // It thins out near the camera, where it would fill the screen.
        const float alpha =
            0.6F * smooth_ramp(1, 0.15F, age) * ramp(0.8F, 2, length(puff.position - view.eye));
        if (alpha <= 0) continue;
        const Vec3 center = puff.position + up * (radius * 0.4F);
        add_sprite(puffs_, center, view.right * (1.35F * radius), view.upward * (0.9F * radius),
                   glm::vec4(puff.color, alpha), hardness);
    }
    brushes.use_sprite();
    puffs_.draw();
    draw_sparks(brushes);
}

/// Each is the streak that it would leave on a slow film.
void Particles::draw_sparks(const Brushes& brushes) {
    constexpr float exposure_s = 0.045F;
    if (sparks_.empty()) return;
    streaks_.clear();
    for (const Particle& spark : sparks_) {
        const Vec3 along = direction_of(spark.velocity);
        const Vec3 tail = spark.position - spark.velocity * std::min(spark.age_s, exposure_s);
        const float radius = spark.size * std::sqrt(1 - spark.age_s / spark.life_s);
        const Pixel color = to_pixel({spark.color, 1});
        streaks_.strip({tail, along, -0.2F * radius, color}, {tail, along, 0.2F * radius, color}, false);
        streaks_.strip({spark.position, along, -radius, color}, {spark.position, along, radius, color}, true);
    }
    brushes.use_wire();
    streaks_.draw();
}

}  // namespace recess::gfx
