#include "tests/track/support.hpp"

namespace recess::track {
namespace {

std::string kml_line(std::string_view coordinates) {
    return fmt::format("<LineString><coordinates>{}</coordinates></LineString>", coordinates);
}

std::string kml_of(std::string_view geometry) {
    return fmt::format("<kml><Folder><Placemark>{}</Placemark></Folder></kml>", geometry);
}

const std::string corner_track =
    "<gx:Track><when>2024-05-01T10:00:00Z</when><when>2024-05-01T10:00:10Z</when><when>2024-05-01T10:00:20Z</"
    "when>"
    "<when>2024-05-01T10:00:40Z</when><gx:coord>-7.5 45 100</gx:coord><gx:coord/>"
    "<gx:coord>-7.5  45.001 110</gx:coord><gx:coord>-7.499 45.001 120</gx:coord></gx:Track>";

TEST(Gpx, ReadsTimesAcrossALeapDayAndAZone) {
    const Recording recording = parse(gpx_of(corner_points));
    EXPECT_EQ(recording.samples[0].time_s, 1709251170);
    EXPECT_EQ(recording.samples[1].time_s, 1709251230.5);
    EXPECT_THAT(sensors_of(recording), ElementsAre("altitude", "time"));
    EXPECT_THAT(recording.warnings, IsEmpty());
    EXPECT_EQ(recording.name, "");
}

TEST(Gpx, IsReadHoweverItWasSaved) {
    const std::string plain = gpx_of(corner_points);
    for (const std::string& saved :
         {plain, "\xEF\xBB\xBF  \n" + plain, as_utf16(plain), "<!-- mine -->" + plain,
          plain + std::string(9, '\0'), gpx_of(corner_points, "Caf\xE9"),
          gpx_of(corner_points, "Fish & chips&nbsp;\x1B")}) {
        expect_corner(saved);
    }
    expect_corner(R"(<g:GPX><g:wpt LAT="45,0" LON="-7,5"/><g:wpt lat=" 45.001 " lon="-7.5e0"/>
                     <g:wpt lat="45.001" lon="-7.499"><g:ele><![CDATA[120]]></g:ele></g:wpt></g:GPX>)");
    EXPECT_EQ(parse(plain + plain).samples.size(), 6U);
}

TEST(Gpx, PrefersTracksToWaypointsAndCountsBadPoints) {
    const std::string gpx = gpx_of(R"(<wpt lat="1" lon="1"/><wpt lat="2" lon="2"/><trkpt lat="0" lon="0"/>
        <trkpt lat="100" lon="0"/><trkpt lat="nan" lon="3"/><trkpt x:></trkpt>)" +
                                   corner_points);
    expect_corner(gpx);
    EXPECT_THAT(parse(gpx).warnings, ElementsAre(HasSubstr("skipped 4 records")));
}

TEST(Gpx, MeasuresAcrossTheDateLineAndRoundTheWorld) {
    const Recording across = parse(gpx_of(R"(<trkpt lat="0" lon="179.999"/><trkpt lat="0" lon="180.001"/>)"));
    EXPECT_NEAR(across.samples[1].east_m, 222.64, 0.01);
    const Recording quadrant = parse(gpx_of(R"(<trkpt lat="0" lon="10"/><trkpt lat="90" lon="10"/>)"));
    EXPECT_NEAR(quadrant.length_m, 10'001'965.7, 0.1);
    EXPECT_NEAR(quadrant.samples[1].north_m, 10'001'965.7, 50'000);
}

TEST(Gpx, CutShortGivesWhatIsWholeWithAWarning) {
    const std::string whole = gpx_of(corner_points);
    const Recording recording = parse(whole.substr(0, whole.find("-7.499")));
    EXPECT_EQ(recording.samples.size(), 2U);
    EXPECT_THAT(recording.warnings, ElementsAre(HasSubstr("cut short")));
}

TEST(Xml, MarkupHidesNoPointAndInventsNone) {
    const std::string hidden =
        R"(<!-- <trkpt lat="1" lon="1"/> --><desc><![CDATA[<trkpt lat="1" lon="1"/>]]></desc>
        <link href="a>b" title='"/>'/><cmt>1 < 2</cmt>)";
    expect_corner(gpx_of(hidden + corner_points));
    EXPECT_THAT(parse(gpx_of(hidden + corner_points)).warnings, IsEmpty());

    const std::string unclosed =
        "<gpx>\n<wpt lat = '45' flat='1' lon=-7.5 ><wpt lat='45.001' lon='-7.5'><desc>a<br>b</desc></wpt>\n"
        "<wpt name='lat=\"1\"' lat='45.001' lon='-7.499'/></gpx>";
    expect_corner(unclosed, false);
    EXPECT_THAT(parse(unclosed).warnings, ElementsAre(HasSubstr("do not match, the first on line 2")));
}

TEST(Xml, RefusesWhatIsTooDeepOrNoTrack) {
    EXPECT_EQ(parse(gpx_of(repeated("<a>", 197) + repeated("</a>", 197) + corner_points)).samples.size(), 3U);
    EXPECT_THAT(refusal(gpx_of(repeated("<a>", 198))), HasSubstr("nested more than 200"));
    EXPECT_THAT(refusal("<html><body>Sign in<br></body></html>"), HasSubstr("unknown format"));
    EXPECT_THAT(refusal(gpx_of("")), HasSubstr("walk: has no positions"));
    EXPECT_THAT(refusal(gpx_of(R"(<trkpt lat="1" lon="1"/>)")), HasSubstr("only one point"));
}

TEST(Xml, EntitiesNeitherSwellNorReadOtherFiles) {
    const test::Scratch folder;
    std::string doctype = fmt::format(R"(<!DOCTYPE gpx [<!ENTITY more SYSTEM "{}"><!ENTITY e0 "0123456789">)",
                                      folder.write("more.xml", corner_points));
    for (int i = 1; i < 12; ++i)
        doctype += fmt::format("<!ENTITY e{} \"{}\">", i, repeated(fmt::format("&e{};", i - 1), 10));
    expect_corner(doctype + "]><gpx>&more;" + corner_points + "</gpx>");
    expect_corner(doctype + "]><gpx><name>&e11;</name>" + corner_points + "</gpx>");
}

TEST(Kml, ReadsTuplesHoweverTheyAreParted) {
    for (const char* coordinates : {"-7.5,45,100 -7.5,45.001,110\n\t-7.499,45.001,120",
                                    "-7.5, 45, 100 -7.5 , 45.001, 110 -7.499, 45.001, 120",
                                    "-7.5,45,100,-7.5,45.001,110, -7.499,45.001,120,"}) {
        expect_corner(kml_of(kml_line(coordinates)));
    }
    expect_corner(kml_of(kml_line("-7.5,45,100&#xD;&#10;-7.5,45.001,110 <!-- a gate --> -7.499,45.001,120")));
    expect_corner(kml_of(kml_line("-7.5,45,-7.5,45.001,-7.499,45.001")), false);
    EXPECT_THAT(refusal(kml_of(kml_line("-7,5,45,1,100,0 -7,6,45,2,100,0"))), HasSubstr("no positions"));
}

TEST(Kml, AnEmptyCoordUsesUpItsTime) {
    expect_corner(kml_of(corner_track));
    const Recording recording =
        parse(kml_of("<TimeStamp><when>2020-01-01T00:00:00Z</when></TimeStamp>" + corner_track));
    EXPECT_EQ(recording.samples[1].time_s - recording.samples[0].time_s, 20);
}

TEST(Kml, AWalkStoredTwiceIsReadOnce) {
    const std::string line = kml_line("-7.5,45,100 -7.5,45.001,110 -7.499,45.001,120");
    expect_corner(kml_of("<Point><coordinates>1,1</coordinates></Point>" + line));
    for (const std::string& both : {line + corner_track, corner_track + line}) {
        expect_corner(kml_of(both));
        EXPECT_THAT(sensors_of(parse(kml_of(both))), ElementsAre("altitude", "time"));
    }
}

TEST(Tcx, SkipsSignpostsAndPointsWithNoPosition) {
    const auto point = [](std::string_view tag, double latitude, double longitude) {
        return fmt::format(
            "<{0}><Position><LatitudeDegrees>{1}</LatitudeDegrees><LongitudeDegrees>{2}</LongitudeDegrees>"
            "</Position><AltitudeMeters>120</AltitudeMeters></{0}>",
            tag, latitude, longitude);
    };
    expect_corner("<TrainingCenterDatabase>" + point("Trackpoint", 45, -7.5) + "<Trackpoint/>" +
                  point("CoursePoint", 1, 1) + point("Trackpoint", 45.001, -7.5) +
                  point("Trackpoint", 45.001, -7.499) + "</TrainingCenterDatabase>");
}

}  // namespace
}  // namespace recess::track
