// From one player's microphone to another's speakers, through a real host and a bad network, in simulated
// time.

#include "app/online/session/voice_chat.hpp"

#include <gtest/gtest.h>

#include <deque>

#include "catalog/catalog.hpp"
#include "core/error.hpp"
#include "net/host.hpp"
#include "tests/support/relay.hpp"
#include "tests/voice/tones.hpp"

namespace recess::app {
namespace {

constexpr float speech_frame_s = 0.02F;

/// What the stand-in for a microphone hears, and what has been done with it.
struct Booth {
    double hz = 0;
    bool open = false;
    bool unplugged = false;
    std::string name;
};

class ToneMicrophone final : public audio::Microphone {
public:
    explicit ToneMicrophone(Booth& booth) : booth_(booth) { booth_.open = true; }
    ~ToneMicrophone() override { booth_.open = false; }

    audio::Samples read() override {
        if (booth_.unplugged) throw Error("the microphone was unplugged");
        const voice::Frame frame = voice::tone_frame(frames_++, booth_.hz);
        return {frame.begin(), frame.end()};
    }

private:
    Booth& booth_;
    int frames_ = 0;
};

OpenMicrophone microphone_in(Booth& booth) {
    return [&booth](const std::string& name) {
        booth.name = name;
        return std::make_unique<ToneMicrophone>(booth);
    };
}

struct Talker {
    Talker(const net::Address& host, std::uint32_t seed)
        : relay(host, test::poor_network, seed),
          link(catalog::games(), net::Identity::generate(), {{relay.address()}}, {}) {
        settings.voice = true;
    }

    test::Relay relay;
    net::Client link;
    Settings settings;
    Booth booth;
    audio::Mixer mixer{audio::Output::loopback};
    VoiceChat chat{mixer, microphone_in(booth)};
    std::optional<net::Audience> talking_to;
    voice::Frame heard{};
};

class Talking : public testing::Test {
protected:
    void SetUp() override {
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            const Talker& talker = talkers_.emplace_back(host_.address(), seed);
            for (int frame = 0; frame < 500 && talker.link.self() == nullptr; ++frame) run_frame();
            ASSERT_NE(talker.link.self(), nullptr);
        }
        ASSERT_EQ(mate().link.self()->team, speaker().link.self()->team);
        ASSERT_NE(rival().link.self()->team, speaker().link.self()->team);
    }

    Talker& speaker() { return talkers_[0]; }
    Talker& rival() { return talkers_[1]; }
    Talker& mate() { return talkers_[2]; }

    void run_frame() {
        constexpr int hops = 4;
        for (int hop = 0; hop < hops; ++hop) {
            now_s_ += speech_frame_s / hops;
            host_.update(now_s_);
            for (Talker& talker : talkers_) talker.relay.update(now_s_);
        }
        for (Talker& talker : talkers_) {
            talker.link.update(now_s_);
            talker.chat.update(talker.link, talker.settings, talker.talking_to, speech_frame_s);
            std::ranges::copy(audio::listen(talker.mixer, voice::frame_samples).left, talker.heard.begin());
        }
    }

    /// Sings for 0.7 s, since a longer note is taken for a hum, and then waits for quiet. Returns for how
    /// many frames each talker heard the note.
    std::array<int, 3> sing(double hz, std::optional<net::Audience> audience) {
        std::array<int, 3> frames_heard{};
        for (int frame = 0; frame < 3 * note_frames; ++frame) {
            speaker().booth.hz = frame < note_frames ? hz : 0;
            speaker().talking_to = frame < note_frames ? audience : std::nullopt;
            run_frame();
            for (std::size_t i = 0; i < talkers_.size(); ++i) {
                frames_heard[i] += voice::sounds_like(talkers_[i].heard, hz) ? 1 : 0;
            }
            marked_ |= rival().chat.others().speaking(speaker().link.self()->id);
        }
        return frames_heard;
    }

    static constexpr int note_frames = 35;

    net::Host host_{net::Identity::generate(),
                    {.rotation = {{catalog::games().front(), {}}}, .bind = net::Address::loopback(0)}};
    std::deque<Talker> talkers_;
    double now_s_ = 0;
    bool marked_ = false;
};

TEST_F(Talking, AToneSpokenIntoOneClientComesOutOfTheOthersAtFivePercentLossEachWay) {
    for (const double hz : {250, 400, 550}) {
        const auto [own, rivals, mates] = sing(hz, net::Audience::all);
        EXPECT_EQ(own, 0);
        EXPECT_GE(rivals, note_frames * 8 / 10) << hz << " Hz";
        EXPECT_GE(mates, note_frames * 8 / 10) << hz << " Hz";
    }
    EXPECT_GT(rival().link.statistics().traffic.datagrams_lost, 0);
    EXPECT_TRUE(marked_);
    EXPECT_FALSE(rival().chat.others().speaking(speaker().link.self()->id));
}

TEST_F(Talking, NobodyHearsWhatIsNotMeantForThem) {
    EXPECT_EQ(sing(300, std::nullopt), (std::array{0, 0, 0})) << "no key is held";

    const auto [own, rivals, mates] = sing(400, net::Audience::team);
    EXPECT_EQ(rivals, 0);
    EXPECT_GT(mates, note_frames / 2);

    rival().chat.others().set_muted(speaker().link.self()->id, true);
    EXPECT_EQ(sing(550, net::Audience::all)[1], 0);
    EXPECT_FALSE(marked_);
}

TEST(OwnVoice, TheChosenMicrophoneIsOpenOnlyWhileVoiceIsOn) {
    Booth booth{.hz = 400};
    OwnVoice voice(microphone_in(booth));
    Settings settings;
    EXPECT_TRUE(voice.update(settings, true).empty());
    EXPECT_FALSE(booth.open);

    settings.voice = true;
    settings.microphone = "Headset";
    EXPECT_FALSE(voice.update(settings, true).empty());
    EXPECT_TRUE(booth.open);
    EXPECT_EQ(booth.name, "Headset");

    settings.voice = false;
    EXPECT_TRUE(voice.update(settings, true).empty());
    EXPECT_FALSE(booth.open);
}

TEST(OwnVoice, AnUnpluggedMicrophoneIsReportedAndTriedAgainAtTheNextPress) {
    Booth booth{.hz = 400, .unplugged = true};
    OwnVoice voice(microphone_in(booth));
    Settings settings;
    settings.voice = true;
    voice.update(settings, false);
    EXPECT_EQ(voice.problem(), "the microphone was unplugged");

    booth.unplugged = false;
    EXPECT_FALSE(voice.update(settings, true).empty());
    EXPECT_EQ(voice.problem(), "");
}

}  // namespace
}  // namespace recess::app
