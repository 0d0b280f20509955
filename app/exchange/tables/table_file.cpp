#include "exchange/tables/table_file.h"

#include <algorithm>
#include <set>
#include <span>

#include <fmt/format.h>

#include "base/files.h"
#include "base/matching.h"
#include "base/paths.h"
#include "base/text.h"
#include "exchange/tables/formats.h"
#include "exchange/tables/grouping.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

std::vector<std::string> inQuotes(std::vector<std::string> words) {
    for (std::string& word : words) {
        word = fmt::format("'{}'", word);
    }
    return words;
}

std::string describeMissing(const TableFile& table, const Header& header, const TableShape& shape) {
    std::vector<std::string> headings;
    for (const TableColumn& column : table.columns) {
        if (!column.heading.empty()) {
            headings.push_back(column.heading);
        }
    }
    const std::string lacking = listOf(inQuotes(header.missing), "or");
    if (headings.empty()) {
        return fmt::format("{} is empty. It needs a header with the columns {}, and a row for each {}.",
                           table.file, listOf(inQuotes(shape.required), "and"), shape.noun);
    }
    return fmt::format(
        "{0} has no column {1}. Its headings seem to be {2}. Add a header row if it has none, map one of its "
        "columns (--map HEADING={3}), or give every row one value (--default {3}=VALUE).",
        table.file, lacking, listOf(inQuotes(headings), "and"), header.missing.front());
}

void warnOfColumns(TableFile& table, const TableShape& shape, const ReadOptions& options) {
    std::vector<std::string> unused = namesOf(shape.columns);
    std::erase_if(unused, [&](const std::string& name) { return hasColumn(table.columns, name); });
    std::vector<std::string> unknown;
    std::string guesses;
    std::set<std::string> headings;
    for (const TableColumn& column : table.columns) {
        headings.insert(keywordFor(column.heading));
        if (column.meaning.empty() && !column.heading.empty()) {
            unknown.push_back(column.heading);
            const auto offer = shape.offers.find(keywordFor(column.heading));
            const bool offered = offer != shape.offers.end() && std::ranges::count(unused, offer->second) > 0;
            if (const auto guess = offered ? offer->second : nearest(keywordFor(column.heading), unused)) {
                guesses += fmt::format(" Did you mean '{0}' by '{1}'? If so, map it (--map \"{1}={0}\").",
                                       *guess, column.heading);
            }
        }
    }
    if (!unknown.empty()) {
        const bool one = unknown.size() == 1;
        table.warnings.push_back(
            fmt::format("The {} {} {} unknown to this game, and {} {}.{}", one ? "column" : "columns",
                        listOf(inQuotes(unknown), "and"), one ? "is" : "are", one ? "is" : "are",
                        shape.find("notes") != nullptr ? "kept in the notes" : "left out", guesses));
    }
    for (const auto& [theirs, ours] : options.columns) {
        if (!headings.contains(keywordFor(theirs))) {
            table.warnings.push_back(fmt::format("There is no column '{}' to map to '{}'.", theirs, ours));
        }
    }
}

/// A long list may repeat its header, and a header may be merged over two rows.
bool repeats(const Record& record, const std::vector<TableColumn>& columns) {
    int same = 0;
    for (std::size_t index = 0; index < record.cells.size(); ++index) {
        if (!record.cells[index].empty()) {
            if (index >= columns.size() || record.cells[index] != columns[index].heading) {
                return false;
            }
            ++same;
        }
    }
    return same > 1;
}

/// What a workbook's cell says to a column that is read.
std::string trusted(const Record& record, std::size_t index, const TableColumn& column,
                    const Parameter* field, TableFile& table) {
    const std::string& cell = record.cells[index];
    const auto found = record.notes.find(index);
    if (found == record.notes.end()) {
        return cell;
    }
    const CellNote& note = found->second;
    using enum Parameter::Kind;
    if (field != nullptr && !note.figure.empty() &&
        (field->kind == Number || field->kind == Numbers || field->kind == Decimal)) {
        return note.figure;
    }
    const Problem problem{record.row, column.heading, fmt::format("It reads '{}'. {}", cell, note.fault)};
    const bool isRemark = column.meaning.empty() || column.meaning == "notes";
    if (!note.fault.empty() && !(isRemark && note.isDate)) {
        (isRemark || note.fault == shownOtherwise ? table.doubts : table.problems).push_back(problem);
    }
    return cell;
}

TableRow readRow(const Record& record, const TableShape& shape, TableFile& table) {
    TableRow row{.row = record.row};
    std::vector<std::string> notes;
    std::vector<std::string> extras;
    std::vector<std::string> outer;
    for (std::size_t index = 0; index < record.cells.size(); ++index) {
        const TableColumn column = index < table.columns.size() ? table.columns[index] : TableColumn{};
        if (record.cells[index].empty() || column.meaning == ignoredColumn) {
            continue;
        }
        std::string cell = trusted(record, index, column,
                                   record.notes.empty() ? nullptr : shape.find(column.meaning), table);
        if (index >= table.columns.size() && !table.encoding.empty()) {
            table.problems.push_back(
                {record.row, fmt::format("column {}", index + 1),
                 fmt::format("'{}' is under no heading. If a name holds a comma, put it in quotes.", cell)});
        } else if (column.meaning == "notes" && keywordFor(column.heading) == "notes") {
            notes.push_back(cell);
        } else if (column.meaning == "notes" || column.meaning.empty()) {
            extras.push_back(column.heading.empty() ? cell : column.heading + ": " + cell);
            if (namesAnOuterFormation(column.heading)) {
                outer.insert(outer.begin(), cell);
            }
        } else {
            row.cells[column.meaning] = std::move(cell);
        }
    }
    row.outer = join(outer, ", ");
    notes.insert(notes.end(), extras.begin(), extras.end());
    if (!notes.empty()) {
        row.cells["notes"] = join(notes, "; ");
    }
    return row;
}

std::set<std::size_t> groupingColumns(const TableFile& table, const TableShape& shape) {
    std::set<std::size_t> indexes;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        const TableColumn& column = table.columns[index];
        if (std::ranges::count(shape.grouping, column.meaning) > 0 || namesAnOuterFormation(column.heading)) {
            indexes.insert(index);
        }
    }
    return indexes;
}

/// Their faults go with them.
void leaveOut(const std::set<std::string>& unwanted, TableFile& table) {
    std::map<std::string, std::string> typed;
    for (const std::string& each : unwanted) {
        typed[foldLoosely(tidy(each))] = each;
    }
    std::map<std::string, std::string> unmatched = typed;
    std::set<int> numbers;
    std::vector<std::string> names;
    for (const TableRow& row : unwanted.empty() ? std::span<TableRow>{} : table.rows) {
        names.push_back(row.cell("name"));
        for (const std::string& key : {std::to_string(row.row), foldLoosely(row.cell("name"))}) {
            if (!key.empty() && typed.contains(key)) {
                unmatched.erase(key);
                numbers.insert(row.row);
            }
        }
    }
    for (const auto& [key, each] : unmatched) {
        const auto guess = nearest(each, names);
        table.warnings.push_back(fmt::format("There is no row '{}' to leave out.{}", each,
                                             guess ? fmt::format(" Did you mean '{}'?", *guess) : ""));
    }
    const auto isUnwanted = [&](const auto& each) { return numbers.contains(each.row); };
    std::ranges::copy_if(table.rows, std::back_inserter(table.leftOut), isUnwanted);
    std::erase_if(table.rows, isUnwanted);
    std::erase_if(table.problems, isUnwanted);
    std::erase_if(table.doubts, isUnwanted);
    for (auto& [pattern, mentions] : table.mentions) {
        std::erase_if(mentions, isUnwanted);
    }
}

void warnOfMentions(TableFile& table) {
    for (const auto& [pattern, mentions] : table.mentions) {
        std::set<std::string> names;
        std::ranges::transform(mentions, std::inserter(names, names.end()), &Mention::name);
        if (!names.empty()) {
            table.warnings.push_back(
                fmt::format(fmt::runtime(pattern), listOf({names.begin(), names.end()}, "and")));
        }
    }
}

/// Turns the user's words into the game's: by his own mapping, or failing that by the names in the rule file.
class Translator {
public:
    Translator(const TableShape& shape, const ReadOptions& options) : shape_(shape) {
        for (const auto& [theirs, ours] : options.words) {
            mapped_[keywordFor(theirs)] = ours;
            unused_[keywordFor(theirs)] = theirs;
        }
    }

    void translate(std::map<std::string, std::string>& cells, TableFile& table) {
        for (auto& [column, cell] : cells) {
            const Parameter* field = shape_.find(column);
            if (field != nullptr && (column == "type" || !field->words.empty())) {
                const auto [entry, fresh] = seen_.try_emplace({column, cell});
                if (fresh) {
                    entry->second = column == "type" ? typeFor(cell, table) : mapping(cell).value_or(cell);
                }
                cell = entry->second;
            }
        }
    }

    void warnOfUnused(TableFile& table) {
        unused_.erase("*");
        for (const auto& [plain, theirs] : unused_) {
            table.warnings.push_back(
                fmt::format("No row has '{}' to map to '{}'.", theirs, mapped_.at(plain)));
        }
    }

private:
    std::optional<std::string> mapping(const std::string& word) {
        const auto found = mapped_.find(keywordFor(word));
        if (found == mapped_.end()) {
            return std::nullopt;
        }
        unused_.erase(found->first);
        return found->second;
    }

    std::string typeFor(const std::string& cell, TableFile& table) {
        const bool strange = !shape_.typeNames.empty() && !shape_.typeNames.contains(keywordFor(cell));
        if (strange) {
            table.strangeTypes.push_back(cell);
        }
        const std::string word = mapping(cell).value_or(strange ? mapping("*").value_or(cell) : cell);
        const auto known = shape_.typeNames.find(keywordFor(word));
        return known != shape_.typeNames.end() ? known->second : word;
    }

    const TableShape& shape_;
    std::map<std::string, std::string> mapped_;
    std::map<std::string, std::string> unused_;
    std::map<std::pair<std::string, std::string>, std::string> seen_;
};

}  // namespace

Source readSource(const std::filesystem::path& path) {
    return {tidy(textOf(path.filename())), readWholeFile(path)};
}

const std::string& TableRow::cell(const std::string& column) const {
    static const std::string blank;
    const auto found = cells.find(column);
    return found != cells.end() ? found->second : blank;
}

std::string TableFile::headingOf(const std::string& column) const {
    const auto found = std::ranges::find(columns, column, &TableColumn::meaning);
    return found != columns.end() ? found->heading : column;
}

TableFile readTable(Source source, const TableShape& shape, const ReadOptions& options) {
    TableFile table{.file = source.name, .defaults = options.defaults, .phaseLength = options.phaseLength};
    auto [page, header, exact] = openTable(std::move(source), shape, options, table);
    table.columns = header.columns;
    if (!exact) {
        fillInDittos(page, header.index + 1, groupingColumns(table, shape));
    }
    table.problems = std::move(page.problems);
    table.doubts = std::move(page.doubts);
    std::ranges::copy(header.problems, std::back_inserter(table.problems));
    std::ranges::copy(header.warnings, std::back_inserter(table.warnings));
    warnOfColumns(table, shape, options);

    Translator translator(shape, options);
    translator.translate(table.defaults, table);
    std::set<int> banners;
    for (const Record& record :
         std::span(page.records).subspan(std::min(header.index + 1, page.records.size()))) {
        if (record.banner) {
            banners.insert(record.row);
        }
        if (exact || !repeats(record, table.columns)) {
            table.rows.push_back(readRow(record, shape, table));
        }
        if (record.hidden) {
            table.doubts.push_back({record.row, "",
                                    "It is hidden in the spreadsheet, but is read all the same. Delete it "
                                    "there if it is not wanted."});
        }
    }

    if (std::ssize(table.rows) > mostRows) {
        refuseAsTooLarge(table.file, "100,000 rows");
    }
    if (!header.missing.empty()) {
        table.obstacle = describeMissing(table, header, shape);
    } else if (!exact) {
        fillInGroups(table, shape, banners);
        tellFormationsApart(table);
    }
    leaveOut(options.leftOut, table);
    warnOfMentions(table);
    std::ranges::copy(describe(table.doubts), std::back_inserter(table.warnings));
    for (TableRow& row : table.rows) {
        translator.translate(row.cells, table);
    }
    translator.warnOfUnused(table);
    if (table.obstacle.empty() && table.rows.empty()) {
        table.obstacle = !table.leftOut.empty()
                             ? "Every row is left out. Keep at least one."
                             : fmt::format("{0} has a header but no {1}s. Add a row for each {1}.",
                                           table.file, shape.noun);
    }
    return table;
}

bool hasColumn(const std::vector<TableColumn>& columns, std::string_view meaning) {
    return std::ranges::find(columns, meaning, &TableColumn::meaning) != columns.end();
}

}  // namespace adjutant
