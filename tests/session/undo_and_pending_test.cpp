#include <fmt/format.h>

#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"

namespace adjutant::testing {
namespace {

// Each command opens the file afresh, so whatever holds from one to the next has survived a restart.
using Undo = CampaignTest;

TEST_F(Undo, OnceRestoresBoxesCommandPointsOfficerLogAndDice) {
    createOnCard("royalist-fire");
    const std::string before = tablesOf(file);
    text("do fire unit=Culverin target=Ironsides range=8 aid=20 --hits 1 --dice 99,99,1");
    EXPECT_EQ(unit("Ironsides").at("strength"), 16);
    EXPECT_EQ(itemNamed(json("show").at("officers"), "Eastern Colonel").at("status"), "deserted");
    const std::string after = tablesOf(file);
    text("undo");
    EXPECT_EQ(tablesOf(file), before);
    text("redo");
    EXPECT_EQ(tablesOf(file), after);
}

TEST_F(Undo, IsNoWayToFishForABetterRoll) {
    createOnCard("royalist-fire");
    const std::string volley = "do fire unit=Firelocks target=Redcoats range=8 --auto";
    const std::string first = text(volley);
    text("undo");
    EXPECT_EQ(text(volley), first);
}

TEST_F(Undo, AcrossAReshuffleGivesTheSameCards) {
    createOnCard("rally");
    const auto drawFifteen = [&] {
        std::string cards;
        for (int card = 0; card < 15; ++card) {
            cards += text("do draw");
        }
        return cards;
    };
    const std::string first = drawFifteen();
    ASSERT_THAT(first, HasSubstr("shuffled"));
    for (int card = 0; card < 15; ++card) {
        text("undo");
    }
    EXPECT_EQ(drawFifteen(), first);
}

TEST_F(Undo, StopsAtTheStartAndANewActionEndsRedo) {
    create("");
    EXPECT_THAT(refusal("undo"), HasSubstr("nothing to undo"));
    text("do note text=one");
    text("undo");
    text("do note text=two");
    EXPECT_THAT(refusal("redo"), HasSubstr("nothing to redo"));
    EXPECT_THAT(text("log"), AllOf(HasSubstr("two"), Not(HasSubstr("one"))));
}

class PendingMelee : public CampaignTest {
protected:
    void SetUp() override {
        createOnCard("royalist-move");
        before = tablesOf(file);
        text("do melee unit=Lifeguard target=Greencoats --wait --hits 1 --dice 1 --cards resolve-melee");
    }

    Json question() { return json("show").at("pending").at("question"); }

    void stakeNothing() {
        while (!json("show").at("pending").is_null() &&
               question().at("key").get<std::string>().ends_with("-stake")) {
            text("answer 0");
        }
    }

    std::string before;
};

TEST_F(PendingMelee, ResumesWhereItStoppedAndIsOneStepOfUndo) {
    for (const std::string key :
         {"defensive-fire", "countercharge", "shelter", "attacker-aid", "defender-aid"}) {
        stakeNothing();
        EXPECT_EQ(question().at("key"), key);
        EXPECT_EQ(unit("Lifeguard").at("strength"), 18);
        text("answer yes");
    }
    stakeNothing();
    EXPECT_TRUE(json("show").at("pending").is_null());
    EXPECT_LT(unit("Lifeguard").at("strength"), 18);
    text("undo");
    EXPECT_EQ(tablesOf(file), before);
}

TEST_F(PendingMelee, BackDropsTheLastAnswerAndAllChanceAfterIt) {
    const std::string atFirstQuestion = tablesOf(file);
    EXPECT_THAT(text("answer yes"), HasSubstr("Cross off"));
    EXPECT_THAT(text("back"), Not(HasSubstr("Cross off")));
    EXPECT_EQ(tablesOf(file), atFirstQuestion);
    text("back");
    EXPECT_EQ(tablesOf(file), before);
}

TEST_F(PendingMelee, CancelLeavesNoTrace) {
    text("answer yes");
    text("cancel");
    EXPECT_EQ(tablesOf(file), before);
    for (const std::string command : {"answer yes", "back", "cancel", "restart"}) {
        EXPECT_THAT(refusal(command), HasSubstr("No action is waiting"));
    }
}

TEST_F(PendingMelee, OtherChangesWaitAndABadAnswerChangesNothing) {
    EXPECT_THAT(refusal("do draw"), HasSubstr("waiting"));
    EXPECT_THAT(refusal("undo"), HasSubstr("waiting"));
    EXPECT_THAT(refusal("import " + save("more.csv", secondTableRoster)), HasSubstr("waiting"));
    EXPECT_THAT(refusal("answer perhaps"), HasSubstr("perhaps"));
}

TEST_F(PendingMelee, OneThatNowAsksOtherQuestionsCanBeRestarted) {
    text("answer no");
    runSql(file, "UPDATE pending_questions SET key = 'a-question-of-old' WHERE answer IS NOT NULL");
    EXPECT_TRUE(question().is_null());
    EXPECT_THAT(refusal("answer no"), HasSubstr("Restart"));
    text("restart");
    EXPECT_EQ(question().at("key"), "defensive-fire");
}

TEST_F(PendingMelee, AnAnswerToAQuestionThatAnotherProgramHasSettledIsRefused) {
    Session window(file);
    const std::string seen = window.look().pending.value().question.value().id;
    text("answer no");
    EXPECT_THAT(refusalOf([&] { window.answer("yes", {.question = seen}); }), HasSubstr("no longer open"));
    EXPECT_EQ(window.look().pending.value().question.value().key, "countercharge");
    EXPECT_EQ(window.answer("yes").pending.value().question.value().key, "shelter");
}

TEST_F(PendingMelee, NoTwoQuestionsHaveOneIdEvenAfterAStepBackOrACancel) {
    std::set<std::string> ids{question().at("id")};
    const std::string first = *ids.begin();
    text("answer no --question " + first);
    EXPECT_THAT(refusal("answer no --question " + first), HasSubstr("no longer open"));
    ids.insert(question().at("id"));
    text("back");
    ids.insert(question().at("id"));
    text("cancel");
    text("do melee unit=Lifeguard target=Greencoats --wait");
    ids.insert(question().at("id"));
    EXPECT_EQ(ids.size(), 4);
    for (const std::string command : {"answer no", "back", "cancel"}) {
        EXPECT_THAT(refusal(fmt::format("{} --question {}", command, first)), HasSubstr("no longer open"));
    }
}

using TwoPrograms = CampaignTest;

TEST_F(TwoPrograms, EachBuildsOnWhatTheOtherWrote) {
    create();
    Session one(file);
    Session other(file);
    one.act(requestFor("damage unit=Redcoats amount=1"));
    const Snapshot seen = one.look();
    EXPECT_FALSE(one.hasMovedOnFrom(seen.serial));
    other.act(requestFor("damage unit=Redcoats amount=2"));
    EXPECT_TRUE(one.hasMovedOnFrom(seen.serial));
    EXPECT_THAT(refusalOf([&] { one.undo({.seen = seen.undo}); }), HasSubstr("Another program"));
    one.act(requestFor("damage unit=Redcoats amount=4"));
    EXPECT_FALSE(one.hasMovedOnFrom(one.look().serial));
    EXPECT_EQ(unit("Redcoats").at("strength"), 11);
}

}  // namespace
}  // namespace adjutant::testing
