#include "tests/track/support.hpp"

namespace recess::track {
namespace {

TEST(Csv, IsReadInEveryDialect) {
    expect_corner(corner_csv);
    expect_corner(
        as_utf16("Latitude (\xB0)\tLongitude "
                 "(\xB0)\tHeight\r\n45\t-7.5\t100\r\n45.001\t-7.5\t110\r\n45.001\t-7.499\t120"));
    for (const char* text : {
             "\xEF\xBB\xBFsep=;\rLAT;LONG;Alt\r45;-7,5;100\r45,001;-7,5;110\r4,5001E1;-7,499;120,0\r",
             "lat,lon,ele\n45,\"-7,5\",100\n\"45,001\",\"-7,5\",110\n\"45,001\",\"-7,499\",120",
             "lat  lon  ele\n45  -7.5  100\n45.001 -7.5 110\n45.001 -7.499 120",
             "lat | lon | ele |\n45 | −7.5 | 100 m |\n45.001 | -7.5 | 110 m |\n+45.001 | -7.499 | 120 m |",
         }) {
        expect_corner(text);
    }
}

TEST(Csv, GoesByTheWordsOfItsHeader) {
    for (const char* header :
         {"x,Longitude (Â°),Latitude (Â°),Altitude (m)", "latitude_error,gps_lng,gps_lat,elevation_m",
          "altitudeAccuracy,locationLongitude(WGS84),locationLatitude(WGS84),locationAltitude(m)",
          "Nr,Längengrad,Breitengrad,Höhe", "latency,\" LONGITUDE [deg]\",\" LATITUDE [deg]\",HEIGHT"}) {
        expect_corner(header + std::string("\n1,-7.5,45,100\n2,-7.5,45.001,110\n3,-7.499,45.001,120\n"));
    }
    expect_corner(
        "latitudeE7,longitudeE7,Altitude "
        "(ft)\n450000000,-75000000,0\n450010000,-75000000,0\n450010000,-74990000,393.7");
}

TEST(Csv, ReadsCompassPointsAndMinutes) {
    expect_corner("lat,lon\n45N,7.5 W\nN 45 0.06,W 7 30\n45°0'3.6\"N,-7°29'56.4\"", false);
    expect_corner("LATITUDE,N/S,LONGITUDE,E/W\n45,N,7.5,W\n45.001,N,7.5,W\n45.001,N,7.499,W", false);
}

TEST(Csv, TitlesUnitsAndTotalsAreNoRows) {
    const std::string text =
        "[Walk] Latitude, longitude and height\nStart latitude;45;Start "
        "longitude;-7\n\nname;lat;lon\n;deg;deg\n"
        "a;45;-7.5\n;;\n# a rest\nb;45.001;-7.5\nname;lon;lat\nc;-7.499;45.001\nAverage;-7.4997;45.0007\n";
    expect_corner(text, false);
    EXPECT_THAT(parse(text).warnings, IsEmpty());
}

TEST(Csv, BadRowsAreCountedAndTheFirstIsNamed) {
    const std::string text = corner_csv + "#N/A,#N/A,1\n45.5\n91,0,0\n0,0,0\n45,002,-7,499,120\n45.001,-7.\n";
    expect_corner(text);
    EXPECT_THAT(parse(text).warnings,
                ElementsAre(AllOf(HasSubstr("skipped 6 records"), HasSubstr("line 5"))));
    expect_corner("lat,lon,note\n45.0,-7.5\n45.001,-7.5,left, then right\n45.001,-7.499,", false);
}

TEST(Csv, AStrayQuotationMarkIsToldFromALongNote) {
    EXPECT_THAT(parse("lat,lon,note\n1.1,2,\"two\nlines\"\n1.2,2,\n").warnings, IsEmpty());
    EXPECT_THAT(parse("lat,lon,note\n1.1,2,\n1.2,2,\"oak\n1.3,2,\n1.4,2,\n").warnings,
                ElementsAre(HasSubstr("from line 3 to line 5")));
}

TEST(Csv, WhatIsAmbiguousIsRefused) {
    EXPECT_THAT(refusal("lat,lon\n45,1,7,5\n45,2,7,6\n"), HasSubstr("decimal commas"));
    EXPECT_THAT(refusal("45.1,7.5\n45.2,7.6\n"), HasSubstr("table with no header"));
    EXPECT_THAT(refusal("time,lux\n1,5\n2,6\n"), HasSubstr("no positions"));
    EXPECT_THAT(refusal("A note on latitude and longitude.\nMore words.\n"), HasSubstr("unknown format"));
    EXPECT_THAT(refusal(""), HasSubstr("is empty"));
}

TEST(Csv, XAndYAreDegreesOnlyIfTheyMoveLikeDegrees) {
    const std::string text = "X,Y\n-7.5,45\n-7.5,45.001\n-7.499,45.001\n";
    expect_corner(text, false);
    EXPECT_THAT(parse(text).warnings, ElementsAre(HasSubstr("X and Y")));
    EXPECT_THAT(parse("X,Y\n1,1\n5,4\n9,7\n").warnings, ElementsAre(HasSubstr("as metres")));
}

TEST(Csv, AThousandsMarkIsTheOneThatPositionsDoNotUse) {
    EXPECT_EQ(parse("lat;lon;lux\n1.5;2;1,200\n1.6;2;1").samples[0].light_lux, 1200);
    EXPECT_EQ(parse("lat;lon;lux\n1,5;2;1.200\n1,6;2;1").samples[0].light_lux, 1200);
    EXPECT_EQ(parse("lat;lon;lux\n1,5;2;1,250\n1,6;2;1").samples[0].light_lux, 1.25);
}

TEST(Csv, TimesComeInManyForms) {
    const std::pair<const char*, const char*> ninety_seconds_apart[]{
        {"1.5", "91.5"},
        {"1700000000000", "1700000090000"},
        {"1700000000000000000", "1700000090000000000"},
        {"2024/12/31 23:59:00", "2025/01/01 00:00:30"},
        {"3/4/2024 11:59 AM", "3/4/2024 12:00:30 PM"},
        {"2024-05-01T10:00:00+0530", "2024-05-01T04:31:30Z"},
    };
    for (const auto& [first, second] : ninety_seconds_apart) {
        const Recording recording = parse(fmt::format("time,lat,lon\n{},1,1\n{},1,2\n", first, second));
        EXPECT_NEAR(recording.samples[1].time_s - recording.samples[0].time_s, 90, 1e-3) << first;
    }
}

TEST(Csv, SensorRowsBetweenPositionsAreJoined) {
    const Recording recording = parse("t,lat,lon,lux\n0,,,300\n1,1,1,\n2,,,900\n3,1,2,NaN\n4,1,3,20\n");
    EXPECT_EQ(recording.samples[0].light_lux, 300);
    EXPECT_EQ(recording.samples[1].light_lux, 900);
    EXPECT_EQ(recording.samples[2].light_lux, 20);
    EXPECT_THAT(recording.warnings, IsEmpty());
}

}  // namespace
}  // namespace recess::track
