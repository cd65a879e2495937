#include "games/hoops/view/sound/machine_sounds.hpp"

#include "audio/synth.hpp"
#include "core/math.hpp"

namespace recess::hoops {
namespace {

audio::Samples steel_plate(float decay_s) {
    return audio::strike({{142, 1, decay_s},
                          {317, 0.8F, 0.8F * decay_s},
                          {566, 0.6F, 0.6F * decay_s},
                          {1130, 0.4F, 0.4F * decay_s},
                          {2210, 0.25F, 0.3F * decay_s}});
}

/// A rush of gas, which darkens as it spreads.
audio::Samples gas_blast(float from_hz, float decay_s, std::uint32_t seed) {
    return audio::filtered(audio::noise({.decay_s = decay_s}, seed), audio::Band::low,
                           {.hz = from_hz, .to_hz = 180, .glide_s = decay_s});
}

}  // namespace

audio::Samples gong_samples() {
    return audio::layered(
        {{audio::tone({.hz = 210, .to_hz = 90, .glide_s = 0.02F}, {.decay_s = 0.04F}), 1},
         {audio::strike({{523, 1, 0.2F}, {1204, 0.5F, 0.12F}, {2150, 0.3F, 0.07F}}), 0.7F}});
}

/// The mat's note rises as it tightens, and the springs shiver round it.
audio::Samples boing_samples() {
    return audio::layered(
        {{audio::tone({.hz = 105, .to_hz = 330, .glide_s = 0.13F, .vibrato = 0.09F, .vibrato_hz = 21},
                      {.attack_s = 0.01F, .decay_s = 0.16F}, audio::Wave::triangle),
          1},
         {audio::tone({.hz = 130, .to_hz = 60, .glide_s = 0.02F}, {.decay_s = 0.04F}), 0.8F},
         {audio::strike({{1480, 1, 0.08F}, {2130, 0.7F, 0.06F}}), 0.08F}});
}

/// A loose plate knocks faster and harder until its latch gives.
audio::Samples rattle_samples() {
    constexpr int knocks = 11;
    const audio::Samples knock = steel_plate(0.02F);
    audio::Samples sum;
    for (int i = 0; i < knocks; ++i) {
        const float share = static_cast<float>(i) / knocks;
        audio::add(sum, {knock, mix(0.4F, 1.0F, share), share * (1.3F - 0.35F * share)});
    }
    return audio::finished(sum);
}

audio::Samples hatch_samples() {
    return audio::layered({{audio::filtered(audio::noise({0.03F, 0.06F, 0.03F}, 71), audio::Band::middle,
                                            {.hz = 900, .to_hz = 2400}, 2),
                            0.4F},
                           {steel_plate(0.11F), 1, 0.11F}});
}

audio::Samples cannon_samples() {
    return audio::layered({{audio::tone({.hz = 190, .to_hz = 52, .glide_s = 0.04F}, {.decay_s = 0.13F}), 1},
                           {gas_blast(2600, 0.1F, 72), 0.8F}});
}

audio::Samples incoming_samples() {
    return audio::finished(
        audio::tone({.hz = 2100, .to_hz = 500, .glide_s = 1.1F, .vibrato = 0.008F}, {0.5F, 0.65F, 0.03F}));
}

audio::Samples burst_samples() {
    return audio::layered(
        {{audio::tone({.hz = 120, .to_hz = 40, .glide_s = 0.05F}, {.decay_s = 0.16F}), 0.9F},
         {gas_blast(6000, 0.2F, 73), 1}});
}

audio::Samples motor_samples() {
    const audio::Samples whine =
        audio::tone({.hz = 110}, {.hold_s = 1.2F, .decay_s = 0.001F}, audio::Wave::saw);
    return audio::looped(audio::finished(audio::filtered(whine, audio::Band::low, {700}, 2), 0.7F), 0.2F);
}

}  // namespace recess::hoops
