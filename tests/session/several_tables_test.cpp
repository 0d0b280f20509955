#include "session/session.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

// Each command opens the file afresh, so whatever holds from one to the next has survived a restart.
class SeveralTables : public CampaignTest {
protected:
    void SetUp() override {
        text("new --seed 1 --sample three-tables");
        for (const std::string place : {"Marston", "Selby", "Tadcaster"}) {
            text("do begin --auto place=" + place);
            text("do draw --cards royalist-move place=" + place);
        }
    }

    void waitAtMarstonAndSelby() {
        text("do melee unit=r4 target=p1 --wait --force");
        text("do melee unit=r8 target=p6 --wait --force");
    }

    int strengthOf(const std::string& tag) {
        const Json units = json("show").at("units");
        return std::ranges::find(units, Json(tag), [](const Json& each) { return each.at("tag"); })
            ->at("strength");
    }
};

TEST_F(SeveralTables, TwoWaitWhileAThirdPlaysOnAndEachEndsAsIfItHadBeenAlone) {
    const std::string start = bytesOf(file);
    text("do melee unit=r8 target=p6 --wait --force");
    const std::string alone = text("answer auto --auto");
    writeFile(file, start);

    waitAtMarstonAndSelby();
    const Json waiting = json("show").at("waiting");
    ASSERT_EQ(waiting.size(), 2);
    text("do draw place=Tadcaster");
    text("do fire unit=r11 target=p10 range=5 --auto --force");
    text("undo");
    text("redo");
    EXPECT_EQ(json("show").at("waiting"), waiting);
    EXPECT_EQ(json("show --place Selby").at("pending"), waiting.back());
    EXPECT_TRUE(json("show --place Tadcaster").at("pending").is_null());

    EXPECT_THAT(refusal("answer no"), AllOf(HasSubstr("Marston and Selby"), HasSubstr("--place")));
    EXPECT_THAT(refusal("answer no --place Tadcaster"), HasSubstr("No action is waiting"));
    EXPECT_EQ(text("answer auto --auto --place Selby"), alone);
    text("answer auto --auto --question " + waiting.front().at("question").at("id").get<std::string>());
    EXPECT_TRUE(json("show").at("waiting").empty());
    text("check");
}

TEST_F(SeveralTables, OneThatWaitsTakesNothingElseAndTheSetUpWaitsForAll) {
    waitAtMarstonAndSelby();
    for (const std::string command :
         {"do draw place=Selby", "do damage unit=r6 amount=1", "do end place=Selby winner=draw",
          "do leave unit=r6 to=Tadcaster", "undo --place Selby"}) {
        EXPECT_THAT(refusal(command), HasSubstr("waiting for an answer at Selby")) << command;
    }
    EXPECT_THAT(refusal("do add-place name=York"), HasSubstr("waiting"));
    EXPECT_THAT(refusal("rules fire.cover=30"), HasSubstr("waiting"));
    EXPECT_TRUE(json("actions --place Selby").at("actions").empty());
    EXPECT_EQ(json("actions --place Tadcaster").at("actions").front().at("role"), "moves-on");
    text("cancel --place Selby");
    text("do draw place=Selby");
}

TEST_F(SeveralTables, OneCanEndOrBeginWhileAnotherWaitsThoughTheyShareTheRefereesDice) {
    text("do end place=Selby --wait");
    text("do throw dice=3d6 place=Tadcaster");
    text("do end place=Tadcaster winner=draw");
    text("do begin place=Tadcaster --auto");
    EXPECT_THAT(text("answer draw"), HasSubstr("The battle at Selby ends"));
}

TEST_F(SeveralTables, UndoAtOneTakesBackItsOwnLastActionAndLeavesTheOthers) {
    const int fresh = strengthOf("p6");
    text("do damage unit=p6 amount=2");
    text("do damage unit=p10 amount=3");
    text("do melee unit=r4 target=p1 --wait --force");
    const Json waiting = json("show").at("waiting");
    const int worn = strengthOf("p10");

    EXPECT_THAT(text("undo --place Selby"), HasSubstr("Meldrum's Foot"));
    EXPECT_EQ(strengthOf("p6"), fresh);
    EXPECT_EQ(strengthOf("p10"), worn);
    EXPECT_EQ(json("show").at("waiting"), waiting);
    EXPECT_EQ(json("log --last 1").at("entries").back().at("number"), 7);
    EXPECT_THAT(text("log"), Not(HasSubstr("Meldrum's Foot takes losses")));
    EXPECT_THAT(refusal("redo --place Tadcaster"), HasSubstr("not of the battle at Tadcaster"));
    text("redo --place Selby");
    EXPECT_EQ(strengthOf("p6"), fresh - 2);
    text("check");
}

TEST_F(SeveralTables, UndoneTableByTableInAnyOrderTheyComeBackToWhereTheyWere) {
    const Json before = json("show");
    for (const std::string volley : {"unit=r3 target=p1", "unit=r7 target=p6", "unit=r11 target=p10"}) {
        text("do fire range=3 --auto --force " + volley);
    }
    for (const std::string place : {"Selby", "Marston", "Tadcaster"}) {
        text("do draw place=" + place);
    }
    for (const std::string place : {"Marston", "Marston", "Tadcaster", "Selby", "Tadcaster", "Selby"}) {
        text("undo --place " + place);
    }
    EXPECT_EQ(json("show"), before);
    text("check");
}

TEST_F(SeveralTables, AnActionThatALaterOneBuiltOnIsNotTakenFromUnderIt) {
    text("do leave unit=r12 to=Selby");
    text("do draw --cards royalist-move place=Marston");
    EXPECT_THAT(refusal("undo --place Tadcaster"),
                AllOf(HasSubstr("Action 8"), HasSubstr("may depend on it")));
    text("do set unit=r6 field=notes value=Mutinous");
    EXPECT_THAT(refusal("undo --place Selby"), HasSubstr("Action 9"));
}

TEST_F(SeveralTables, InTheTerminalTheRefereeLeavesAQuestionForAnotherTable) {
    const Reply reply = run("play", "table Selby\nmelee r8 p6!\ntable Tadcaster\ndamage p10 2\n");
    EXPECT_EQ(reply.err, "");
    EXPECT_EQ(json("show").at("pending").at("place"), "Selby");
    EXPECT_EQ(strengthOf("p10"), 16);
}

using LinkedTables = CampaignTest;

TEST_F(LinkedTables, TwoBattlesCanBeEndingAtOnceEachWithDiceOfItsOwn) {
    text("new --seed 1 --sample two-bridges");
    text("do set side=Duchy field=dice value=players");
    for (const std::string place : {"Altbruck", "Neubruck"}) {
        text("do begin --auto place=" + place);
    }
    for (const std::string tag : {"e1", "e5", "d1", "d5"}) {
        text("do damage amount=4 unit=" + tag);
    }
    for (const std::string place : {"Altbruck", "Neubruck"}) {
        ASSERT_FALSE(json("do end winner=draw --wait place=" + place).at("done"));
    }
    text("answer auto --auto --place Neubruck");
    text("answer auto --auto");
    EXPECT_EQ(json("show").at("battles_ended").size(), 2);
}

TEST_F(LinkedTables, AnEditIsNotTakenFromUnderALaterBattle) {
    text("new --seed 1 --sample three-tables");
    text("do begin --auto place=Marston");
    text("do remove unit=r7");
    text("do begin --auto place=Selby");
    EXPECT_THAT(refusal("undo --place Marston"), HasSubstr("(Begin, at Selby) came after"));
}

TEST_F(LinkedTables, AnArrivalIsNotTakenFromUnderTheBattleThatItCaused) {
    create(
        "side,name,type,place\nRed,Ash,pike,Hill\nBlue,Cedar,pike,Hill\nRed,Birch,pike,Vale\nBlue,Elm,pike,"
        "Wood\n");
    text("do add-road from=Wood to=Vale phases=1");
    text("do begin place=Hill --auto");
    text("do march unit=Elm to=Vale");
    text("do draw --cards blue-move");
    text("do begin place=Vale --auto");
    EXPECT_THAT(refusal("undo --place Hill"), HasSubstr("may depend on it"));
}

TEST_F(LinkedTables, ACounterCannotBeChangedUnderAnActionThatHasShownIt) {
    create(
        "side,name,type,place\nRed,Ash,foot,Hill\nBlue,Cedar,foot,Hill\nRed,Birch,foot,Vale\nBlue,Elm,foot,"
        "Vale\n",
        save("rules.toml", R"(game = "ours"
title = "Ours"
[counters.powder]
on = "side"
start = 5
[actions.spend]
arguments.unit = "unit"
effects = "take 1 from unit.side.powder"
[actions.rest]
arguments.unit = "unit"
effects = "say {unit} rests."
[actions.ponder]
arguments.unit = "unit"
effects = ["say There is powder for {unit.side.powder}.", "go to decide for unit"]
[actions.decide]
runs = "when called"
arguments.unit = "unit"
arguments.bold = "ask tick box: Bold?"
)"));
    text("do begin place=Hill");
    text("do begin place=Vale");
    text("do ponder unit=Ash --wait");
    text("do rest unit=Birch");
    text("do spend unit=Elm");
    EXPECT_THAT(refusal("do spend unit=Birch"), HasSubstr("would change what has happened"));
    text("answer yes");
    text("do spend unit=Birch");
}

}  // namespace
}  // namespace adjutant::testing
