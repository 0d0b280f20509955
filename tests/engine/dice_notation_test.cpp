#include "engine/dice_notation.h"

#include <cmath>
#include <map>
#include <numeric>

#include <fmt/format.h>

#include "engine/dice.h"
#include "engine/distribution.h"
#include "support/matchers.h"

namespace adjutant::testing {
namespace {

Distribution oddsOf(const std::string& text) {
    return distributionOf(readDiceExpression(text));
}

ThrownDice thrownAs(const DiceExpression& expression, const std::vector<int>& faces) {
    auto next = faces.begin();
    return throwDice(expression, [&](int count, const DiceTerm& /*term*/) {
        next += count;
        return std::vector(next - count, next);
    });
}

/// Throws it in every way that its dice can fall, but for those that take more than `mostDice`.
std::map<int, double> byListing(const DiceExpression& expression, std::size_t mostDice = 20) {
    struct Fall {
        int face;
        int faces;
    };
    std::map<int, double> chances;
    std::vector<Fall> falls;
    do {
        std::size_t next = 0;
        double chance = 1;
        const int total = throwDice(expression, [&](int count, const DiceTerm& term) {
                              std::vector<int> faces;
                              for (; count > 0; --count, chance /= term.faces) {
                                  falls.resize(std::max(falls.size(), ++next), {1, term.faces});
                                  faces.push_back(falls[next - 1].face);
                              }
                              return faces;
                          }).total;
        chances[total] += falls.size() <= mostDice ? chance : 0;
        falls.resize(std::min(falls.size(), mostDice));
        while (!falls.empty() && ++falls.back().face > falls.back().faces) {
            falls.pop_back();
        }
    } while (!falls.empty());
    return chances;
}

std::string randomTerm(Dice& whims) {
    const int count = whims.roll(3);
    const std::string keeping = whims.pick<std::string>({"", "kh", "kl"});
    const std::string test = whims.pick<std::string>({"", "", "", "<=", ">=", "=", "<", ">"});
    std::string text = std::to_string(count) + "d";
    text += whims.pick<std::string>({"1", "2", "3", "4", "{0,0,2}", "{-1,3}"});
    text += count < 3 ? whims.pick<std::string>({"", "", "ro1", "ro<=2", "ro>2"}) : "";
    text += keeping.empty() ? "" : keeping + std::to_string(whims.roll(count));
    text += test.empty() ? "" : test + std::to_string(whims.roll(5));
    return text + whims.pick<std::string>({"", "", "x3"});
}

TEST(DiceNotation, TheUsualSpellingsReadAlike) {
    for (const auto& [typed, plain] :
         std::map<std::string, std::string>{{" 3 D6 + 2 ", "3d6+2"},
                                            {"1d%", "d100"},
                                            {"4d6k3", "4d6kh3"},
                                            {"4d6dl1", "4d6kh3"},
                                            {"2d20dh", "2d20kl1"},
                                            {"38d10 \u2264 3", "38d10<=3"},
                                            {"5d6>4", "5d6>=5"},
                                            {"d6\u00d710", "d6x10"},
                                            {"7\u2212d6-1", "-d6+6"},
                                            {"10d6 4+", "10d6>=4"},
                                            {"3d6 4+ + 2d8 7+", "3d6>=4+2d8>=7"},
                                            {"4d6d1", "4d6kh3"},
                                            {"2*d6", "d6x2"},
                                            {"(2d6+1)*10", "2d6x10+10"},
                                            {"10-(d4-1)", "-d4+11"},
                                            {"2d6+-1", "2d6-1"},
                                            {"3W6", "3d6"},
                                            {"d{5,4,4,3,3,2}", "dAv"},
                                            {"d6/2", "d6/2 rounded up"},
                                            {"1+(d6+1)/2 down", "((d6+1)/2 rounded down)+1"},
                                            {"2d6ro<3", "2d6ro<=2"},
                                            {"10d6 5+!", "10d6>=5!"},
                                            {"3d6!", "3d6!"}}) {
        EXPECT_EQ(toText(readDiceExpression(typed)), plain);
    }
}

TEST(DiceNotation, WhatCannotBeRolledIsRefusedWithItsPlaceAndRemedy) {
    for (const auto& [typed, message] : std::map<std::string, std::string>{
             {"", "No dice are given"},
             {"7", "has no dice"},
             {"d1!", "at character 3, a die with one face would explode for ever"},
             {"999999999d6", "at character 1, give the number of dice, from 1 to 1000"},
             {"99999999999999999999999d6", "from 1 to 1000"},
             {"0d6", "from 1 to 1000"},
             {"600d6+600d6", "over 1000 dice in all"},
             {"d0", "give the number of faces"},
             {"3d", "at its end, give the number of faces"},
             {"3d6+", "dice or a number must come"},
             {"3d6 2", "'2' does not belong there"},
             {"4d6kh5", "how many dice to keep, from 1 to 4"},
             {"d6dl", "the only die"},
             {"2d6+1>=7", "a comparison counts the dice"},
             {"(2d6+1", "a bracket is still open"},
             {"d6*d6", "multiplied only by a number"},
             {"(d6x20)*20", "the multiplier, from 1 to 100"},
             {"d6/0", "give the divisor"},
             {"d6/2+d4", "must take in all the dice"},
             {"d{1 2}", "commas between the faces"},
             {"dAv!", "only plain dice can explode"},
             {"10d6r1", "write 'ro'"},
             {"d6!x2", "cannot be multiplied"},
             {"d6+1000000+1", "over 1000000"},
             {"d6\xff", "'?' does not belong"},
             {std::string(201, '1'), "over 200 characters"}}) {
        EXPECT_THAT(refusalOf([&text = typed] { readDiceExpression(text); }), HasSubstr(message)) << typed;
    }
}

TEST(DiceNotation, AnExplodedDieIsOneFigureWhenDiceAreKept) {
    const ThrownDice thrown = thrownAs(readDiceExpression("3d6!kh2+1"), {6, 2, 6, 6, 1, 3});
    EXPECT_THAT(thrown.terms[0].dice, ElementsAre(15, 2, 7));
    EXPECT_THAT(thrown.terms[0].kept, ElementsAre(15, 7));
    EXPECT_EQ(thrown.total, 23);
}

TEST(DiceNotation, ALoadedDieStopsExploding) {
    const auto sixes = [](int count, const DiceTerm& term) {
        return std::vector(static_cast<std::size_t>(count), term.faces);
    };
    EXPECT_EQ(throwDice(readDiceExpression("d6!"), sixes).total, 600);
}

TEST(DiceOdds, TheyAgreeWithAListOfEveryThrow) {
    Dice whims(1, "expressions");
    std::vector<std::string> texts{"3d6+2",     "4d6kh3", "5d4kl2", "5d5kh3=4", "5d5kh3<=2",  "2d6-2d4",
                                   "3d6ro1 4+", "3dAv",   "4d6d1",  "(2d6)>=7", "(3d4/2-1)<2"};
    while (texts.size() < 150) {
        std::string text = randomTerm(whims);
        text += whims.pick<std::string>({"+", "-"});
        text = fmt::format("({}{}-2)", text, randomTerm(whims));
        texts.push_back(text + whims.pick<std::string>({"", "", "*2", "/2", "/3 rounded down+1"}));
    }
    for (const std::string& text : texts) {
        const DiceExpression expression = readDiceExpression(text);
        const std::map<int, double> listed = byListing(expression);
        const Distribution odds = distributionOf(expression);
        EXPECT_EQ(readDiceExpression(toText(expression)), expression) << text;
        EXPECT_TRUE(odds.exact);
        EXPECT_EQ(std::pair(odds.least, odds.most()),
                  std::pair(listed.begin()->first, listed.rbegin()->first))
            << text;
        EXPECT_EQ(std::pair(odds.least, odds.most()), std::pair(expression.least(), *expression.most()))
            << text;
        for (const auto& [total, chance] : listed) {
            EXPECT_NEAR(odds.chanceOf(total), chance, 1e-12) << text << " at " << total;
        }
    }
}

TEST(DiceOdds, TheSlimmestChancesOfManyDiceKeepTheirDigits) {
    const Distribution sum = oddsOf("100d100");
    EXPECT_EQ(sum.chances.size(), 9901);
    EXPECT_NEAR(sum.chanceOf(100) / 1e-200, 1, 1e-12);
    EXPECT_NEAR(sum.chanceOf(9998) / 1e-200, 5050, 1e-8);
    EXPECT_NEAR(sum.mean(), 5050, 1e-8);
    EXPECT_NEAR(sum.standardDeviation(), std::sqrt(100 * 9999 / 12.0), 1e-8);

    const Distribution best = oddsOf("100d20kh50");
    EXPECT_NEAR(best.chanceOf(50) / std::pow(20, -100), 1, 1e-11);
    EXPECT_NEAR(best.chanceOf(51) / std::pow(20, -100), 100, 1e-9);
    EXPECT_NEAR(best.mean() + oddsOf("100d20kl50").mean(), 1050, 1e-9);
    EXPECT_NEAR(oddsOf("38d10<=3").chanceOf(38) / std::pow(0.3, 38), 1, 1e-12);
}

TEST(DiceOdds, ExplodingDiceAreCutWhereTheRestIsNegligibleAndAreNotExact) {
    const Distribution one = oddsOf("d6!");
    EXPECT_EQ(one.chanceOf(6), 0);
    EXPECT_NEAR(one.chanceOf(13), 1.0 / 216, 1e-15);
    EXPECT_NEAR(oddsOf("3d6!").mean(), 12.6, 1e-9);
    EXPECT_NEAR(oddsOf("2d6!kh1").between(1, 7), std::pow(31.0 / 36, 2), 1e-12);
    EXPECT_NEAR(oddsOf("d6!>=8").chanceOf(1), 5.0 / 36, 1e-12);
    for (const char* text : {"d6!", "200d2!", "4d6!kh3", "d4-d10!"}) {
        const Distribution odds = oddsOf(text);
        EXPECT_FALSE(odds.exact) << text;
        EXPECT_NEAR(std::accumulate(odds.chances.begin(), odds.chances.end(), 0.0), 1, notation::negligible)
            << text;
    }
}

TEST(DiceOdds, ThoseTooLargeAreRefusedBeforeTheWork) {
    EXPECT_THAT(refusalOf([] { oddsOf("1000d1000"); }), HasSubstr("over 100000 totals"));
    EXPECT_THAT(refusalOf([] { oddsOf("1000d100kh500"); }), HasSubstr("too long"));
}

TEST(DiceOdds, TheNotationsOfOtherGamesHaveTheirMeans) {
    for (const auto& [text, mean] : std::map<std::string, double>{{"10d6 4+", 5},
                                                                  {"10d6ro1>=4", 35.0 / 6},
                                                                  {"4d6d1", 15869.0 / 1296},
                                                                  {"2*d6", 7},
                                                                  {"(2d6+1)*10", 80},
                                                                  {"2d6+-1", 6},
                                                                  {"3w6", 10.5},
                                                                  {"dAv", 3.5},
                                                                  {"d{2,3,3,4,4,5}", 3.5},
                                                                  {"d6/2", 2},
                                                                  {"d6/2 rounded down", 1.5},
                                                                  {"(d6-4)/2", 0},
                                                                  {"(2d6)>=7", 21.0 / 36},
                                                                  {"10d6>=5!", 4},
                                                                  {"4d{-1,0,1}", 0}}) {
        EXPECT_NEAR(oddsOf(text).mean(), mean, 1e-9) << text;
    }
}

TEST(DiceOdds, ExtraDiceAgreeWithAListOfAllButTheLongestThrows) {
    for (const char* text : {"2d4>=3!", "2d4<=1!", "d3=3!-d2", "(2d4>=4!)/2"}) {
        const Distribution odds = oddsOf(text);
        for (const auto& [total, chance] : byListing(readDiceExpression(text), 24)) {
            EXPECT_NEAR(odds.chanceOf(total), chance, 1e-9) << text << " at " << total;
        }
    }
}

TEST(DiceNotation, WhatIsOftenMeantOtherwiseKeepsItsMeaningAndSaysHowToWriteTheOther) {
    for (const auto& [typed, other] : std::map<std::string, std::string>{{"2d6>=7", "(2d6)>=7"},
                                                                         {"3d6<=10", "(3d6)<=10"},
                                                                         {"10d6!>=5", "10d6>=5!"},
                                                                         {"d66", "d6x10+d6"},
                                                                         {"d666", "d6x100+d6x10+d6"}}) {
        EXPECT_THAT(doubtsAbout(readDiceExpression(typed)), ElementsAre(HasSubstr("write " + other + ".")))
            << typed;
        EXPECT_TRUE(doubtsAbout(readDiceExpression(other)).empty()) << other;
    }
    EXPECT_EQ(oddsOf("2d6>=7").most(), 0);
    EXPECT_EQ(oddsOf("10d6!>=5").most(), 10);
    EXPECT_EQ(oddsOf("d66").least, 1);
}

}  // namespace
}  // namespace adjutant::testing
