#include "games/hoops/view/sound/sounds.hpp"

#include <gtest/gtest.h>

#include "games/hoops/rules/shot.hpp"
#include "games/hoops/view/sound/ball_sounds.hpp"
#include "games/hoops/view/sound/court_tunes.hpp"
#include "gfx/scenery/wind.hpp"
#include "tests/audio/listening.hpp"
#include "tests/games/hoops/view/hud/watched_match.hpp"

namespace recess::hoops {
namespace {

constexpr int sound_frame_ticks = 4;
constexpr float sound_frame_s = to_seconds(sound_frame_ticks);
constexpr int sound_frame_samples = sound_frame_ticks * audio::sample_rate / tick_rate;

struct Ears {
    audio::Mixer mixer{audio::Output::loopback};
    Sounds sounds{mixer};

    audio::Stereo hear(const Moment& moment) {
        sounds.update(moment);
        mixer.update(sound_frame_s);
        return audio::listen(mixer, sound_frame_samples);
    }

    int voices_started_by(const Moment& moment) {
        mixer.stop_all();
        sounds.update(moment);
        return mixer.voices_playing();
    }
};

/// The largest, in either ear.
float difference(const audio::Stereo& a, const audio::Stereo& b) {
    float most = 0;
    for (std::size_t i = 0; i < a.left.size(); ++i) {
        most = std::max({most, std::abs(a.left[i] - b.left[i]), std::abs(a.right[i] - b.right[i])});
    }
    return most;
}

TEST(Sounds, EveryBounceOfAMatchRisesAboveTheMusicAndThePark) {
    WatchedMatch match;
    Ears with;
    Ears without;
    int bounces = 0;
    for (int frame = 0; frame < 30 * tick_rate / sound_frame_ticks; ++frame) {
        match.next(sound_frame_ticks);
        std::erase_if(match.events, [](const Event& event) {
            const auto* bounce = std::get_if<Bounce>(&event);
            return bounce == nullptr || bounce->speed < 1;
        });
        const bool bounced = !match.events.empty();
        const audio::Stereo heard = with.hear(match.moment(0));
        with.mixer.stop_all();
        match.events.clear();
        const audio::Stereo background = without.hear(match.moment(0));
        if (!bounced) continue;
        ++bounces;
        EXPECT_GT(difference(heard, background), audio::rms(background.left)) << "tick " << match.state.tick;
    }
    EXPECT_GT(bounces, 20);
}

TEST(Sounds, EachCourtsTuneLoopsWithoutASeam) {
    for (const audio::Track tune : {park_tune, rooftop_tune, moon_tune}) {
        const audio::Stereo loop = tune.make();
        EXPECT_TRUE(audio::seamless(loop.left) && audio::seamless(loop.right));
        EXPECT_GT(audio::rms(loop.left), 0.1F);
    }
}

TEST(Sounds, TheRooftopIsLouderInTheGustsThatTheFlagsShow) {
    WatchedMatch match({.named = {{"map", "rooftop"}}});
    Ears ears;
    ears.mixer.set_volume(audio::Bus::music, 0);
    match.next(1);
    match.events.clear();
    std::array<float, 2> loudest{};  // In lulls, and in gusts.
    for (int frame = 0; frame < 9 * tick_rate / sound_frame_ticks; ++frame) {
        Moment moment = match.moment(0);
        moment.time_s = static_cast<float>(frame) * sound_frame_s;
        const float level = audio::rms(ears.hear(moment).left);
        const float gust = gfx::gust_at(moment.time_s);
        if (gust == 0 || gust > 0.4F) loudest[gust > 0 ? 1 : 0] = std::max(loudest[gust > 0 ? 1 : 0], level);
    }
    EXPECT_GT(loudest[1], 1.4F * loudest[0]);
}

TEST(Sounds, AMatchIsLoudEnoughAndNeverClips) {
    WatchedMatch match;
    Ears ears;
    float loudest = 0;
    // From the countdown to the end of the first basket's celebration.
    while (!match.finished() && (match.state.phase != Phase::restart || match.state.score == State{}.score)) {
        const audio::Stereo heard = ears.hear(match.next(sound_frame_ticks));
        loudest = std::max({loudest, audio::peak(heard.left), audio::peak(heard.right)});
    }
    EXPECT_GT(loudest, 0.25F);
    EXPECT_LT(loudest, 0.99F);
}

TEST(Sounds, TheLoudestThingsAtOnceDoNotClip) {
    WatchedMatch match;
    Ears ears;
    match.next(1);
    const Vec3 ear = match.moment(0).camera.position;
    match.state.ball.position = ear;
    match.events = {Dunk{},         Bounce{Surface::net, ear, 9}, Basket{.points = 3}, Buzzer{}, MatchOver{0},
                    Knockdown{1, 0}};
    for (int frame = 0; frame < 30; ++frame) {
        EXPECT_LT(audio::peak(ears.hear(match.moment(sound_frame_s)).left), 0.99F);
        match.events.clear();
    }
}

template <std::size_t... Index>
std::vector<Event> one_of_each_event(std::index_sequence<Index...> /*indices*/) {
    return {std::variant_alternative_t<Index, Event>{}...};
}

TEST(Sounds, EveryEventIsHeardButNotInReverseOrFastForward) {
    WatchedMatch match;
    Ears ears;
    match.next(1);
    for (Event event : one_of_each_event(std::make_index_sequence<std::variant_size_v<Event>>())) {
        if (auto* bounce = std::get_if<Bounce>(&event)) bounce->speed = 5;
        if (auto* land = std::get_if<Land>(&event)) land->speed = 5;
        match.events = {event};
        EXPECT_GT(ears.voices_started_by(match.moment(sound_frame_s)), 0) << "event " << event.index();
        EXPECT_EQ(ears.voices_started_by(match.moment(-sound_frame_s)), 0);
        Moment fast = match.moment(8 * sound_frame_s);
        fast.real_delta_s = sound_frame_s;
        EXPECT_EQ(ears.voices_started_by(fast), 0);
    }
}

TEST(Sounds, AChargeChimesOnceAsItComesToTheGreen) {
    WatchedMatch match;
    Ears ears;
    const Moment start = match.next(1);
    const ShotTuning& shot = start.setup.tuning.shot;
    match.events.clear();
    Player& player = match.state.players[0];
    player.grip = Grip::aim;
    std::vector<float> chimes_s;
    for (player.charge_ticks = 1; player.charge_ticks < 2 * tick_rate; ++player.charge_ticks) {
        if (ears.voices_started_by(match.moment(tick_s)) > 0)
            chimes_s.push_back(to_seconds(player.charge_ticks));
    }
    const float green = green_power(shot, shot_distance(start.setup, match.state, 0));
    const float green_starts_s = (green - shot.power.green_half_width) * shot.power.charge_s;
    ASSERT_EQ(chimes_s.size(), 1U);
    EXPECT_NEAR(chimes_s[0], green_starts_s - 0.05F, 0.05F);
}

TEST(Sounds, ABounceRingsAtTheFirstModeOfTheAirInside) {
    const audio::Samples bounce = bounce_samples(Surface::floor);
    const auto tail = std::span(bounce).subspan(audio::to_samples(0.08F), audio::to_samples(0.1F));
    const double first_mode_hz = 2.0816 * 343 / (2 * std::numbers::pi * 0.116);
    EXPECT_GT(audio::amplitude_at(tail, first_mode_hz), 5 * audio::amplitude_at(tail, 1.2 * first_mode_hz));
}

}  // namespace
}  // namespace recess::hoops
