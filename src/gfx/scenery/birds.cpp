#include "gfx/scenery/birds.hpp"

#include "core/random.hpp"
#include "gfx/color.hpp"

namespace recess::gfx {
namespace {

/// Two bent wings, spread square to the line of sight from the origin so that the shape always reads.
void add_bird(Batch<WireVertex>& wires, const Vec3& body, float flap) {
    constexpr float wing_m = 0.75F;
    const Pixel slate = to_pixel(rgba(0x5C6690));
    for (const float side : {-1.0F, 1.0F}) {
        const Vec3 outward = right_of(direction_of(flat(body))) * side;
        const Vec3 wrist = body + (outward * 0.42F + up * (0.2F + 0.2F * flap)) * wing_m;
        const Vec3 tip = body + (outward + up * (0.1F + 0.5F * flap)) * wing_m;
        for (const auto& [point, radius] : {std::pair{body, 0.09F}, {wrist, 0.075F}, {tip, 0.015F}}) {
            wires.strip({point, outward, -radius, slate}, {point, outward, radius, slate}, point != body);
        }
    }
}

}  // namespace

void add_birds(Batch<WireVertex>& wires, float time_s) {
    constexpr int flock_size = 5;
    constexpr float circle_m = 64;
    constexpr float height_m = 26;
    constexpr float turn_rate = 0.05F;
    Random random;
    for (const float flock : {0.3F, 0.3F + pi}) {
        for (int bird = 0; bird < flock_size; ++bird) {
            const float phase = random.spread(pi);
            const float yaw = flock + turn_rate * time_s + 0.035F * static_cast<float>(bird);
            const float lift = random.spread(1.6F) + 0.7F * sine(0.5F * time_s + phase);
            const float effort =
                smooth_ramp(-0.3F, 0.3F, sine(0.9F * time_s + phase));  // They glide by turns.
            add_bird(wires, heading(yaw) * circle_m + up * (height_m + lift),
                     effort * sine(11 * time_s + phase));
        }
    }
}

}  // namespace recess::gfx
