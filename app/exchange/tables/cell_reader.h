#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "exchange/tables/table_file.h"

namespace adjutant {

/// Reads a table's cells into values, and gathers what is wrong so that all of it is reported at once.
class CellReader {
public:
    /// Refuses a table that has an obstacle.
    explicit CellReader(const TableFile& table);

    /// Runs one step for a cell, and says whether it went through.
    bool attempt(const TableRow& row, const std::string& column, const std::function<void()>& step);
    /// Reads the row's cell for each field that is not a reference, and says whether all were sound.
    bool readCells(const TableRow& row, const std::vector<Parameter>& fields, Values& values);
    /// The row with the table's defaults in its blank cells.
    [[nodiscard]] TableRow withDefaults(TableRow row) const;
    /// `opening` is the first sentence of the refusal.
    void refuseIfAny(const std::string& opening) const;

private:
    const TableFile& table_;
    std::vector<Problem> found_;
    /// The cells that the file's reader has objected to already.
    std::set<std::pair<int, std::string>> faulty_;
};

}  // namespace adjutant
