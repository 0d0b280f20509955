#include <fmt/format.h>

#include "support/print_test.h"

namespace adjutant::testing {
namespace {

using SheetSizes = PrintTest;

constexpr std::array sizes{"compact", "half", "full", "card"};

TEST_F(SheetSizes, EachHasEveryUnitOnceAndNoSheetIsSplit) {
    create();
    const Json units = json("show").at("units");
    for (const std::string size : sizes) {
        SCOPED_TRACE(size);
        print("sheets --tables --size " + size);
        const std::string printed = words();
        for (const Json& each : units) {
            EXPECT_EQ(occurrences(printed, each.at("name").get<std::string>()), 1) << each.at("name");
        }
        EXPECT_THAT(printed, Not(HasSubstr("continued")));
    }
}

TEST_F(SheetSizes, AFormationTakesAPageOrHalfOfOneAndFourUnitsTakeAPageOfCards) {
    create();  // with their guns, five sheets and four
    EXPECT_EQ(print("sheets --size full"), 9);
    EXPECT_EQ(print("sheets --size half"), 3 + 2);
    EXPECT_EQ(print("sheets --size card"), 3 + 3);
}

TEST_F(SheetSizes, AnIndexCardIsThreeInchesByFive) {
    create();
    print("sheets --size card --paper letter");
    const std::vector<Patch> frames = picture(1).patches(true, 216 - 16, 360 - 16);
    ASSERT_EQ(frames.size(), 4U);
    EXPECT_NEAR(frames[1].left - frames[0].left, 216, 1);
    EXPECT_NEAR(frames[2].top - frames[0].top, 360, 1);
}

TEST_F(SheetSizes, TheBoxesAndCrossesAreThoseOfTheUnits) {
    create("side,name,type,boxes\nRoyalist,Tercio,pike,47\nRoyalist,Culverin,artillery,5\n");
    text("do damage unit=Tercio amount=7");
    text("do damage unit=Culverin amount=1");
    print("sheets");
    const PagePicture page = picture(1, 2);
    EXPECT_EQ(page.patches(false, 14, 14).size(), 47 + 5 - 8U);
    // A cross leaves a triangle at the top of its box, and another at the bottom.
    EXPECT_EQ(std::ranges::count_if(page.patches(false, 12, 6),
                                    [](const Patch& patch) { return patch.cover < 0.7; }),
              2 * 8);
    print("sheets --fresh");
    EXPECT_EQ(picture(1, 2).patches(false, 14, 14).size(), 47 + 5U);
}

TEST_F(SheetSizes, OnlyASheetLongerThanAPageIsContinued) {
    std::string roster = "side,brigade,name,type,boxes\nRoyalist,Small,Vanguard,pike,18\n";
    for (int unit = 10; unit < 30; ++unit) {
        roster += fmt::format("Royalist,Host,Levy {},pike,18\n", unit);
    }
    create(roster);
    for (const std::string size : {"compact", "half", "full"}) {
        print("sheets --size " + size);
        EXPECT_THAT(words(), AllOf(HasSubstr("Host (continued)"), Not(HasSubstr("Small (continued)"))))
            << size;
        EXPECT_EQ(occurrences(words(), "Levy"), 20) << size;
    }
}

TEST_F(SheetSizes, TheLongestSheetsAndNamesStayWholeAndWithinWideMargins) {
    create("side,brigade,officer,name,type,boxes,morale\nRoyalist,First,Colonel," + longName +
           ",pike,60,99\nRoyalist,First,Colonel,Wyszyński — Стрельцы,pike,99,99\n");
    for (const std::string size : sizes) {
        for (const std::string paper : {"a4", "letter --large-print --style plain"}) {
            SCOPED_TRACE(fmt::format("{} on {}", size, paper));
            print(fmt::format("sheets --tables --margin 25 --size {} --paper {}", size, paper));
            EXPECT_THAT(pagesThatStray(70), IsEmpty());
            EXPECT_THAT(words(),
                        AllOf(HasSubstr(longName), HasSubstr("Wyszyński — Стрельцы"), HasSubstr(" 14 ")));
        }
    }
}

TEST_F(SheetSizes, TheSpareSpaceTakesOnlyTheTablesThatTheUnitsNeed) {
    create();
    print("sheets --size full --tables --formation Cavalier");
    EXPECT_THAT(words(), AllOf(HasSubstr("with horse or a gun"), Not(HasSubstr("Muskets")),
                               Not(HasSubstr("foot against"))));
    print("sheets --size full --tables --unit Lowlanders");
    EXPECT_THAT(words(),
                AllOf(HasSubstr("Muskets"), HasSubstr("they obey"), Not(HasSubstr("with horse or a gun"))));
    print("sheets --size full --unit Lowlanders");
    EXPECT_THAT(words(), Not(HasSubstr("Muskets")));
}

TEST_F(SheetSizes, UnitsAreChosenBySideFormationPlayerNameOrTag) {
    create();
    text("do set unit=Scouts field=player value=North");
    const auto printed = [&](const std::string& choice) {
        print("sheets " + choice);
        const std::string all = words();
        std::vector<std::string> names{"Highlanders", "Firelocks", "Redcoats", "Ironsides", "Scouts"};
        std::erase_if(names, [&](const std::string& name) { return occurrences(all, name) == 0; });
        return names;
    };
    EXPECT_THAT(printed("--side roy"), ElementsAre("Highlanders", "Firelocks"));
    EXPECT_THAT(printed("--formation oxford --formation Parl/East"),
                ElementsAre("Firelocks", "Ironsides", "Scouts"));
    EXPECT_THAT(printed("--player north"), ElementsAre("Scouts"));
    EXPECT_THAT(printed("--unit R1 --unit redc"), ElementsAre("Highlanders", "Redcoats"));
    EXPECT_THAT(refusal("print sheets --side roy --unit Scouts -o " + pdf), HasSubstr("No unit fits"));
    EXPECT_THAT(refusal("print sheets --unit Redcaots -o " + pdf), HasSubstr("Redcoats"));
    EXPECT_THAT(refusal("print sheets --as Royalist --unit Redcaots -o " + pdf), Not(HasSubstr("Redcoats")));
}

TEST_F(SheetSizes, BlankOnesHaveRoomForTheLargestRegimentAndNoFigures) {
    create();
    EXPECT_EQ(print("blanks"), 1);
    const std::string printed = words();
    EXPECT_EQ(std::ssize(picture(1, 2).patches(false, 14, 14)), 21 * occurrences(printed, "Stands"));
    EXPECT_THAT(printed, AllOf(HasSubstr("Reputation"), Not(HasSubstr("Royalist")), Not(HasSubstr("75"))));
    for (const std::string size : {"half", "full", "card"}) {
        EXPECT_EQ(print("blanks --size " + size), 1) << size;
    }
}

TEST_F(SheetSizes, LargePrintIsLargerOnTheSamePaper) {
    create();
    print("sheets --unit Lancers --large-print");
    EXPECT_THAT(outputOf("pdfinfo " + pdf), HasSubstr("(A4)"));
    EXPECT_EQ(picture(1, 2).patches(false, 14 * 1.3, 14 * 1.3).size(), 15U);
}

}  // namespace
}  // namespace adjutant::testing
