#include "support/war_test.h"

namespace adjutant::testing {
namespace {

class Towns : public WarTest {
protected:
    void SetUp() override { text("new --rules " + save("war.toml", "game = 'plain'\n[war]\n")); }

    static std::string feature(const std::string& properties, const std::string& type,
                               const std::string& coordinates) {
        return R"({"type":"Feature","properties":{)" + properties + R"(},"geometry":{"type":")" + type +
               R"(","coordinates":)" + coordinates + "}}";
    }

    std::string geoJson(const std::string& features) {
        return save("map.geojson", R"({"type":"FeatureCollection","features":[)" + features + "]}");
    }
};

TEST_F(Towns, ByLatitudeAndLongitudeLieNorthUpHoweverTheDegreesAreWritten) {
    text("import --places " +
         save("towns.csv",
              "Town;Lat;Long\nYork;53,96;-1,08\nAlike;53.96\u00b0 N;1.08\u00b0 W\nLondon;51.5;-0.13\n"));
    EXPECT_EQ(place("York").at("x"), place("Alike").at("x"));
    EXPECT_EQ(place("York").at("y"), place("Alike").at("y"));
    EXPECT_LT(place("York").at("y"), place("London").at("y"));
    EXPECT_LT(place("York").at("x"), place("London").at("x"));
    EXPECT_EQ(json("show").at("places").size(), 3U);
}

TEST_F(Towns, EveryMistakeIsGivenWithItsRowAndRemedy) {
    EXPECT_THAT(refusal("import --places " + save("towns.csv",
                                                  "name,latitude,longitude,walls\nYork,200,1,\nHull,53,,"
                                                  "\nLeeds,53,1,high\nBath,51,1,\nbath,51,2,\n")),
                AllOf(HasMatch("Row 2[^\n]*'200'[^\n]*-90 to 90"), HasMatch("Row 3[^\n]*longitude"),
                      HasMatch("Row 4[^\n]*'high'"), HasMatch("Row 6[^\n]*row 5 too")));
}

TEST_F(Towns, AnOwnerWaitsForHisRosterAndASecondFileRevises) {
    EXPECT_THAT(
        run("import --places " + save("towns.csv", "name,owner,walls\nYork,Ann,2\nHull,Blue,1\n")).err,
        HasSubstr("No side or player is named Ann or Blue yet"));
    text("import " +
         save("units.csv", "side,player,name,type,place\nRed,Ann,Ash,foot,York\nBlue,Bob,Elm,foot,Hull\n"));
    EXPECT_EQ(place("York").at("owner"), "Red");
    EXPECT_EQ(json("import --places " + save("more.csv", "name,stores\nYork,4\n")).at("updated"), 1);
    EXPECT_EQ(place("York").at("walls"), 2);
    EXPECT_EQ(place("York").at("player"), "Ann");
}

TEST_F(Towns, AndRoadsComeFromGeoJsonWhoseLinesFindTheirOwnEnds) {
    const std::string map = geoJson(feature(R"("name":"Oakham","points":2)", "Point", "[0,50]") + "," +
                                    feature(R"("name":"Elmby")", "Point", "[0,51]") + "," +
                                    feature("", "LineString", "[[0.01,50],[0,51]]"));
    text("import --places " + map);
    text("import --phase-length 10 --roads " + map);
    EXPECT_EQ(place("Oakham").at("points"), 2);
    EXPECT_EQ(json("route Oakham Elmby").at("phases"), 12);
}

TEST_F(Towns, ABrokenGeoJsonFileIsRefusedWithThePlaceAndTheRemedy) {
    for (const std::string command : {"picture ", "import --places ", "import --roads "}) {
        EXPECT_THAT(refusal(command + geoJson("\n\n{\"type\": \"Feature\" \"geometry\": null}")),
                    HasMatch("line 3: .*missing bracket"));
        EXPECT_THAT(refusal(command + geoJson(feature("", "LineString", "[[0,50],[0,200]]"))),
                    HasMatch("feature 1: .*latitude from -90 to 90"));
        EXPECT_THAT(refusal(command + geoJson(feature("", "Polygon", "[[0,50]]"))),
                    HasSubstr("not nested as its type needs"));
        EXPECT_THAT(refusal(command + save("other.json", R"({"units": 3})")),
                    HasSubstr("has no GeoJSON features"));
    }
}

}  // namespace
}  // namespace adjutant::testing
