#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <xlsxwriter.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "exchange/tables/workbooks.h"

namespace adjutant {
namespace {

/// A spreadsheet would read _x0041_ as a letter, and libxlsxwriter takes text in <r> and </r> for markup.
std::string escaped(std::string_view text) {
    std::string written;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("_x") && rest.size() > 6 && rest[6] == '_') {
            written += "_x005F_";
        } else if (at == 0 && rest.starts_with("<r>")) {
            written += "_x003C_";
        } else if (rest.starts_with("\xef\xbf\xbe") || rest.starts_with("\xef\xbf\xbf")) {
            written += rest[2] == '\xbe' ? "_xFFFE_" : "_xFFFF_";  // XML has no room for these two
            at += 2;
        } else {
            written += rest.front();
        }
    }
    return written;
}

}  // namespace

std::string writeXlsx(const std::vector<std::string>& header, const std::vector<std::vector<Value>>& rows) {
    const ScratchFolder scratch;  // libxlsxwriter can write only to a file
    const std::filesystem::path file = scratch.path() / "roster.xlsx";
    lxw_workbook* workbook = workbook_new(textOf(file).c_str());
    lxw_worksheet* sheet = workbook_add_worksheet(workbook, "Roster");
    lxw_format* bold = workbook_add_format(workbook);
    format_set_bold(bold);
    lxw_format* asText = workbook_add_format(workbook);
    format_set_num_format(asText, "@");
    bool sound = true;
    for (lxw_col_t column = 0; const std::string& heading : header) {
        constexpr std::size_t widest = 45;
        std::size_t width = heading.size();
        worksheet_write_string(sheet, 0, column, heading.c_str(), bold);
        for (lxw_row_t row = 1; const std::vector<Value>& cells : rows) {
            const Value& cell = cells.at(column);
            const int* number = std::get_if<int>(&cell);
            const std::string text = toText(cell);
            width = std::max(width, lengthOf(text));
            if (number != nullptr) {
                worksheet_write_number(sheet, row, column, *number, nullptr);
            } else if (!text.empty()) {
                sound = worksheet_write_string(sheet, row, column, escaped(text).c_str(), asText) ==
                            LXW_NO_ERROR &&
                        sound;
            }
            ++row;
        }
        worksheet_set_column(sheet, column, column, static_cast<double>(std::min(width, widest) + 2),
                             nullptr);
        ++column;
    }
    worksheet_freeze_panes(sheet, 1, 0);
    if (workbook_close(workbook) != LXW_NO_ERROR || !sound) {
        throw Refusal("The workbook could not be made. Check that the disk has room, or export as CSV.");
    }
    return readWholeFile(file);
}

}  // namespace adjutant
