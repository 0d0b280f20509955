#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/action.h"
#include "exchange/tables/problems.h"

// A user's table of units or roads, however it was saved.
namespace adjutant {

/// A file, or what was on the clipboard. Its bytes tell its format, never its name.
struct Source {
    std::string name;
    std::string bytes;
};

Source readSource(const std::filesystem::path& path);

struct TableShape {
    /// What a row is, such as "unit".
    std::string noun;
    /// The game that an army file must be for.
    std::string game;
    /// If "notes" is among them, columns that are not known go there. Otherwise they are left out.
    std::vector<Parameter> columns;
    std::vector<std::string> required;
    /// Headings that always mean a column; and those taken for it, with a warning, if it has no other.
    std::map<std::string, std::string> synonyms;
    std::map<std::string, std::string> guesses;
    /// Headings that may mean a column, which is only offered.
    std::map<std::string, std::string> offers;
    /// Columns whose value may be written once for the rows below. A change in one ends those after it.
    std::vector<std::string> grouping;
    /// What else a type may be called, in plain spelling.
    std::map<std::string, std::string> typeNames;
    std::map<std::string, std::string> weaponNames;

    [[nodiscard]] const Parameter* find(std::string_view column) const;
    /// The column that a heading means without any guess, or nothing.
    [[nodiscard]] std::string columnFor(std::string_view heading) const;
};

/// What stands between the formations that one is part of, the largest first.
inline constexpr const char* formationMark = ">";

/// What a column can be mapped to, so that it is left out.
inline constexpr const char* ignoredColumn = "ignore";

struct ReadOptions {
    std::string sheet;
    std::string encoding;
    /// The user's heading and our column.
    std::map<std::string, std::string> columns;
    /// The user's word and ours. The word * stands for every type that is not known.
    std::map<std::string, std::string> words;
    /// By column: what an empty or missing cell holds.
    std::map<std::string, std::string> defaults;

    /// The rows that are not wanted, each by its number or by what it has under `name`.
    std::set<std::string> leftOut;

    /// For roads: how much of a length in the file makes one phase.
    std::string phaseLength;

    /// Takes THEIRS=OURS, for a column or for a word.
    void addMapping(const std::string& pair, const TableShape& shape);
    /// Takes COLUMN=VALUE.
    void addDefault(const std::string& pair, const TableShape& shape);
    bool operator==(const ReadOptions&) const = default;
};

struct TableColumn {
    std::string heading;
    /// Empty for one that is not known.
    std::string meaning;
};

struct TableRow {
    int row = 0;
    /// The cells that are not blank, by their column's meaning.
    std::map<std::string, std::string> cells;
    /// The division or the like that its formation is in, if the table has a column for that.
    std::string outer;

    [[nodiscard]] const std::string& cell(const std::string& column) const;
};

/// Something that a warning names on account of a row.
struct Mention {
    int row = 0;
    std::string name;
};

struct TableFile {
    std::string file;
    std::vector<TableColumn> columns;
    std::vector<TableRow> rows;
    std::vector<TableRow> leftOut;
    std::map<std::string, std::string> defaults;
    /// Why no row can be imported, such as a missing column. Mapping may yet mend it.
    std::string obstacle;
    std::vector<Problem> problems;
    /// What may have been misread. Each is among the warnings too.
    std::vector<Problem> doubts;
    std::vector<std::string> warnings;
    /// By the wording of a warning, which has {} for the names. Those of the rows that are kept end up there.
    std::map<std::string, std::vector<Mention>> mentions;
    /// The types that the game does not know by those names, whether or not they have been mapped.
    std::vector<std::string> strangeTypes;
    std::string phaseLength;
    /// Whether it is another program's list, in which names repeat as a matter of course.
    bool numbersRepeats = false;
    /// For a workbook.
    std::vector<std::string> sheets;
    std::string sheet;
    /// For text.
    std::string encoding;

    /// The user's own heading for a column, if it has one.
    [[nodiscard]] std::string headingOf(const std::string& column) const;
};

/// Refuses only a file that cannot be read at all. Whatever else is wrong is in the result.
TableFile readTable(Source source, const TableShape& shape, const ReadOptions& options = {});

bool hasColumn(const std::vector<TableColumn>& columns, std::string_view meaning);

}  // namespace adjutant
