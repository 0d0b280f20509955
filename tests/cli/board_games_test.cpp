// The games with a board, on real files: their samples, the board as text and in print, and random play.
#include "campaign/edit/invariants.h"
#include "campaign/view/board_view.h"
#include "exchange/armies/samples.h"
#include "session/queries/contents.h"
#include "session/queries/trials.h"
#include "session/session.h"
#include "support/campaign_test.h"
#include "support/requests.h"
#include "support/retracing.h"
#include "support/skirmish.h"

namespace adjutant::testing {
namespace {

/// Whatever the board offers to a unit that is ready.
std::string legalAction(Session& session, Dice& whims) {
    const View view = session.look().view;
    const Situation& now = view.battles.at(0).situation;
    if (now.ready.empty() || whims.roll(5) == 1) {
        return "next";
    }
    const std::string& verb = now.implied.front();
    const std::string tag = byId(view.units, whims.pick(now.ready)).record->tag;
    const std::string line = verb == "move" && whims.roll(3) == 1 ? "yes" : "no";
    const Prospects prospects = prospectsOf(session.state(), {{"unit", tag}, {"line", line}});
    const std::string action = verb + " unit=" + tag;
    if (verb == "move") {
        const std::vector<Square> moves(prospects.moves.begin(), prospects.moves.end());
        return moves.empty() ? "next" : action + " line=" + line + " to=" + nameOf(whims.pick(moves));
    }
    if (verb == "rally" || prospects.targets.empty()) {
        return verb == "rally" ? action : "next";
    }
    return action + (verb == "catapult" ? " at=" : " target=") +
           byId(view.units, whims.pick(prospects.targets)).record->tag;
}

class BoardGame : public CampaignTest, public ::testing::WithParamInterface<std::string> {
protected:
    void SetUp() override { text("new --seed 1 --sample " + GetParam()); }
};

TEST_P(BoardGame, TheSamplePlaysItselfToADefeat) {
    EXPECT_THAT(text("play --auto"), HasSubstr("of its units, and so the battle."));
    EXPECT_NE(json("show").at("battles_ended").at(0).at("winner"), "draw");
    text("check");
}

TEST_P(BoardGame, RandomLegalPlayKeepsTheBoardSoundAndUndoesToItsStart) {
    text("do set field=dice value=players");
    Session session(file);
    // The armies first play themselves into contact, or random moves would seldom meet.
    while (session.playOneMove().action != "melee") {
    }
    Dice whims(1, GetParam());
    std::vector<std::string> states{tablesOf(file)};
    std::set<std::string> taken;
    for (int action = 0; action < 70; ++action) {
        Outcome outcome = session.act(requestFor(legalAction(session, whims) + " --wait"));
        while (outcome.pending) {
            const Prompt question =
                session.look({{outcome.pending->question.value().side}}).pending.value().question.value();
            EXPECT_TRUE(session.rules()->phrases.contains("?" + question.key)) << question.key;
            outcome = Session(file).answer(question.options.empty() ? "" : whims.pick(question.options).word);
        }
        for (const Line& line : outcome.done.value().lines) {
            EXPECT_THAT(line.text, Not(HasSubstr("?")));
        }
        taken.insert(outcome.done->action);
        states.push_back(tablesOf(file));
    }
    EXPECT_THAT(taken, ::testing::IsSupersetOf({"next", "move", "melee"}));
    EXPECT_THAT(faultsIn(session), IsEmpty());
    expectUndoAndRedoToRetrace(session, states);
}

TEST_P(BoardGame, TheDeploymentMapListsEveryUnitWithItsSquareOnEitherPaper) {
    const Json units = json("show").at("units");
    for (const std::string what :
         {"print board --paper a4 -o ", "print map --paper letter --margin 25 -o "}) {
        const std::string pdf = "'" + (folder.path() / "board.pdf").string() + "'";
        EXPECT_EQ(json(what + pdf).at("pages"), 2);
        const std::string printed = outputOf("pdftotext -layout " + pdf + " -");
        for (const Json& each : units) {
            EXPECT_THAT(printed, HasMatch(each.at("name").get<std::string>() + " +" +
                                          each.at("square").get<std::string>()));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Samples, BoardGame, ::testing::Values("rome-carthage", "battle-lines"));

void expectEveryActionAndBothWinners(const std::string& game, const std::string& roster,
                                     std::set<std::string> unused) {
    std::set<std::string> winners;
    for (int seed = 1; seed <= 50 && (!unused.empty() || winners.size() < 2); ++seed) {
        Skirmish field(builtInRules(game), seed, roster);
        for (Account move; move.action != "end"; unused.erase(move.action)) {
            move = field.playOneMove();
            std::ranges::copy(move.texts("battle-won", "side"), std::inserter(winners, winners.end()));
        }
        ASSERT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty()) << seed;
    }
    EXPECT_THAT(unused, IsEmpty());
    EXPECT_EQ(winners.size(), 2U);
}

TEST(BoardGamesPlayThemselves, EveryActionOccursAndEachSideWinsSome) {
    const std::string armies(sampleNamed("rome-carthage").roster);
    expectEveryActionAndBothWinners("sweet-ancients", armies,
                                    {"move", "attach", "fire", "catapult", "disc", "melee"});
    expectEveryActionAndBothWinners("russell-ancients", std::string(sampleNamed("battle-lines").roster),
                                    {"move", "melee", "step-loss", "rally"});
}

TEST(BoardGamesPlayThemselves, SweetNeedsNoBoard) {
    std::string roster = "side,name,type\n";
    for (const std::string type :
         {"heavy-infantry", "light-infantry", "heavy-cavalry", "light-cavalry", "catapult", "commander"}) {
        roster.append("Red,Red ")
            .append(type)
            .append(",")
            .append(type)
            .append("\nBlue,Blue ")
            .append(type)
            .append(",")
            .append(type)
            .append("\n");
    }
    expectEveryActionAndBothWinners("sweet-ancients", roster,
                                    {"attach", "fire", "catapult", "disc", "melee"});
}

class BoardCommands : public CampaignTest {
protected:
    void SetUp() override {
        create(
            "side,name,type,square,facing\nRome,Hastati,heavy-infantry,b2,n\nRome,Velites,light-infantry,c2,"
            "ne\n"
            "Carthage,Gauls,heavy-infantry,c3,s\n",
            save("small.toml", "game = \"sweet-ancients\"\n[board]\ncolumns = 5\nrows = 6\n"));
        text("do paint terrain=road squares=e1-e2");
        text("do paint terrain=impassable squares=a4");
    }
};

TEST_F(BoardCommands, TheTerminalShowsTheBoardAndWhatAUnitCanDo) {
    EXPECT_EQ(text("board --unit Hastati"),
              "The board at Table A\n"
              "    a   b   c   d   e\n"
              " 6  .   .   .   .   .\n"
              " 5  .   .   .   .   .\n"
              " 4 #### *   .   .   .\n"
              " 3  *   *  ca1  .   .\n"
              "           HI4\u2193\n"
              " 2  *  ro1 ro2  *   .=\n"
              "       HI4\u2191LI3\u2197\n"
              " 1  *   *   *   .   .=\n"
              "    a   b   c   d   e\n"
              "Rome has the south edge. Carthage has the north edge.\n"
              "= Road: e1-e2.\n"
              "# Impassable: a4.\n"
              "Hastati can move to 9 squares.\n"
              "* In reach: a1-a3, b1-c1, b3-b4, c3, d2.\n");
    EXPECT_EQ(json("board --unit Velites").at("targets"), Json{"Gauls"});
    EXPECT_THAT(text("show"), AllOf(HasSubstr("c2, facing north-east"), HasSubstr("The board at Table A")));
    EXPECT_EQ(unit("Velites").at("square"), "c2");
    EXPECT_EQ(json("show").at("boards").at(0).at("terrain").at("road"), (Json{"e1", "e2"}));
}

TEST_F(BoardCommands, AWrongMoveNamesItsRuleAndChangesNothing) {
    text("do begin");
    EXPECT_THAT(refusal("do move unit=Hastati to=b3"), HasSubstr("Rule: order of play"));
    for (const char* phase : {"next side=Rome", "next", "next"}) {
        text(std::string("do ") + phase);
    }
    EXPECT_THAT(refusal("do move unit=Hastati to=b6"),
                AllOf(HasSubstr("Rule: movement"), HasSubstr("--force")));
    EXPECT_THAT(refusal("do move unit=Hastati to=c2 --force"), HasSubstr("Rule: one unit to a square"));
    EXPECT_THAT(refusal("do move unit=Hastati to=f2 --force"), HasSubstr("Rule: the board"));
    EXPECT_THAT(refusal("do move unit=Hastati"), HasSubstr("Say which square"));
    EXPECT_THAT(text("do move unit=Hastati to=b6 --force"), HasSubstr("Ruling"));
}

TEST_F(BoardCommands, ATurnIsRefereedWithShortCommands) {
    const Reply reply = run("play",
                            "d ro1 b1 e\n\nn Rome\n\nro2 ca1\n\nro2 c3\nro1 b3\nro1 e\nboard ro2\n\nro2 ca1 "
                            "ro1 line withdrawal\n");
    EXPECT_EQ(reply.err, "");
    EXPECT_THAT(reply.out,
                AllOf(HasSubstr("Velites shoots at Gauls, at range 1."), HasSubstr("Supports (+): Hastati."),
                      HasSubstr("Rome has a strength of 5.5"), HasSubstr("Move Gauls back from c3 to c5.")));
}

TEST_F(BoardCommands, ADeploymentIsKeptFromTheEnemyAndTheRefereeUntilBothAreShown) {
    text("do melee unit=Hastati target=Gauls --force --wait");
    text("answer pincers");
    for (const char* look : {"show", "show --json", "log"}) {
        EXPECT_THAT(text(look), Not(HasSubstr("pincers"))) << look;
    }
    EXPECT_THAT(text("show --as Carthage"),
                AllOf(HasSubstr("which deployment for Gauls"), Not(HasSubstr("shows"))));
    EXPECT_THAT(text("answer flanking"), HasSubstr("Pincers is superior to flanking."));
}

TEST_F(CampaignTest, AGameWithNoBoardSaysSo) {
    create();
    EXPECT_THAT(refusal("board"), HasSubstr("without a board"));
    EXPECT_THAT(refusal("print board -o " + save("board.pdf", "")), HasSubstr("no deployment map"));
}

}  // namespace
}  // namespace adjutant::testing
