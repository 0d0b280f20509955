#include "support/campaign_test.h"

namespace adjutant::testing {
namespace {

class RosterImport : public CampaignTest {
protected:
    void SetUp() override { create(""); }
    std::string importing(std::string_view roster) { return "import " + save("more.csv", roster); }
};

std::string inUtf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t letter : text) {
        const auto high = static_cast<char>(letter / 256);
        const auto low = static_cast<char>(letter % 256);
        bytes += bigEndian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

TEST_F(RosterImport, AddsTheSidesBrigadesOfficersAndPlacesThatItNames) {
    EXPECT_EQ(json(importing(civilWarRoster)).at("added"), 18);
    text(importing(secondTableRoster));
    const Json state = json("show");
    EXPECT_EQ(state.at("sides").size(), 2);
    EXPECT_EQ(state.at("formations").size(), 9);
    EXPECT_EQ(state.at("officers").size(), 9);
    EXPECT_EQ(unit("Garrison").at("place"), "Table B");
    EXPECT_EQ(unit("Highlanders").at("traits"), Json::array({"scots"}));
}

TEST_F(RosterImport, IsOneStepOfUndo) {
    const std::string before = tablesOf(file);
    text(importing(civilWarRoster));
    text("undo");
    EXPECT_EQ(tablesOf(file), before);
}

TEST_F(RosterImport, ListsEveryProblemAndImportsNothing) {
    EXPECT_THAT(refusal(importing("side,name,type,boxes,morale\n"
                                  "Royalist,Whitecoats,pike,18,80\n"
                                  "Royalist,Firelocks,musketers,18,80\n"
                                  "Royalist,Lifeguard,heavy-cavalry,-2,high\n"
                                  "Royalist,whitecoats,pike,18,80\n"
                                  ",Lancers,light-cavalry,15,75\n"
                                  "Royalist,,pike,15,75\n")),
                AllOf(HasSubstr("Row 3, type"), HasSubstr("musketeers"), HasSubstr("Row 4, boxes"),
                      HasSubstr("Row 4, morale"), HasSubstr("Row 5, name"), HasSubstr("Row 6, side"),
                      HasSubstr("Row 7, name")));
}

TEST_F(RosterImport, RefusesAFileThatIsNoRoster) {
    EXPECT_THAT(refusal(importing("side,name\nRoyalist,Whitecoats\n")), HasSubstr("type"));
    EXPECT_THAT(refusal(importing("")), HasSubstr("more.csv"));
    EXPECT_THAT(refusal(importing(bytesOf(file))), HasSubstr("more.csv"));
    EXPECT_THAT(refusal("import missing.csv"), HasSubstr("missing.csv"));
}

TEST_F(RosterImport, AnOfficersRowsMustAgree) {
    EXPECT_THAT(refusal(importing("side,brigade,officer,skill,name,type\n"
                                  "Royalist,First,Colonel,good,Whitecoats,pike\n"
                                  "Royalist,First,Colonel,poor,Bluecoats,pike\n")),
                AllOf(HasSubstr("Row 3"), HasSubstr("skill")));
}

TEST_F(RosterImport, NeedsOnlyANameAndATypeWhenTheSideIsGiven) {
    text(importing("name,type\nWhitecoats,pike\n") + " --side Royalist");
    EXPECT_EQ(unit("Whitecoats").at("side"), "Royalist");
}

TEST_F(RosterImport, ADryRunCountsAndChangesNothing) {
    const std::string before = bytesOf(file);
    EXPECT_EQ(json(importing(civilWarRoster) + " --dry-run").at("added"), 18);
    EXPECT_TRUE(bytesOf(file) == before);
}

TEST_F(RosterImport, RevisesAUnitOnlyWithUpdateAndKeepsItsLosses) {
    text(importing(civilWarRoster));
    text("do damage unit=Redcoats amount=2");
    const std::string revised =
        importing("side,name,type,boxes,morale\nParliament,Redcoats,musketeers,20,90\n");
    EXPECT_THAT(refusal(revised), HasSubstr("--update"));
    EXPECT_EQ(json(revised + " --update").at("updated"), 1);
    const Json redcoats = unit("Redcoats");
    EXPECT_EQ(redcoats.at("strength"), 18);
    EXPECT_EQ(redcoats.at("morale"), 90);
    EXPECT_EQ(redcoats.at("formation"), "London Brigade");
}

TEST_F(RosterImport, AFourthRegimentInABrigadeIsAWarningButAGunIsNot) {
    const std::string three =
        "side,brigade,officer,name,type\nR,First,Colonel,A,pike\n"
        "R,First,Colonel,B,pike\nR,First,Colonel,C,pike\nR,First,Colonel,D,";
    EXPECT_EQ(run(importing(three + "artillery\n") + " --dry-run").err, "");
    const Reply four = run(importing(three + "pike\n"));
    EXPECT_EQ(four.status, 0);
    EXPECT_THAT(four.err, HasSubstr("4 regiments"));
}

TEST_F(RosterImport, ReadsARosterHoweverASpreadsheetSavedIt) {
    const std::u16string wide = u"\uFEFFside\tname\ttype\tboxes\r\nRoyalist\tCondé’s, Foot\tpike\t17\r\n";
    for (const std::string& saved : std::vector<std::string>{
             "side,name,type,boxes\nRoyalist,\"Condé’s, Foot\",pike,17",
             "\xEF\xBB\xBFside,name,type,boxes\r\nRoyalist,\"Condé’s, Foot\",pike,17\r\n",
             "side;name;type;boxes\nRoyalist;Condé’s, Foot;pike;17\n",
             "side;name;type;boxes\rRoyalist;Cond\xE9\x92s, Foot;pike;17\r",
             "Order of battle;;;\n\nBoxes ; NAME ;Type;Side\n17; Condé’s, Foot ;Pike;Royalist\n;;;\n",
             inUtf16(wide, false), inUtf16(wide, true)}) {
        SCOPED_TRACE(saved);
        EXPECT_EQ(json(importing(saved)).at("added"), 1);
        EXPECT_EQ(unit("Condé’s, Foot")["strength"], 17);
        text("undo");
    }
}

}  // namespace
}  // namespace adjutant::testing
