#include "games/hoops/view/sound/ball_sounds.hpp"

#include "audio/synth.hpp"

namespace recess::hoops {
namespace {

using audio::Band;
using audio::filtered;
using audio::layered;
using audio::noise;
using audio::Samples;
using audio::strike;

/// The shell flattening and springing back.
Samples shell_thump() {
    return audio::tone({.hz = 230, .to_hz = 92, .glide_s = 0.011F}, {.decay_s = 0.032F});
}

Samples skin_slap(float hz, float decay_s) {
    return filtered(noise({.attack_s = 0.0004F, .decay_s = decay_s}, 40), Band::middle, {hz}, 0.8F);
}

/// The air inside rings at the modes of a sphere, z·c ÷ 2πa, where z is a zero of the slope of a spherical
/// Bessel function. These are for a real ball, since that is the note that ears know.
Samples air_ring() {
    constexpr float hz_per_zero = 343 / (2 * pi * 0.116F);
    return strike({{2.082F * hz_per_zero, 1, 0.06F},
                   {3.342F * hz_per_zero, 0.7F, 0.05F},
                   {4.514F * hz_per_zero, 0.5F, 0.04F},
                   {5.647F * hz_per_zero, 0.3F, 0.03F},
                   {6.756F * hz_per_zero, 0.2F, 0.025F}});
}

Samples ball_body() {
    return layered({{shell_thump(), 1}, {skin_slap(750, 0.009F), 0.7F}, {air_ring(), 0.22F}});
}

/// A hoop of steel bends in modes at n(n² − 1) ÷ √(n² + 1), which are no multiples of each other. The bracket
/// splits the lowest into a pair that beats.
Samples steel_ring(float decay_s) {
    constexpr float hz = 196;
    return strike({{hz, 0.7F, decay_s},
                   {1.04F * hz, 0.5F, decay_s},
                   {2.83F * hz, 1, 0.8F * decay_s},
                   {5.42F * hz, 0.75F, 0.55F * decay_s},
                   {8.77F * hz, 0.5F, 0.35F * decay_s},
                   {12.87F * hz, 0.3F, 0.2F * decay_s}});
}

Samples board_boom() {
    return strike(
        {{88, 1, 0.075F}, {151, 0.9F, 0.06F}, {243, 0.7F, 0.05F}, {397, 0.55F, 0.035F}, {640, 0.3F, 0.02F}});
}

/// Wires knocking on each other as a wave runs out along the fence.
Samples chain_rattle() {
    constexpr int knocks = 46;
    Random random{4};
    Samples sum;
    for (int i = 0; i < knocks; ++i) {
        const float when = square(random.unit());
        const float hz = random.between(1700, 5200);
        audio::add(sum, {strike({{hz, 1, 0.012F}, {1.47F * hz, 0.5F, 0.008F}}), square(1 - 0.85F * when),
                         0.55F * when});
    }
    return sum;
}

/// Cord sliding over leather, and the net's end snapping after it.
Samples net_swish() {
    const Samples slide = noise({.attack_s = 0.035F, .hold_s = 0.04F, .decay_s = 0.045F}, 41);
    return layered({{filtered(slide, Band::middle, {5600, 2300, 0.1F}, 1.5F), 1},
                    {filtered(slide, Band::middle, {900, 500, 0.1F}, 1.2F), 0.4F},
                    {skin_slap(2300, 0.014F), 0.75F, 0.115F}});
}

}  // namespace

Samples bounce_samples(Surface surface) {
    switch (surface) {
        case Surface::floor: break;
        case Surface::ring:
            return layered({{steel_ring(0.15F), 1}, {ball_body(), 0.6F}, {skin_slap(3200, 0.004F), 0.4F}});
        case Surface::board:
            return layered({{board_boom(), 1}, {ball_body(), 0.7F}, {steel_ring(0.09F), 0.14F, 0.012F}});
        case Surface::pole:
            return layered({{shell_thump(), 1},
                            {skin_slap(380, 0.016F), 0.7F},
                            {strike({{310, 1, 0.09F}, {855, 0.4F, 0.05F}}), 0.25F}});
        case Surface::fence: return layered({{chain_rattle(), 1}, {shell_thump(), 0.55F}});
        case Surface::net: return net_swish();
    }
    return ball_body();
}

Samples roof_bounce_samples() {
    const Samples body = ball_body();
    const Samples echo = filtered(body, Band::low, {1800});
    return layered({{body, 1},
                    {strike({{64, 1, 0.07F}, {118, 0.6F, 0.05F}}), 0.3F},
                    {echo, 0.2F, 0.085F},
                    {echo, 0.08F, 0.19F}});
}

Samples catch_samples() {
    return layered({{skin_slap(1300, 0.011F), 1},
                    {audio::tone({290, 170, 0.01F}, {.decay_s = 0.018F}), 0.7F},
                    {air_ring(), 0.1F}});
}

Samples throw_samples() {
    const Samples air =
        filtered(noise({.attack_s = 0.03F, .decay_s = 0.05F}, 42), Band::middle, {1700, 600, 0.1F}, 2);
    return layered({{skin_slap(1900, 0.006F), 0.6F}, {air, 1}});
}

Samples swat_samples() {
    return layered({{skin_slap(2100, 0.02F), 1}, {ball_body(), 0.8F}, {air_ring(), 0.3F}});
}

// The ring is pulled down, and knocks twice as its spring brings it back.
Samples slam_samples() {
    const Samples weight = audio::tone({130, 48, 0.04F}, {.decay_s = 0.11F});
    return layered({{weight, 1},
                    {skin_slap(1500, 0.03F), 0.7F},
                    {board_boom(), 0.6F},
                    {steel_ring(0.22F), 0.9F},
                    {steel_ring(0.08F), 0.4F, 0.16F},
                    {steel_ring(0.08F), 0.2F, 0.27F}});
}

}  // namespace recess::hoops
