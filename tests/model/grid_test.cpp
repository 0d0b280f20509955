#include "model/grid.h"

#include "base/text.h"
#include "model/parameters.h"
#include "model/positions.h"
#include "support/matchers.h"

namespace adjutant::testing {
namespace {

constexpr GridSize table{24, 12};

Square at(const char* name) {
    return squareNamed(name).value();
}

TEST(Grid, EverySquareOfTheLargestBoardIsReadBackFromItsName) {
    for (int column = 0; column < GridSize::most; ++column) {
        for (int row = 0; row < GridSize::most; ++row) {
            ASSERT_EQ(squareNamed(nameOf(Square{column, row})), (Square{column, row}));
        }
    }
    EXPECT_EQ(nameOf(Square{2, 4}), "c5");
    EXPECT_EQ(nameOf(Square{26, 0}), "aa1");
}

TEST(Grid, OnlyLettersAndThenDigitsNameASquare) {
    for (const char* text : {"", "c", "5", "5c", "c5x", "c-5", "abc1", "c99999999999", "\u00e95"}) {
        EXPECT_EQ(squareNamed(text), std::nullopt) << text;
    }
}

TEST(Grid, ATypedSquareIsTidiedOrRefusedWithTheBoardsLimits) {
    const Parameter to = squareParameter("to", "", table);
    EXPECT_EQ(readValue(to, " C 5"), Value("c5"));
    for (const char* off : {"y1", "a13", "a0"}) {
        EXPECT_THAT(refusalOf([&] { readValue(to, off); }),
                    AllOf(HasSubstr("a1 to x12"), HasSubstr("Rule: the board")));
    }
    EXPECT_THAT(refusalOf([&] { readValue(to, "north"); }), HasSubstr("Give a square from a1 to x12"));
}

TEST(Grid, AFacingIsTakenShortOrSpeltOut) {
    for (const char* text : {"ne", "NE", "north-east", "North East", "northeast"}) {
        EXPECT_EQ(readValue(facingParameter(""), text), Value("ne")) << text;
    }
    EXPECT_EQ(readValue(facingParameter(""), "n"), Value("n"));
    EXPECT_THAT(refusalOf([] { readValue(facingParameter(""), "up"); }), HasSubstr("nw"));
}

TEST(Grid, ARangeInSquaresMayHaveAHalf) {
    Parameter range = numberParameter("range", "", 100, 900);
    range.kind = Parameter::Kind::Decimal;
    for (const char* text : {"1.5", "1,5", "1.50", "1 1/2", "1\u00bd"}) {
        EXPECT_EQ(readValue(range, text), Value(150)) << text;
    }
    EXPECT_EQ(writeValue(range, readValue(range, "2")), "2");
    for (const char* text : {"0.5", "-1", "10", "1.505", "1.x", "two", "."}) {
        EXPECT_THAT(refusalOf([&] { readValue(range, text); }), HasSubstr("from 1 to 9")) << text;
    }
    EXPECT_EQ(decimalText(375, 1000), "0.375");
}

TEST(Grid, AListOfSquaresAndBlocksIsWrittenAsItIsRead) {
    const std::vector<Square> squares = squaresIn("c3-b2, e5 g1:j1", table);
    EXPECT_EQ(listSquares(squares), "b2-b3, c2-c3, e5, g1-j1");
    EXPECT_EQ(squaresIn(listSquares(squares), table), squares);
    EXPECT_THAT(refusalOf([] { squaresIn("c3-", table); }), HasSubstr("'c3-' is not a square"));
    EXPECT_THAT(refusalOf([] { squaresIn("c3-z3", table); }), HasSubstr("z3 is off the board"));
}

TEST(Grid, AnArcIncludesItsEdgesForEveryFacing) {
    const Square centre = at("f6");
    for (int eighths = 0; eighths < 8; ++eighths) {
        const Facing facing = turned(Facing::North, eighths);
        for (int off = -3; off <= 4; ++off) {
            const Square to = centre + (stepTowards(turned(facing, off)) * 3);
            EXPECT_EQ(isInArc(centre, facing, to, 45), off >= -1 && off <= 1) << eighths << " " << off;
        }
    }
    EXPECT_FALSE(isInArc(centre, Facing::North, at("i8"), 45));
}

TEST(Grid, DepthIsMeasuredFromTheEdgeThatSquaresAreCountedBy) {
    for (const Facing edge : {Facing::North, Facing::East, Facing::South, Facing::West}) {
        EXPECT_EQ(depthFrom(table, edge, squareByEdge(table, edge, 5, 3)), 3);
        EXPECT_FALSE(table.holds(squareByEdge(table, edge, 5, 0) + stepTowards(edge)));
    }
}

}  // namespace
}  // namespace adjutant::testing
