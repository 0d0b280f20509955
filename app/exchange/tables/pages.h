#pragma once

#include <cstddef>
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

struct Record {
    /// Its row as a spreadsheet would number it.
    int row = 0;
    /// Tidied.
    std::vector<std::string> cells;
    /// Why a cell cannot be trusted, by its index. That matters only if its column is used.
    std::vector<std::pair<std::size_t, std::string>> faults;
    /// Whether one of its cells is merged across columns.
    bool banner = false;
};

/// A sheet of a workbook, or all of a text file. Empty rows are left out.
struct Page {
    std::string name;
    bool hidden = false;
    std::vector<Record> records;
    std::vector<Problem> problems;
};

/// Gathers cells, and refuses as soon as a file passes a limit. Rows and columns count from 1.
class PageBuilder {
public:
    explicit PageBuilder(std::string file) : file_(std::move(file)) {}

    void beginPage(std::string name, bool hidden = false);
    /// Rows must come in order.
    void put(int row, int column, std::string_view text, std::string_view fault = {});
    /// Gives the row its empty cells too, if it has any that are not.
    void widen(int row, int columns);
    /// What its first cell says holds for each of its rows.
    void merge(int row, int column, int rows, int columns);
    void complain(Problem problem) { pages_.back().problems.push_back(std::move(problem)); }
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

[[noreturn]] void refuseAsTooLarge(const std::string& file, const std::string& limit);

/// A workbook's number as a person would type it: 0.8 in a percent cell is 80%. Other text is left alone.
std::string numberAsTyped(std::string_view stored, bool percent);

inline constexpr std::string_view turnedIntoDate =
    "The spreadsheet has made a date or a time of it. Format the cell as text, and type it again.";
inline constexpr std::string_view formulaFailed = "Its formula has failed. Mend it, or type the value.";
inline constexpr std::string_view formulaNotWorkedOut =
    "Its formula was never worked out. Open the workbook in a spreadsheet, and save it again.";

}  // namespace adjutant
