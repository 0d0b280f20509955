#pragma once

#include <string>
#include <vector>

namespace adjutant {

/// A small table that explains a choice before it is made.
struct Figures {
    struct Row {
        std::vector<std::string> cells;
        bool isTotal = false;

        bool operator==(const Row&) const = default;
    };

    std::vector<std::string> headings;
    std::vector<Row> rows;
    /// A sentence to go under it.
    std::string note;

    bool operator==(const Figures&) const = default;
};

}  // namespace adjutant
