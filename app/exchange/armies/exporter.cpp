#include "exchange/armies/exporter.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "exchange/tables/csv.h"
#include "exchange/tables/grouping.h"
#include "exchange/tables/pages.h"
#include "exchange/tables/workbooks.h"

namespace adjutant {
namespace {

/// Writes "none" wherever a reader would take a blank formation for the one above it.
void spellOutBlanks(Roster& roster) {
    constexpr Key<std::string> formation{"formation"};
    std::vector<std::string> column;
    column.reserve(roster.rows.size());
    for (const Values& row : roster.rows) {
        column.push_back(row.get(formation));
    }
    const bool ambiguous = isWrittenOnce(column);
    for (Values& row : roster.rows) {
        if (!row.find(formation) && (ambiguous || row.find("name") == nullptr)) {
            row.set(formation, noFormation);
        }
    }
}

std::vector<std::vector<Value>> cellsOf(Roster roster) {
    spellOutBlanks(roster);
    std::vector<std::vector<Value>> rows;
    for (const Values& row : roster.rows) {
        std::vector<Value>& cells = rows.emplace_back();
        for (const std::string& column : roster.columns) {
            const Value* value = row.find(column);
            if (auto* text =
                    std::get_if<std::string>(&cells.emplace_back(value != nullptr ? *value : Value("")))) {
                *text = guardedFromDitto(*text);
            }
        }
    }
    return rows;
}

}  // namespace

std::string exportedBytes(const Roster& roster, const ArmyLabel& label, const std::string& ending) {
    if (roster.units == 0) {
        throw Refusal("There are no units to export. Add or import some first.");
    }
    if (ending == ".json") {
        return writeArmyFile(label, roster);
    }
    if (ending == ".xlsx") {
        return writeXlsx(roster.columns, cellsOf(roster));
    }
    if (ending != ".csv" && ending != ".tsv") {
        throw Refusal(fmt::format(
            "A roster cannot be exported as '{}'. End the file's name in .csv, .tsv, .xlsx or .json.",
            ending));
    }
    std::vector<std::vector<std::string>> rows{roster.columns};
    for (const std::vector<Value>& cells : cellsOf(roster)) {
        std::ranges::transform(cells, std::back_inserter(rows.emplace_back()), toText);
    }
    // Without the mark, Excel takes UTF-8 for its own code page.
    return "\xef\xbb\xbf" + writeCsv(rows, ending == ".csv" ? ',' : '\t');
}

void exportRoster(const Roster& roster, const ArmyLabel& label, const std::filesystem::path& path) {
    if (isDatabase(path)) {
        throw Refusal(fmt::format("{} is a campaign, so it has been left as it is. Choose another name.",
                                  textOf(path)));
    }
    writeWholeFile(path, exportedBytes(roster, label, fold(textOf(path.extension()))));
}

}  // namespace adjutant
