#include "games/orbit/view/effects/explosions.hpp"

#include <algorithm>

#include "games/orbit/rules/flight.hpp"
#include "gfx/color.hpp"

namespace recess::orbit {
namespace {

constexpr float fireball_s = 1.1F;
constexpr float wreck_radius_m = 12;

Vec3 outward(Random& random) {
    return direction_of(Vec3{random.bell(1), random.bell(1), random.bell(1)});
}

/// White hot at 0, and smoke at 1.
Vec3 flame_color(float cooled) {
    const Vec3 hot = mix(gfx::rgb(0xFFFBE0), gfx::rgb(0xFFC933), ramp(0, 0.25F, cooled));
    const Vec3 warm = mix(hot, gfx::rgb(0xFF5A24), ramp(0.25F, 0.6F, cooled));
    return mix(warm, gfx::rgb(0x5E2450), ramp(0.6F, 1, cooled));
}

}  // namespace

void Explosions::update(const Moment& moment) {
    if (moment.cut) *this = {};
    for (Spark& spark : sparks_) {
        fall(moment.sky, {0, moment.delta_s}, spark.position, spark.velocity);
        spark.age_s += moment.delta_s;
    }
    std::erase_if(sparks_, [&](const Spark& spark) {
        const auto swallows = [&](const Globe& body) {
            return length(spark.position - body.position) < body.radius;
        };
        return spark.age_s < 0 || spark.age_s >= spark.life_s ||
               std::ranges::any_of(moment.sky.bodies(), swallows);
    });
    for (Fireball& fireball : fireballs_) fireball.age_s += moment.delta_s;
    std::erase_if(fireballs_, [](const Fireball& it) { return it.age_s < 0 || it.age_s >= fireball_s; });
    if (moment.delta_s < 0) return;

    for (const Event& event : moment.events) {
        if (const auto* kill = std::get_if<Kill>(&event)) {
            burst(kill->position, kill->velocity * 0.3F, wreck_radius_m);
        } else if (const auto* crash = std::get_if<Crash>(&event)) {
            burst(crash->position, crash->velocity * -0.2F, wreck_radius_m);
        } else if (const auto* hit = std::get_if<Hit>(&event)) {
            burst(hit->position, moment.state.ships[hit->ship].velocity * 0.8F, hit->shielded ? 1.5F : 3.0F);
        } else if (const auto* bump = std::get_if<Bump>(&event)) {
            burst(bump->position, {}, 2);
        } else if (const auto* miss = std::get_if<Burst>(&event)) {
            burst(miss->position, {}, 4);
        }
    }
}

void Explosions::burst(const Vec3& position, const Vec3& velocity, float radius) {
    fireballs_.push_back({position, velocity, radius, random_.next()});
    for (int count = static_cast<int>(4 + square(radius)); count > 0; --count) {
        const Vec3 way = outward(random_);
        const float speed = random_.between(0.35F, 1) * (12 + 3.6F * radius);
        const float size = random_.between(0.16F, 0.2F + 0.025F * radius);
        sparks_.push_back({position, velocity + way * speed, size, 2 + random_.spread(1)});
    }
    if (sparks_.size() > max_sparks) sparks_.erase(sparks_.begin(), sparks_.end() - max_sparks);
}

void Explosions::sketch(Glows& glows) const {
    for (const Fireball& fireball : fireballs_) sketch(fireball, glows);
    for (const Spark& spark : sparks_) {
        const glm::vec4 color = spark.color();
        const float radius = std::max(spark.radius(), 1.4F * glows.pixel_at(spark.position));
        glows.streak(spark.position, spark.velocity * 0.03F, radius,
                     glm::vec4(Vec3(color), color.a) * color.a, 2);
    }
}

void Explosions::sketch(const Fireball& fireball, Glows& glows) {
    const float done = fireball.age_s / fireball_s;
    const float swell = 1 - square(square(1 - done));
    const Vec3 centre = fireball.position + fireball.velocity * fireball.age_s;
    const bool wreck = fireball.radius >= wreck_radius_m;
    Random random{fireball.seed};
    glows.disc(centre, fireball.radius * 2.4F, shine(gfx::rgb(0xFF8A3C), square(1 - done)));
    // The outer puffs come first and cool soonest, which leaves a hot heart.
    const int puffs = wreck ? 24 : 10;
    // One that is close would hide the fight, so it is more light than smoke.
    const float density = mix(0.3F, 1.0F, ramp(3, 9, length(centre - glows.eye()) / fireball.radius));
    for (int puff = 0; puff < puffs; ++puff) {
        const float outer = 1 - static_cast<float>(puff) / static_cast<float>(puffs);
        const Vec3 offset = outward(random) * (fireball.radius * std::sqrt(outer) * swell);
        const float size = random.between(0.22F, 0.44F) * mix(1.0F, 0.7F, outer);
        const float radius = fireball.radius * size * (0.3F + swell) * ramp(1.15F, 0.5F, done);
        const float cooled = done + 0.5F * outer * swell + random.spread(0.12F);
        const float opacity = ramp(1, 0.6F, done);
        glows.disc(centre + offset, radius, coat(flame_color(cooled + 0.12F), opacity * density),
                   mix(1.5F, 5.0F, density));
        // Each is lit on the side that faces the heart.
        glows.disc(centre + offset - direction_of(offset) * (0.3F * radius), 0.75F * radius,
                   shine(flame_color(cooled - 0.2F), 0.6F * opacity), 1.4F);
    }
    glows.glint(centre, fireball.radius * 3, 0.3F, shine(Vec3(1), ramp(0.3F, 0, done)));
    if (!wreck) return;
    const Attitude wave(direction_of(glows.eye() - centre) * 0.6F + up + outward(random) * 0.4F,
                        up);  // Never edge on.
    const float reach = fireball.radius * 3 * (1 - square(1 - done));
    glows.hoop(centre, wave.top * reach, wave.right() * reach, 0.9F,
               shine(gfx::rgb(0xFFE3B8), square(1 - done)));
}

}  // namespace recess::orbit
