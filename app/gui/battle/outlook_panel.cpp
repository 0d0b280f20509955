#include "gui/battle/outlook_panel.h"

#include <utility>

#include "base/text.h"
#include "gui/widgets/look.h"
#include "reports/page/figures_table.h"

namespace adjutant::gui {

void OutlookPanel::show(Figures figures, std::vector<std::string> odds) {
    figures_ = std::move(figures);
    odds_ = std::move(odds);
    // A drawing says nothing to a screen reader.
    std::string words = join(figures_.headings);
    for (const Figures::Row& row : figures_.rows) {
        words += "\n" + join(row.cells);
    }
    SetLabel(wx(words));
    Refresh();
}

double OutlookPanel::draw(const reports::Canvas& canvas, reports::Size area) {
    constexpr double margin = 8;
    const double width = area.width - (2 * margin);
    double y = reports::drawFigures(canvas, palette(), figures_, {margin, margin}, width, 13).bottom + margin;
    for (const std::string& line : odds_) {
        y += canvas.text({margin + 3, y}, line, {.size = 11.5, .colour = palette().ink, .width = width - 6})
                 .height +
             3;
    }
    return y;
}

}  // namespace adjutant::gui
