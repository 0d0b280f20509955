// The campaign's own rules: counters, and actions that run after a battle or each day.
#include "support/campaign_test.h"
#include "support/own_games.h"

namespace adjutant::testing {
namespace {

constexpr const char* clubRules = R"(game = "simon-ecw"
[counters]
recruits = { on = "side", start = 2, most = 5 }
powder = { on = "place", start = 3 }
honours = { on = "unit" }

[actions.wounded]
runs = "after a battle"
for-each = "unit"
only-if = "unit.lost-here > 0 and unit is pike"
dice = "d6"
results.stay-away = "1 to 3"
results.return = "4 to 6: restore unit.lost-here / 2 to unit; add 1 to unit.honours"

[actions.rump]
runs = "after a battle"
for-each = "lost unit"
only-if = "unit.side.won"
effects = "restore 1 to unit"

[actions.levy]
runs = "each day"
for-each = "place"
effects = ["add day to place.holder.recruits", "take 1 from place.powder"]

[actions.draft]
arguments.unit = "unit"
only-if = "unit.side.recruits > 0: {unit.side} has no recruits."
effects = ["take 1 from unit.side.recruits", "restore 1 to unit"]
)";

class Counters : public CampaignTest {
protected:
    Counters() {
        create(
            "side,name,type,boxes,place,honours\nRed,Ash,pike,16,A,4\nRed,Elm,dragoons,16,A,\nRed,Oak,pike,"
            "16,B,\nBlue,Fir,pike,16,A,\n",
            save("club.toml", clubRules));
        text("import --roads " + save("roads.csv", "from,to,phases\nA,B,3\nA,C,3\n"));
    }

    Json counters(const std::string& viewer = "") { return json("show" + viewer).at("counters"); }
};

TEST_F(Counters, ABuiltInGamesHouseRulesCanKeepThemAndSpendThem) {
    EXPECT_EQ(unit("Ash").at("ratings").at("honours"), 4);
    text("do damage unit=Ash amount=5");
    text("do draft unit=Ash");
    EXPECT_THAT(text("do draft unit=Ash"), HasSubstr("Red: recruits from 1 to 0."));
    EXPECT_THAT(refusal("do draft unit=Ash"), HasSubstr("Red has no recruits."));
    EXPECT_EQ(unit("Ash").at("strength"), 13);
    EXPECT_THAT(refusal("do set side=Red field=recruits value=6"), HasSubstr("0 to 5"));
    text("do set place=B field=powder value=9");
    EXPECT_THAT(text("show"),
                AllOf(HasSubstr("Blue: recruits 2."), HasSubstr("B: powder 9."), HasSubstr("honours 4")));
}

TEST_F(Counters, AnActionRunsAfterABattleForThoseThatWereInIt) {
    text("do damage unit=Oak amount=6");
    const std::string before = tablesOf(file);
    text("do result place=A winner=Red bounds=1 loss=Ash@6 loss=Elm@16 loss=Fir@4 --dice 5,2");
    EXPECT_EQ(unit("Ash").at("strength"), 13);
    EXPECT_EQ(unit("Ash").at("ratings").at("honours"), 5);
    EXPECT_EQ(unit("Elm").at("strength"), 1);
    EXPECT_EQ(unit("Fir").at("strength"), 12);
    EXPECT_EQ(unit("Oak").at("strength"), 10);
    text("undo");
    EXPECT_TRUE(tablesOf(file) == before);
}

TEST_F(Counters, AnActionRunsAsEachDayEndsAndStopsAtACountersLimits) {
    text("do advance bounds=7");
    EXPECT_EQ(counters().at("sides").at("Red").at("recruits"), 2);
    text("do advance bounds=1");
    EXPECT_EQ(counters().at("sides").at("Red").at("recruits"), 3);
    text("do advance bounds=32");
    EXPECT_EQ(counters().at("sides").at("Red").at("recruits"), 5);
    EXPECT_EQ(counters().at("places").at("C").at("powder"), 0);
}

TEST_F(Counters, ADayThatEndsDuringABattleTellsTheEnemyNothing) {
    text("do set field=bounds-a-day value=1");
    text("do begin place=A --auto");
    for (int card = 0; card < 13; ++card) {
        text("do draw --auto");
    }
    EXPECT_THAT(text("log --as Red"), HasSubstr("Red: recruits from 2 to 3."));
    EXPECT_THAT(text("log --as Blue"), AllOf(Not(HasSubstr("Red: recruits")), Not(HasSubstr("B: powder"))));
    EXPECT_EQ(counters(" --as Blue"),
              Json::parse(R"({"sides": {"Blue": {"recruits": 2}}, "places": {"A": {"powder": 2}}})"));
}

TEST(CampaignRules, CannotChangeABuiltInGamesOwnFiguresOrTurn) {
    EXPECT_THAT(
        refusalOf([] {
            readRules(
                "game = \"simon-ecw\"\ncounters.morale.on = \"unit\"\n"
                R"(actions.a = { arguments.unit = "unit", phases = "fire", effects = "add 1 to unit.stands" })",
                "club.toml");
        }),
        AllOf(HasSubstr("already gives a unit"), HasSubstr("turn cannot be added to"),
              HasSubstr("cannot be changed")));
}

TEST(CampaignRules, InHorseAndMusketVeteransImproveAndTheHungryDesert) {
    Skirmish field = twoBridges();
    field.act("set unit=e1 field=experience value=1");
    field.act("damage unit=e1 amount=3");
    field.act("result place=Altbruck winner=Electorate bounds=1");
    EXPECT_EQ(field.sheet("Foot Guards").rows.front().label, "9");
    EXPECT_EQ(field.sheet("1st Musketeers").morale, 8);
    EXPECT_THAT(field.act("advance bounds=16").text,
                AllOf(HasSubstr("Altbruck: stores from 8 to 4."), HasSubstr("Duchy: supplies from 12 to"),
                      HasSubstr("Day 2 ends.")));
    EXPECT_THAT(field.act("advance bounds=16").text, HasSubstr("Men desert"));
}

}  // namespace
}  // namespace adjutant::testing
