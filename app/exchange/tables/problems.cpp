#include "exchange/tables/problems.h"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {

BadTable::BadTable(const std::string& opening, std::vector<Problem> problems)
    : Refusal(opening + "\n  " + join(describe(problems), "\n  ")), problems_(std::move(problems)) {}

std::vector<std::string> describe(const std::vector<Problem>& problems) {
    constexpr std::size_t fewestGrouped = 4;
    std::multimap<int, const Problem*> byRow;
    for (const Problem& problem : problems) {
        byRow.emplace(problem.row, &problem);
    }
    std::map<std::pair<std::string_view, std::string_view>, std::vector<std::string>> rowsOf;
    for (const auto& [row, problem] : byRow) {
        rowsOf[{problem->column, problem->text}].push_back(std::to_string(row));
    }
    std::vector<std::string> lines;
    for (const auto& [row, problem] : byRow) {
        const std::vector<std::string>& rows = rowsOf.at({problem->column, problem->text});
        const std::string rest =
            (problem->column.empty() ? "" : ", " + problem->column) + ": " + problem->text;
        if (rows.size() < fewestGrouped) {
            lines.push_back(fmt::format("Row {}{}", row, rest));
        } else if (rows.front() == std::to_string(row)) {
            lines.push_back(fmt::format("Rows {}{}", listOf(rows, "and"), rest));
        }
    }
    return lines;
}

}  // namespace adjutant
