// The screens of eye tracking, worked by a made-up pair of eyes.

#include <apriltag/apriltag.h>
#include <apriltag/tag36h11.h>
#include <gtest/gtest.h>

#include <map>

#include "app/gaze/calibration_screen.hpp"
#include "app/gaze/gaze_menu.hpp"
#include "app/gaze/marks.hpp"
#include "app/screens/bot_match_screen.hpp"
#include "app/screens/settings_menu.hpp"
#include "catalog/catalog.hpp"
#include "games/duel/rules/state.hpp"
#include "gfx/gl/target.hpp"
#include "tests/gaze/fake_source.hpp"

namespace recess::app {
namespace {

/// The middle of each tag that the reference detector finds without correcting a bit, in fractions of the
/// picture.
std::map<int, Vec2> detect_tags(const gfx::Image& picture) {
    std::vector<std::uint8_t> grey;
    grey.reserve(picture.cells.size());
    for (const auto& pixel : picture.cells) grey.push_back(pixel.y);
    image_u8_t image{picture.size.x, picture.size.y, picture.size.x, grey.data()};
    const std::unique_ptr<apriltag_family_t, void (*)(apriltag_family_t*)> family(tag36h11_create(),
                                                                                  tag36h11_destroy);
    const std::unique_ptr<apriltag_detector_t, void (*)(apriltag_detector_t*)> detector(
        apriltag_detector_create(), apriltag_detector_destroy);
    apriltag_detector_add_family_bits(detector.get(), family.get(), 0);
    const std::unique_ptr<zarray_t, void (*)(zarray_t*)> found(
        apriltag_detector_detect(detector.get(), &image), apriltag_detections_destroy);
    std::map<int, Vec2> tags;
    for (int i = 0; i < zarray_size(found.get()); ++i) {
        apriltag_detection_t* tag = nullptr;
        zarray_get(found.get(), i, static_cast<void*>(&tag));
        tags[tag->id] = Vec2(tag->c[0], tag->c[1]) / Vec2(picture.size);
    }
    return tags;
}

class GazeScreens : public testing::Test {
protected:
    static constexpr float frame_s = 0.05F;

    GazeScreens() { plug_in(gaze::Kind::pupil); }

    void plug_in(gaze::Kind kind) {
        tracking_.use(gaze::Origin::usual(kind), std::make_unique<gaze::FakeSource>(next_));
    }

    void frames(float seconds, Drawn drawn = Drawn::no) {
        for (int frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
            time_s_ += double{frame_s};
            if (look_) next_.samples.push_back({time_s_, *look_ + slip_, 1});
            client_.compose_frame(frame_s, drawn);
            client_.devices.begin_frame();
        }
    }

    void tap(input::Control control) {
        client_.devices.press(control);
        client_.devices.release(control);
        frames(2 * frame_s);
    }

    void open(std::unique_ptr<Screen> screen) {
        client_.screens.reset(std::move(screen));
        frames(0.3F);
    }

    /// In fractions of the window.
    Vec2 place_of(std::string_view label) const {
        const std::vector<ui::Menu::Entry> entries = client_.screens.top()->active_menu()->entries();
        const Vec2 centre =
            entries.at(std::ranges::find(entries, label, &ui::Menu::Entry::label) - entries.begin())
                .rect.centre();
        const Vec2 corner = on_canvas(client_.canvas, {0, 0});
        return (centre - corner) / (on_canvas(client_.canvas, {1, 1}) - corner);
    }

    void click(std::string_view label) {
        client_.devices.point_at(place_of(label) * Vec2(client_.window.pixels()));
        tap(input::Mouse::left);
    }

    template <class SomeScreen>
    SomeScreen* on_top() const {
        return dynamic_cast<SomeScreen*>(client_.screens.top());
    }

    gaze::Report next_{gaze::Link::open};
    Client client_{{.size = {640, 360}, .quality = gfx::Quality::low}, Purpose::screenshot};
    EyeTracking& tracking_ = client_.kept<EyeTracking>();
    std::optional<Vec2> look_;
    Vec2 slip_{};  ///< The tracker's error.
    double time_s_ = 0;
};

TEST_F(GazeScreens, TheDetectorFindsATagInEachCornerWithPupilAlone) {
    const auto tags_in_picture = [&] {
        frames(2 * frame_s, Drawn::yes);
        return detect_tags(gfx::read_framebuffer(client_.window.pixels()));
    };
    open(std::make_unique<GazeMenu>(client_));
    for (const float size : {0.11F, 0.16F, 0.22F}) {
        client_.settings.gaze_tag_size = size;
        const std::map<int, Vec2> tags = tags_in_picture();
        ASSERT_EQ(tags.size(), 4U);
        for (const auto& [id, centre] : tags) EXPECT_LT(distance(centre, Vec2(id / 2, id % 2)), 0.14F) << id;
    }
    plug_in(gaze::Kind::open_gaze);
    frames(frame_s);
    EXPECT_NEAR(on_canvas(client_.canvas, {0, 0}).x, 0, 1e-3F) << "no other tracker has rails";
}

TEST_F(GazeScreens, ACalibrationIsKeptOnlyWhenAskedAndOnlyForItsSource) {
    const auto sit = [&] {
        click("Calibrate");
        ASSERT_NE(on_top<CalibrationScreen>(), nullptr);
        while (on_top<CalibrationScreen>()->active_menu() == nullptr) {
            look_ = on_top<CalibrationScreen>()->target();
            frames(frame_s);
        }
        frames(frame_s);
    };
    const auto miss = [&] {
        look_ = {0.3F, 0.6F};
        frames(0.5F);
        return distance(tracking_.tracker()->point(), *look_);
    };
    slip_ = {0.06F, -0.08F};
    open(std::make_unique<GazeMenu>(client_));
    click("Calibrate");
    ASSERT_EQ(on_top<CalibrationScreen>(), nullptr) << "there is no gaze yet";
    EXPECT_NEAR(miss(), 0.1F, 1e-3F);
    sit();
    EXPECT_NEAR(miss(), 0, 1e-3F) << "it can be tried first";
    tap(input::Key::escape);
    EXPECT_NEAR(miss(), 0.1F, 1e-3F);

    sit();
    click("Keep it");
    plug_in(gaze::Kind::opentrack);
    EXPECT_NEAR(miss(), 0.1F, 1e-3F);
    plug_in(gaze::Kind::pupil);
    EXPECT_NEAR(miss(), 0, 1e-3F);
}

TEST_F(GazeScreens, ALookThatRestsPressesOnceAndAGlanceOrALostEyeDoesNot) {
    client_.settings.gaze_dwell_s = 1;
    open(std::make_unique<SettingsMenu>(client_));
    look_ = place_of("Invert look");
    frames(0.7F);
    look_.reset();
    frames(2);
    EXPECT_FALSE(client_.settings.invert_look);

    look_ = place_of("Invert look");
    frames(2.5F);
    EXPECT_TRUE(client_.settings.invert_look);

    look_ = place_of("Eye tracker");
    frames(1.3F);
    EXPECT_NE(on_top<GazeMenu>(), nullptr);
    look_ = {0.84F, 0.92F};
    frames(1.3F);
    EXPECT_NE(on_top<SettingsMenu>(), nullptr) << "the corner leads back";
}

class GazeDuel : public GazeScreens {
protected:
    void start(const MatchOptions& options = {}) {
        client_.settings.aim_assist = 0;
        auto screen = std::make_unique<BotMatchScreen>(client_, catalog::game("duel"), options);
        match_ = &screen->live().match();
        look_ = Vec2{0.5F};
        open(std::move(screen));
        while (state().phase != duel::Phase::fight) frames(frame_s);
    }

    const duel::State& state() const { return match_->state().as<duel::State>(); }
    const duel::Input& sent() const { return state().fighters[0].input; }

    /// Where a point of the fight is drawn, in fractions of the window.
    Vec2 seen_at(Vec2 point) {
        return client_.view_of(match_->rules()).camera().project({point, 0}).value() /
               Vec2(client_.window.pixels());
    }

    /// In metres, after a while of looking at `point`.
    float miss_of(Vec2 point) {
        for (int frame = 0; frame < 20; ++frame) {
            look_ = seen_at(point);
            frames(frame_s);
        }
        return distance(sent().aim(), point);
    }

    const match::Match* match_ = nullptr;
};

TEST_F(GazeDuel, TheAimIsWhereTheEyesAreUnderTacticalRulesWithTheTagsInSight) {
    start({.skills = {Skill::rookie}});
    EXPECT_EQ(match_->setup().as<duel::Setup>().rules, duel::RuleSet::tactical);
    for (const Vec2 point : {Vec2{1.2F, 1.7F}, Vec2{-1, 0.3F}}) EXPECT_LT(miss_of(point), 0.03F);
    frames(frame_s, Drawn::yes);
    EXPECT_EQ(detect_tags(gfx::read_framebuffer(client_.window.pixels())).size(), 4U);
}

TEST_F(GazeDuel, UnderClassicRulesTheAimLeavesOnlyWithAGuardOrABlow) {
    start({.skills = {Skill::rookie}, .named = {{"rules", "classic"}}});
    miss_of({1, 1.5F});
    EXPECT_EQ(sent().aim(), Vec2(0));
    client_.devices.press(input::Key::space);
    EXPECT_LT(miss_of({1, 1.5F}), 0.03F);
}

TEST_F(GazeDuel, ALostEyeHoldsTheMatchUntilItIsBackOrTheMouseTakesOver) {
    const auto goes_on = [&] {
        frames(0.8F);
        const int before = match_->ticks();
        frames(0.2F);
        return match_->ticks() > before;
    };
    start({.skills = {Skill::rookie}});
    client_.devices.press(input::Key::a);
    look_.reset();
    EXPECT_FALSE(goes_on());
    client_.devices.release(input::Key::a);
    frames(frame_s);
    look_ = Vec2{0.5F};
    EXPECT_TRUE(goes_on());
    EXPECT_EQ(sent().walk, 0) << "the key was let go during the pause";

    look_.reset();
    EXPECT_FALSE(goes_on());
    const float held_height = sent().aim().y;
    client_.devices.move_mouse({0, -100});
    EXPECT_TRUE(goes_on());
    EXPECT_GT(sent().aim().y, held_height + 0.2F);
}

TEST_F(GazeDuel, OneKeyTakesOutTheSlipOfAHeadset) {
    start({.skills = {Skill::rookie}});
    slip_ = {0.05F, 0.08F};
    EXPECT_GT(miss_of({0, 1}), 0.2F);
    look_ = Vec2{0.5F};
    tap(input::Key::g);
    const int before = match_->ticks();
    frames(1);
    EXPECT_EQ(match_->ticks(), before);
    frames(0.4F);
    EXPECT_LT(miss_of({0, 1}), 0.03F);
}

}  // namespace
}  // namespace recess::app
