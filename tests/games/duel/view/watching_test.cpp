// What is seen and heard of a fight agrees with its rules.

#include <gtest/gtest.h>

#include <functional>

#include "catalog/catalog.hpp"
#include "games/duel/view/cameras.hpp"
#include "games/duel/view/hud/training.hpp"
#include "games/duel/view/performer.hpp"
#include "games/duel/view/sound/clips.hpp"
#include "games/duel/view/sound/sounds.hpp"
#include "match/match.hpp"
#include "tests/audio/listening.hpp"
#include "tests/games/duel/rules/ring.hpp"

namespace recess::duel {
namespace {

constexpr int watched_frame_ticks = 2;

/// A bot match at sixty frames a second, to its end or for `seconds`.
void watch(std::uint32_t seed, float seconds, const std::function<void(const Moment&)>& see) {
    match::Match match(catalog::game("duel"), {.seed = seed});
    while (!match.finished() && match.ticks() < to_ticks(seconds)) {
        std::vector<Event> events;
        for (int tick = 0; tick < watched_frame_ticks; ++tick) {
            match.tick();
            std::ranges::copy(match.events().as<Event>(), std::back_inserter(events));
        }
        const auto& state = match.state().as<State>();
        see({.setup = match.setup().as<Setup>(),
             .roster = match.roster(),
             .state = state,
             .events = events,
             .time_s = to_seconds(match.ticks()),
             .delta_s = to_seconds(watched_frame_ticks),
             .real_delta_s = to_seconds(watched_frame_ticks),
             .cut = state.phase == Phase::intro && state.phase_ticks <= watched_frame_ticks});
    }
}

TEST(Picture, EveryBuildsFistIsDrawnWhereTheRulesSwingIt) {
    for (int look = 0; look < 8; ++look) {
        std::array performers{Performer(0, fighting_outfit(look, 0)), Performer(1, fighting_outfit(look, 1))};
        int swings = 0;
        watch(look, 20, [&](const Moment& moment) {
            for (const int seat : {0, 1}) {
                const skeleton::Pose pose = performers[seat].update(moment).pose;
                const Fighter& fighter = moment.state.fighters[seat];
                if (stage_of(moment.setup, fighter) != Stage::swing) continue;
                const Limb limb = moment.setup.moves[fighter.strike.move].limb;
                if (is_foot(limb)) continue;
                const bool left = (limb == lead_hand) == (fighter.facing > 0);
                const Vec3 wrist = pose[left ? skeleton::left_hand : skeleton::right_hand].position;
                EXPECT_LT(length(Vec2(wrist) - body_of(fighter).tips[limb]), skeleton::wrist_to_palm + 0.03F);
                ++swings;
            }
        });
        EXPECT_GT(swings, 10);
    }
}

TEST(Picture, ThePlayersCameraKeepsBothFightersInSight) {
    for (const glm::ivec2 pixels : {glm::ivec2(1280, 720), glm::ivec2(1024, 768), glm::ivec2(2560, 1080)}) {
        Cameras cameras;
        watch(3, 120, [&](const Moment& moment) {
            const gfx::Camera camera = cameras.place({view::CameraMode::first_person, 0}, moment, pixels);
            for (const Fighter& fighter : moment.state.fighters) {
                for (const float height : {0.0F, fighter.floored() ? 1.0F : 1.7F}) {
                    const Vec2 seen =
                        camera.project({fighter.position + Vec2(0, height), 0}).value_or(Vec2(-1)) /
                        Vec2(pixels);
                    ASSERT_LT(std::max(std::abs(seen.x - 0.5F), std::abs(seen.y - 0.5F)), 0.5F)
                        << moment.time_s;
                }
            }
        });
    }
}

TEST(Training, FrameDataIsWhatHappens) {
    for (const Move& move : classic_setup().moves) {
        for (const bool blocking : {false, true}) {
            const FrameData data = frame_data_of(classic_setup(), move);
            if (!blocking && !data.on_hit) continue;
            Ring ring;
            ring.inputs[1].block = blocking;
            ring.inputs[1].aim_at(ring.spot(1, Part::torso));
            ring.launch(move, ring.spot(1, Part::torso));
            ASSERT_TRUE(ring.await<Hit>());
            int lead_ticks = 0;
            for (int tick = 0; tick < tick_rate; ++tick, ring.tick()) {
                lead_ticks += static_cast<int>(ring.left().act == Act::free) -
                              static_cast<int>(ring.right().act == Act::free);
            }
            EXPECT_NEAR(lead_ticks / 2.0, blocking ? data.on_block : data.on_hit.value_or(0), 0.5)
                << move.name.view();
        }
    }
}

TEST(Sound, ARoundIsHeardAndNeverClips) {
    audio::Mixer mixer(audio::Output::loopback);
    Sounds sounds(mixer);
    Cameras cameras;
    float loudest = 0;
    int blows_captioned = 0;
    watch(1, 20, [&](Moment moment) {
        moment.camera = cameras.place({}, moment, {1280, 720});
        sounds.update(moment);
        mixer.update(moment.delta_s);
        loudest = std::max(loudest, audio::peak(audio::listen(mixer, audio::sample_rate / 60).left));
        blows_captioned +=
            static_cast<int>(std::ranges::count(mixer.captions(), "Hit", &audio::Caption::text));
    });
    EXPECT_GT(loudest, 0.3F);
    EXPECT_LT(loudest, 0.99F);
    EXPECT_GT(blows_captioned, 0);
}

TEST(Sound, TheTuneLoopsWithoutASeam) {
    EXPECT_TRUE(audio::seamless(courtyard_tune.make().left));
}

}  // namespace
}  // namespace recess::duel
