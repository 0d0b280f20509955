#include "exchange/tables/header.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant {
namespace {

void give(Header& header, TableColumn& column, const std::string& meaning, int row) {
    if (meaning != "notes" && meaning != ignoredColumn && hasColumn(header.columns, meaning)) {
        const auto rival = std::ranges::find(header.columns, meaning, &TableColumn::meaning);
        header.problems.push_back(
            {row, column.heading,
             fmt::format(
                 "The column is there twice, as '{}' and '{}'. Keep one, or map the other to 'ignore'.",
                 rival->heading, column.heading)});
        column.meaning = ignoredColumn;
    } else {
        column.meaning = meaning;
    }
}

/// What the user has mapped comes first, then our own names, then guesses.
void giveMeanings(Header& header, int row, const TableShape& shape,
                  const std::map<std::string, std::string>& mapped) {
    std::vector<std::string> plain;
    for (TableColumn& column : header.columns) {
        if (const auto given = mapped.find(plain.emplace_back(keywordFor(column.heading)));
            given != mapped.end()) {
            give(header, column, given->second, row);
        }
    }
    const Header byMapping = header;
    for (TableColumn& column : header.columns) {
        const std::string meaning = column.meaning.empty() ? shape.columnFor(column.heading) : "";
        if (!meaning.empty() && (meaning == "notes" || !hasColumn(byMapping.columns, meaning))) {
            give(header, column, meaning, row);
        }
    }
    for (std::size_t index = 0; TableColumn & column : header.columns) {
        const auto guess = shape.guesses.find(plain[index++]);
        if (column.meaning.empty() && guess != shape.guesses.end() &&
            !hasColumn(header.columns, guess->second)) {
            column.meaning = guess->second;
            header.warnings.push_back(fmt::format("There is no column '{}', so '{}' is taken for it.",
                                                  column.meaning, column.heading));
        }
    }
}

}  // namespace

Header findHeader(const Page& page, const TableShape& shape, const ReadOptions& options) {
    std::map<std::string, std::string> mapped;
    for (const auto& [theirs, ours] : options.columns) {
        mapped[keywordFor(theirs)] = ours;
    }
    Header best{.missing = shape.required, .score = {false, -1, 0}};
    for (std::size_t index = 0; index < std::min<std::size_t>(page.records.size(), mostTitleRows); ++index) {
        const Record& record = page.records[index];
        Header header{.index = index};
        for (const std::string& cell : record.cells) {
            header.columns.push_back({cell, ""});
        }
        giveMeanings(header, record.row, shape, mapped);
        std::ranges::copy_if(
            shape.required, std::back_inserter(header.missing), [&](const std::string& column) {
                return !hasColumn(header.columns, column) && !options.defaults.contains(column);
            });
        const auto filled = [&](std::string TableColumn::* part) {
            return static_cast<int>(std::ssize(header.columns) -
                                    std::ranges::count(header.columns, "", part));
        };
        header.score = {header.missing.empty(), filled(&TableColumn::meaning), filled(&TableColumn::heading)};
        if (header.score > best.score) {
            best = std::move(header);
        }
    }
    return best;
}

}  // namespace adjutant
