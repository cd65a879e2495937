#include <gmock/gmock.h>

#include <sstream>

#include "games/trail/rules/export.hpp"
#include "games/trail/rules/tables.hpp"
#include "tests/games/trail/paths.hpp"
#include "tests/support/scratch.hpp"

namespace recess::trail {
namespace {

using recess::test::error_of;
using recess::test::Scratch;
using testing::HasSubstr;

std::uint64_t level_hash(const MatchOptions& options) {
    return hash_of(make_setup(options).level);
}

TEST(TrailCourse, EveryShippedTrailLoadsWithNoWarningAndKeepsItsPoints) {
    ASSERT_GE(shipped_trails().size(), 7);
    for (const std::filesystem::path& file : shipped_trails()) {
        const track::Recording recording = track::read_recording(file);
        EXPECT_THAT(recording.warnings, testing::IsEmpty()) << file;
        EXPECT_EQ(make_setup({.named = {{"track", file}}}).level.platforms.size(), recording.samples.size())
            << file;
    }
    for (const char* name : {"line", "v", "s", "spiral"})
        EXPECT_EQ(error_of([&] { make_setup({.named = {{"track", name}}}); }), "no error");
}

TEST(TrailCourse, LightAndProximityGiveEnemiesAndHoles) {
    const Scratch scratch;
    const auto census_with = [&](const std::string& lux, const std::string& proximity) {
        const std::string walk = R"({"GPS":[0,0,0, 140,0,0],"Light":[)" + lux + ',' + lux +
                                 R"(],"Proximity":[)" + proximity + ',' + proximity + "]}";
        return census_of(make_setup({.named = {{"track", scratch.write("walk.json", walk)}}}).level);
    };
    const Census bright = census_with("5000", "5");
    EXPECT_NEAR(bright.enemies, 0.05 * bright.cells, 30);
    EXPECT_EQ(bright.holes, 0);
    EXPECT_EQ(census_with("90000", "5").enemies, bright.enemies);
    const Census covered = census_with("0", "0");
    EXPECT_EQ(covered.enemies, 0);
    EXPECT_NEAR(covered.holes, 0.25 * covered.cells, 70);
}

TEST(TrailCourse, ASharedFileGivesTheSameLevelUnlessASeedIsNamed) {
    const Scratch scratch;
    MatchOptions mine{.seed = 4'000'000'000U,
                      .named = {{"track", "summit"},
                                {"scale", "3.3"},
                                {"jitter", "2.7"},
                                {"enemy-rate", "7.3"},
                                {"hole-rate", "33.3"}}};
    const std::string text = share_text(read_course(mine));
    EXPECT_LT(text.size(), 2000);
    MatchOptions theirs{.seed = 9, .named = {{"track", scratch.write("shared.json", text)}}};
    EXPECT_EQ(read_course(theirs), read_course(mine));
    EXPECT_EQ(level_hash(theirs), level_hash(mine));

    theirs.seed_chosen = true;
    mine.seed = 9;
    EXPECT_EQ(level_hash(theirs), level_hash(mine));
}

TEST(TrailCourse, AFaultySharedFileIsRefusedWithTheCause) {
    const Scratch scratch;
    const auto error_with = [&](const std::string& level) {
        const std::string file = scratch.write("x.json", R"({"GPS":[0,0,0,9,0,0],"level":)" + level + '}');
        return error_of([&] { make_setup({.named = {{"track", file}}}); });
    };
    EXPECT_THAT(error_with(R"({"generator":2,"seed":1})"),
                HasSubstr("x.json: it was shared from a newer version"));
    EXPECT_THAT(error_with(R"({"generator":1,"seed":-1})"), HasSubstr("its seed must be a whole number"));
    EXPECT_THAT(error_with(R"({"generator":1,"seed":1,"scale":99})"),
                HasSubstr("must be a number from 1 to 8"));
    EXPECT_EQ(error_with(R"("someone else's key")"), "no error");
}

TEST(TrailCourse, ABadOptionIsNamed) {
    const auto error_with = [](const char* name, const char* value) {
        return error_of([&] { make_setup({.named = {{name, value}}}); });
    };
    EXPECT_THAT(error_with("track", "sprial"), HasSubstr("neither a file nor one of: line, v, s,"));
    EXPECT_THAT(error_with("track", "gone.gpx"), HasSubstr("gone.gpx"));
    EXPECT_EQ(error_with("mode", "hard"), "--mode is \"hard\", but must be platforms or classic");
    EXPECT_THAT(error_with("holes-from", "wind"), HasSubstr("must be light, proximity, pace, slope or even"));
    EXPECT_THAT(error_with("racers", "9"), HasSubstr("from 1 to 8"));
}

TEST(TrailCourse, TheSameShapeWalkedInTwoPlacesGivesTheSameSetup) {
    const Scratch scratch;
    const auto setup_at = [&](int longitude) {
        std::string gpx = "<gpx><trk><name>Home</name><trkseg>";
        for (const char* point :
             {R"(0000" lat="50.0000)", R"(0003" lat="50.0002)", R"(0001" lat="50.0005)"}) {
            gpx += "<trkpt lon=\"" + std::to_string(longitude) + '.' + point + "\"/>";
        }
        const auto setup =
            make_setup({.named = {{"track", scratch.write("walk.gpx", gpx + "</trkseg></trk></gpx>")}}});
        return setup_schema().json(&setup);
    };
    EXPECT_EQ(setup_at(8), setup_at(131));
    EXPECT_THAT(setup_at(8), testing::Not(HasSubstr("Home")));
}

TEST(TrailExport, AnObjIsClosedSolidsThatFaceOutAndHoldTheBlocksVolume) {
    const auto setup = setup_for({test::path_through({{0, 0, 0}, {20, 0, 0}}, {0, 1}), {.jitter = 0}});
    std::istringstream obj(to_obj(setup));
    std::vector<Vec3> vertices;
    std::string object;
    std::map<std::string, double> volume;  // By the divergence theorem, which holds only for such solids.
    for (std::string line; std::getline(obj, line);) {
        std::istringstream words(line);
        std::string kind;
        words >> kind;
        if (kind == "o") words >> object;
        if (Vec3 at; kind == "v" && words >> at.x >> at.y >> at.z) vertices.push_back(at);
        if (kind != "f") continue;
        std::vector<Vec3> face;
        for (std::size_t index = 0; words >> index;) face.push_back(vertices.at(index - 1));
        for (std::size_t i = 2; i < face.size(); ++i)
            volume[object] += dot(face[0], cross(face[i - 1], face[i])) / 6;
    }
    const Census census = census_of(setup.level);
    EXPECT_NEAR(volume["road_0"], census.cells - census.holes, 0.5);
    EXPECT_NEAR(volume["platform_1"], pi * 4 * 4, 1);
}

}  // namespace
}  // namespace recess::trail
