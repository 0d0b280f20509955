#include <fmt/format.h>

#include "exchange/armies/samples.h"
#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class GapGame : public CampaignTest {
protected:
    void createWithGaps(std::string_view roster = americanRoster, const std::string& rules = "simon-acw") {
        std::filesystem::remove(file);
        create(roster, rules);
        text("do set field=opening value=gaps");
    }

    /// Takes an action, and says who entered, as "Name gap".
    std::vector<std::string> entrants(const std::string& action) {
        std::vector<std::string> entered;
        const Json done = json("do " + action);
        for (const Json& event : done.at("entry").at("events")) {
            if (event.at("kind") == "gap-entry") {
                const Json& values = event.at("values");
                entered.push_back(values.at("unit").get<std::string>() + " " + values.at("gap").dump());
            }
        }
        return entered;
    }

    std::vector<std::string> entrantsOfABound() {
        std::vector<std::string> entered;
        for (int phase = 0; phase < 10; ++phase) {
            std::ranges::copy(entrants("next"), std::back_inserter(entered));
        }
        return entered;
    }

    std::string knownToTheUnion() {
        std::string known;
        for (const std::string command :
             {"show", "log", "actions", "show --json", "log --json", "actions --json"}) {
            known += text(command + " --as Union");
        }
        const std::string pdf = "'" + (folder.path() / "union.pdf").string() + "'";
        for (const std::string report : {"sheets", "gaps", "briefing"}) {
            text(fmt::format("print {} --as Union -o {}", report, pdf));
            known += outputOf("pdftotext " + pdf + " -");
        }
        return known;
    }

    /// All that the Union learns up to the first Confederate entry, which is Laurel's by gap 2.
    std::string unionsOpening(const std::string& moreUnits, const std::string& queue) {
        createWithGaps(std::string(americanRoster) + moreUnits);
        text("do allocate gap=2 unit=Laurel " + queue);
        const std::string known = knownToTheUnion();
        text("do begin --auto");
        for (int phase = 0; phase < 6; ++phase) {
            text("do next");
        }
        return known + knownToTheUnion();
    }
};

TEST_F(GapGame, CavalryEntersFirstThenInfantryInThePlayersOrderThenGunsOneAMove) {
    createWithGaps();
    text("do allocate gap=1 unit=Parrotts unit=Michigan unit=Wisconsin unit=Vermont");
    text("do allocate gap=3 unit=Indiana unit=Illinois");
    text("do allocate gap=2 unit=Howitzers unit=Texas unit=Virginia unit=Georgia unit=Rangers unit=Laurel");
    EXPECT_THAT(entrants("begin"), IsEmpty());
    EXPECT_THAT(entrantsOfABound(), ElementsAre("Vermont 1", "Illinois 3", "Rangers 2"));
    EXPECT_THAT(entrantsOfABound(), ElementsAre("Michigan 1", "Indiana 3", "Laurel 2"));
    EXPECT_THAT(entrantsOfABound(), ElementsAre("Wisconsin 1", "Texas 2"));
    EXPECT_THAT(entrantsOfABound(), ElementsAre("Parrotts 1", "Virginia 2"));
    text("check");
}

TEST_F(GapGame, TheEnemyLearnsNothingOfAUnitUntilItEnters) {
    const std::string known =
        unionsOpening("", "unit=Rangers unit=Texas unit=Virginia unit=Georgia unit=Howitzers");
    EXPECT_THAT(known, HasSubstr("Laurel"));
    EXPECT_THAT(known, Not(HasMatch("Rangers|Texas|Virginia|Georgia|Howitzers|Valley Brigade")));
    EXPECT_EQ(
        unionsOpening("Confederate,Reserve,Carolina,infantry\nConfederate,,Whitworths,artillery\n",
                      "unit=Whitworths unit=Georgia unit=Carolina unit=Howitzers unit=Texas unit=Virginia "
                      "unit=Rangers"),
        known);
}

TEST_F(GapGame, OnlyItsOwnerSeesAQueue) {
    createWithGaps();
    EXPECT_THAT(text("do allocate gap=3 unit=Texas unit=Laurel"), Not(HasSubstr("gap 3")));
    EXPECT_THAT(text("show") + text("log"), Not(HasMatch("[Gg]ap 3")));
    EXPECT_FALSE(unit("Texas").contains("gap"));
    EXPECT_THAT(text("show --as Confederate"), HasSubstr("Gap 3: Laurel, then Texas."));
    EXPECT_EQ(itemNamed(json("show --as Confederate").at("units"), "Texas").at("gap"), 3);
}

TEST_F(GapGame, BeginningAsksEachSideInSecretForWhateverHasNoGap) {
    createWithGaps();
    text("do allocate side=Union --auto");
    EXPECT_THAT(refusal("do begin"), HasSubstr("gap"));
    text("do begin --wait");
    const Json question = json("show --as Confederate").at("pending").at("question");
    EXPECT_EQ(question.at("secret"), true);
    EXPECT_EQ(question.at("options").size(), 3);
    EXPECT_THAT(text("show --as Union") + text("show --as Union --json"), Not(HasSubstr("Virginia")));
    for (const std::string gap : {"1", "1", "2", "3", "2", "3"}) {
        text("answer " + gap);
    }
    text("answer Texas");
    EXPECT_THAT(text("show --as Confederate"),
                AllOf(HasSubstr("Gap 1: Texas, then Virginia."), HasSubstr("Gap 2: Rangers, then Georgia.")));
}

TEST_F(GapGame, AWaitingUnitCannotFightUnlessTheRefereeBringsItOn) {
    createWithGaps();
    text("do begin --auto");
    text("do next");
    EXPECT_THAT(refusal("do fire unit=Parrotts target=Howitzers range=9"), HasSubstr("has not entered"));
    EXPECT_THAT(entrants("bring-on unit=Parrotts"), ElementsAre("Parrotts 3"));
    EXPECT_THAT(entrants("fire unit=Parrotts target=Howitzers range=9 --force"), ElementsAre("Howitzers 3"));
    EXPECT_THAT(refusal("do allocate unit=Texas gap=1"), HasSubstr("before play begins"));
    text("undo");
    EXPECT_THAT(text("show --as Union"), Not(HasSubstr("Howitzers")));
}

TEST_F(GapGame, ThereAreThreeGapsAndAUnitHasOne) {
    createWithGaps();
    EXPECT_THAT(refusal("do allocate unit=Texas gap=4 --force"), HasSubstr("3"));
    EXPECT_THAT(refusal("do allocate unit=Texas gap=0"), HasSubstr("1"));
    EXPECT_THAT(refusal("do allocate gap=1"), HasSubstr("which units"));
    text("do allocate unit=Texas gap=1");
    text("do allocate unit=Texas gap=2");
    EXPECT_THAT(text("show --as Confederate"), AllOf(HasSubstr("Gap 2: Texas."), Not(HasSubstr("Gap 1"))));
}

TEST_F(GapGame, UnitsStillWaitingCountTowardsTheBreakPoint) {
    createWithGaps();
    text("do begin --auto");
    text("do next");
    for (const std::string name : {"Illinois", "Vermont", "Michigan"}) {
        EXPECT_TRUE(json("show").at("battles").at(0).at("advice").is_null()) << name;
        text("do damage amount=5 unit=" + name);
    }
    EXPECT_FALSE(json("show").at("battles").at(0).at("advice").is_null());
}

TEST_F(GapGame, ItOpensACardGameTooWhereHorseAloneEntersOnCavalryMove) {
    createWithGaps(civilWarRoster, "simon-ecw");
    text("do allocate gap=1 unit=r1 unit=r2 unit=r3 unit=r4 unit=r5 unit=r6");
    text("do allocate gap=2 unit=r7 unit=r8 unit=r9");
    text("do allocate gap=1 unit=p1 unit=p2 unit=p3 unit=p4 unit=p5 unit=p6 unit=p7 unit=p8 unit=p9");
    text("do begin");
    EXPECT_THAT(entrants("draw --cards royalist-fire"), IsEmpty());
    EXPECT_THAT(entrants("draw --cards cavalry-move"), ElementsAre("Lifeguard 2", "Ironsides 1"));
    EXPECT_THAT(entrants("draw --cards royalist-move"), ElementsAre("Highlanders 1", "Lancers 2"));
}

TEST_F(GapGame, EveryGameOffAGridPlaysItselfFromTheGaps) {
    for (const auto& [rules, roster] :
         std::map<std::string, std::string_view>{{"simon-ecw", civilWarRoster},
                                                 {"simon-ancients", ancientsRoster},
                                                 {"simon-acw", americanRoster},
                                                 {"horse-and-musket", sampleNamed("two-bridges").roster},
                                                 {"plain", plainRoster}}) {
        createWithGaps(roster, rules);
        EXPECT_THAT(text("play --auto"), AllOf(HasSubstr("Bring on "), HasSubstr(" ends in "))) << rules;
        text("check");
    }
}

TEST_F(GapGame, EachSidesFormHasAPageToItself) {
    createWithGaps();
    const std::string pdf = "'" + (folder.path() / "form.pdf").string() + "'";
    EXPECT_EQ(json("print gaps -o " + pdf).at("pages"), 2);
    EXPECT_THAT(outputOf("pdftotext -l 1 " + pdf + " -"),
                AllOf(HasSubstr("Parrotts"), HasSubstr("Gap 3"), Not(HasSubstr("Texas"))));
}

}  // namespace
}  // namespace adjutant::testing
