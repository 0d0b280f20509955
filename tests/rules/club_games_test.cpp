#include <gmock/gmock.h>

#include "exchange/armies/samples.h"
#include "exchange/rules/rule_file.h"
#include "model/kit.h"
#include "rules/games.h"
#include "support/chances.h"
#include "support/matchers.h"
#include "support/own_games.h"

namespace adjutant::testing {

namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

Skirmish clubGame(const std::string& rules, std::string_view roster = twoSides) {
    return Skirmish(readRules(newGame + rules, "club.toml"), 1, roster);
}

Skirmish starterSample(const std::string& name, int seed = 1) {
    return Skirmish(builtInRules(name), seed, sampleNamed(name).roster);
}

double meanLoss(const OddsReport& odds, const std::string& unit) {
    double mean = 0;
    for (const auto& [loss, chance] : oddsFor(odds, unit).losses) {
        mean += loss * chance;
    }
    return mean;
}

std::string clubMistakes(const std::string& rules) {
    return refusalOf([&] { readRules(newGame + rules, "club.toml"); });
}

constexpr const char* shooting = R"toml(
[weapon-ratings]
shots = { usual = 1 }
damage = { kind = "dice", usual = 1 }
[weapons]
rifle = {}
cannon = { damage = 2 }
gun = { damage = "d3" }
beam = { damage = "d3" }
lance = { damage = "d3" }
[actions.shoot]
arguments = { unit = "unit", target = "enemy" }
weapons = "all"
effects = "cross off damage from target"
[actions.shoot.steps]
hits = { dice = "weapon.count * weapon.shots d6", on = "3 or more", reroll = 1, called = "hit, hits" }
wounds = { dice = "hits d6", on = "4+" }
saved = { by = "target", dice = "wounds d6", on = "5 or more" }
damage = { each = "wounds - saved", amount = "weapon.damage", to = "target" }
)toml";

TEST(ClubGames, TenShotsThatReRollOnesKillSeventyTwentySevenths) {
    const OddsReport odds =
        clubGame(shooting, "side,name,type,models,weapons\nRed,Ash,foot,10,all rifle\nBlue,Cedar,foot,10,\n")
            .odds("shoot unit=Ash target=Cedar");
    EXPECT_TRUE(odds.exact);
    EXPECT_NEAR(meanLoss(odds, "Cedar"), 70.0 / 27, 1e-12);
}

TEST(ClubGames, DamageThatAModelCannotTakeIsLost) {
    Skirmish field = clubGame(
        shooting, "side,name,type,models,wounds,weapons\nRed,Ash,foot,3,,3 cannons\nBlue,Cedar,foot,3,3,\n");
    EXPECT_THAT(
        field.act("shoot unit=Ash target=Cedar --dice 1,6,6,3,4,4,4,1,1,1").text,
        AllOf(HasSubstr("Throws d6 again. Rolled 3. 1 hit more."), HasSubstr("Take 1 model from Cedar.")));
    EXPECT_EQ(field.losses("Cedar"), 5);
    EXPECT_EQ(field.sheet("Cedar").models, 2);
}

TEST(ClubGames, SixtyShotsOfThreeWeaponsHaveExactOddsThatAgreeWithTheDice) {
    const Skirmish field = clubGame(shooting,
                                    "side,name,type,models,wounds,weapons\nRed,Ash,foot,20,,\"20 gun, 20 "
                                    "beam, 20 lance\"\nBlue,Cedar,foot,10,3,\n");
    const OddsReport odds = field.odds("shoot unit=Ash target=Cedar");
    EXPECT_TRUE(odds.exact);
    constexpr int trials = 300;
    Skirmish played = field;
    double lost = 0;
    for (int trial = 0; trial < trials; ++trial) {
        played.act("shoot unit=Ash target=Cedar");
        lost += played.losses("Cedar");
        played.act("set unit=Cedar field=strength value=30");
    }
    EXPECT_NEAR(lost / trials, meanLoss(odds, "Cedar"), 0.9);
}

TEST(ClubGames, APlayerWhoGivesOnlyHisHitsIsAskedAboutTheDiceOnTheTable) {
    Skirmish field =
        clubGame(shooting, "side,name,type,models,weapons\nRed,Ash,foot,10,all rifle\nBlue,Cedar,foot,10,\n");
    EXPECT_EQ(field.act("shoot unit=Ash target=Cedar --hits 6 --wait").question.value().text,
              "Hits: how many of those dice show 1?");
    field.act("set side=Blue field=dice value=players");
    EXPECT_EQ(field.act("shoot unit=Ash target=Cedar --wait").question.value().sideName, "Blue");
}

TEST(ClubGames, AnOpposedDieOfFourAgainstTwo) {
    const OddsReport odds = clubGame(R"toml(
[actions.fight]
arguments = { unit = "unit", target = "enemy" }
steps.ours = { dice = "d6+4" }
steps.theirs = { by = "target", dice = "d6+2" }
results.doubles = "if ours >= 2 * theirs: unit wins"
results.beats = "if ours > theirs: unit wins"
)toml")
                                .odds("fight unit=Ash target=Cedar");
    EXPECT_NEAR(chanceNamed(odds.winner, "Red"), 26.0 / 36, 1e-12);
    EXPECT_NEAR(chanceNamed(oddsFor(odds, "Ash").results, "doubles"), 9.0 / 36, 1e-12);
}

TEST(ClubGames, AnySixOfThreeDisordersAndTheOddsCoverMarkersAndTheirCap) {
    const std::string rules = R"toml(
[states]
disordered = {}
pins = { most = 2 }
[actions.fire]
arguments = { unit = "unit", target = "enemy" }
steps.hits = { dice = "3d6", on = "4 or more", count.sixes = 6, reroll = "REROLL" }
effects = ["if sixes > 0: set target.disordered", "add hits to target.pins"]
)toml";
    for (const auto& [reroll, six] : {std::pair{"0", 1.0 / 6}, {"1", 7.0 / 36}, {"misses", 1.0 / 4}}) {
        std::string written = rules;
        replaceAll(written, "REROLL", reroll);
        const OddsReport odds = clubGame(written).odds("fire unit=Ash target=Cedar");
        EXPECT_TRUE(odds.exact);
        EXPECT_NEAR(oddsFor(odds, "Cedar").changes.at(0).second.at(1), 1 - std::pow(1 - six, 3), 1e-12)
            << reroll;
        EXPECT_THAT(odds.caveats, ElementsAre(HasSubstr("2 markers for pins at most")));
    }
}

TEST(ClubGames, DoublesAndFacesThatAlwaysFailOrPass) {
    const Skirmish field = clubGame(R"toml(
[actions.test]
arguments = { unit = "unit", need = "number -5 to 12" }
steps.throw = { dice = "2d6", count.double = "doubles" }
steps.passes = { dice = "d6", on = "need or more", always-fails = 1, always-passes = 6 }
effects = ["cross off passes from unit", "if double: unit wins"]
)toml");
    EXPECT_NEAR(chanceNamed(field.odds("test unit=Ash need=9").winner, "Red"), 1.0 / 6, 1e-12);
    expectLosses(field.odds("test unit=Ash need=9"), "Ash", {{0, 5.0 / 6}, {1, 1.0 / 6}});
    expectLosses(field.odds("test unit=Ash need=-2"), "Ash", {{0, 1.0 / 6}, {1, 5.0 / 6}});
}

TEST(ClubGames, AStepIsPassedOverWhereItsConditionFails) {
    const Skirmish field = clubGame(R"toml(
traits.ward.numbered = true
[actions.hit]
arguments.unit = "unit"
steps.wards = { dice = "d6", on = "unit.ward or more", only-if = "unit is ward" }
effects = "cross off 1 - wards from unit"
)toml",
                                    "side,name,type,traits\nRed,Ash,foot,ward (4)\nBlue,Cedar,foot,\n");
    expectLosses(field.odds("hit unit=Ash"), "Ash", {{0, 0.5}, {1, 0.5}});
    expectLosses(field.odds("hit unit=Cedar"), "Cedar", {{1, 1.0}});
}

TEST(ClubGames, TheBagHasADieForEachLivingUnitAndEachOrdersOne) {
    std::string roster = "side,name,type,losses\nBlue,Cedar,foot,\n";
    for (int unit = 1; unit <= 9; ++unit) {
        roster += fmt::format("Red,Squad {},foot,{}\n", unit, unit > 3 ? 10 : 0);
    }
    Skirmish field = clubGame(
        "turn = 'cards'\nphases.order.each = 'unit'\nactions.go = { phases = 'order', arguments.unit = "
        "'unit' }\n",
        roster);
    field.act("begin");
    EXPECT_THAT(field.campaign().battles.front().decks.at("sequence").drawPile(), ElementsAre(1, 3));
    field.act("draw --cards red-order");
    field.act("go unit=r1");
    EXPECT_THAT(field.refusal("go unit=r2"), HasSubstr("another unit's"));
    field.act("draw --cards red-order");
    EXPECT_THAT(field.refusal("go unit=r1"), HasSubstr("has had its go"));
    field.act("go unit=r2");
    field.act("damage unit=r3 amount=10");
    EXPECT_THAT(field.refusal("draw --cards red-order"), HasSubstr("Blue Order"));
    field.act("draw");
    EXPECT_THAT(field.act("draw").text, HasSubstr("Turn 2"));
}

TEST(ClubGames, UnitsAlternateUntilEachHasHadItsGoAndAFailedOrderEndsTheTurn) {
    Skirmish field =
        clubGame("phases.go.each = 'unit'\nactions.act = { phases = 'go', arguments.unit = 'unit' }\n");
    field.act("begin");
    std::vector<std::string> cards;
    while (cards.size() < 5) {
        cards.push_back(tidy(field.act("next").text));
    }
    EXPECT_THAT(cards, ElementsAre(HasSubstr("1: Red Go"), HasSubstr("1: Blue Go"), HasSubstr("1: Red Go"),
                                   HasSubstr("2: Blue Go"), HasSubstr("2: Red Go")));

    Skirmish raid = starterSample("warbands");
    raid.act("begin");
    raid.act("next");
    EXPECT_THAT(raid.act("move unit=Foresters --dice 1,1").text, HasSubstr("That ends the turn."));
    EXPECT_THAT(raid.refusal("move unit=Ploughmen"), HasSubstr("The turn has ended."));
    EXPECT_THAT(raid.act("next").text, HasSubstr("Reavers Orders"));
}

TEST(ClubGames, EachLeaderHasACardOfHisOwnName) {
    Skirmish field = starterSample("leaders");
    field.act("begin");
    EXPECT_THAT(field.act("draw --cards redcoats-the-ensign").text, HasSubstr("Redcoats The Ensign"));
    EXPECT_THAT(field.refusal("fire unit=Hatmen target=Hunters range=9"),
                HasSubstr("Only The Ensign and his own units"));
    EXPECT_THAT(field.act("fire unit=Loyalists target=Hunters range=9").text, HasSubstr("Hits: 11d6"));
    EXPECT_THAT(field.act("set officer=Deacon field=status value=killed").text,
                HasSubstr("will from 9 to 7"));
    EXPECT_THAT(field.refusal("draw --cards rebels-the-deacon"), HasSubstr("undrawn card"));
}

TEST(ClubGames, AFourthElementLostByHandBeatsItsSide) {
    Skirmish field = starterSample("elements");
    field.act("begin");
    for (const char* unit : {"c3", "c4", "c5"}) {
        EXPECT_EQ(field.act(fmt::format("damage unit={} amount=1", unit)).count("side-defeated"), 0);
    }
    EXPECT_THAT(field.act("damage unit=c6 amount=1").text,
                HasSubstr("Coast has lost four elements. It is beaten."));
    EXPECT_THAT(field.act("end").text, HasSubstr("Hills wins"));
}

TEST(ClubGames, TheLastBoxShakesAndABrigadeCanBeCountedAndOrdered) {
    Skirmish field = starterSample("brigades");
    field.act("begin");
    field.act("next");
    EXPECT_THAT(field.act("order officer=Light --dice 6,6").text,
                AllOf(HasSubstr("Blunder"), HasSubstr("Move Light Dragoons back 15")));
    EXPECT_THAT(field.refusal("order officer=Light"), HasSubstr("has given his order"));
    field.act("next");
    EXPECT_THAT(field.act("fire unit=Guards target=Chasseurs range=9 --dice 4,4,4,4,1,1,1,1,6,6").text,
                AllOf(HasSubstr("Mark Chasseurs as shaken"), HasSubstr("Holds")));
    EXPECT_EQ(field.unit("Chasseurs").strength, 1);
}

TEST(ClubGames, TheSurvivorsKeepTheBestWeaponsAndPointsAreTotalled) {
    Skirmish field = starterSample("platoons");
    EXPECT_EQ(field.sheet("2 Section").points, 96);
    field.act("damage unit=g3 amount=5");
    EXPECT_THAT(field.sheet("2 Section").weapons,
                ElementsAre(Carried{"Rifle", 3}, Carried{"Machine gun", 1}));
    field.act("damage unit=g3 amount=3");
    EXPECT_THAT(field.sheet("2 Section").weapons, ElementsAre(Carried{"Machine gun", 1}));
    EXPECT_THAT(field.refusal("set unit=g2 field=weapons value=riffle"), HasSubstr("Did you mean rifle?"));
    field.act("set unit=g2 field=models value=30");
    EXPECT_EQ(field.unit("1 Section").fullStrength, 30);
    EXPECT_THAT(field.rules().game->warnings(allForces(field.campaign()), field.unit("1 Section").side),
                ElementsAre(HasSubstr("over the limit of 500")));
}

TEST(ClubGames, AlliesShareAPointsLimitAtOneTableButNotInAWar) {
    const auto warningsWith = [](const std::string& more) {
        const Skirmish field =
            clubGame("points-limit = 100\n[types]\nfoot = { models = 1, points = 60 }\n" + more,
                     "side,player,name,type\nRed,North,Ash,foot\nRed,South,Fir,foot\nRed,south,Yew,foot\n");
        return field.rules().game->warnings(allForces(field.campaign()), field.unit("Ash").side);
    };
    EXPECT_THAT(warningsWith(""), ElementsAre(HasSubstr("Red comes to 180 points")));
    EXPECT_THAT(warningsWith("[war]"), ElementsAre(HasSubstr("South comes to 120 points")));
}

TEST(ClubGames, AMachineIsHitByLocationWithOneAction) {
    Skirmish field = clubGame(R"toml(
[tracks]
plate = { boxes = 2, then = "arm" }
arm = { boxes = 2, then = "boxes" }
[weapons]
laser = {}
[traits]
crippled = { text = "It has lost {n} arms." }
[actions.fire]
arguments = { unit = "unit", target = "enemy" }
effects = "go to hit for each weapon of unit, 1 times"
[actions.hit]
runs = "when called"
arguments = { unit = "unit", target = "enemy", weapon = "weapon" }
effects = "cross off d3 + 1 from target.plate"
[actions.dent]
runs = "when plate is damaged"
effects = "record Dented."
[actions.critical]
runs = "when arm runs out"
effects = ["add 1 to unit.crippled", "honour unit as The One-Armed"]
)toml",
                              "side,name,type,weapons\nRed,Ash,walker,2 lasers\nBlue,Cedar,walker,\n");
    EXPECT_THAT(field.act("fire unit=Ash target=Cedar --dice 2,3").text,
                AllOf(HasSubstr("Cedar: Dented."), HasSubstr("Cedar gains crippled (1).")));
    EXPECT_EQ(field.losses("Cedar"), 3);
    EXPECT_THAT(field.sheet("Cedar").rules, ElementsAre(SpecialRule{"Crippled (1)", "It has lost 1 arms."}));
    EXPECT_THAT(field.sheet("Cedar").honours, ElementsAre("The One-Armed"));
}

TEST(ClubGames, TraitsAreLostAndGainedAndSomeStatesOutlastTheBattle) {
    Skirmish field = clubGame(R"toml(
traits.tough = { numbered = true }
types.foot = { traits = "tough(3)" }
states.lame = { lasts = "campaign" }
[tables.halves]
rows = ["2 or less: 1", "3 to 4: 2", "the rest: 3"]
[actions.wound]
arguments.unit = "unit"
effects = ["cross off unit.tough / 2 rounded up + halves(unit.tough) from unit", "clear unit.tough", "if unit is one of tough, foot: set unit.lame"]
)toml");
    field.act("begin");
    field.act("wound unit=Ash");
    EXPECT_EQ(field.losses("Ash"), 4);
    field.act("end winner=draw");
    EXPECT_THAT(field.sheet("Ash").rules, IsEmpty());
    EXPECT_EQ(field.sheet("Ash").markers.at(0).text, "lame");
}

TEST(ClubGames, AnOlderFileKeepsEveryNameThatItHasTaken) {
    Skirmish field(readRules(R"toml(
game = "squads"
title = "Ours"
ratings = { models = { usual = 4 }, weapons = { usual = 2 }, formation-size = { usual = 1 } }
counters = { points = { on = "unit" }, enemy = { on = "side", start = 1 } }
numbers.d3 = 2
actions.go = { arguments = { unit = "unit", end = "enemy" }, effects = ["cross off d3 + unit.weapons + unit.side.enemy from unit", "end wins"] }
)toml",
                             "old.toml"),
                   1, twoSides);
    field.act("go unit=Ash end=Cedar");
    EXPECT_EQ(field.unit("Ash").strength, 5);
}

TEST(ClubGames, MistakesNameTheirPlaceAndRemedy) {
    const std::string action = "types = { foot = {}, horse = {} }\n[actions.go]\narguments.unit = 'unit'\n";
    EXPECT_THAT(clubMistakes(action + "steps.a = 'b + 1'\nsteps.b = '2'\n"),
                HasSubstr("Line 6, actions.go.steps.a: 'b' means nothing here."));
    EXPECT_THAT(clubMistakes(action + "steps.a = 'odds(unit)'\n[tables.odds]\nrows = ['foot: 1']\n"),
                HasSubstr("no heading for horse"));
    EXPECT_THAT(clubMistakes(action + "steps.a = 'odds(1)'\n[tables.odds]\nrows = ['1: 1', '3: 2']\n"),
                HasSubstr("does not follow on"));
    EXPECT_THAT(clubMistakes(action + "steps.a = { dice = 'd6', reroll = 1 }\n"),
                HasSubstr("Say what each die needs"));
    EXPECT_THAT(clubMistakes("tracks = { a = { then = 'b' }, b = { then = 'a' } }\n"),
                HasSubstr("comes round to itself"));
}

class Starters : public ::testing::TestWithParam<std::string> {};

TEST_P(Starters, PlaysItselfToItsOwnVictory) {
    for (const int seed : {1, 2}) {
        Skirmish field = starterSample(GetParam(), seed);
        int defeats = 0;
        for (Account move; move.action != "end"; defeats += move.count("side-defeated")) {
            move = field.playOneMove();
        }
        EXPECT_GT(defeats, 0) << seed;
    }
}

TEST_P(Starters, NoSideIsBeatenWhileItWaitsToComeThroughTheGaps) {
    Skirmish field = starterSample(GetParam());
    field.act("set field=opening value=gaps");
    EXPECT_EQ(field.playOneMove().count("side-defeated"), 0);
    EXPECT_NE(field.playOneMove().action, "end");
}

TEST_P(Starters, IsShortAndItsReferenceHasNoFormula) {
    EXPECT_LE(std::ranges::count(copyOfStarter(GetParam(), "Ours"), '\n'), 150);
    const RuleBook book = readRules(copyOfStarter(GetParam(), "Our \"own\" game"), "copy");
    EXPECT_EQ(makeGame(book)->spec().title, "Our \"own\" game");
    for (const Topic& topic : makeGame(book)->kit({{book, {}}, {}}).reference) {
        EXPECT_THAT(join(topic.lines), Not(HasMatch("[<>={}*/]|[a-z]\\.[a-z]|go to|\u2264|\u2265")))
            << topic.title;
    }
}

INSTANTIATE_TEST_SUITE_P(Each, Starters, ::testing::ValuesIn(starterIds()),
                         [](const auto& each) { return each.param; });

}  // namespace

}  // namespace adjutant::testing
