#pragma once

#include <span>

#include "games/orbit/rules/system.hpp"

namespace recess::orbit {

/// Something round that is in the way, at one moment.
struct Globe {
    Vec3 position{0};
    Vec3 velocity{0};
    float radius = 0;
    float gm = 0;  ///< Its mass times G: the pull at distance r is gm / r².

    Vec3 after(float seconds) const { return position + velocity * seconds; }
};

/// Where everything in a system is at the start of a tick, and how it moves through that tick.
class Sky {
public:
    Sky(const System& system, int tick);

    /// The bodies, in the system's order, and then the asteroids.
    std::span<const Globe> globes() const { return {globes_.data(), globes_.size()}; }
    std::span<const Globe> bodies() const { return globes().first(bodies_); }
    bool is_asteroid(int globe) const { return globe >= static_cast<int>(bodies_); }

    /// The pull of every body on `point`, `ahead_s` from now.
    Vec3 gravity(const Vec3& point, float ahead_s) const;

private:
    schema::List<Globe, max_bodies + max_asteroids> globes_;
    std::size_t bodies_;
};

}  // namespace recess::orbit
