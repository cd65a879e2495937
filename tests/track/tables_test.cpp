// The many ways in which CSV, JSON and XML hold a table of positions.

#include "tests/track/support.hpp"

namespace recess::track {
namespace {

/// The corner, with `row` filled in for each point: {0} is the latitude, {1} the longitude and {2} counts.
std::string corner_as(std::string_view head, std::string_view row, std::string_view foot = "") {
    const auto at = [&](const char* latitude, const char* longitude, int count) {
        return fmt::format(fmt::runtime(row), latitude, longitude, count) + "\n";
    };
    return fmt::format("{}\n{}{}{}{}", head, at("45.000", "-7.500", 1), at("45.001", "-7.500", 2),
                       at("45.001", "-7.499", 3), foot);
}

void expect_plain_corner(const std::string& text) {
    expect_corner(text, false);
    EXPECT_THAT(parse(text).warnings, IsEmpty()) << text;
}

void expect_guessed_corner(const std::string& text, const char* warning) {
    expect_corner(text, false);
    EXPECT_THAT(parse(text).warnings, testing::Contains(HasSubstr(warning))) << text;
}

TEST(Tables, RivalColumnsAreRankedAndTheWinnersNamed) {
    expect_guessed_corner(corner_as("Lat G,Long G,GPS_Lat,GPS_Lon", "0.{2},0.2,{0},{1}"),
                          "GPS_Lat and GPS_Lon");
    expect_guessed_corner(corner_as("Lat,Long,fix lat,fix lon", "0.{2},-0.{2},{0},{1}"),
                          "fix lat and fix lon");
    expect_guessed_corner(corner_as("home_lat,home_lon,osd_lat,osd_lon", "45.5,-7.1,{0},{1}"),
                          "osd_lat and osd_lon");
    expect_plain_corner(corner_as("lat,lon,raw lat,raw lon", ",,{0},{1}"));
    EXPECT_THAT(refusal("Lat (g),Longitudinal\n0.1,0.2\n0.3,0.1\n"),
                HasSubstr("names latitude and longitude"));
}

TEST(Tables, HeadingsMayBeInOtherScripts) {
    for (const char* header : {"经度,纬度", "経度,緯度", "경도,위도", "Долгота,Широта"})
        expect_plain_corner(corner_as(header, "{1},{0}"));
}

TEST(Tables, RowNamesAreToldFromAnExtraCell) {
    expect_plain_corner(corner_as(R"("lat" "lon")", R"("{2}" {0} {1})"));
    expect_plain_corner(corner_as("speed,lat,lon", "{2},1.{2},{0},{1}"));
    expect_plain_corner(corner_as("id,lat,lon", "{2},{0},{1},10{2}.5"));
}

TEST(Tables, AnglesThatCannotBeDegreesAreConverted) {
    expect_guessed_corner(
        "position_lat,position_long\n536870912,-89478485\n536882842,-89478485\n536882842,-89466555",
        "semicircles");
    expect_guessed_corner("lat,lon\n450000000,-75000000\n450010000,-75000000\n450010000,-74990000",
                          "ten-millionths");
    expect_guessed_corner("lat,lon\n45000000,-7500000\n45001000,-7500000\n45001000,-7499000",
                          "as millionths");
    expect_guessed_corner("lat,lon\n4500.00,-730.00\n4500.06,-730.00\n4500.06,-729.94", "minutes");
    EXPECT_EQ(parse("lat,lon\n139.7,35.6\n139.701,35.6\n").start->latitude, 35.6);
}

TEST(Tables, OneCellMayHoldThePosition) {
    expect_plain_corner(corner_as("WKT,name", "\"POINT ({1} {0})\",p"));
    expect_plain_corner(corner_as("id;geom", "{2};\"SRID=4326;POINT Z({1} {0} 9)\""));
    expect_plain_corner(corner_as("n,Lon/Lat", "{2},{1} {0}"));
    expect_plain_corner("Position\n45°0'0\"N 7°30'0\"W\n45.001 N 7.5 W\nW 7.499 N 45.001\n");
    expect_corner("geometry,n\n\"LINESTRING Z (-7.5 45 100, -7.5 45.001 110, -7.499 45.001 120)\",1\n");
    expect_guessed_corner(corner_as("name,coordinates", "p,\"{0}, {1}\""), "which number is the latitude");
    expect_guessed_corner(corner_as("place;location", "p;({0},{1})"), "which number is the latitude");
    const Recording tokyo = parse("n,coords\n1,139.7 35.6\n2,139.701 35.6\n");
    EXPECT_EQ(tokyo.start->latitude, 35.6);
    EXPECT_THAT(tokyo.warnings, IsEmpty());
    EXPECT_THAT(refusal("name,location\nAnn,Leeds\nBo,York\n"), HasSubstr("unknown format"));
}

TEST(Tables, WithNoHeaderAreReadByHowTheyMove) {
    expect_guessed_corner(corner_as("", "{0},{1}"), "which number is the latitude");
    expect_guessed_corner(corner_as("", "{2}\t10:00:0{2}\t{0}\t{1}"), "no header, so columns 3 and 4");
    expect_corner("45,0;-7,5;100\n45,001;-7,5;110\n45,001;-7,499;120\n");
    EXPECT_EQ(parse("139.7,35.6\n139.701,35.6\n").start->latitude, 35.6);
}

TEST(Tables, MayBeInMetres) {
    for (const char* text :
         {"x (m),y (m),z (m)\n0,0,0\n30,40,2\n",
          "Easting;Northing;Height\n500000;5300000;0\n500030;5300040;2\n",
          R"({"x":[0,30],"y":[0,40],"z":[0,2]})", R"([{"x":0,"y":0,"z":0},{"x":30,"y":40,"z":2}])"}) {
        const Recording recording = parse(text);
        EXPECT_FALSE(recording.start) << text;
        EXPECT_EQ(recording.length_m, 50) << text;
        EXPECT_EQ(recording.samples.back().east_m, 30) << text;
        EXPECT_EQ(recording.samples.back().altitude_m, 2) << text;
    }
    EXPECT_THAT(refusal("t,x (m/s^2),y (m/s^2)\n0,1,9\n1,8,2\n"), HasSubstr("unknown format"));
}

TEST(Tables, InJsonMayGoByColumnsOrByRows) {
    expect_corner(R"({"lat":[45,45.001,45.001],"lon":[-7.5,-7.5,-7.499],"ele":[100,110,120]})");
    expect_corner(R"({"walk":{"lat":{"0":45,"1":45.001,"2":45.001},"lon":{"0":-7.5,"1":-7.5,"2":-7.499}}})",
                  false);
    const std::string pairs = "[[45,-7.5],[45.001,-7.5],[45.001,-7.499]]";
    expect_plain_corner(R"({"latlng":{"data":)" + pairs + "}}");
    expect_corner(R"([{"type":"latlng","data":)" + pairs + R"(},{"type":"altitude","data":[100,110,120]}])");
    expect_plain_corner(R"({"columns":["lat","lon"],"data":)" + pairs + "}");
    expect_guessed_corner(pairs, "which number is the latitude");
    expect_plain_corner(corner_as(R"([["lon","lat"],)", "[{1},{0}],", "]"));
    expect_plain_corner(corner_as("[", R"({{"t":{2},"latlng":[{0},{1}]}},)", "]"));
    expect_plain_corner(corner_as("[", R"({{"t":{2},"location":{{"lat":{0},"lon":{1}}}}},)", "]"));
    expect_guessed_corner(corner_as("[", R"({{"coordinates":[{1},{0}]}},)", "]"), "the second was taken");
}

TEST(Tables, InXmlMayGoByElementsOrByAttributes) {
    expect_plain_corner(corner_as("<data>", "<row><lat>{0}</lat><lon>{1}</lon></row>", "</data>"));
    expect_plain_corner(
        corner_as(R"(<map><centre lat="1" lng="1"/>)", R"(<marker lng="{1}" lat="{0}"/>)", "</map>"));
    expect_plain_corner(corner_as("<walk>", "<Latitude>{0}</Latitude><Longitude>{1}</Longitude>", "</walk>"));
}

TEST(Tables, ArePutInOrderOfTime) {
    expect_guessed_corner("t,lat,lon\n3,45.001,-7.499\n2,45.001,-7.5\n1,45,-7.5\n", "newest row first");
    expect_guessed_corner("t,lat,lon\n1700000002,45.001,-7.5\n1700000001,45,-7.5\n1700000003,45.001,-7.499\n",
                          "sorted");
    expect_plain_corner("t,lat,lon\n23:59:58,45,-7.5\n23:59:59,45.001,-7.5\n00:00:01,45.001,-7.499\n");
    expect_guessed_corner(
        corner_as("<gpx><trk><trkseg>", R"(<trkpt lat="{0}" lon="{1}"><time>-{2}</time></trkpt>)",
                  "</trkseg></trk></gpx>"),
        "times run backwards");
}

TEST(Tables, AWalkThatGoesNowhereGetsAWarning) {
    EXPECT_THAT(parse("lat,lon\n1,2\n1,2\n1,2\n").warnings, ElementsAre(HasSubstr("never gets 5 m")));
    EXPECT_THAT(parse(R"({"GPS":[0,0,0, 0,0,30]})").warnings, IsEmpty());
}

}  // namespace
}  // namespace recess::track
