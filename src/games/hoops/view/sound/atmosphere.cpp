#include "games/hoops/view/sound/atmosphere.hpp"

#include <cstdlib>

#include "audio/stock.hpp"
#include "games/hoops/view/sound/court_tunes.hpp"
#include "gfx/scenery/wind.hpp"

namespace recess::hoops {
namespace {

/// From 0 to 1, as a close match runs out.
float tension(const State& state) {
    if (state.phase == Phase::over) return 0;
    if (state.overtime) return 1;
    const auto lead = static_cast<float>(std::abs(state.score[0] - state.score[1]));
    return ramp(30, 5, to_seconds(state.clock_ticks)) * ramp(7, 3, lead);
}

void play_rooftop(audio::Mixer& mixer, float time_s) {
    constexpr float noticed = 0.5F;
    const float gust = gfx::gust_at(time_s);
    mixer.play_ambience({audio::stock::city_night}, 0.09F);
    mixer.play_ambience({audio::stock::wind}, mix(0.025F, 0.26F, gust), mix(0.8F, 1.25F, gust));
    if (gust > noticed) mixer.caption("Wind gusts");
}

}  // namespace

void play_atmosphere(audio::Mixer& mixer, const Moment& moment) {
    const bool rooftop = moment.setup.court.scenery == Scenery::rooftop;
    // Under play the tune keeps back, since the ball and the charge are played by ear.
    const bool live = moment.state.phase == Phase::live;
    mixer.play_music(rooftop ? rooftop_tune : park_tune, live ? 0.5F : 0.7F);

    const float keen = tension(moment.state);
    mixer.play_ambience({audio::stock::chatter}, mix(0.035F, 0.13F, keen), mix(1.0F, 1.12F, keen));
    if (rooftop) {
        play_rooftop(mixer, moment.time_s);
    } else {
        mixer.play_ambience({audio::stock::park}, 0.06F);
    }
}

}  // namespace recess::hoops
