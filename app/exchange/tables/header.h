#pragma once

#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "exchange/tables/pages.h"
#include "exchange/tables/table_file.h"

namespace adjutant {

/// A row, taken for the header of a page.
struct Header {
    std::size_t index = 0;
    std::vector<TableColumn> columns;
    std::vector<std::string> missing;
    std::vector<std::string> warnings;
    std::vector<Problem> problems;
    /// Greater for a likelier header: whether nothing is missing, the columns known, and all its headings.
    std::tuple<bool, int, int> score;
};

/// The likeliest of the page's first rows. A title may stand above it.
Header findHeader(const Page& page, const TableShape& shape, const ReadOptions& options);

}  // namespace adjutant
