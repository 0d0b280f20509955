#include <array>
#include <span>
#include <tuple>

#include "model/positions.h"
#include "support/boards.h"
#include "support/chances.h"

namespace adjutant::testing {
namespace {

constexpr std::array deployments{"line", "column", "square", "pincers", "flanking", "withdrawal"};
std::string twoFoot() {
    return "Red,Own,heavy-infantry\nBlue,Foe,heavy-infantry\n";
}

Skirmish inMelee(const std::string& rows, const RuleChanges& changes = {}) {
    Skirmish field = sweetField(rows, changedRules("sweet-ancients", changes));
    goToPhase(field, "Red Melee");
    return field;
}

Account fight(Skirmish& field, const std::string& attacker, const std::string& defender,
              const std::string& more = "") {
    return field.act("melee unit=Own target=Foe attacker-deployment=" + attacker +
                     " defender-deployment=" + defender + " " + more);
}

TEST(SweetMelee, FreshUnitsHaveTheStrengthsOfTheirStands) {
    for (const auto& [type, strength] : {std::pair{"heavy-infantry", "4"},
                                         {"light-infantry", "1.5"},
                                         {"heavy-cavalry", "6"},
                                         {"light-cavalry", "2.25"},
                                         {"heavy-infantry,,,,elite", "6"}}) {
        Skirmish field = inMelee(std::string("Red,Own,") + type + "\nBlue,Foe,catapult\n");
        EXPECT_THAT(fight(field, "line", "line").texts("strength", "strength"), ElementsAre(strength, "2"));
    }
}

/// One row for the attacker's deployment, in their order: Superior, Inferior, Equal, or who gets away.
constexpr std::array<std::string_view, 6> outcomes{"ESSIID", "IEISSS", "ISESID",
                                                   "SIIESS", "SISIES", "AIAIIB"};

class SweetDeployments : public ::testing::TestWithParam<std::tuple<std::size_t, std::size_t>> {};

TEST_P(SweetDeployments, EachPairHasItsOutcome) {
    const auto [attacker, defender] = GetParam();
    // At a strength of 6, in stands of half a point, every outcome costs a different number of them.
    Skirmish field = inMelee("Red,Own,light-infantry,,,12\nBlue,Foe,light-infantry,,,12\n");
    const Account account = fight(field, deployments.at(attacker), deployments.at(defender));
    using Result = std::tuple<int, int, std::vector<std::string>, std::vector<std::string>>;
    const std::map<char, Result> results{
        {'S', {6, 7, {"Red"}, {"Foe"}}}, {'I', {7, 6, {"Blue"}, {"Own"}}}, {'E', {3, 3, {}, {"Own", "Foe"}}},
        {'A', {0, 0, {}, {"Own"}}},      {'D', {0, 0, {}, {"Foe"}}},       {'B', {0, 0, {}, {"Own", "Foe"}}}};
    EXPECT_EQ(Result(field.losses("Own"), field.losses("Foe"), account.texts("melee-won", "side"),
                     account.texts("goes-back", "unit")),
              results.at(outcomes.at(attacker).at(defender)));
}

INSTANTIATE_TEST_SUITE_P(All36, SweetDeployments,
                         ::testing::Combine(::testing::Range<std::size_t>(0, 6),
                                            ::testing::Range<std::size_t>(0, 6)));

TEST(SweetMelee, EachOfTheFiveDeploymentsIsSuperiorToExactlyTwoOthers) {
    const Skirmish fresh = inMelee(twoFoot());
    for (const char* own : std::span(deployments).first(5)) {
        const auto beats = [&](const std::string& other) {
            Skirmish field = fresh;
            return fight(field, own, other).texts("superior", "worse") == std::vector{other};
        };
        EXPECT_EQ(std::ranges::count_if(std::span(deployments).first(5), beats), 2) << own;
    }
}

TEST(SweetMelee, HeavyInfantryInLineEachLoseTwoStandsAndBothRetreat) {
    Skirmish field = inMelee("Red,Own,heavy-infantry,e6,n\nBlue,Foe,heavy-infantry,e6,s\n");
    fight(field, "line", "line");
    EXPECT_EQ(field.losses("Own"), 2);
    EXPECT_EQ(field.losses("Foe"), 2);
    EXPECT_EQ(squareNameOf(field, "Own"), "e4");
    EXPECT_EQ(squareNameOf(field, "Foe"), "e8");
}

TEST(SweetMelee, HeavyCavalryInLineEachLoseThreeStandsOrTwoIfThatIsReadAsPoints) {
    for (const auto& [reading, lost] : {std::pair{"stands", 3}, {"points", 2}}) {
        Skirmish field =
            inMelee("Red,Own,heavy-cavalry\nBlue,Foe,heavy-cavalry\n", {{"melee.equal-losses", reading}});
        fight(field, "line", "line");
        EXPECT_EQ(field.losses("Own"), lost);
        EXPECT_EQ(field.losses("Foe"), lost);
    }
}

TEST(SweetMelee, ASupportedLineInflictsThreeTakesTwoAndDestroysTheColumnAtThreeToOne) {
    Skirmish field = inMelee(twoFoot() + "Red,Help,heavy-infantry,,,1\n");
    const Account account = fight(field, "line", "column", "attacker-support=Help");
    EXPECT_THAT(account.texts("inflicts", "blow"), ElementsAre("3 points", "2 points"));
    EXPECT_THAT(account.text, AllOf(HasSubstr("Strength left: 3 against 1."), HasSubstr("destroyed")));
    EXPECT_THAT(fallenIn(field), ElementsAre("Foe", "Help"));
    EXPECT_EQ(field.losses("Own"), 1);
}

TEST(SweetMelee, TheAttackerInflictsOneLessInAProtectedSquare) {
    Skirmish unequal = inMelee(twoFoot());
    EXPECT_THAT(fight(unequal, "line", "column", "cover=yes").texts("inflicts", "blow"),
                ElementsAre("1.5 points", "2 points"));
    Skirmish equal = inMelee("Red,Own,heavy-infantry,e6,n\nBlue,Foe,heavy-infantry,e6,s\n");
    equal.act("paint terrain=protected squares=e6");
    EXPECT_THAT(fight(equal, "line", "line").texts("inflicts", "blow"), ElementsAre("1 stand", "2 stands"));
}

TEST(SweetMelee, NothingIsLostIfTheUnitInContactCannotPayFirst) {
    Skirmish field =
        inMelee("Red,Own,light-infantry,,,1\nBlue,Foe,heavy-cavalry\nBlue,Help,light-infantry\n");
    EXPECT_THAT(fight(field, "line", "column", "defender-support=Help").text,
                HasSubstr("0.5 points: all of 0.5"));
    EXPECT_EQ(field.losses("Foe") + field.losses("Help"), 0);
}

TEST(SweetMelee, LossesGoRoundClockwiseAndACommanderGoesLast) {
    Skirmish field = inMelee(
        "Red,Own,heavy-infantry,e6,n\nRed,Back,heavy-infantry,a1\nBlue,West,heavy-infantry,d6,s\nBlue,Foe,"
        "heavy-infantry,e6,s\n"
        "Blue,East,heavy-infantry,f6,s\nBlue,Chief,commander,e6\n");
    EXPECT_THAT(fight(field, "line", "line").texts("strength", "strength"), ElementsAre("4", "15"));
    EXPECT_THAT(
        (std::vector{field.losses("Foe"), field.losses("East"), field.losses("West"), field.losses("Chief")}),
        ElementsAre(1, 1, 0, 0));

    Skirmish last = inMelee("Red,Own,heavy-cavalry\nBlue,Foe,light-infantry,,,1\nBlue,Chief,commander\n");
    last.act("attach unit=Chief to=Foe");
    EXPECT_THAT(fight(last, "line", "column").texts("loss", "unit"), ElementsAre("Foe", "Chief", "Own"));
}

std::string crowd() {
    return "Red,Own,heavy-infantry,e6,n\nRed,Behind,heavy-infantry,e5,n\nRed,Beside,heavy-infantry,f6,n\nRed,"
           "Corner,"
           "heavy-infantry,d5,n\n"
           "Red,Lights,light-infantry,f5,n\nRed,Engine,catapult,d6,e\n"
           "Blue,Foe,heavy-infantry,e6,s\nBlue,Away,heavy-infantry,e7,n\nBlue,Askew,light-infantry,f7,"
           "s\nBlue,"
           "Facing,light-infantry,d7,se\n";
}

TEST(SweetSupports, OnTheBoardEveryNeighbourThatCanTurnToFaceTheSquareJoins) {
    Skirmish field = inMelee(crowd());
    EXPECT_THAT(namesOf(field, prospectsFor(field, "unit=Own").supports),
                ElementsAre("Beside", "Lights", "Behind"));
    EXPECT_THAT(namesOf(field, prospectsFor(field, "unit=Foe").supports), ElementsAre("Facing"));
    EXPECT_THAT(fight(field, "withdrawal", "withdrawal").texts("strength", "strength"),
                ElementsAre("13.5", "5.5"));
    EXPECT_EQ(field.unit("Beside").values.get(facingKey), "w");
    EXPECT_EQ(field.unit("Lights").values.get(facingKey), "nw");
}

TEST(SweetSupports, APlayerMayNameFewerButNotOneThatCannotSupport) {
    const Skirmish fresh = inMelee(crowd());
    for (const auto& [support, reason] : {std::pair{"attacker-support=Corner", "cannot face a diagonal"},
                                          {"attacker-support=Engine", "never supports"},
                                          {"defender-support=Away", "cannot turn 180 degrees"},
                                          {"defender-support=Askew", "cannot turn 45 degrees in defence"},
                                          {"defender-support=Behind", "is an enemy"}}) {
        EXPECT_THAT(Skirmish(fresh).refusal(std::string("melee unit=Own target=Foe ") + support),
                    HasSubstr(reason));
    }
    Skirmish field = fresh;
    EXPECT_THAT(fight(field, "line", "line", "attacker-support=Lights defender-alone=yes")
                    .texts("strength", "strength"),
                ElementsAre("5.5", "4"));
}

TEST(SweetSupports, NoUnitFightsTwiceInATurnAndAWornHeavyOneCannotAttack) {
    Skirmish field = inMelee(twoFoot() +
                             "Red,Help,heavy-infantry\nRed,Worn,heavy-infantry,,,1\nRed,Third,heavy-"
                             "infantry\nBlue,Other,heavy-infantry\n");
    fight(field, "withdrawal", "line", "attacker-support=Help");
    EXPECT_THAT(field.refusal("melee unit=Help target=Other"), HasSubstr("already fought"));
    EXPECT_THAT(field.refusal("melee unit=Third target=Foe"), HasSubstr("already fought"));
    EXPECT_THAT(field.refusal("melee unit=Third target=Other attacker-support=Help"),
                HasSubstr("already fought"));
    EXPECT_THAT(field.refusal("melee unit=Worn target=Other"), HasSubstr("may support, but not attack"));
}

TEST(SweetRetreat, AUnitVeersRoundWhatIsBehindItOrStopsShortAndLosesAStand) {
    Skirmish field = inMelee(
        "Red,Own,heavy-infantry,e11,n\nRed,Post,catapult,e9\nRed,Back,catapult,a1\nBlue,Foe,heavy-infantry,"
        "e11,s\n");
    EXPECT_THAT(fight(field, "line", "line").text, HasSubstr("Foe can get no further back than e12"));
    EXPECT_EQ(squareNameOf(field, "Own"), "d9");
    EXPECT_EQ(field.losses("Own"), 2);
    EXPECT_EQ(field.losses("Foe"), 3);
}

TEST(SweetMelee, AnAttackerMustBeInContactButItsOddsCanBeAskedBefore) {
    Skirmish field = inMelee("Red,Own,heavy-cavalry,e4\nBlue,Foe,heavy-infantry,e6\n");
    EXPECT_THAT(field.refusal("melee unit=Own target=Foe"), HasSubstr("Rule: contact"));
    const OddsReport odds = field.odds("melee unit=Own target=Foe");
    expectLosses(odds, "Own", {{1, 0.8}, {2, 0.2}});
    EXPECT_NEAR(chanceNamed(odds.winner, "Red"), 1.0, 1e-12);
    EXPECT_THAT(
        odds.outlook.note,
        HasSubstr("Red inflicts 3.5 points if superior, 2 stands if equal and 3 points if inferior."));
}

TEST(SweetMelee, LeftToChanceEitherOfTwoEqualUnitsWinsTwiceInFive) {
    const OddsReport odds = sweetField("Red,Own,light-infantry,,,12\nBlue,Foe,light-infantry,,,12\n")
                                .odds("melee unit=Own target=Foe");
    EXPECT_TRUE(odds.exact);
    EXPECT_NEAR(chanceNamed(odds.winner, "Red"), 0.4, 1e-12);
    EXPECT_NEAR(chanceNamed(odds.winner, "none"), 0.2, 1e-12);
}

TEST(SweetMelee, ADeploymentIsAskedInSecretAndBeforeAnyTokenIsTurnedUp) {
    Skirmish field = inMelee(twoFoot());
    const Prompt first = field.act("melee unit=Own target=Foe --wait").question.value();
    EXPECT_TRUE(first.secret);
    EXPECT_EQ(first.key, "attacker-deployment");
    field.act("set side=Red field=deployments value=tokens");
    EXPECT_EQ(field.act("melee unit=Own target=Foe --wait").asks(), "defender-deployment");
    const Account token = field.act("melee unit=Own target=Foe defender-deployment=square --wait");
    EXPECT_FALSE(token.question.value().secret);
    EXPECT_THAT(token.text, Not(HasSubstr("square")));
}

TEST(SweetMelee, InAnEvenFightTheBetterDeploymentWinsUnlessTheRulesSayThatBothRetreat) {
    Skirmish field = inMelee(twoFoot());
    const Account account = fight(field, "line", "column");
    EXPECT_EQ(field.losses("Own"), 2);
    EXPECT_EQ(field.losses("Foe"), 2);
    EXPECT_THAT(account.texts("goes-back", "unit"), ElementsAre("Foe"));
    Skirmish defended = inMelee(twoFoot());
    EXPECT_THAT(fight(defended, "square", "line").texts("melee-won", "side"), ElementsAre("Blue"));
    Skirmish old = inMelee(twoFoot(), {{"melee.when-level", "both"}});
    EXPECT_THAT(fight(old, "line", "column").texts("goes-back", "unit"), ElementsAre("Own", "Foe"));
}

TEST(SweetMelee, EqualDeploymentsMayBeJudgedBeforeTheirLosses) {
    for (const auto& [reading, judged] :
         {std::pair{"after", "left: 2 against 3."}, {"before", "before those losses: 4 against 6."}}) {
        Skirmish field =
            inMelee("Red,Own,heavy-infantry\nBlue,Foe,heavy-cavalry\n", {{"melee.equal-compares", reading}});
        EXPECT_THAT(fight(field, "line", "line").text, HasSubstr(judged));
    }
}

}  // namespace
}  // namespace adjutant::testing
