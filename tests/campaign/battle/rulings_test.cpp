// The referee's last word: forcing, setting by hand, and editing the armies.
#include "support/matchers.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

TEST(Rulings, AnActionOutOfTurnNamesItsRuleAndCanBeForced) {
    Skirmish field = Skirmish::onCard("rally");
    const std::string volley = "fire unit=Firelocks target=Redcoats range=8 --hits 2 --dice 1";
    EXPECT_THAT(field.refusal(volley), HasSubstr("Rule: Sequence Deck"));
    EXPECT_THAT(field.act(volley + " --force").text, AllOf(HasSubstr("Ruling"), HasSubstr("Sequence Deck")));
    EXPECT_EQ(field.losses("Redcoats"), 2);
}

TEST(Rulings, ForcingWhatIsLegalLogsNoRuling) {
    EXPECT_EQ(Skirmish::onCard("rally").act("challenge unit=Redcoats --force").count("ruling"), 0);
}

TEST(Rulings, WithNoBattleBegunForceTreatsTheUnitsAsAtOneTable) {
    Skirmish field;
    field.import(secondTableRoster);
    const std::string volley = "fire unit=Garrison target=Redcoats range=8 --hits 1 --dice 1";
    EXPECT_THAT(field.refusal(volley), HasSubstr("Table B"));
    field.act(volley + " --force");
    EXPECT_EQ(field.losses("Redcoats"), 1);
}

TEST(Rulings, LossesByHandStopAtNothingAndAtFullStrength) {
    Skirmish field;
    EXPECT_THAT(field.act("damage unit=Redcoats amount=99").text, HasSubstr("Ruling"));
    EXPECT_EQ(field.unit("Redcoats").strength, 0);
    field.act("restore unit=Redcoats amount=4");
    EXPECT_EQ(field.unit("Redcoats").strength, 4);
    field.act("restore unit=Redcoats amount=99");
    EXPECT_EQ(field.unit("Redcoats").strength, 18);
}

TEST(Rulings, AFightSettledOnTheTableIsEnteredAsItsResult) {
    Skirmish field = Skirmish::onCard("royalist-move");
    field.act("settle unit=Lifeguard target=Redcoats unit-loss=1 target-loss=5 winner=Royalist");
    EXPECT_EQ(field.losses("Lifeguard"), 1);
    EXPECT_EQ(field.losses("Redcoats"), 5);
}

TEST(Rulings, AnyValueCanBeSetByHandAndIsLogged) {
    Skirmish field;
    EXPECT_THAT(field.act("set unit=Redcoats field=strength value=12").text,
                AllOf(HasSubstr("Ruling"), HasSubstr("from 18 to 12")));
    field.act("set unit=Redcoats field=morale value=60");
    EXPECT_EQ(field.sheet("Redcoats").morale, 60);
    field.act("set officer=London field=status value=killed");
    EXPECT_EQ(field.officer("London Colonel").status, OfficerStatus::Killed);
    EXPECT_THAT(field.refusal("set unit=Redcoats field=strength value=19 --force"), HasSubstr("18"));
    EXPECT_THAT(field.refusal("set unit=Redcoats field=colour value=red"), HasSubstr("colour"));
}

TEST(Battles, EndingIsSuggestedOnceASideHasLostHalfItsStrength) {
    Skirmish field;
    field.import(secondTableRoster);
    field.act("begin 'place=Table B'");
    EXPECT_EQ(field.act("damage unit=Garrison amount=8").count("side-broken"), 0);
    EXPECT_EQ(field.act("damage unit=Garrison amount=1").count("side-broken"), 1);
    EXPECT_EQ(field.campaign().openBattles().size(), 1);
}

TEST(Battles, WhereSeveralAreOpenAnActionWithNoUnitNeedsItsPlace) {
    Skirmish field;
    field.import(secondTableRoster);
    EXPECT_EQ(field.act("begin").count("table-diced"), 1);
    field.act("begin");
    EXPECT_THAT(field.refusal("draw"), AllOf(HasSubstr("Table A"), HasSubstr("Table B")));
    field.act("draw 'place=Table B' --cards royalist-fire");
    EXPECT_EQ(field.refusal("fire unit=Garrison target=Besiegers range=8"), "");
    EXPECT_THAT(field.refusal("fire unit=Firelocks target=Redcoats range=8"), HasSubstr("first card"));
}

TEST(Editing, AnArmyCanBeBuiltByHandAndFoughtWith) {
    Skirmish field(builtInRules("simon-ecw"), 1, "side,name,type\nRoyalist,Firelocks,musketeers\n");
    EXPECT_THAT(field.refusal("begin"), HasSubstr("two sides"));
    field.act("add-side name=Scots");
    field.act("add-brigade side=Scots name=Van");
    field.act("add-officer side=Scots name=Leven brigade=Van skill=good reputation=good");
    field.act("add-unit side=Scots name=Fifers type=pike brigade=Van boxes=16 morale=70 traits=scots");
    EXPECT_EQ(field.unit("Fifers").tag, "s1");
    EXPECT_THAT(field.act("begin").numbers("command-issue", "brigades"), ElementsAre(0, 1));
    EXPECT_THAT(field.act("morale unit=s1 aid=5 --force").totals("morale-roll"), ElementsAre(75));
}

TEST(Editing, AChangeTouchesOnlyTheFieldsGiven) {
    Skirmish field;
    field.act("damage unit=Redcoats amount=3");
    field.act("edit-unit unit=Redcoats name=Apprentices boxes=20");
    EXPECT_EQ(field.unit("Apprentices").strength, 17);
    EXPECT_EQ(field.unit("Apprentices").tag, "p2");
    EXPECT_EQ(field.sheet("Apprentices").morale, 75);
    field.act("edit-officer officer=London skill=poor");
    EXPECT_EQ(field.officer("London Colonel").values, (Values{{"skill", "poor"}, {"reputation", "good"}}));
}

TEST(Editing, ARemovedUnitsTagIsNeverGivenAgain) {
    Skirmish field;
    field.act("remove unit=Saker");
    EXPECT_THAT(field.refusal("damage unit=Saker amount=1"), HasSubstr("Saker"));
    field.act("add-unit side=Parliament name=Minion type=artillery");
    EXPECT_EQ(field.unit("Minion").tag, "p10");
}

TEST(Editing, WhatWouldMakeNonsenseOfAnArmyIsRefused) {
    for (const auto& [action, cause] : {
             std::pair{"add-unit side=Royalist name=firelocks type=pike", "irelocks"},
             {"add-unit side=Royalist name=Tanks type=armour", "armour"},
             {"add-unit side=Royalist name=Ghosts type=pike boxes=0", "boxes"},
             {"add-side name=ROYALIST", "ROYALIST"},
             {"edit-unit unit=Firelocks brigade=London", "London"},
             {"add-officer side=Royalist name=Second brigade=Oxford", "Oxford Colonel"},
             {"remove side=Royalist", "still has"},
         }) {
        EXPECT_THAT(Skirmish().refusal(std::string(action) + " --force"), HasSubstr(cause)) << action;
    }
}

}  // namespace
}  // namespace adjutant::testing
