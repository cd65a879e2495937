#include "games/hoops/view/sound/atmosphere.hpp"

#include <algorithm>

#include "audio/stock.hpp"
#include "games/hoops/view/sound/court_tunes.hpp"
#include "gfx/scenery/wind.hpp"

namespace recess::hoops {
namespace {

/// Of the first team over the second.
int lead_of(const State& state) {
    auto others = state.score;
    const int best = std::ranges::max(others);
    others.erase(std::ranges::find(others, best));
    return best - std::ranges::max(others);
}

/// From 0 to 1, as a close match runs out.
float tension(const State& state) {
    if (state.phase == Phase::over) return 0;
    if (state.overtime) return 1;
    const auto lead = static_cast<float>(lead_of(state));
    return ramp(30, 5, to_seconds(state.clock_ticks)) * ramp(7, 3, lead);
}

/// `gust` is from 0 to 1.
void play_wind(audio::Mixer& mixer, float gust) {
    constexpr float noticed = 0.5F;
    mixer.play_ambience({audio::stock::wind}, mix(0.025F, 0.26F, gust), mix(0.8F, 1.25F, gust));
    if (gust > noticed) mixer.caption("Wind gusts");
}

}  // namespace

void play_atmosphere(audio::Mixer& mixer, const Moment& moment) {
    const Scenery scenery = moment.setup.court.scenery;
    const bool rooftop = scenery == Scenery::rooftop;
    // Under play the tune keeps back, since the ball and the charge are played by ear.
    const bool live = moment.state.phase == Phase::live;
    mixer.play_music(rooftop                    ? rooftop_tune
                     : scenery == Scenery::moon ? moon_tune
                                                : park_tune,
                     live ? 0.5F : 0.7F);

    const float keen = tension(moment.state);
    mixer.play_ambience({audio::stock::chatter}, mix(0.035F, 0.13F, keen), mix(1.0F, 1.12F, keen));
    if (rooftop) mixer.play_ambience({audio::stock::city_night}, 0.09F);
    if (scenery == Scenery::park) mixer.play_ambience({audio::stock::park}, 0.06F);
    const float gust = gfx::gust_at(moment.time_s);
    if (!moment.setup.court.winds.empty()) {
        play_wind(mixer, ramp(0, 10, length(moment.state.wind)) * mix(0.6F, 1.0F, gust));
    } else if (rooftop) {
        play_wind(mixer, gust);
    }
}

}  // namespace recess::hoops
