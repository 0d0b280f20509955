#pragma once

#include <map>
#include <vector>

#include "reports/page/report_options.h"
#include "reports/page/topic_setting.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant::reports {

/// Fills what sheets leave of their paper: with the tables that their units need, if those are wanted, and
/// then with lines for notes. It refers to the canvas and the options, which must outlive it.
class SpareSpace {
public:
    using Filler = std::function<void(const Canvas&)>;

    SpareSpace(const Canvas& canvas, const ReportOptions& options) : canvas_(canvas), options_(options) {}

    [[nodiscard]] Filler fill(const std::vector<Box>& spaces, const std::vector<SheetUnit>& units,
                              bool withNotes);

private:
    using Parts = std::shared_ptr<const std::vector<Typeset>>;

    Parts partsOf(const Topic& topic, double width);

    const Canvas& canvas_;
    const ReportOptions& options_;
    /// A thousand sheets need the same few tables at the same few widths.
    std::map<std::pair<const Topic*, int>, Parts> known_;
};

/// A caption, and a line to write on from there to the right of the box.
void drawWritingLine(const Canvas& canvas, const Style& style, const Box& box, const std::string& caption);

}  // namespace adjutant::reports
