#include "engine/fairness.h"

#include "engine/dice.h"
#include "session/queries/dice_audit.h"
#include "support/matchers.h"

namespace adjutant::testing {
namespace {

/// `loading` throws in a hundred are turned to the top face.
AuditedDice thrown(Dice& dice, int faces, int throws, int loading = 0) {
    AuditedDice group{.counts = FaceCounts(static_cast<std::size_t>(faces))};
    for (int count = 0; count < throws; ++count) {
        ++group.counts.at(static_cast<std::size_t>((dice.passes({loading}) ? faces : dice.roll(faces)) - 1));
    }
    return group;
}

TEST(Fairness, TheChiSquaredTailMatchesItsUsualCriticalValues) {
    EXPECT_NEAR(chiSquaredTail(3.841, 1), 0.05, 1e-4);
    EXPECT_NEAR(chiSquaredTail(5.991, 2), 0.05, 1e-4);
    EXPECT_NEAR(chiSquaredTail(15.086, 5), 0.01, 1e-5);
    EXPECT_NEAR(chiSquaredTail(18.307, 10), 0.05, 1e-4);
    EXPECT_NEAR(chiSquaredTail(43.820, 19), 0.001, 1e-6);
    EXPECT_EQ(chiSquaredTail(0, 5), 1);
}

TEST(Fairness, AFewDiceAreJudgedExactlyAndNotForEvenness) {
    EXPECT_NEAR(chanceOfSuchAnAverage({0, 0, 0, 0, 0, 3}), 2.0 / 216, 1e-15);
    EXPECT_NEAR(chanceOfSuchAnAverage({1, 1, 0, 0, 0, 0}), 6.0 / 36, 1e-15);
    EXPECT_EQ(chanceOfSuchAnAverage({1, 0, 0, 0, 0, 1}), 1);
    EXPECT_EQ(chanceOfSuchUnevenness({0, 0, 0, 0, 0, 9}), std::nullopt);
}

TEST(Fairness, TheNormalCurveAgreesWithTheExactSum) {
    const Distribution totals = distributionOf(readDiceExpression("120d6"));
    EXPECT_NEAR(chanceOfSuchAnAverage({28, 20, 20, 20, 20, 12}), 2 * totals.between(0, 380), 2e-4);
}

TEST(Fairness, FairDiceAreSeldomAccusedHoweverManyKindsAreThrown) {
    Dice dice(1, "fair");
    int accused = 0;
    int odd = 0;
    for (int audit = 0; audit < 1000; ++audit) {
        const DiceAudit result = auditOf(
            {thrown(dice, 6, 12), thrown(dice, 10, 100), thrown(dice, 100, 100), thrown(dice, 6, 95)});
        accused += std::ranges::any_of(result.groups, &AuditedDice::suspect) ? 1 : 0;
        odd += result.groups[1].averageChance < 0.1 ? 1 : 0;
    }
    EXPECT_LE(accused, 18);
    EXPECT_NEAR(odd, 100, 30);
}

TEST(Fairness, ALoadedDieIsPickedOutAndSoIsOneWithAFairAverage) {
    Dice dice(1, "loaded");
    const DiceAudit audit =
        auditOf({thrown(dice, 6, 600), thrown(dice, 6, 600, 15), {.counts = {60, 20, 20, 20, 20, 60}}});
    EXPECT_FALSE(audit.groups[0].suspect);
    EXPECT_TRUE(audit.groups[1].suspect);
    EXPECT_TRUE(audit.groups[2].suspect);
    EXPECT_EQ(audit.groups[2].averageChance, 1);
    EXPECT_THAT(describe(audit).front(), HasSubstr("hard to put down to luck"));
}

}  // namespace
}  // namespace adjutant::testing
