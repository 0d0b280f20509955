#pragma once

#include <string>
#include <string_view>
#include <vector>

// The manual that is compiled into the window, turned from Markdown into the HTML that wxWidgets can show.
namespace adjutant::gui {

struct ManualPage {
    std::string_view path;
    std::string title;
    std::string_view markdown;
};

/// The README, then the pages in the order of its table.
std::vector<ManualPage> manualPages();

/// Each heading has the anchor that a link in Markdown would use, and each picture is at memory:ITS-PATH.
std::string htmlOf(const ManualPage& page);

/// Where a link on a page leads, as a path from the top of the source tree.
std::string pathOfLink(const ManualPage& from, std::string_view link);

}  // namespace adjutant::gui
