#pragma once

#include "exchange/tables/header.h"

namespace adjutant {

struct OpenTable {
    Page page;
    Header header;
    /// Whether a program wrote it, so that a blank is only a blank.
    bool exact = false;
};

/// Works out a source's format, encoding, separator and sheet, and notes in `table` what it chose.
OpenTable openTable(Source source, const TableShape& shape, const ReadOptions& options, TableFile& table);

}  // namespace adjutant
