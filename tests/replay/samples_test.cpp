#include <gmock/gmock.h>

#include "tests/replay/support.hpp"

namespace arena {
namespace {

constexpr replay::Tick sample_ticks = 100;

double uneven_time(replay::Tick tick) {
    return static_cast<double>(tick * 62'500 + tick % 3 * 1000) / 1e6;
}

void record_timed(replay::Store& store) {
    Recorder recorder({"arena", 0}, {&store});
    for (replay::Tick tick = 0; tick < sample_ticks; ++tick)
        recorder.record_at(uneven_time(tick), state_at(tick), events_at(tick));
}

/// A sample is made once, when its format is released, and is never changed or removed.
class Sample : public testing::TestWithParam<std::uint32_t> {
protected:
    static replay::Reader open(const std::string& ending, const std::function<void(replay::Store&)>& record) {
        replay::FileStore file("tests/replay/samples/format-" + std::to_string(GetParam()) + ending);
        if (GetParam() == replay::format_version && !std::filesystem::exists(file.name())) {
            record(file);
            ADD_FAILURE() << "The newest format had no sample. Commit " << file.name();
        }
        replay::Reader reader = must(replay::Reader::open(file, schemas()));
        EXPECT_TRUE(reader.verify());
        EXPECT_TRUE(reader.damage().empty());
        EXPECT_EQ(exported(reader), trace(0, sample_ticks));
        return reader;
    }
};
INSTANTIATE_TEST_SUITE_P(, Sample, testing::Range(1U, replay::format_version + 1));

TEST_P(Sample, WithAFixedStepStillPlays) {
    replay::Reader reader =
        open(".replay", [](replay::Store& store) { EXPECT_TRUE(record_match({&store}, sample_ticks)); });
    EXPECT_EQ(reader.info().tags, (replay::Tags{{"map", "pit"}, {"score", "2-1"}}));
    EXPECT_THAT(reader.info().markers, testing::Contains(replay::Marker{"goal", 79.0 / tick_rate, 0.5F, 1}));
    EXPECT_EQ(schemas().setup.json(reader.setup()),
              R"({"seed":7,"friction":0.123,"walls":[[1,2,3],[-0.1,0,1e+09]]})");
    EXPECT_EQ(schemas().roster.json(reader.roster(50)), R"({"names":["Ada","Cy"]})");
}

TEST_P(Sample, WithItsOwnTimesStillPlays) {
    replay::Reader reader = open("-timed.replay", record_timed);
    for (replay::Tick tick = 0; tick < sample_ticks; ++tick)
        EXPECT_EQ(must(reader.frame(tick)).time, uneven_time(tick));
}

}  // namespace
}  // namespace arena
