#pragma once

#include <string>
#include <vector>

#include "engine/figures.h"
#include "rules/own/section.h"

namespace adjutant::own {

/// A table that formulas read by one figure or two. Its headings are words or bands of numbers.
struct LookUp {
    std::string id;
    std::string name;
    /// What the rows and the columns are of.
    std::string corner;
    std::string suffix;
    std::vector<std::string> rows;
    /// Empty in a table of one direction.
    std::vector<std::string> columns;
    std::vector<std::vector<int>> cells;
    /// If its cells are words, each is an index of these.
    std::vector<std::string> words;
    bool hidden = false;

    [[nodiscard]] Figures printed() const;
};

std::vector<LookUp> readLookUps(const Section& tables);

/// For each of some words, the heading that takes it. Refuses if one has none, or a heading is not among
/// them.
std::vector<std::size_t> headingsForWords(const std::vector<std::string>& headings,
                                          const std::vector<std::string>& words);
/// The highest number that each heading but the last takes. Refuses headings that are not numbers in order.
std::vector<int> topsOfHeadings(const std::vector<std::string>& headings);

}  // namespace adjutant::own
