#include "tests/track/support.hpp"
#include "track/shape.hpp"

namespace recess::track {
namespace {

TEST(OwnJson, ThePrototypesFileLoadsWithTwoWarnings) {
    const Recording recording = parse(
        R"({"GPS":[0.0,0.0,0.0,4.9124556,-5.3161964,0.0,7.561623,-4.945899,-0.0],"Light":[50.0,16.0],"Proximity":[5.0,5.0,5.0]})");
    EXPECT_NEAR(recording.length_m, 7.2384 + 2.6749, 1e-3);
    EXPECT_FALSE(recording.start);
    EXPECT_THAT(recording.warnings,
                ElementsAre(HasSubstr("Light has 2 values for 3 points"), HasSubstr("closer than 5 m")));
    EXPECT_THAT(shape(recording).points,
                ElementsAre(Point{{0, 0, 0}, {0.01F, 0}}, Point{{4.91F, 0, 5.32F}, {0.0032F, 0}},
                            Point{{7.56F, 0, 4.95F}, {0.0032F, 0}}));
}

TEST(OwnJson, IsReadAsPeopleWriteIt) {
    for (const std::string& text : {
             as_utf16(R"({"GPS":[0,0,0,30,40,2]})"),
             std::string(
                 "// Mine\n{\"gps\": [\"10\", \"10\", 0, 4e1, \"50,0\", 2,], \"more\": {\"GPS\": 1},}\n"),
             std::string(R"([{"GPS":[[0,0],[30,40,2]]}])"),
             std::string(R"({"GPS":[{"x":0,"y":0,"z":0},{"z":2,"y":40,"x":30}]})"),
         }) {
        const Path path = shape(parse(text));
        ASSERT_EQ(path.points.size(), 2U) << text;
        EXPECT_EQ(path.points[1].position.x, 30) << text;
        EXPECT_EQ(path.points[1].position.z, -40) << text;
    }
}

TEST(OwnJson, ABadPointTakesItsReadingsWithIt) {
    const Recording recording = parse(R"({"GPS":[0,0,0, null,5,0, 1e300,0,0, 9,0,0],"Light":[1,2,"dim",4]})");
    ASSERT_EQ(recording.samples.size(), 2U);
    EXPECT_EQ(recording.samples[1].light_lux, 4);
    EXPECT_THAT(recording.warnings,
                ElementsAre(HasSubstr("1 bad value in Light"), HasSubstr("skipped 2 records")));
}

TEST(OwnJson, ASavedPathComesBackTheSame) {
    const Path path{"Zoë's \"long\\way\"",
                    {{{0, 0, 0}, {0.1F, 1}},
                     {{0, 0, 0}, {0, 0}},
                     {{0.01F, 80, 0}, {1, 0.333F}},
                     {{-412.37F, -3.5F, 9.99F}, {0.5F, 0}}}};
    const Recording recording = parse(to_json(path));
    EXPECT_EQ(shape(recording), path);
    EXPECT_THAT(recording.warnings, IsEmpty());
}

TEST(OwnJson, RefusalsNameTheCause) {
    EXPECT_THAT(refusal(R"({"GPS":[0,0,0,1,1]})"), HasSubstr("5 numbers in GPS"));
    EXPECT_THAT(refusal(R"({"GPS":[0,0,0]})"), HasSubstr("only one point"));
    EXPECT_THAT(refusal(R"({"GPS":[]})"), HasSubstr("no positions"));
    EXPECT_THAT(refusal(R"({"hello":1})"), HasSubstr("no positions"));
    EXPECT_THAT(refusal(R"({"version":2,"GPS":[0,0,0,9,9,9]})"), HasSubstr("version 2"));
    EXPECT_THAT(refusal(R"({"GPS":[0,0,0,9,9)"), HasSubstr("cut short"));
    EXPECT_THAT(refusal("{\n\"name\":\"a\\nb\",\n\"GPS\" [0]}"), HasSubstr("on line 3"));
    EXPECT_THAT(refusal(repeated("[", 200) + repeated("]", 200)), HasSubstr("no positions"));
    EXPECT_THAT(refusal(repeated("[", 201) + repeated("]", 201)), HasSubstr("nested more than 200"));
}

TEST(GeoJson, LinesGoBeforePointsAtAnyDepth) {
    expect_corner(
        R"({"coordinates":[[-7.5,45,100],[-7.5,45.001,110],[-7.499,45.001,120]],"type":"LineString"})");
    expect_corner(R"({"type":"FeatureCollection","features":[{"type":"Feature","geometry":null},
        {"type":"Feature","geometry":{"type":"GeometryCollection","geometries":[{"type":"Point","coordinates":[1,1]},
        {"type":"MultiLineString","coordinates":[[[-7.5,45]],[],[[-7.5,45.001],[-7.499,45.001,120]]]}]}}]})");
}

TEST(GeoJson, PointFeaturesTakeTheirProperties) {
    const auto feature = [](double longitude, double latitude, int second) {
        return fmt::format(
            R"({{"type":"Feature","properties":{{"time":"2024-05-01T10:00:{}Z","altitude":120}},)"
            R"("geometry":{{"type":"Point","coordinates":[{},{}]}}}})"
            "\n",
            second, longitude, latitude);
    };
    const std::string lines = feature(-7.5, 45, 10) + feature(-7.5, 45.001, 20) + feature(-7.499, 45.001, 45);
    expect_corner(lines);
    const Recording recording = parse(lines);
    EXPECT_EQ(recording.samples[2].time_s - recording.samples[0].time_s, 35);
}

TEST(JsonRecords, AreReadLikeATable) {
    expect_corner(R"({"centre":{"lat":1,"lng":1},"points":[{"lat":45,"lng":-7.5},{"lng":-7.5,"lat":45.001},
        {"lat":45.001,"lng":-7.499,"alt":120}]})");
    const std::string sensor_logger = R"([
        {"sensor":"Light","time":"1700000000000000000","seconds_elapsed":"0","lux":"700"},
        {"sensor":"Accelerometer","time":"1700000000000000000","seconds_elapsed":"0","x":"1","y":"2","z":"3"},
        {"sensor":"LocationGps","seconds_elapsed":"1","latitude":"45","longitude":"-7.5"},
        {"sensor":"Location","seconds_elapsed":"1","latitude":"45","longitude":"-7.5"},
        {"sensor":"Location","seconds_elapsed":"2","latitude":"45.001","longitude":"-7.5"},
        {"sensor":"Location","seconds_elapsed":"3","latitude":"45.001","longitude":"-7.499","altitude":"120"}])";
    expect_corner(sensor_logger);
    EXPECT_EQ(parse(sensor_logger).samples[2].light_lux, 700);
}

}  // namespace
}  // namespace recess::track
