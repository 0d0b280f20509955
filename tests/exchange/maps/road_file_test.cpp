#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class RoadFile : public CampaignTest {
protected:
    void SetUp() override { create("", "plain"); }

    std::string importingRoads(const std::string& bytes) {
        return "import --roads " + save("roads.csv", bytes);
    }
    int phases(const std::string& ends) { return json("route " + ends).at("phases"); }
};

TEST_F(RoadFile, ARoadListedFromBothEndsIsOneRoad) {
    EXPECT_EQ(
        json(importingRoads("from,to,phases\nAsh,Elm,4\nElm,Ash,4\nElm,Oak,2\nOak,Elm,2\n")).at("roads"), 2);
    EXPECT_THAT(refusal(importingRoads("from,to,phases\nFir,Gum,4\nGum,Fir,5\n")),
                HasSubstr("5 phases this way, but 4 the other"));
}

TEST_F(RoadFile, LengthsAreScaledAndRoundedUp) {
    EXPECT_THAT(run(importingRoads("From,To,Miles\nAsh,Elm,12.5\n")).err,
                AllOf(HasSubstr("--phase-length"), HasSubstr("rounded up")));
    EXPECT_EQ(phases("Ash Elm"), 13);
    text(importingRoads("from;to;km\nFir;Gum;7,5\nGum;Oak;7.501\n") + " --phase-length 2.5");
    EXPECT_EQ(phases("Fir Gum"), 3);
    EXPECT_EQ(phases("Gum Oak"), 4);
}

TEST_F(RoadFile, APlaceMadeBetweenTwoLongNamesCanBeExportedAndReadAgain) {
    const std::string west(190, 'w');
    const std::string east(190, 'e');
    text(importingRoads("from,to,phases\n" + west + "," + east + ",4\n"));
    text("import " +
         save("armies.csv", "side,name,type,place\nRed,Ash,foot," + west + "\nBlue,Elm,foot," + east + "\n"));
    text("do march unit=Ash to=" + east);
    text("do march unit=Elm to=" + west);
    text("do advance");
    text("do engage unit=Ash");
    const std::string out = save("out.csv", "");
    text("export -o " + out);
    file = folder.path() / "second.adjutant";
    create("", "plain");
    EXPECT_EQ(json("import " + out).at("added"), 2);
}

}  // namespace
}  // namespace adjutant::testing
