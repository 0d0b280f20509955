#pragma once

#include <string>
#include <vector>

#include "campaign/view/war_view.h"
#include "reports/page/page_flow.h"

// What the packet and the gazette both say.

namespace adjutant::reports {

/// Refuses a view that is of no war.
const WarView& warOf(const View& view);

struct Tidings {
    std::string heading;
    std::vector<std::string> lines;
};

/// The public news under its headings, leaving out those that have none. The umpire's own prose comes first.
std::vector<Tidings> publicTidingsOf(const View& view);

std::string textOfTidings(const std::vector<Tidings>& all);

/// Each side, best first, with its players under it.
Table scoreTable(const View& view);
std::vector<std::string> scoreLines(const View& view);

}  // namespace adjutant::reports
