#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

using Commands = CampaignTest;

void expectFields(const Json& found, const std::string& expected) {
    const Json fields = Json::parse(expected);
    for (const auto& [name, value] : fields.items()) {
        EXPECT_EQ(found.value(name, Json("missing")), value) << name;
    }
}

TEST_F(Commands, EachAnswersInTextAndInJsonAndHasHelp) {
    const std::string charge = "do melee unit=Lifeguard target=Redcoats --force --wait";
    const std::vector<std::pair<std::string, std::string>> evening{
        {"new --rules simon-ecw --seed 1", "Made"},
        {"import " + save("roster.csv", civilWarRoster), "18 units"},
        {"do begin", "begins"},
        {"show", "Redcoats"},
        {"actions", "draw"},
        {"rules", "fire.cover"},
        {"odds fire unit=Firelocks target=Redcoats range=8", "exact"},
        {charge, "fire first"},
        {"answer no", "countercharge"},
        {"back", "fire first"},
        {"restart", "fire first"},
        {"cancel", "Cancelled"},
        {"undo", "Begin"},
        {"redo", "Begin"},
        {"log", "begins"},
        {"print sheets -o " + save("sheets.pdf", ""), "sheets.pdf"},
        {"check", "sound"}};
    std::filesystem::remove(folder.path() / "sheets.pdf");
    for (const auto& [command, word] : evening) {
        EXPECT_THAT(text(command), HasSubstr(word));
        const Reply help = runCommand({command.substr(0, command.find(' ')), "--help"});
        EXPECT_EQ(help.status, 0);
        EXPECT_THAT(help.out, HasSubstr("--json"));
    }
    std::filesystem::remove(file);
    for (const auto& [command, word] : evening) {
        EXPECT_TRUE(json(command).is_object()) << command;
    }
}

TEST_F(Commands, AWrongCallExitsWithTwo) {
    create();
    const std::string before = bytesOf(file);
    EXPECT_EQ(runCommand({}).status, 2);
    EXPECT_EQ(runCommand({"show"}).status, 2);
    for (const std::string command :
         {"dance", "show --loudly", "do", "do damage Redcoats", "do begin --auto --wait", "new", "answer",
          "new --rules plain --sample edgehill", "new --rules plain --seed x", "print sheets",
          "print sheets -o out.pdf --paper a0"}) {
        const Reply reply = run(command);
        EXPECT_EQ(reply.status, 2) << command;
        EXPECT_EQ(reply.out, "") << command;
        EXPECT_NE(reply.err, "") << command;
    }
    EXPECT_TRUE(bytesOf(file) == before);
}

TEST_F(Commands, ShowHasTheFieldsThatProgramsRelyOn) {
    createOnCard("rally");
    text("do damage unit=Lifeguard amount=10");
    const Json state = json("show");
    expectFields(state, R"({"rules": "simon-ecw", "pending": null})");
    expectFields(state.at("sides").at(0), R"({"name": "Royalist"})");
    expectFields(state.at("battles").at(0), R"({"place": "Table A", "bound": 1, "card": "Rally"})");
    expectFields(state.at("battles").at(0).at("sides").at(0), R"({"name": "Royalist", "command_points": 5})");
    expectFields(unit("Lifeguard"), R"({"side": "Royalist", "formation": "Cavalier Wing",
        "type": "heavy-cavalry", "strength": 8, "full_strength": 18, "morale": 65, "removed": false,
        "place": "Table A"})");
    expectFields(itemNamed(state.at("officers"), "Outpost Colonel"),
                 R"({"side": "Royalist", "skill": "good", "reputation": "poor", "status": "active"})");
    text("do end winner=parl");
    EXPECT_EQ(json("show").at("battles"), Json::array());
}

TEST_F(Commands, OddsHaveTheFieldsThatProgramsRelyOnAndChangeNothing) {
    createOnCard("rally");
    const std::string before = bytesOf(file);
    const Json volley = json("odds fire unit=Firelocks target=Redcoats range=8");
    expectFields(volley, R"({"exact": true, "trials": "missing"})");
    EXPECT_NEAR(volley.at("units").at("Redcoats").at("losses").at("4").get<double>(), 0.08575, 1e-12);
    EXPECT_EQ(volley.at("units").at("Redcoats").at("removed"), 0.0);
    const Json duel = json("odds melee unit=Whitecoats target=Greencoats");
    EXPECT_EQ(duel.at("exact"), false);
    EXPECT_GT(duel.at("trials"), 1000);
    EXPECT_GT(duel.at("margin"), 0.0);
    double whole = 0;
    for (const std::string winner : {"Royalist", "Parliament", "none"}) {
        whole += duel.at("winner").at(winner).get<double>();
    }
    EXPECT_NEAR(whole, 1.0, 1e-9);
    EXPECT_TRUE(bytesOf(file) == before);
}

TEST_F(Commands, ActionsListsWhatTheCardAllowsWithItsArguments) {
    createOnCard("royalist-fire");
    const Json actions = json("actions").at("actions");
    EXPECT_EQ(itemNamed(itemNamed(actions, "fire").at("arguments"), "range").at("required"), true);
    EXPECT_TRUE(itemNamed(actions, "melee").is_null());
    EXPECT_TRUE(itemNamed(json("actions --as Parliament").at("actions"), "fire").is_null());
}

TEST_F(Commands, TheEdgehillSampleIsListedAndPlaysToItsEnd) {
    EXPECT_THAT(runCommand({"samples"}).out, AllOf(HasSubstr("edgehill"), HasSubstr("invented")));
    EXPECT_FALSE(
        itemNamed(Json::parse(runCommand({"samples", "--json"}).out).at("samples"), "edgehill").is_null());
    EXPECT_THAT(refusal("new --sample naseby"), HasSubstr("edgehill"));
    text("new --sample edgehill --seed 3");
    EXPECT_EQ(occurrences(json("show").at("units").dump(), "\"artillery\""), 2);
    EXPECT_EQ(json("play --auto").at("entries").back().at("action"), "end");
    text("check");
}

TEST_F(Commands, BadInputNamesItsCauseAndChangesNothingEvenIfForced) {
    createOnCard("royalist-fire");
    const std::string volley = "fire unit=Firelocks target=Redcoats ";
    for (const auto& [action, cause] : std::vector<std::pair<std::string, std::string>>{
             {volley + "range=-3", "-3"},
             {volley + "range=abc", "abc"},
             {volley, "range"},
             {volley + "range=8 cover=maybe", "maybe"},
             {volley + "range=8 wind=yes", "wind"},
             {volley + "range=8 range=9", "range"},
             {volley + "range=8 --hits 4", "4"},
             {volley + "range=8 --dice 5,101", "101"},
             {"fire unit=Nobody target=Redcoats range=8", "Nobody"},
             {"fire unit=Firelocks target=Whitecoats range=8", "same side"},
             {"fire unit=Firelocks target=Firelocks range=8", "own target"},
             {"fire unit=Targeteers target=Redcoats range=8", "firing stands"},
             {"damage unit=Redcoats amount=-1", "-1"},
             {"draw --cards joker", "joker"},
             {"end winner=France", "France"},
             {"begin", "already"},
             {"dance", "dance"}}) {
        EXPECT_THAT(refusal("do " + action + " --auto"), HasSubstr(cause)) << action;
        EXPECT_THAT(refusal("do " + action + " --auto --force --json"), HasSubstr(cause)) << action;
    }
    EXPECT_THAT(refusal("do melee unit=Lifeguard target=Scouts --force --auto --cards resolve --dice 11"),
                AllOf(HasSubstr("d10"), HasSubstr("11")));
    EXPECT_THAT(refusal("odds " + volley + "range=-3"), HasSubstr("-3"));
    EXPECT_THAT(refusal("show --as France"), HasSubstr("Royalist"));
}

TEST_F(Commands, AUnitIsNamedInAnyCaseByABeginningByItsTagOrWithItsSide) {
    create();
    for (const std::string name : {"REDCOATS", "redc", "p2", "Parliament/Redcoats", "parl/red"}) {
        text("do damage amount=1 unit=" + name);
    }
    EXPECT_EQ(unit("Redcoats").at("strength"), 13);
    EXPECT_THAT(refusal("do damage amount=1 unit=Gre"),
                AllOf(HasSubstr("Greencoats"), HasSubstr("Greycoats")));
    EXPECT_THAT(refusal("do damage amount=1 unit=Redcaots"), HasSubstr("Redcoats"));
    text("do add-unit side=Royalist name=Redcoats type=pike");
    EXPECT_THAT(refusal("do damage amount=1 unit=Redcoats"),
                AllOf(HasSubstr("Royalist/Redcoats"), HasSubstr("Parliament/Redcoats")));
}

TEST_F(Commands, AChoiceLeftOutIsRefusedByNameUnlessItWaitsOrTakesItsDefault) {
    createOnCard("rally");
    EXPECT_THAT(refusal("do challenge unit=Redcoats"), HasSubstr("aid="));
    EXPECT_THAT(text("do challenge unit=Redcoats --auto"), Not(HasSubstr("Colonel")));
    EXPECT_EQ(json("do challenge unit=Scouts --wait").at("pending").at("question").at("side"), "Parliament");
}

TEST_F(Commands, TheProgramRollsWhenTheDiceGivenRunOutAndWarnsOfAnyLeftOver) {
    createOnCard("royalist-fire");
    EXPECT_THAT(text("do fire unit=Firelocks target=Redcoats range=8 --auto --dice 12,00"),
                HasMatch("Rolled 12, 100, [0-9]+:"));
    EXPECT_THAT(run("do fire unit=Whitecoats target=Redcoats range=8 --dice 99,99,42").err, HasSubstr("42"));
}

TEST_F(Commands, ASideWithItsOwnDiceIsAskedForTheFacesOrJustTheHits) {
    createOnCard("royalist-fire");
    text("do set side=Royalist field=dice value=players");
    const std::string volley = "do fire unit=Firelocks target=Redcoats range=8 aid=0";
    EXPECT_THAT(refusal(volley), HasSubstr("--dice"));
    text(volley + " --wait");
    EXPECT_THAT(refusal("answer 12 55"), HasSubstr("3"));
    EXPECT_THAT(text("answer 12 55 90"),
                AllOf(HasSubstr("Rolled 12, 55, 90: 2 hits"), HasSubstr("tests morale")));
    text("undo");
    text(volley + " --wait");
    EXPECT_THAT(text("answer 3"), HasSubstr("Cross off 3 boxes"));
}

TEST_F(Commands, PrintedCardsAreNamedAsTheyArePlayedAndNeverDealt) {
    createOnCard("parliament-fire");
    text("do set field=cards value=printed");
    text("do draw --wait");
    text("answer royalist move");
    text(
        "do melee unit=Whitecoats target=Greencoats defensive-fire=no countercharge=no attacker-aid=no "
        "defender-aid=no --wait");
    text("answer resolve");
    const Json pending = json("show --as Royalist").at("pending");
    expectFields(pending.at("question"), R"({"key": "impact-card", "secret": false})");
    EXPECT_THAT(pending.dump(), Not(HasSubstr("Its hand")));
    text("answer pushback-2-hold");
    EXPECT_THAT(refusal("answer pushback-2-hold"), HasSubstr("pushback-2-hold"));  // there is only one
}

TEST_F(Commands, ARefereeWhoSetsAScaleTypesAndReadsCentimetres) {
    createOnCard("royalist-fire");
    text("do set field=scale value=2.5");
    EXPECT_THAT(text("do fire unit=Firelocks target=Redcoats range=24 --auto --dice 1,99,99,99"),
                AllOf(HasSubstr("at 25 cm: 60%"), HasSubstr("back 20 cm")));
}

TEST_F(Commands, PlayTakesShortCommandsAndGoesOnAfterAMistake) {
    createOnCard("royalist-fire");
    const Reply reply = run("play", "f r5 p2 abc\nodds f r5 p2 8\nx p2 5\nx p2 1\nundo\n\nquit\nx p2 1\n");
    EXPECT_EQ(reply.status, 0);
    EXPECT_THAT(reply.err, HasSubstr("abc"));
    EXPECT_THAT(reply.out, HasSubstr("exact"));
    EXPECT_EQ(unit("Redcoats").at("strength"), 13);
    EXPECT_EQ(json("show").at("battles").at(0).at("cards_left"), 10);
}

TEST_F(Commands, PlayLeavesAQuestionWaitingWhenItsInputEndsAndTakesItUpAgain) {
    createOnCard("rally");
    run("play", "p2\n");
    EXPECT_EQ(json("show").at("pending").at("action"), "challenge");
    EXPECT_THAT(run("play", "10\n").out, HasSubstr("80 +10 officer"));
    EXPECT_TRUE(json("show").at("pending").is_null());
}

TEST_F(Commands, AtATerminalAChoiceIsAskedFor) {
    createOnCard("rally");
    EXPECT_THAT(run("do challenge unit=Redcoats", "26\n5\n", true).out, HasSubstr("80 +5 officer"));
}

}  // namespace
}  // namespace adjutant::testing
