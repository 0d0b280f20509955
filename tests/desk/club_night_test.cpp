#include <algorithm>

#include "campaign/view/results.h"
#include "desk/controller.h"
#include "desk/desk_state.h"
#include "session/queries/players_view.h"
#include "support/campaign_test.h"
#include "support/matchers.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

using ClubNight = CampaignTest;

TEST_F(ClubNight, AFootMeleeWithBothOfficersTakesTwoPromptsBesidesTheCards) {
    createOnCard("royalist-move");
    Controller desk(file);
    desk.perform(requestFor("melee unit=Whitecoats target=Greencoats --wait"));
    ASSERT_EQ(desk.question()->together.size(), 4);
    EXPECT_FALSE(desk.answer("opposing-stake=99"));
    int prompts = 0;
    while (desk.question() != nullptr) {
        const Prompt question = *desk.question();
        prompts += question.secret ? 0 : 1;
        const std::string choices = question.sideName == "Parliament"
                                        ? "defensive-fire countercharge=yes defender-aid=yes"
                                        : "attacker-aid=yes";
        ASSERT_TRUE(desk.answer(question.secret ? "" : choices));
    }
    EXPECT_EQ(prompts, 2);
    EXPECT_THAT(text("log"),
                AllOf(HasSubstr("Greencoats fires first"), HasSubstr("countercharges"),
                      HasSubstr("London Colonel aids"), HasSubstr("Oxford Colonel tries to aid")));
}

TEST_F(ClubNight, AStandingOrderIsGivenWhereItsQuestionIsAsked) {
    createOnCard("royalist-fire");
    Controller desk(file);
    desk.perform(requestFor("fire unit=Firelocks target=Redcoats range=8 --dice 1,1,1 --wait"));
    desk.answerForGood();
    desk.perform(requestFor("fire unit=Whitecoats target=Redcoats range=8 --dice 1,1 --wait"));
    EXPECT_EQ(desk.question(), nullptr);
}

TEST_F(ClubNight, ARunOfVolleysStopsToMeasureAgainWhenATargetHasFallenBack) {
    createOnCard("royalist-fire");
    Controller desk(file);
    desk.performAll({requestFor("fire unit=Firelocks target=Redcoats range=8 --dice 1,1,1,100"),
                     requestFor("fire unit=Outriders target=Scouts range=8"),
                     requestFor("fire unit=Whitecoats target=Redcoats range=8")});
    const std::vector<Request> held = desk.takeHeldBack();
    ASSERT_EQ(held.size(), 1);
    EXPECT_THAT(held.front().arguments,
                ElementsAre(::testing::Pair("unit", "Whitecoats"), ::testing::Pair("target", "Redcoats")));

    text("do draw --cards parliament-move");
    const Json results = json("display")["results"];
    ASSERT_EQ(results.size(), 2);
    EXPECT_EQ(results[0]["instructions"],
              Json({"Cross off 4 boxes from Redcoats.", "Move Redcoats back 8\"."}));
    EXPECT_EQ(results[0]["rolls"][0]["dice"]["hits_on"], Json({1, 70}));
}

TEST_F(ClubNight, ADuelsMovesAreSummedForEachUnit) {
    create();
    const Controller desk(file);
    const auto step = [](const char* kind, int unit, int distance) {
        return Event{kind,
                     {.unit = UnitId{unit}, .target = UnitId{3 - unit}},
                     {{"unit", unit == 1 ? "Red" : "Blue"},
                      {"target", unit == 1 ? "Blue" : "Red"},
                      {"distance", distance}}};
    };
    EXPECT_THAT(
        instructionsIn({step("impact-pushback", 1, 4), step("impact-pushback", 2, 4),
                        step("impact-fallback", 1, 4), step("impact-advance", 1, 0), step("fall-back", 2, 8)},
                       desk.rules().phrases, {}),
        ElementsAre(Line{Tone::Order, "Move Red forward 4\"."}, Line{Tone::Order, "Move Blue back 12\"."}));
}

TEST_F(ClubNight, AThirdClickChangesTheTargetAndAForgottenMeleeIsOffered) {
    createOnCard("royalist-fire");
    const Controller desk(file);
    EXPECT_EQ(withUnitClicked(desk, "r5 p1 8", "p2"), "fire r5 p2 8 ");
    EXPECT_EQ(withUnitClicked(desk, "r5 p1", "r4"), "r4 ");
    EXPECT_EQ(lateFight(desk)->name, "melee");
}

TEST_F(ClubNight, APhaseInWhichNobodyCanActPassesByItself) {
    text("new --sample battle-lines --seed 1");
    text("do begin");
    Controller desk(file);
    desk.moveOn();
    EXPECT_THAT(desk.battle()->card.value(), HasSubstr("Move"));
    EXPECT_THAT(desk.notice().lines.back().text, HasMatch("Nothing to do in .* Rally"));
}

TEST_F(ClubNight, OnABoardTheLogHasTagsAndAGroupsMoveIsOneLine) {
    text("new --sample battle-lines --seed 1");
    Controller desk(file);
    const UnitView& lead = desk.view().units.front();
    const auto moved = [&](const char* kind, std::size_t unit) {
        return Event{kind, {.unit = desk.view().units.at(unit).id}, {{"unit", "Hoplites"}, {"to", "c5"}}};
    };
    EXPECT_THAT(retell({moved("moved", 0), moved("moved-too", 1), moved("moved-too", 2)},
                       desk.rules().phrases, desk.view()),
                ElementsAre(Line{Tone::Heading, lead.record->tag + " Hoplites moves to c5. With it: " +
                                                    desk.view().units[1].record->tag + ", " +
                                                    desk.view().units[2].record->tag + "."}));
}

TEST_F(ClubNight, TheVictoryScreenHonoursTheUnitThatDidMostAndShowsNoSheet) {
    createOnCard("royalist-fire");
    text("do fire unit=Firelocks target=Redcoats range=8 --dice 1,1,1,1 --auto");
    text("do end winner=Royalist");
    const Json honours = json("display")["honours"];
    EXPECT_EQ(honours[0],
              Json({{"title", "Deadliest"}, {"holder", "Firelocks"}, {"reason", "cost the enemy 3 boxes"}}));
    EXPECT_EQ(honours[1]["holder"], "Redcoats");
    const Controller desk(file);
    EXPECT_TRUE(std::ranges::none_of(
        playersViewOf(desk.session(), desk.snapshot(), desk.table()).spectacle.view.units,
        [](const UnitView& each) { return each.record.has_value(); }));
}

}  // namespace
}  // namespace adjutant::testing
