// What a game that is all in its rule file can do.
#include "support/own_games.h"

#include "base/text.h"
#include "campaign/edit/invariants.h"
#include "campaign/view/filter.h"
#include "campaign/view/view.h"
#include "model/kit.h"
#include "rules/games.h"
#include "support/chances.h"

namespace adjutant::testing {
namespace {

Skirmish ownGame(const std::string& rules) {
    return Skirmish(readRules(newGame + rules, "ours.toml"), 1, twoSides);
}

Skirmish cardSkirmish(int seed = 1) {
    return Skirmish(readRules(exampleRules("card-skirmish"), "example"), seed, twoSides);
}

class HorseAndMusket : public ::testing::Test {
protected:
    HorseAndMusket() { field.act("begin place=Altbruck"); }

    void reach(const std::string& title) {
        for (int phases = 0; field.act("next").texts("phase", "title").front() != title; ++phases) {
            ASSERT_LT(phases, 10);
        }
    }

    Skirmish field = twoBridges();
};

TEST_F(HorseAndMusket, AVolleyShowsItsWorkingAndLeadsToAMoraleTest) {
    reach("Electorate Fire");
    EXPECT_THAT(field.act("fire unit=e2 target=d1 range=4 cover=yes flank=yes --dice 5,6,1,2,3,4,5,4").text,
                AllOf(HasSubstr("1st Musketeers fires at Red Fusiliers, 4\" away."),
                      HasSubstr("6d6 (4 +2 flank = 6). Needs 5 +1 cover -1 close range = 5 or more. Rolled "
                                "5, 6, 1, 2, 3, 4. 2 hits."),
                      HasSubstr("Cross off 2 boxes from Red Fusiliers (7 left, morale 8)."),
                      HasSubstr("Rolled 5, 4. Total 9. Wavers (on 9 to 10)."),
                      HasSubstr("Mark Red Fusiliers as shaken."), HasSubstr("Move Red Fusiliers back 4\".")));
    EXPECT_THAT(field.refusal("fire unit=e2 target=d1 range=4"), HasSubstr("already marked done"));
    EXPECT_THAT(field.refusal("fire unit=d2 target=e1 range=4"), HasSubstr("in the Electorate Fire phase"));
    EXPECT_THAT(field.refusal("fire unit=e1 target=d1 range=9"), HasSubstr("reaches 8\" at most"));
    EXPECT_THAT(field.refusal("fire unit=e1 target=e2 range=3"), HasSubstr("same side"));
    EXPECT_EQ(field.act("fire unit=e1 target=d1 range=9 --force").count("ruling"), 1);
}

TEST_F(HorseAndMusket, RatingsFallByRowsAndASecondTrackRunsOut) {
    field.act("damage unit=e2 amount=3");
    EXPECT_THAT(field.sheet("1st Musketeers").rows,
                ElementsAre(SheetRow{"8", 3, "4"}, SheetRow{"7", 3, "3"}, SheetRow{"6", 3, "2"}));
    EXPECT_EQ(field.sheet("1st Musketeers").morale, 7);
    field.act("set unit=e2 field=morale value=9");
    EXPECT_EQ(field.sheet("1st Musketeers").morale, 9);
    field.act("set unit=e4 field=ammunition-used value=7");
    reach("Electorate Fire");
    field.act("fire unit=e4 target=d1 range=30 --dice 1,1,1");
    EXPECT_THAT(field.sheet("Field Battery").tracks,
                ElementsAre(SheetTrack{"ammunition", 8, 0, 4, "ammunition-used"}));
    reach("Electorate Defensive fire");
    EXPECT_THAT(field.refusal("fire unit=e4 target=d1 range=30"), HasSubstr("no ammunition left"));
}

TEST_F(HorseAndMusket, AChoiceIsAskedOfItsOwnerOnlyWhenItMatters) {
    reach("Electorate Charge");
    const Account asked = field.act("charge unit=e3 target=d1 --wait");
    ASSERT_TRUE(asked.question);
    EXPECT_EQ(asked.question->sideName, "Duchy");
    EXPECT_THAT(asked.question->text, HasSubstr("form square"));
    EXPECT_EQ(field.act("charge unit=e3 target=d3 --wait").asks(), "");
}

TEST_F(HorseAndMusket, TheOddsOfAMoraleTestAreThoseOfTwoDice) {
    const OddsReport odds = field.odds("morale-test unit=d1");
    expectLosses(odds, "Red Fusiliers", {{0, 33.0 / 36}, {2, 3.0 / 36}});
    EXPECT_NEAR(chanceNamed(odds.units.front().results, "wavers"), 7.0 / 36, 1e-12);
}

TEST_F(HorseAndMusket, AHandIsSecretAndIsMadeUpEachTurn) {
    reach("Electorate Rally");
    EXPECT_THAT(refusalOf([&] { static_cast<void>(field.odds("fortune unit=e1")); }), HasSubstr("no odds"));
    field.act("fortune unit=e1");
    field.act("fortune unit=e1");
    EXPECT_THAT(field.refusal("fortune unit=e1"), HasSubstr("holds no Fortune card"));
    reach("Duchy Charge");
    const Account dealt = field.act("next");
    EXPECT_THAT(dealt.numbers("own-dealt", "amount"), ElementsAre(1));
    const auto hand = std::ranges::find(dealt.events, "own-hand", &Event::kind);
    ASSERT_NE(hand, dealt.events.end());
    EXPECT_FALSE(mayRead(*hand, std::nullopt, true));
    EXPECT_FALSE(mayRead(*hand, field.unit("Red Fusiliers").side, true));
}

TEST(OwnGames, RandomLegalPlayReachesEveryResultAndKeepsItsCardsAndInvariants) {
    std::set<std::string> seen;
    const RuleBook book = builtInRules("horse-and-musket");
    for (int seed = 1; seed <= 40 && !HasFailure(); ++seed) {
        Skirmish field = twoBridges(book, seed);
        for (Account move; move.action != "end";) {
            move = field.playOneMove();
            seen.insert(move.action);
            for (const auto& [kind, name] :
                 {std::pair{"own-result", "result"}, {"own-card", "card"}, {"battle-won", "side"}}) {
                std::ranges::copy(move.texts(kind, name), std::inserter(seen, seen.end()));
            }
            ASSERT_EQ(move.count("ruling"), 0);
            ASSERT_EQ(move.text.find_first_of("?{}[]"), std::string::npos) << move.text;
            for (const auto& [name, deck] : field.campaign().battles.back().decks) {
                const auto [discarded, held, left] = deck.piles(0);
                ASSERT_EQ(discarded + held + left, 4);
            }
        }
        ASSERT_THAT(faultsIn(field.campaign(), *field.rules().game), IsEmpty());
    }
    EXPECT_THAT(seen, ::testing::IsSupersetOf({"next",
                                               "fire",
                                               "charge",
                                               "rally",
                                               "fortune",
                                               "Holds",
                                               "Wavers",
                                               "Breaks",
                                               "Rallies",
                                               "Stays shaken",
                                               "Officer hit",
                                               "Officer spared",
                                               "Is repulsed",
                                               "Draws",
                                               "Drives back",
                                               "Overruns",
                                               "To the colours",
                                               "Stragglers rejoin",
                                               "The wagons come up",
                                               "Electorate",
                                               "Duchy"}));
}

void expectSameOdds(const Skirmish& builtIn, const Skirmish& written, const std::string& action) {
    SCOPED_TRACE(action);
    const OddsReport ours = written.odds(action);
    const OddsReport theirs = builtIn.odds(action);
    ASSERT_EQ(ours.units.size(), theirs.units.size());
    for (const UnitOdds& unit : theirs.units) {
        expectLosses(ours, unit.name, unit.losses);
        EXPECT_NEAR(oddsFor(ours, unit.name).removed, unit.removed, 1e-12);
        for (const char* result :
             {"heavy marker", "medium marker", "light marker", "left unloaded", "falls back"}) {
            EXPECT_NEAR(chanceNamed(oddsFor(ours, unit.name).results, result),
                        chanceNamed(unit.results, result), 1e-12)
                << result;
        }
    }
}

TEST(OwnGames, SimonsCivilWarFireAndLossTestGiveTheOddsOfTheBuiltInGame) {
    Skirmish builtIn(builtInRules("simon-acw"), 1, americanRoster);
    Skirmish written(readRules(exampleRules("civil-war-fire"), "example"), 1, americanRoster);
    EXPECT_NEAR(
        chanceNamed(
            oddsFor(written.odds("fire unit=Wisconsin target=Texas range=9 cover=yes"), "Texas").results,
            "heavy marker"),
        0.23, 1e-12);
    for (int control = 40; control <= 100; control += 3) {
        for (Skirmish* field : {&builtIn, &written}) {
            field->act("edit-side side=Union control=" + std::to_string(control) +
                       " morale=" + std::to_string(140 - control));
            field->act("edit-side side=Confederate morale=" + std::to_string(control) +
                       " control=" + std::to_string(140 - control));
            field->act("set unit=Texas field=strength value=" + std::to_string(1 + (control % 5)));
            field->act("set unit=Texas field=medium value=2");
        }
        for (const char* action :
             {"fire unit=Wisconsin target=Texas range=20",
              "fire unit=Texas target=Illinois range=3 cover=yes", "loss-test unit=Texas"}) {
            expectSameOdds(builtIn, written, action);
        }
    }
}

TEST(OwnGames, ATurnByCardsEndsAtItsCardAndRunsWhatEachCardSetsOff) {
    Skirmish field = cardSkirmish();
    field.act("begin");
    EXPECT_THAT(field.act("draw --cards red-attack").text,
                AllOf(HasSubstr("Turn 1: Red Attack."), HasSubstr("Red: orders from 1 to 2."),
                      Not(HasSubstr("Blue"))));
    EXPECT_THAT(field.refusal("attack unit=Cedar target=Ash"), HasSubstr("on the Red Attack card"));
    EXPECT_THAT(
        field.act("attack unit=Ash target=Cedar --cards press,press,resolve --dice 2,5").text,
        AllOf(HasSubstr("Total 5 +1 fight = 6. Prevails"), HasSubstr("Cross off 3 boxes from Cedar")));
    EXPECT_THAT(field.act("draw --cards lull").text, HasSubstr("Cedar gets 1 fatigue back (3 left)."));
    EXPECT_THAT(field.act("draw --cards lull").text, HasSubstr("Turn 2: Lull."));
}

TEST(OwnGames, ADeckThatIsDrawnUntilItResolvesHasExactOdds) {
    const Skirmish field = ownGame(R"(
        decks.melee.cards = { blow = { copies = 3 }, resolve = { copies = 1 } }
        [actions.fight]
        arguments = { unit = "unit", target = "enemy" }
        draw = "melee"
        results = { wounds = "blow: cross off 1 from target; go to fight", ends = "the rest" })");
    expectLosses(field.odds("fight unit=Ash target=Cedar"), "Cedar",
                 {{0, 0.25}, {1, 0.25}, {2, 0.25}, {3, 0.25}});
}

TEST(OwnGames, DiceThatAreKeptOrCountedHaveTheOddsOfTheirFormulas) {
    const Skirmish field = ownGame(R"(
        actions.best = { arguments.unit = "unit", dice = "2d4kh1", effects = "cross off total from unit" }
        actions.high = { arguments.unit = "unit", dice = "2d6", hit-on = "5 or more", effects = "cross off hits from unit" }
        actions.low = { arguments.unit = "unit", dice = "d%", hit-on = "30 or less", effects = "cross off hits from unit" }
        actions.plus = { arguments.unit = "unit", dice = "d2+2", effects = "cross off total from unit" })");
    expectLosses(field.odds("best unit=Ash"), "Ash",
                 {{1, 1.0 / 16}, {2, 3.0 / 16}, {3, 5.0 / 16}, {4, 7.0 / 16}});
    expectLosses(field.odds("high unit=Ash"), "Ash", {{0, 4.0 / 9}, {1, 4.0 / 9}, {2, 1.0 / 9}});
    expectLosses(field.odds("low unit=Ash"), "Ash", {{0, 0.7}, {1, 0.3}});
    expectLosses(field.odds("plus unit=Ash"), "Ash", {{3, 0.5}, {4, 0.5}});
}

TEST(OwnGames, ANumberInQuotesOrAWordInCapitalsMeansTheSame) {
    Skirmish field = ownGame(R"(
        sheet.boxes = "7"
        ratings.reach.kind = "Distance"
        actions.aim = { arguments.cover = "tick box", dice = "d6", modifiers.cover = "+2" })");
    EXPECT_EQ(field.unit("Ash").fullStrength, 7);
    EXPECT_THAT(field.act("aim cover=yes --dice 3").text, HasSubstr("3 +2 cover = 5"));
    EXPECT_THAT(field.act("aim --dice 3").text, Not(HasSubstr("cover")));
}

TEST(OwnGames, AChainThatGoesOnTooLongIsRefusedAndChangesNothing) {
    Skirmish field = ownGame(R"(
        [actions.spin]
        arguments.unit = "unit"
        effects = ["cross off 1 from unit", "restore 1 to unit", "if unit.boxes > 0: go to spin"])");
    EXPECT_THAT(field.refusal("spin unit=Ash"), HasSubstr("100 times, and are still at 'spin'"));
    EXPECT_EQ(field.losses("Ash"), 0);
}

TEST(OwnGames, ArgumentsOfEveryKindReachTheMessageInTheRefereesScale) {
    Skirmish field = ownGame(R"(
        [actions.signal]
        arguments = { unit = "unit", aid = "optional friend", far = "distance", flags = "number 1 to 3", ground = "one of open, deep-woods" }
        says = "{unit} and {aid} show {flags|flag|flags} at {far} or {flags * 2 inches} in {ground}.")");
    field.act("set field=scale value=2");
    EXPECT_THAT(field.act("signal unit=Ash aid=Birch far=6 flags=2 ground=deep").text,
                HasSubstr("Ash and Birch show 2 flags at 6 cm or 8 cm in deep woods."));
    EXPECT_THAT(field.refusal("signal unit=Ash aid=Cedar far=6 flags=2 ground=open"),
                HasSubstr("on the side of Ash"));
}

TEST(OwnGames, TheKitHasTheFilesOwnTablesCardsAndMarkers) {
    RuleBook book = builtInRules("horse-and-musket");
    book.change("numbers.give-ground", 5);
    const Kit kit = makeGame(book)->kit({RuleQuoter(book, {}), {SideId{1}, SideId{2}}});
    std::string reference;
    for (const Topic& topic : kit.reference) {
        reference += topic.title + "\n" + join(topic.lines, "\n") + "\n";
    }
    EXPECT_THAT(reference, AllOf(HasSubstr("3. Defensive fire (the enemy)"),
                                 HasSubstr("Throw the volley dice, hitting on 5 or more"),
                                 HasSubstr("gives 5\"*"), HasSubstr("Supplies: on each side, from 12.")));
    ASSERT_EQ(kit.decks.size(), 1U);
    EXPECT_EQ(kit.decks.front().faces.front().copies, 4);
    EXPECT_EQ(kit.decks.front().faces.front().panels.front().text, "The unit is no longer shaken.");
    EXPECT_EQ(kit.tokens.at(0).tokens.at(0).title, "Shaken");

    const RuleBook cards = readRules(exampleRules("card-skirmish"), "example");
    const Kit byCards = makeGame(cards)->kit({RuleQuoter(cards, {}), {SideId{1}, SideId{2}}});
    EXPECT_EQ(byCards.decks.at(0).faces.size(), 3U);
    EXPECT_EQ(byCards.decks.at(1).id, "melee");
}

TEST(OwnGames, TheManualBuildsTheGameInStepsThatCanEachBePlayed) {
    const std::string page = bytesOf(sourceFolder() / "docs" / "own-rules.md");
    const std::string opening = "```toml";
    std::string rules;
    RuleBook book;
    int steps = 0;
    for (std::size_t at = page.find(opening); at != std::string::npos; at = page.find(opening, at), ++steps) {
        at = page.find('\n', at) + 1;
        rules += page.substr(at, page.find("```", at) - at);
        book = readRules(rules, "step " + std::to_string(steps + 1));
        Skirmish field(book, 1, "side,name,type\nRed,Foot,line\nRed,Guns,guns\nBlue,Horse,horse\n");
        while (field.playOneMove().action != "end") {
        }
    }
    EXPECT_EQ(steps, 7);
    EXPECT_EQ(book.game, "my-muskets");
    EXPECT_TRUE(book.rules == builtInRules("horse-and-musket").rules);
}

}  // namespace
}  // namespace adjutant::testing
