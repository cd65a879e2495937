#include "gaze/recording.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>

#include "tests/support/scratch.hpp"

namespace recess::gaze {
namespace {

class Recordings : public testing::Test {
protected:
    std::vector<Sample> read(const std::string& text) const {
        return read_recording(folder_.write("gaze.csv", text));
    }
    std::string refusal(const std::string& text) const {
        return test::error_of([&] { read(text); });
    }

    test::Scratch folder_;
};

TEST_F(Recordings, TheSameSampleIsReadHoweverItWasSaved) {
    for (const char* text : {
             "t,x,y,confidence\n1216.5,0.25,0.125,0.75\n",
             "\xEF\xBB\xBF"
             "Confidence, Y , X, T,label\r\n0.75, 0.125, 0.25, 1216.5,\"a, b\"",
             "sep=;\nMy eyes\n\nt;x;y;confidence;\n1.216,5;0,25;0,125;75%;\n;;;;\n",
             "t\tx\ty\tconfidence\r# a note\r\"1,216.5\"\t+.25\t1.25E-01\t0.75\r",
             "world_timestamp,world_index,gaze_timestamp,x_norm,y_norm,x_scaled,y_scaled,on_surf,"
             "confidence\r\r\n"
             "1216,3,1216.5,0.25,0.875,480,945,True,0.75\r\r\n",
             "timestamp,index,confidence,norm_pos_x,norm_pos_y,base_data,gaze_point_3d_x\n1216.5,3,0.75,0.25,"
             "0.875,1216.4-0 1216.6-1,\n",
         }) {
        SCOPED_TRACE(text);
        const std::vector<Sample> samples = read(text);
        ASSERT_EQ(samples.size(), 1U);
        EXPECT_EQ(samples[0].time_s, 1216.5);
        EXPECT_EQ(samples[0].point, Vec2(0.25F, 0.125F));
        EXPECT_EQ(samples[0].confidence, 0.75F);
    }
}

TEST_F(Recordings, ARowWithNoPositionKeepsItsPlaceButIsNotTrusted) {
    const std::vector<Sample> samples =
        read("t,x,y,confidence\n0,,,1\n0.1,nan,NaN,1\n0.2,#N/A,0.5,1\n0.3,0.5\n0.4,0.5,0.5,1\n");
    ASSERT_EQ(samples.size(), 5U);
    EXPECT_EQ(std::ranges::count_if(samples, &Sample::trusted), 1);
    EXPECT_EQ(samples[3].time_s, 0.3);
}

TEST_F(Recordings, WhatCannotBeReadRightlyIsRefusedWithItsLine) {
    using testing::HasSubstr;
    EXPECT_THAT(refusal("0,0.5,0.5,1\n"), HasSubstr("gaze.csv: has no header row"));
    EXPECT_THAT(refusal("t,x,y\n\n0,0.5,left\n"), HasSubstr("gaze.csv:3: y is 'left'"));
    EXPECT_THAT(refusal("t,x,y\n#REF!,0.5,0.5\n"), HasSubstr("gaze.csv:2: t is '#REF!'"));
    EXPECT_THAT(refusal("t,x,y\n,0.5,0.5\n"), HasSubstr("gaze.csv:2: has no time"));
    EXPECT_THAT(refusal("t,x,y\n0,1,0,5,0,5\n"), HasSubstr("decimal commas"));
    EXPECT_THAT(refusal("t,x,y\n0,960,540\n"), HasSubstr("pixels"));
    EXPECT_THAT(refusal("t,x,y,confidence\n0,0.5,0.5,95\n"), HasSubstr("from 0 to 1"));
    std::string slow = "t,x,y\n";
    for (int row = 0; row < 50; ++row) slow += std::to_string(8 * row) + ",0.5,0.5\n";
    EXPECT_THAT(refusal(slow), HasSubstr("milliseconds"));
    std::string unsure = "t,x,y,confidence\n";
    for (int row = 0; row < 50; ++row) unsure += std::to_string(0.01 * row) + ",0.5,0.5,\n";
    EXPECT_THAT(refusal(unsure), HasSubstr("gaze.csv: has no gaze"));
}

TEST(SharedRecordings, PupilsOwnExportAgreesWithItsConversion) {
    const std::filesystem::path folder = "../shared/data/gaze";
    if (!exists(folder)) GTEST_SKIP() << folder << " is absent";
    const std::vector<Sample> exported = read_recording(folder / "export_gaze_positions_first1000.csv");
    const std::vector<Sample> converted = read_recording(folder / "pupil_core_tutorial05.csv");
    ASSERT_EQ(exported.size(), 1000U);
    for (std::size_t i = 0; i < exported.size(); ++i) {
        EXPECT_NEAR(exported[i].time_s - exported[0].time_s, converted[i].time_s, 1e-5);
        EXPECT_LT(distance(exported[i].point, converted[i].point), 1e-4F);
        EXPECT_NEAR(exported[i].confidence, converted[i].confidence, 1e-3F);
    }
}

}  // namespace
}  // namespace recess::gaze
