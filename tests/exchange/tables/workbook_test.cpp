#include <fmt/format.h>
#include <xlsxwriter.h>

#include "support/army_test.h"
#include "support/zip_of.h"

namespace adjutant::testing {
namespace {

using Workbook = ArmyTest;

std::string kept(const std::string& name) {
    return bytesOf(sourceFolder() / "tests/workbooks" / name);
}

std::string textCell(const std::string& text) {
    return "<x:c t='inlineStr'><x:is><x:t>" + text + "</x:t></x:is></x:c>";
}

std::string sheetWith(const std::string& cells) {
    return "<x:worksheet><x:sheetData><x:row>" + textCell("side") + textCell("type") + textCell("name") +
           textCell("boxes") + textCell("raised") + "</x:row><x:row r='7'>" + textCell("R") +
           textCell("pike") + cells + "</x:row></x:sheetData></x:worksheet>";
}

std::string odsWith(const std::string& rows) {
    return zipOf(
        {{"content.xml",
          "<doc><table:table table:name='A'><table:table-row><table:table-cell><text:p>side</text:p>"
          "</table:table-cell><table:table-cell><text:p>name</text:p></table:table-cell><table:table-cell>"
          "<text:p>type</text:p></table:table-cell></table:table-row>" +
              rows + "</table:table></doc>"}});
}

TEST_F(Workbook, ThoseOfLibreOfficeAndOpenpyxlGiveTheSameArmyAsTheCsv) {
    const std::string wanted = armyFrom(kept("army.csv"));
    for (const char* name : {"openpyxl.xlsx", "libreoffice.xlsx", "libreoffice.ods"}) {
        EXPECT_EQ(armyFrom(kept(name)), wanted) << name;
    }
}

TEST_F(Workbook, OneOfLibxlsxwriterWithBannersAndSeveralSheetsDoesToo) {
    const std::filesystem::path path = folder.path() / "made.xlsx";
    lxw_workbook* book = workbook_new(path.string().c_str());
    lxw_format* percent = workbook_add_format(book);
    format_set_num_format(percent, "0.0%");
    worksheet_write_string(workbook_add_worksheet(book, "Read me"), 0, 0, "Our campaign", nullptr);
    for (const std::string side : {"Royalist", "Parliament"}) {
        lxw_worksheet* sheet = workbook_add_worksheet(book, side.c_str());
        for (lxw_col_t column = 0; const char* heading : {"Name", "Type", "Boxes", "Morale"}) {
            worksheet_write_string(sheet, 0, column++, heading, nullptr);
        }
        worksheet_merge_range(sheet, 1, 0, 1, 3, side.c_str(), percent);
        worksheet_merge_range(sheet, 2, 0, 2, 3, "Van", percent);
        worksheet_merge_range(sheet, 4, 0, 4, 3, "Rear", percent);
        for (const lxw_row_t row : {3U, 5U}) {
            worksheet_write_string(sheet, row, 0, row == 3 ? "Foot" : "Levy", nullptr);
            worksheet_write_string(sheet, row, 1, "Pike", nullptr);
            worksheet_write_formula_num(sheet, row, 2, "=9*2", nullptr, 18);
            worksheet_write_number(sheet, row, 3, 0.57, percent);
        }
    }
    ASSERT_EQ(workbook_close(book), LXW_NO_ERROR);
    const auto csvFor = [](const std::string& side) {
        return "side,brigade,name,type,boxes,morale\n" + side + ",Van,Foot,pike,18,57\n" + side +
               ",Rear,Levy,pike,18,57\n";
    };
    EXPECT_THAT(run(importing(bytesOf(path))).err,
                HasSubstr("Only the sheet 'Royalist' is read. To import Parliament"));
    EXPECT_EQ(armyFrom(bytesOf(path)), armyFrom(csvFor("Royalist")));
    EXPECT_EQ(armyFrom(bytesOf(path), "--sheet parl"), armyFrom(csvFor("Parliament")));
    EXPECT_THAT(refusal(importing(bytesOf(path)) + " --sheet Scots"), HasSubstr("no sheet 'Scots'"));
}

TEST_F(Workbook, RichTextEscapesAndCellsWithNoAddressAreRead) {
    text(importing(
        xlsxOf(sheetWith("<c t='s'><v>0</v></c><c><v>1.7999999999999999E1</v></c><c s='1'><v>45000</v></c>"),
               "<sst><si><r><t>Blue_x000D_</t></r><r><t>coats</t></r><rPh><t>no</t></rPh></si></sst>",
               "<s><cellStyleXfs><xf numFmtId='9'/></cellStyleXfs><cellXfs><xf/><xf "
               "numFmtId='14'/></cellXfs></s>")));
    EXPECT_EQ(unit("Blue coats").at("strength"), 18);
    EXPECT_EQ(unit("Blue coats").at("notes"), "raised: 2023-03-15");
}

TEST_F(Workbook, ACellThatTheSpreadsheetHasSpoiltIsAProblem) {
    const std::string dates = "<s><cellXfs><xf/><xf numFmtId='16'/></cellXfs></s>";
    EXPECT_THAT(refusal(importing(
                    xlsxOf(sheetWith("<c s='1'><v>45000</v></c><c t='e'><v>#REF!</v></c>"), "<a/>", dates))),
                AllOf(HasSubstr("2 problems"),
                      HasSubstr("Row 7, name: It reads '2023-03-15'. The spreadsheet has made a date"),
                      HasSubstr("Row 7, boxes: It reads '#REF!'")));
    EXPECT_THAT(refusal(importing(xlsxOf(sheetWith(textCell("A") + "<c><f>9*2</f><v/></c>")))),
                HasSubstr("never worked out"));
}

TEST_F(Workbook, RepeatedCellsAndRowsOfAnOdsCountButItsCommentsDoNot) {
    const std::string bytes = odsWith(
        "<table:table-row table:number-rows-repeated='1000000'><table:table-cell "
        "table:number-columns-repeated='16384'/>"
        "</table:table-row><table:table-row table:number-rows-repeated='2'>"
        "<table:table-cell "
        "table:number-columns-repeated='2'><office:annotation><text:p>Paint</text:p></office:annotation>"
        "<text:p>Red<text:s/><text:span>Army</text:span></text:p></table:table-cell>"
        "<table:table-cell><text:p>pike</text:p></table:table-cell></table:table-row>");
    EXPECT_THAT(refusal(importing(bytes)), HasSubstr("Row 1000003, name: Red Army is in row 1000002 too"));
}

TEST_F(Workbook, OneCutShortAnywhereIsRefusedAsDamaged) {
    for (const std::string& whole : {kept("openpyxl.xlsx"), kept("libreoffice.ods")}) {
        for (std::size_t size = 4; size < whole.size(); size += whole.size() / 7) {
            EXPECT_THAT(refusal(importing(whole.substr(0, size))),
                        HasSubstr("more.csv is a damaged or truncated workbook"));
        }
    }
    EXPECT_THAT(refusal(importing(xlsxOf("<worksheet><row>"))), HasSubstr("not sound XML"));
    EXPECT_THAT(refusal(importing("\xd0\xcf\x11\xe0 and so on")), HasSubstr("an old .xls workbook"));
}

TEST_F(Workbook, OneThatWouldSwellPastTheLimitsIsRefused) {
    EXPECT_THAT(refusal(importing(zipOf({{"content.xml", std::string(51ULL << 20U, ' ')}}, true))),
                HasSubstr("50 MB when unpacked"));
    EXPECT_THAT(
        refusal(importing(odsWith("<table:table-row table:number-rows-repeated='9999999'><table:table-cell>"
                                  "<text:p>x</text:p></table:table-cell></table:table-row>"))),
        HasSubstr("100,000 rows"));
    EXPECT_THAT(refusal(importing(xlsxOf("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>"))), HasSubstr("DOCTYPE"));
}

std::string formatted(const std::string& code) {
    return "<s><numFmts><numFmt numFmtId='164' formatCode='" + code +
           "'/></numFmts><cellXfs><xf/><xf numFmtId='164'/></cellXfs></s>";
}

TEST_F(Workbook, ACellIsReadAsItIsShown) {
    const auto unitsFrom = [&](const std::string& cells, const std::string& code) {
        startAfresh();
        text(importing(xlsxOf(sheetWith(cells), "<a/>", formatted(code))));
        return json("show").at("units").at(0);
    };
    const std::string named = textCell("Ash") + "<c><v>18</v></c>";
    EXPECT_EQ(unitsFrom(named + "<c s='1'><v>0.4375</v></c>", "h:mm").at("notes"), "raised: 10:30");
    EXPECT_EQ(unitsFrom(named + "<c s='1'><v>7</v></c>", "000").at("notes"), "raised: 007");
    EXPECT_EQ(unitsFrom("<c s='1'><v>1</v></c>", "0\"st Foot\"").at("name"), "1st Foot");
    EXPECT_EQ(unitsFrom(textCell("Ash") + "<c s='1'><v>16.6667</v></c>", "0").at("strength"), 17);
    EXPECT_EQ(unitsFrom(textCell("Ash") + "<c s='1'><v>12</v></c>", "0\" men\"").at("strength"), 12);
}

TEST_F(Workbook, AHiddenRowIsReadWithAWarning) {
    std::string sheet = sheetWith(textCell("Ash"));
    sheet.replace(sheet.find("r='7'"), 5, "r='7' hidden='1'");
    EXPECT_THAT(run(importing(xlsxOf(sheet))).err, HasSubstr("Row 7: It is hidden"));
    EXPECT_THAT(
        run(importing(odsWith(
                "<table:table-row "
                "table:visibility='filter'><table:table-cell><text:p>R</text:p></table:table-cell>"
                "<table:table-cell><text:p>Elm</text:p></table:table-cell><table:table-cell><text:p>pike</"
                "text:p></table:table-cell></table:table-row>")))
            .err,
        HasSubstr("Row 2: It is hidden"));
}

TEST_F(Workbook, AFormulaThatWasNeverWorkedOutIsNotTakenForNothing) {
    const std::filesystem::path path = folder.path() / "made.xlsx";
    lxw_workbook* book = workbook_new(path.string().c_str());
    lxw_worksheet* sheet = workbook_add_worksheet(book, "Army");
    for (lxw_col_t column = 0; const char* cell : {"side", "name", "type", "losses", "R", "Ash", "pike"}) {
        worksheet_write_string(sheet, column / 4U, column % 4U, cell, nullptr);
        ++column;
    }
    worksheet_write_formula(sheet, 1, 3, "=1+2", nullptr);
    ASSERT_EQ(workbook_close(book), LXW_NO_ERROR);
    EXPECT_THAT(refusal(importing(bytesOf(path))), HasSubstr("never worked out"));
    EXPECT_THAT(
        refusal(importing(odsWith("<table:table-row><table:table-cell><text:p>R</text:p></table:table-cell>"
                                  "<table:table-cell "
                                  "table:formula='of:=A1'/><table:table-cell><text:p>pike</text:p></"
                                  "table:table-cell></table:table-row>"))),
        HasSubstr("never worked out"));
}

TEST_F(Workbook, OddPathsAndAVeryWideOtherSheetDoNoHarm) {
    for (const auto& [slash, target] : {std::pair<std::string, std::string>{"\\", "sheets/a.xml"},
                                        {"/", "./sheets/../sheets/a.xml"},
                                        {"/", "sheets\\a.xml"}}) {
        startAfresh();
        text(importing(zipOf(
            {{"_rels" + slash + ".rels",
              R"(<R><Relationship Id="a" Type="x/officeDocument" Target="xl/book.xml"/></R>)"},
             {"xl" + slash + "book.xml",
              R"(<workbook><sheets><sheet name="Sums" r:id="b"/><sheet name="Army" r:id="a"/></sheets></workbook>)"},
             {fmt::format("xl{0}_rels{0}book.xml.rels", slash),
              "<R><Relationship Id='b' Type='x/worksheet' Target='wide.xml'/><Relationship Id='a' "
              "Type='x/worksheet' Target='" +
                  target + "'/></R>"},
             {"xl" + slash + "wide.xml",
              "<worksheet><sheetData><row><c r='XFD1'><v>1</v></c></row></sheetData></worksheet>"},
             {fmt::format("xl{0}sheets{0}a.xml", slash), sheetWith(textCell("Ash"))}})));
        EXPECT_FALSE(unit("Ash").is_null()) << target;
    }
}

TEST_F(Workbook, AnotherKindOfFileIsCalledWhatItIs) {
    for (const auto& [bytes, cause] :
         std::map<std::string, std::string>{{zipOf({{"xl/workbook.bin", "x"}}), ".xlsb"},
                                            {zipOf({{"Index/Document.iwa", "x"}}), "Numbers"},
                                            {zipOf({{"army.csv", "x"}}), "zip archive"},
                                            {"%PDF-1.4", "a PDF"}}) {
        EXPECT_THAT(refusal(importing(bytes)), HasSubstr(cause));
    }
    text(importing("side,name,type\nR,Ash,pike\n"));
    const std::string wanted = exported();
    EXPECT_EQ(armyFrom("Here it is:\n```json\n" + exported(".json") + "\n```\nEnjoy!\n"), wanted);
    EXPECT_EQ(armyFrom("```\n" + wanted + "```\n"), wanted);
}

}  // namespace
}  // namespace adjutant::testing
