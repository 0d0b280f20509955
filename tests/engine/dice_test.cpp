#include "engine/dice.h"

#include <array>

#include "session/prompt.h"
#include "support/matchers.h"

namespace adjutant::testing {
namespace {

std::vector<int> eightRolls(Dice& dice) {
    std::vector<int> rolls(8);
    std::ranges::generate(rolls, [&] { return dice.roll(100); });
    return rolls;
}

double chiSquare(const std::vector<int>& seen, const std::vector<double>& expected) {
    double sum = 0;
    for (std::size_t index = 0; index < seen.size(); ++index) {
        sum += (seen[index] - expected[index]) * (seen[index] - expected[index]) / expected[index];
    }
    return sum;
}

TEST(Dice, PassChiSquareOver600000Rolls) {
    constexpr int rolls = 600'000;
    // Each limit is the 99.9th percentile for one degree of freedom fewer than the faces.
    for (const auto& [faces, limit] : {std::pair{6, 20.52}, {10, 27.88}, {100, 148.23}}) {
        Dice dice(1642, "fairness");
        std::vector<int> seen(static_cast<std::size_t>(faces));
        for (int roll = 0; roll < rolls; ++roll) {
            ++seen.at(static_cast<std::size_t>(dice.roll(faces) - 1));
        }
        EXPECT_LT(chiSquare(seen, std::vector(seen.size(), 1.0 * rolls / faces)), limit) << "d" << faces;
    }
}

TEST(Dice, ASeedGivesTheSameRollsOnEveryPlatform) {
    Dice dice(1642, "table");
    EXPECT_THAT(eightRolls(dice), ElementsAre(51, 71, 6, 28, 32, 23, 32, 13));
}

TEST(Dice, APositionIsTheWholeState) {
    Dice dice(7, "table");
    eightRolls(dice);
    Dice resumed(7, "table", dice.position());
    EXPECT_EQ(eightRolls(resumed), eightRolls(dice));
}

TEST(Dice, EachSeedAndEachStreamHasItsOwnRolls) {
    std::array dice{Dice(7, "battle-1"), Dice(7, "battle-2"), Dice(8, "battle-1")};
    const std::vector<int> first = eightRolls(dice[0]);
    EXPECT_NE(eightRolls(dice[1]), first);
    EXPECT_NE(eightRolls(dice[2]), first);
}

TEST(Dice, AWeightedPickFollowsItsCounts) {
    Dice dice(3, "cards");
    const std::array counts{0, 8, 0, 8, 4};
    std::vector<int> seen(counts.size());
    for (int draw = 0; draw < 20'000; ++draw) {
        ++seen.at(dice.weighted(counts));
    }
    EXPECT_EQ(seen[0] + seen[2], 0);
    EXPECT_LT(chiSquare({seen[1], seen[3], seen[4]}, {8000, 8000, 4000}), 13.82);
}

TEST(RealDice, NoughtsReadAsTheHighestFace) {
    EXPECT_EQ(readFace("00", {1, 100}), 100);
    EXPECT_EQ(readFace("0", {1, 10}), 10);
    EXPECT_EQ(readFace("00+2", {1, 100}), 2);
    EXPECT_EQ(readFace("00+0", {1, 100}), 100);
    EXPECT_EQ(readFace("10+0", {1, 100}), 10);
    EXPECT_EQ(readFace("07", {1, 100}), 7);
}

TEST(RealDice, AFaceThatTheDieHasNotGotIsRefused) {
    for (const std::string face : {"11", "-1", "x", "2.5", "99999999999999999999"}) {
        EXPECT_THAT(refusalOf([&] { readFace(face, {1, 10}); }), AllOf(HasSubstr("d10"), HasSubstr(face)));
    }
    EXPECT_THROW(readFace("101", {1, 100}), Refusal);
    EXPECT_THROW(readFace("0", {1, 6}), Refusal);
}

}  // namespace
}  // namespace adjutant::testing
