#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <optional>
#include <thread>

#include "gaze/source.hpp"
#include "tests/gaze/mock_trackers.hpp"
#include "tests/support/scratch.hpp"

namespace recess::gaze {
namespace {

using testing::HasSubstr;

class Sources : public testing::Test {
protected:
    void open(const std::string& origin) { source_ = open_source(Origin::parse(origin)); }

    /// Keeps a mock going with `step`, and gathers samples, until `done`.
    bool until(
        const std::function<bool()>& done, const std::function<void()>& step = [] {}) {
        for (int tries = 0; tries < 12'000; ++tries) {
            step();
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            report_ = source_->take();
            samples_.insert(samples_.end(), report_.samples.begin(), report_.samples.end());
            if (done()) return true;
        }
        return false;
    }

    std::function<bool()> link_is(Link link) const {
        return [this, link] { return report_.link == link; };
    }

    std::function<bool()> saw(Vec2 point) const {
        return [this, point] { return !samples_.empty() && distance(samples_.back().point, point) < 1e-4F; };
    }

    /// The times of the samples from `from_s` on.
    std::vector<double> times_from(double from_s) const {
        std::vector<double> times;
        for (const Sample& sample : samples_) {
            if (sample.time_s >= from_s) times.push_back(sample.time_s);
        }
        return times;
    }

    /// Leaves the reader subscribed.
    void meet(mock::PupilCapture& capture, double x) {
        ASSERT_TRUE(until(saw({x, 0.25}), [&] {
            capture.serve();
            capture.see("Surface 1", {mock::pupil_gaze(-5, x, 0.75)});
        }));
    }

    void meet(mock::GazepointControl& control, double x) {
        ASSERT_TRUE(until(saw({x, 0.25}), [&] {
            if (control.serve()) control.write(mock::GazepointControl::record(1, x, 0.25));
        }));
    }

    mock::Port port_;
    mock::Port first_stream_;
    mock::Port second_stream_;
    std::unique_ptr<Source> source_;
    Report report_;
    std::vector<Sample> samples_;
};

TEST_F(Sources, PupilIsAbsentThenNamesEachStepThenRestartsOnAnotherPort) {
    open("pupil://" + port_.address());
    int waits = 0;
    until([&] { return ++waits == 250; });  // Past a request that gets no reply.
    EXPECT_EQ(report_.link, Link::no_server);
    {
        mock::PupilCapture capture(port_, first_stream_);
        ASSERT_TRUE(until(link_is(Link::no_surface), [&] { capture.serve(); }));
        ASSERT_TRUE(until(link_is(Link::open), [&] { capture.see("Surface 1", {}); }));
        EXPECT_THAT(samples_, testing::IsEmpty());
        meet(capture, 0.1);
        EXPECT_EQ(samples_.back().time_s, -5);
        EXPECT_EQ(samples_.back().confidence, 0.9F);
        ASSERT_TRUE(until(link_is(Link::no_surface), [&] { capture.serve(); }));
    }
    ASSERT_TRUE(until(link_is(Link::no_server)));
    mock::PupilCapture restarted(port_, second_stream_);
    meet(restarted, 0.2);
}

TEST_F(Sources, PupilsBurstsComeWholeAndInOrderAmongMalformedMessages) {
    using namespace mock;
    PupilCapture capture(port_, first_stream_);
    open(fmt::format("pupil://localhost:{}/Surface 1", port_.number()));
    meet(capture, 0.1);

    const std::string good = pupil_surface("Surface 1", {pupil_gaze(0, 0.5, 0.5)});
    const std::string topic = "surfaces.Surface 1";
    std::vector<double> expected;
    for (int message = 0; message < 200; ++message) {
        std::vector<std::string> gaze{text("junk"), map({{"norm_pos", list({real(1)})}}),
                                      map({{"norm_pos", list({text("a"), text("b")})}}),
                                      pupil_gaze(0, std::numeric_limits<double>::quiet_NaN(), 0)};
        for (int i = 0; i < 8; ++i)
            gaze.push_back(pupil_gaze(expected.emplace_back(expected.size()), 0.5, 0.5));
        capture.see("Surface 1", gaze);
        capture.publish({topic, good.substr(0, message)});
    }
    capture.see("Surface 10", {pupil_gaze(0, 0.9, 0.9)});
    capture.publish({topic});
    for (const std::string& junk :
         {std::string("\xC1"), std::string("\xDD\xFF\xFF\xFF\xFF"), std::string(5000, '\x91'), real(3),
          map({{"name", text("Surface 1")}, {"gaze_on_surfaces", real(3)}})}) {
        capture.publish({topic, junk});
    }
    // As Pupil 1.7 has it, with whole numbers and a frame to spare.
    const std::string old_gaze =
        map({{"norm_pos", list({"\x01", "\x01"})}, {"confidence", "\x01"}, {"timestamp", "\xFF"}});
    capture.publish(
        {"surfaces", map({{"name", text("Surface 1")}, {"gaze_on_srf", list({old_gaze})}}), "more"});

    ASSERT_TRUE(until(saw({1, 0})));
    EXPECT_EQ(times_from(0), expected);
}

TEST_F(Sources, OfSeveralPupilSurfacesTheOneCalledRecessIsFollowed) {
    mock::PupilCapture capture(port_, first_stream_);
    open("pupil://" + port_.address());
    meet(capture, 0.1);
    capture.see("Recess", {mock::pupil_gaze(1, 0.5, 0.5)});
    capture.see("Surface 1", {mock::pupil_gaze(2, 0.5, 0.5)});
    capture.see("Recess", {mock::pupil_gaze(3, 0.75, 0.5)});
    ASSERT_TRUE(until(saw({0.75, 0.5})));
    EXPECT_THAT(times_from(0), testing::ElementsAre(1, 3));
}

TEST_F(Sources, GazepointStartsLateAndRestarts) {
    open("opengaze://" + port_.address());
    int waits = 0;
    until([&] { return ++waits == 50; });
    EXPECT_EQ(report_.link, Link::no_server);
    for (const double x : {0.1, -0.2}) {
        {
            mock::GazepointControl control(port_);
            meet(control, x);
            EXPECT_EQ(report_.link, Link::open);
        }
        ASSERT_TRUE(until(link_is(Link::no_server)));
    }
}

TEST_F(Sources, GazepointsLinesAreReadHoweverTheyAreCutAndWhateverLiesBetween) {
    const auto record = mock::GazepointControl::record;
    mock::GazepointControl control(port_);
    open("opengaze://" + port_.address());
    meet(control, 0.1);

    std::vector<double> expected;
    for (const char letter : record(expected.emplace_back(10), 0.3, 0.3, 1)) {
        control.write({&letter, 1});
        until([] { return true; });
    }
    std::string burst =
        "<ACK ID=\"ENABLE_SEND_DATA\" STATE=\"1\" />\r\n<CAL ID=\"CALIB_START_PT\" />\r\n<REC TIME=\"11\" "
        "BPOGX=\"0.5\r\n"
        "<REC TIME=\"11\" BPOGX=\"abc\" BPOGY=\"0.5\" BPOGV=\"1\" />\r\n<REC TIME=\"11\" />\r\n\xFF\xFE\r\n" +
        std::string(200'000, '<') + "\r\n";
    for (int i = 0; i < 1000; ++i) burst += record(expected.emplace_back(20 + i), 0.4, 0.4, 1);
    control.write(burst + record(expected.emplace_back(2000), 0.9, 0.8, 0));

    ASSERT_TRUE(until(saw({0.9, 0.8})));
    EXPECT_EQ(times_from(10), expected);
    EXPECT_FALSE(samples_.back().trusted());
}

TEST_F(Sources, OpentrackWaitsForItsPortThenPointsWithTheHeadUntilItStops) {
    std::optional<mock::Port> taken(std::in_place, SOCK_DGRAM);
    const mock::Opentrack opentrack(taken->number());
    open(fmt::format("opentrack://:{}", taken->number()));
    ASSERT_TRUE(until([&] { return !report_.fault.empty(); }));
    EXPECT_THAT(report_.fault, HasSubstr(std::to_string(taken->number())));
    taken.reset();
    ASSERT_TRUE(until([&] { return report_.fault.empty(); }));

    for (const double yaw : {10.0, -10.0}) {
        samples_.clear();
        ASSERT_TRUE(until(saw({0.5 + yaw / 40, 0.3}), [&] {
            opentrack.write({1, 2, 3, 4, 5});
            opentrack.write({1, 2, 3, 4, 5, 6, 7});
            opentrack.write({0, 0, 0, std::numeric_limits<double>::infinity(), 0, 0});
            opentrack.write({1, 2, 60, yaw, 4.5, 0});
        }));
        EXPECT_TRUE(std::ranges::all_of(
            samples_, [&](const Sample& sample) { return sample.point == samples_.back().point; }));
        ASSERT_TRUE(until([&] { return !samples_.back().trusted(); },
                          [&] {
                              opentrack.write({0, 0, 0, 0, 0, 0});
                          }));
        ASSERT_TRUE(until(link_is(Link::no_server)));
    }
}

TEST_F(Sources, ARecordingPlaysOnceAcrossAJumpOfItsClock) {
    const test::Scratch folder;
    open(folder.write("gaze.csv", "t,x,y\n5,0.1,0.1\n5.01,0.2,0.1\n9000,0.3,0.1\n9000.01,0.4,0.1\n"));
    ASSERT_TRUE(until(link_is(Link::ended)));
    EXPECT_THAT(times_from(0), testing::ElementsAre(5, 5.01, 9000, 9000.01));
}

TEST(Origins, AreReadAndWrittenAndBadOnesSayWhy) {
    EXPECT_EQ(Origin::parse("pupil://lab"), (Origin{Kind::pupil, "lab", 50020}));
    EXPECT_EQ(Origin::parse("opentrack://"), (Origin{Kind::opentrack, "127.0.0.1", 4242}));
    EXPECT_EQ(Origin::parse("opengaze://::1"), (Origin{Kind::open_gaze, "::1", 4242}));
    for (const char* text :
         {"mouse", "pointer", "pupil://[::1]:7/My screen", "opengaze://lab:9", "a folder/gaze.csv"})
        EXPECT_EQ(Origin::parse(text).text(), text);
    EXPECT_THAT(test::error_of([] { Origin::parse("pupil://lab:70000"); }), HasSubstr("1 to 65535"));
    EXPECT_THAT(test::error_of([] { Origin::parse("tobii://lab"); }), HasSubstr("pointer"));
    EXPECT_THAT(test::error_of([] { Origin::parse("pupil://my lab"); }), HasSubstr("not an address"));
}

}  // namespace
}  // namespace recess::gaze
