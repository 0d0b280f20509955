#pragma once

#include <string>
#include <vector>

#include "reports/page/document.h"

namespace adjutant::reports {

struct ContentsLine {
    std::string title;
    /// Counted from 1.
    std::size_t first = 0;
    std::size_t last = 0;
    std::string advice;
};

/// The title and the sides, what is on which pages and how to print it, and a tally for the referee.
Document packCover(View view, const Paper& paper, const std::vector<ContentsLine>& contents);

}  // namespace adjutant::reports
