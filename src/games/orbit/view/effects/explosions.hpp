#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "games/orbit/view/draw/glows.hpp"

namespace recess::orbit {

/// It falls as a torpedo does, and lives for 2 ± 1 s.
struct Spark {
    Vec3 position{};
    Vec3 velocity{};
    float first_radius = 0;
    float life_s = 0;
    float age_s = 0;

    float radius() const { return first_radius * (1 + 2.5F * age_s / life_s); }
    /// With straight alpha: from opaque yellow to clear red.
    glm::vec4 color() const { return {1, 1 - age_s / life_s, 0, 1 - age_s / life_s}; }
};

/// The sparks and fireballs of every blow. They run backward with a replay.
class Explosions {
public:
    /// Past this many, the oldest make way.
    static constexpr std::size_t max_sparks = 1200;

    void update(const Moment& moment);
    void sketch(Glows& glows) const;

    std::span<const Spark> sparks() const { return sparks_; }

private:
    struct Fireball {
        Vec3 position{};
        Vec3 velocity{};
        float radius = 0;
        std::uint32_t seed = 0;
        float age_s = 0;
    };

    void burst(const Vec3& position, const Vec3& velocity, float radius);
    static void sketch(const Fireball& fireball, Glows& glows);

    Random random_;
    std::vector<Spark> sparks_;
    std::vector<Fireball> fireballs_;
};

}  // namespace recess::orbit
