#include "support/campaign_test.h"
#include "support/files.h"
#include "support/matchers.h"

namespace adjutant::testing {
namespace {

class Scenarios : public CampaignTest {
protected:
    void SetUp() override {
        text("new --sample brown-farm --seed 1");
        text("do begin --auto");
    }
};

TEST_F(Scenarios, BrownFarmIsWonByHoldingTheFarmWhateverTheLosses) {
    text("do damage unit=c1 amount=3");
    EXPECT_THAT(text("do end --wait"), HasSubstr("Who holds Brown Farm? It is worth 3 points."));
    EXPECT_EQ(json("answer Confederate")["pending"]["question"]["default"], "Confederate");
    text("answer auto");
    EXPECT_EQ(json("show")["battles_ended"][0]["winner"], "Confederate");
    EXPECT_EQ(json("display")["score"][1]["points"], 3);
}

TEST_F(Scenarios, AnObjectiveThatIsMarkedInPlayIsTheDefaultAndAWinnerWhoIsNamedIsNotQuestioned) {
    text("do objective name=brown holder=Union");
    EXPECT_EQ(json("do end --wait")["pending"]["question"]["default"], "Union");
    text("cancel");
    EXPECT_TRUE(json("do end winner=Confederate")["done"]);
}

TEST_F(Scenarios, TheLastBoundEndsTheBattleAtItsLastPhase) {
    text("do scenario last-bound=1");
    for (int phase = 0; phase < 10; ++phase) {
        EXPECT_TRUE(json("show")["battles"][0]["advice"].is_null()) << phase;
        text("do next --auto");
    }
    EXPECT_THAT(json("show")["battles"][0]["advice"].get<std::string>(), HasSubstr("end of the last bound"));
    EXPECT_EQ(json("play --auto")["bounds"], 1);
}

TEST_F(Scenarios, AFeatureIsKeptOnTheTableAndCanBeRubbedOut) {
    text("do feature name=Mill kind=building x=90 y=50 width=40 depth=-10 points=2");
    const Json mill = itemNamed(json("show")["scenarios"][0]["features"], "Mill");
    EXPECT_EQ(std::vector<int>({mill["x"], mill["y"], mill["width"], mill["depth"]}),
              std::vector({90, 40, 10, 10}));
    text("do feature name=mill remove=yes");
    EXPECT_THAT(refusal("do objective name=Mill"), HasSubstr("There is no objective 'Mill'"));
}

TEST_F(Scenarios, ANewActionTakesNoShortFormFromAnOlderOne) {
    EXPECT_THAT(refusal("do rem unit=u8"), HasSubstr("remove or remove-road. Say which"));
}

using Rematch = CampaignTest;

TEST_F(Rematch, BeginsAgainAtFullStrengthWithEveryUnitWhereItBegan) {
    text("new --sample battle-lines --seed 2");
    text("do begin");
    const Json start = json("show")["units"];
    text("play --auto");
    ASSERT_NE(json("show")["units"], start);
    text("rematch");
    EXPECT_EQ(json("show")["units"], start);
    EXPECT_EQ(json("show")["battles"].size(), 1);
    text("check");
}

TEST_F(Rematch, BringsBackTheOfficersAndIsARulingInACampaign) {
    text("new --sample edgehill --seed 2");
    text("do begin");
    text("do set 'officer=Prince Rupert' field=status value=killed");
    text("rematch");
    EXPECT_EQ(itemNamed(json("show")["officers"], "Prince Rupert")["status"], "active");
    text("import --roads " + save("roads.csv", "from,to,phases\nEdgehill,Banbury,4\n"));
    EXPECT_THAT(refusal("rematch --place Edgehill"), HasSubstr("survivors keep their losses"));
}

}  // namespace
}  // namespace adjutant::testing
