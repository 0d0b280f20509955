#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "exchange/tables/problems.h"

// The cells of a user's file, whatever its format, before anything is made of them.
namespace adjutant {

inline constexpr int mostRows = 100'000;
inline constexpr int mostColumns = 256;
/// How many rows may stand above a header.
inline constexpr int mostTitleRows = 100;

/// What a workbook knows of a cell besides what it shows.
struct CellNote {
    /// Why it cannot be trusted. That matters only if its column is used.
    std::string_view fault;
    /// For a column of numbers: the number that is shown, without the words or marks of its format.
    std::string figure;
    /// Whether the fault is only that it is no number, which does no harm in the notes.
    bool isDate = false;
};

struct Record {
    /// Its row as a spreadsheet would number it.
    int row = 0;
    /// Tidied.
    std::vector<std::string> cells;
    /// By a cell's index.
    std::map<std::size_t, CellNote> notes;
    bool hidden = false;
    /// Whether one of its cells is merged across columns.
    bool banner = false;
};

/// A sheet of a workbook, or all of a text file. Empty rows are left out.
struct Page {
    std::string name;
    bool hidden = false;
    std::vector<Record> records;
    std::vector<Problem> problems;
    /// What may have been misread, but stops nothing.
    std::vector<Problem> doubts;
    /// Why it was not read to its end, which matters only if it is the sheet that is wanted.
    std::string pastALimit;
};

/// A sheet has too many rows or columns.
class PageTooLarge : public Refusal {
public:
    using Refusal::Refusal;
};

/// Gathers cells, and refuses as soon as a file passes a limit. Rows and columns count from 1.
class PageBuilder {
public:
    explicit PageBuilder(std::string file) : file_(std::move(file)) {}

    void beginPage(std::string name, bool hidden = false);
    /// Rows must come in order.
    void put(int row, int column, std::string_view text, const CellNote& note = {});
    /// For the row that was last put, if it is that one.
    void hide(int row);
    /// Gives the row its empty cells too, if it has any that are not.
    void widen(int row, int columns);
    /// What its first cell says holds for each of its rows.
    void merge(int row, int column, int rows, int columns);
    void complain(Problem problem) { pages_.back().problems.push_back(std::move(problem)); }
    void doubt(Problem problem) { pages_.back().doubts.push_back(std::move(problem)); }
    /// Keeps only enough of the page to tell whether it is the one that is wanted.
    void abandonPage(const PageTooLarge& reason);

    [[nodiscard]] int rowCount() const { return rows_; }
    std::vector<Page> finish();

private:
    struct Merge {
        std::size_t page = 0;
        int row = 0;
        int column = 0;
        int rows = 0;
        int columns = 0;
    };

    void store(Record& record, int column, std::string text);
    void spend(std::size_t cells, std::size_t bytes);
    void spread(const Merge& merge);

    std::string file_;
    std::vector<Page> pages_;
    std::vector<Merge> merges_;
    int rows_ = 0;
    std::size_t cells_ = 0;
    std::size_t bytes_ = 0;
};

/// For writing: an apostrophe keeps a cell from being read as a ditto mark.
std::string guardedFromDitto(const std::string& cell);

/// Gives each ditto mark below the record `first` the cell above it. In the columns that `reachBack`, that is
/// the nearest one that is not blank.
void fillInDittos(Page& page, std::size_t first, const std::set<std::size_t>& reachBack);

[[noreturn]] void refuseAsTooLarge(const std::string& file, const std::string& limit);

inline constexpr std::string_view turnedIntoDate =
    "The spreadsheet has made a date or a time of it. Format the cell as text, and type it again.";
inline constexpr std::string_view shownOtherwise =
    "The spreadsheet shows it in a format that cannot be read here. Format the cell as text, and type it "
    "again.";
inline constexpr std::string_view formulaFailed = "Its formula has failed. Mend it, or type the value.";
inline constexpr std::string_view formulaNotWorkedOut =
    "Its formula was never worked out. Open the workbook in a spreadsheet, and save it again.";

}  // namespace adjutant
