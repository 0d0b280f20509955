#pragma once

#include <functional>
#include <string>
#include <vector>

#include "exchange/tables/table_file.h"

class wxGrid;

namespace adjutant::gui {

/// Fills a grid with a table as it was understood: a tick for each row that is taken, and faulty cells in
/// red. A row's label is its number in the file.
void showRows(wxGrid& grid, const TableFile& table, const std::vector<Problem>& problems,
              const TableShape& shape, const std::function<std::string(const std::string&)>& labelOf);

}  // namespace adjutant::gui
