#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "support/print_test.h"

namespace adjutant::testing {
namespace {

class Cards : public PrintTest {
protected:
    /// How many of each card of a deck there are, from number 1.
    [[nodiscard]] std::vector<int> copiesIn(const std::string& deck, int kinds) const {
        const std::string printed = words() + " ";
        std::vector<int> copies;
        for (int number = 1; number <= kinds; ++number) {
            copies.push_back(occurrences(printed, fmt::format("{} card no. {} ", deck, number)));
        }
        return copies;
    }

    /// Each front's frame has a back's centred behind it. Returns the fronts.
    std::vector<Patch> expectBacksInLine(int page, bool turned) {
        const PagePicture front = picture(page);
        const auto frames = [&](const PagePicture& side, double inset) {
            return side.patches(true, (turned ? 252 : 180) - inset, (turned ? 180 : 252) - inset);
        };
        const std::vector<Patch> fronts = frames(front, 16);
        const std::vector<Patch> backs = frames(picture(page + 1), 26);
        EXPECT_EQ(backs.size(), fronts.size());
        for (const Patch& card : fronts) {
            EXPECT_TRUE(std::ranges::any_of(backs,
                                            [&](const Patch& back) {
                                                return std::hypot(
                                                           front.width - back.centreX() - card.centreX(),
                                                           back.centreY() - card.centreY()) < 2;
                                            }))
                << card.left << ", " << card.top;
        }
        return fronts;
    }
};

TEST_F(Cards, EveryDeckHasTheRulesCountOfEachCard) {
    create();
    EXPECT_EQ(print("cards"), 16);
    EXPECT_THAT(copiesIn("Sequence", 7), ElementsAre(2, 2, 2, 2, 2, 2, 0));
    EXPECT_THAT(copiesIn("Command", 4), ElementsAre(8, 8, 4, 0));
    EXPECT_THAT(copiesIn("Melee", 7), ElementsAre(5, 1, 2, 1, 2, 1, 0));
    EXPECT_THAT(copiesIn("Impact", 13), ElementsAre(1, 1, 2, 4, 1, 1, 2, 4, 1, 1, 2, 4, 0));
}

TEST_F(Cards, FollowAHouseDeck) {
    text("new --rules " + save("house.toml",
                               "game = 'simon-ecw'\n[impact]\npushback = 7\n[command.deck]\n"
                               "worth-1 = 0\nworth-5 = 3\n"));
    print("cards");
    EXPECT_THAT(copiesIn("Command", 5), ElementsAre(0, 8, 4, 0, 3));
    EXPECT_EQ(occurrences(words(), "driven back 7\""), 8);
}

TEST_F(Cards, AnImpactCardShowsBothHalves) {
    create();
    EXPECT_EQ(print("cards --deck imp --backs none"), 3);
    const std::string printed = words();
    EXPECT_EQ(occurrences(printed, "Out of contact"), 24);
    EXPECT_EQ(occurrences(printed, "In contact"), 24);
    EXPECT_EQ(occurrences(printed, "Advance"), 15);
    EXPECT_EQ(occurrences(printed, "Pushback"), 8);
    EXPECT_THAT(refusal("print cards --deck tarot -o " + pdf), HasSubstr("Sequence"));
}

TEST_F(Cards, ArePokerSizedWithABackBehindEach) {
    create();
    for (const std::string paper : {"a4", "letter"}) {
        SCOPED_TRACE(paper);
        EXPECT_EQ(print("cards --deck command --paper " + paper), 6);
        const std::vector<Patch> fronts = expectBacksInLine(1, false);
        ASSERT_EQ(fronts.size(), 9U);
        EXPECT_NEAR(fronts[1].left - fronts[0].left, 180, 1);
        EXPECT_NEAR(fronts[3].top - fronts[0].top, 252, 1);
        EXPECT_EQ(expectBacksInLine(5, false).size(), 2U);
        EXPECT_THAT(pagesThatStray(14), IsEmpty());
    }
}

TEST_F(Cards, KeepTheirSizeWithinWideMarginsAndInLargePrint) {
    create();
    print("cards --deck melee --margin 10 --large-print --paper letter");
    EXPECT_THAT(pagesThatStray(28), IsEmpty());
    print("cards --deck command --margin 15 --large-print");
    EXPECT_EQ(expectBacksInLine(1, true).size(), 8U);
    EXPECT_THAT(pagesThatStray(42), IsEmpty());
}

TEST_F(Cards, TheBacksOfADeckAreAllAlike) {
    create();
    print("cards --deck impact");
    EXPECT_TRUE(picture(2).pixels == picture(4).pixels);
    EXPECT_FALSE(picture(1).pixels == picture(3).pixels);
}

TEST_F(Cards, ACardsNumberNamesItWhicheverSidesAreInTheBattle) {
    create(
        "side,name,type,place\nScots,Levy,pike,Table B\nRoyalist,Whitecoats,pike,Table A\n"
        "Parliament,Redcoats,pike,Table A\n");
    print("cards --deck sequence --backs none");
    EXPECT_THAT(words(), HasMatch("4 Royalist Fire [^0-9]*1 CP. Sequence card no. 4"));
    text("do begin 'place=Table A'");
    for (const auto& [number, card] :
         {std::pair{"4", "Royalist Fire"}, {"5", "Parliament Move"}, {"8", "Rally"}}) {
        text(std::string("do draw --cards ") + number);
        EXPECT_EQ(json("show").at("battles").at(0).at("card"), card);
    }
}

TEST_F(Cards, TheCivilWarHasMarkersForEachSeverity) {
    useSample("brown-farm");
    EXPECT_EQ(print("cards"), 1);
    for (const std::string marker : {"worth 4", "worth 2", "worth 1", "Unloaded"}) {
        EXPECT_EQ(occurrences(words(), marker), 12) << marker;
    }
}

TEST_F(Cards, EachSideHasSweetsDeploymentsWithBacksThatGiveNothingAway) {
    create("side,name,type\nRome,Hastati,heavy-infantry\nCarthage,Libyans,heavy-infantry\n",
           "sweet-ancients");
    EXPECT_EQ(print("cards"), 2);
    for (const std::string token : {"Line", "Column", "Square", "Pincers", "Flanking", "Withdrawal"}) {
        EXPECT_EQ(occurrences(words(1), token), 2 * 3) << token;
        EXPECT_THAT(words(2), Not(HasSubstr(token)));
    }
    EXPECT_EQ(occurrences(words(2), "Carthage"), 6 * 3);
}

TEST_F(Cards, AGameWithNoneSaysSo) {
    useSample("three-wings");
    EXPECT_EQ(print("cards"), 1);
    EXPECT_THAT(words(), HasSubstr("no cards"));
}

}  // namespace
}  // namespace adjutant::testing
