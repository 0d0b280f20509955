#include "base/text.h"
#include "support/print_test.h"

namespace adjutant::testing {
namespace {

class DataSheets : public PrintTest {
protected:
    int printSheets(const std::string& options = "") { return print("sheets " + options); }
};

TEST_F(DataSheets, EveryUnitAndOfficerIsPrintedOnce) {
    create();
    printSheets();
    const std::string printed = words();
    const Json state = json("show");
    for (const std::string list : {"units", "officers"}) {
        for (const Json& each : state.at(list)) {
            EXPECT_EQ(occurrences(printed, each.at("name").get<std::string>()), 1) << each.at("name");
        }
    }
}

TEST_F(DataSheets, AWeaponsRangeIsInTheSameScaleAsTheMove) {
    text("new --rules squads");
    text("import " + save("army.csv", "side,name,type\nRed,Ash,troopers\n"));
    printSheets();
    EXPECT_THAT(words(), AllOf(HasSubstr("6\""), HasSubstr("Carbine 24\"")));
    text("do set field=scale value=2");
    printSheets();
    EXPECT_THAT(words(), AllOf(HasSubstr("12 cm"), HasSubstr("Carbine 48 cm"), Not(HasSubstr("\""))));
}

TEST_F(DataSheets, ASheetHasItsOfficersRatingsItsMoraleRowsAndItsGunsApart) {
    create(
        "side,brigade,officer,skill,reputation,name,type,boxes,morale\n"
        "Royalist,First,Colonel,good,poor,Culverin,artillery,5,83\n"
        "Royalist,First,Colonel,good,poor,Whitecoats,pike,16,91\n");
    printSheets();
    EXPECT_THAT(fold(words()),
                AllOf(HasMatch("skill:? good"), HasMatch("reputation:? poor"),
                      HasMatch("whitecoats.*91.*86.*81.*76.*71.*66.*artillery.*culverin.*83.*73.*63.*53.*43"),
                      Not(HasSubstr("61"))));
}

TEST_F(DataSheets, ComeOnA4AndOnLetter) {
    create();
    printSheets("--paper a4");
    EXPECT_THAT(outputOf("pdfinfo " + pdf), HasSubstr("(A4)"));
    printSheets("--paper letter");
    EXPECT_THAT(outputOf("pdfinfo " + pdf), HasSubstr("(letter)"));
}

TEST_F(DataSheets, NothingIsOutsideTheMarginsAndNothingIsLost) {
    create();
    text("do edit-unit unit=Redcoats boxes=60 'name=" + longName + "'");
    text("do edit-unit unit=Lancers boxes=60 name=" + std::string(90, 'W'));
    text("do edit-officer officer=London 'name=" + longName + "'");
    text("do edit-brigade brigade=London 'name=" + longName + "'");
    for (const auto& [options, points] : {std::pair{"--paper a4", 36},
                                          {"--paper letter", 36},
                                          {"--paper a4 --margin 25", 70},
                                          {"--paper letter --margin 25", 70}}) {
        SCOPED_TRACE(options);
        printSheets(options);
        EXPECT_THAT(pagesThatStray(points), IsEmpty());
        EXPECT_EQ(occurrences(words(), longName), 3);
    }
}

TEST_F(DataSheets, ASixtyBoxUnitHasAllItsRows) {
    create("side,name,type,boxes,morale\nRoyalist,Tercio,pike,60,99\n");
    printSheets();
    std::string rows;
    for (int morale = 99; morale > 0; morale -= 5) {
        rows += ".* " + std::to_string(morale);
    }
    EXPECT_THAT(words(), HasMatch(rows + "( |$)"));
}

TEST_F(DataSheets, ForeignAndMarkupLikeNamesArePrintedAsTheyAre) {
    create(
        "side;name;type\nRoyalist;Wyszyński — Стрельцы;pike\nRoyalist;Saye & Sele's <Blue>;pike\n"
        "Royalist;\"Rupert's \"\"Bluecoats\"\" 1/2\";pike\nRoyalist;<b>Guard</b> &amp;pike\n");
    printSheets();
    EXPECT_THAT(words(), AllOf(HasSubstr("Wyszyński — Стрельцы"), HasSubstr("Saye & Sele's <Blue>"),
                               HasSubstr("Rupert's \"Bluecoats\" 1/2"), HasSubstr("<b>Guard</b> &amp")));
}

TEST_F(DataSheets, EachLossIsCrossedOffUnlessFreshSheetsAreAskedFor) {
    create();
    printSheets();
    const PagePicture clean = picture(1);
    int ink = clean.ink();
    for (int loss = 0; loss < 2; ++loss) {
        text("do damage unit=Highlanders amount=1");
        printSheets();
        const int more = picture(1).ink();
        EXPECT_GT(more, ink + 10);
        ink = more;
    }
    printSheets("--paper a4 --fresh");
    EXPECT_TRUE(picture(1).pixels == clean.pixels);
}

TEST_F(DataSheets, AnEmptyArmyGetsAPageThatSaysSo) {
    create("");
    EXPECT_EQ(printSheets(), 1);
    EXPECT_THAT(words(), HasSubstr("no units"));
}

TEST_F(DataSheets, ASideGetsOnlyItsOwn) {
    create();
    text("do begin");
    printSheets("--as Parliament");
    EXPECT_THAT(words(), AllOf(HasSubstr("Redcoats"), Not(HasSubstr("Firelocks")), Not(HasSubstr("Oxford"))));
}

TEST_F(DataSheets, ADeserterIsOnHisOldBrigadesSheetButDoesNotBringItToHisNewSide) {
    createOnCard("rally");
    text("do challenge unit=Redcoats aid=20 --dice 1,1");
    printSheets("--as Parliament");
    EXPECT_EQ(occurrences(words(), "London Colonel"), 1);
    printSheets("--as Royalist");
    EXPECT_THAT(words(), Not(HasSubstr("London Brigade")));
}

TEST_F(DataSheets, AreNeverWrittenOverTheCampaign) {
    create();
    EXPECT_THAT(refusal("print sheets -o '" + file.string() + "'"), HasSubstr("PDF"));
    EXPECT_THAT(refusal("print sheets -o '" + (folder.path() / "nowhere" / "x.pdf").string() + "'"),
                HasSubstr("nowhere"));
}

}  // namespace
}  // namespace adjutant::testing
