#include "exchange/tables/grouping.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"

namespace adjutant {
namespace {

bool isHeading(const TableRow& row, const TableShape& shape) {
    return std::ranges::none_of(shape.required, [&](const std::string& column) {
        return row.cells.contains(column) && std::ranges::count(shape.grouping, column) == 0;
    });
}

/// "Gerard's Brigade", alone in the column of names, is no unit.
bool namesAFormation(const std::string& text, const TableShape& shape) {
    const std::vector<std::string> words = split(keywordFor(text), "-");
    return std::ranges::any_of(words,
                               [&](const std::string& word) { return shape.columnFor(word) == "formation"; });
}

/// A banner starts in whichever column comes first, so its column does not tell what it names. Of two
/// together, the upper is a side.
void placeBanners(TableFile& table, const TableShape& shape, const std::set<int>& banners) {
    std::vector<TableRow>& rows = table.rows;
    std::vector<bool> isBanner;
    bool twoLevels = false;
    for (const TableRow& row : rows) {
        const bool banner = row.cells.size() == 1 &&
                            (banners.contains(row.row) || row.cells.contains("side") ||
                             (!table.defaults.contains("type") && namesAFormation(row.cell("name"), shape)));
        twoLevels = twoLevels || (banner && !isBanner.empty() && isBanner.back() && &row != &rows.back());
        isBanner.push_back(banner);
    }
    isBanner.push_back(false);
    const bool sidesOnly = hasColumn(table.columns, "formation") && !hasColumn(table.columns, "side");
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (!isBanner[index] || index + 1 == rows.size()) {
            continue;
        }
        const auto [column, text] = *rows[index].cells.begin();
        std::string meaning = column;
        if (twoLevels) {
            meaning = isBanner[index + 1] ? "side" : "formation";
        } else if (std::ranges::count(shape.grouping, column) == 0) {
            meaning = sidesOnly && !namesAFormation(text, shape) ? "side" : "formation";
        }
        if (meaning != column) {
            rows[index].cells = {{meaning, text}};
            table.warnings.push_back(fmt::format("Row {}: '{}' is taken for the {} of the rows below it.",
                                                 rows[index].row, text, meaning));
        }
    }
}

/// A remark on its own, or the sums under a list.
bool isAside(const TableRow& row, const TableShape& shape) {
    const bool sums = std::ranges::any_of(row.cells, [](const auto& cell) {
        return cell.second.size() < 8 && fold(cell.second).starts_with("total");
    });
    const bool whole = std::ranges::all_of(
        shape.required, [&](const std::string& column) { return row.cells.contains(column); });
    return row.cells.size() == row.cells.count("notes") || (sums && !whole);
}

struct Group {
    std::string column;
    bool writtenOnce = false;
    std::string value;
    bool fromHeading = false;
    int firstFilled = 0;
};

std::vector<Group> groupsOf(const TableFile& table, const TableShape& shape) {
    std::vector<Group> groups;
    for (const std::string& column : shape.grouping) {
        std::vector<std::string> values;
        values.reserve(table.rows.size());
        for (const TableRow& row : table.rows) {
            values.push_back(row.cell(column));
        }
        groups.push_back({column, !table.defaults.contains(column) && isWrittenOnce(values)});
    }
    return groups;
}

void fillIn(TableRow& row, bool heading, std::vector<Group>& groups) {
    bool ended = false;
    for (Group& group : groups) {
        group.value = ended ? "" : group.value;
        const std::string given = row.cell(group.column);
        if (given.empty() && !group.value.empty() && (group.fromHeading || group.writtenOnce)) {
            row.cells[group.column] = group.value;
            group.firstFilled = group.firstFilled > 0 || group.fromHeading ? group.firstFilled : row.row;
        } else if (!given.empty() && (heading || given != group.value)) {
            ended = true;
            group.value = given;
            group.fromHeading = heading;
        }
    }
}

}  // namespace

bool isWrittenOnce(const std::vector<std::string>& column) {
    bool blankUnderValue = false;
    for (std::size_t index = 1; index < column.size(); ++index) {
        if (!column[index].empty() && column[index] == column[index - 1]) {
            return false;
        }
        blankUnderValue = blankUnderValue || (column[index].empty() && !column[index - 1].empty());
    }
    return blankUnderValue;
}

void fillInGroups(TableFile& table, const TableShape& shape, const std::set<int>& banners) {
    if (shape.find("formation") != nullptr) {
        placeBanners(table, shape, banners);
    }
    std::vector<Group> groups = groupsOf(table, shape);
    std::vector<TableRow> kept;
    std::string outer;
    for (TableRow& row : table.rows) {
        row.outer = row.outer.empty() ? std::exchange(outer, "") : row.outer;
        const bool heading = isHeading(row, shape);
        const bool outerOnly = heading && row.cells.size() == 1 && row.cells.contains(groups.front().column);
        const bool last = &row == &table.rows.back();
        if (isAside(row, shape) ||
            (last && row.cells.size() == 1 && (outerOnly || banners.contains(row.row)))) {
            table.warnings.push_back(
                fmt::format("Row {} names no {}, so it is left out.", row.row, shape.noun));
            outer = row.outer;
            continue;
        }
        fillIn(row, heading, groups);
        if (!outerOnly) {
            kept.push_back(std::move(row));
        }
    }
    table.rows = std::move(kept);
    for (const Group& group : groups) {
        if (group.firstFilled > 0) {
            table.warnings.push_back(
                fmt::format("The column '{}' gives each name once, so a blank cell is read as the name above "
                            "it, first in row "
                            "{}.{}",
                            table.headingOf(group.column), group.firstFilled,
                            group.column == "formation" ? " Write 'none' for a unit that is in none." : ""));
        }
    }
}

bool namesAnOuterFormation(std::string_view heading) {
    constexpr std::array words{"division", "div",   "div.",   "corps",      "army",
                               "command",  "korps", "column", "battlegroup"};
    return std::ranges::find(words, keywordFor(heading)) != words.end();
}

void tellFormationsApart(TableFile& table) {
    const auto keyOf = [](const TableRow& row) {
        return std::pair(fold(row.cell("side")), fold(row.cell("formation")));
    };
    if (std::ranges::all_of(table.rows, &std::string::empty, &TableRow::outer)) {
        return;
    }
    std::map<std::pair<std::string, std::string>, std::set<std::string>> outers;
    const TableRow* above = nullptr;
    for (TableRow& row : table.rows) {
        if (row.outer.empty() && above != nullptr && above->cell("side") == row.cell("side")) {
            row.outer = above->outer;
        }
        above = &row;
        if (!row.outer.empty() && row.cells.contains("formation") && keyOf(row).second != noFormation) {
            outers[keyOf(row)].insert(fold(row.outer));
        }
    }
    std::set<std::string> names;
    for (TableRow& row : table.rows) {
        if (const auto found = outers.find(keyOf(row));
            found != outers.end() && found->second.size() > 1 && !row.outer.empty()) {
            names.insert(row.cells.at("formation") += ", " + row.outer);
        }
    }
    if (!names.empty()) {
        table.warnings.push_back(fmt::format("Formations of one name are told apart as '{}'.",
                                             join({names.begin(), names.end()}, "', '")));
    }
}

}  // namespace adjutant
