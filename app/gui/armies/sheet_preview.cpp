#include "gui/armies/sheet_preview.h"

#include "reports/page/document.h"
#include "reports/sheets/unit_sheet.h"

namespace adjutant::gui {

SheetPreview::SheetPreview(wxWindow* parent, const Controller& controller)
    : CanvasPanel(parent, "Sheet preview"), controller_(controller) {}

void SheetPreview::show(std::optional<UnitId> unit) {
    unit_ = unit;
    Refresh();
}

double SheetPreview::scale() const {
    return FromDIP(140) / 100.0;
}

std::string SheetPreview::fontFamily() const {
    return reports::Style::usual().textFont;
}

double SheetPreview::draw(const reports::Canvas& canvas, reports::Size area) {
    constexpr double padding = 8;
    const reports::Drawing drawing{canvas, controller_.view(), {}};
    const double width = area.width - (2 * padding);
    const UnitView* unit = unit_ ? findById(drawing.view.units, *unit_) : nullptr;
    constexpr double longerThanAnySheet = 4000;
    canvas.fill({0, 0, area.width, longerThanAnySheet}, drawing.palette.paper);
    if (unit == nullptr) {
        canvas.text({padding, padding}, "The sheet of the selected unit is shown here.",
                    {.colour = drawing.palette.faint(), .italic = true, .width = width});
        return 0;
    }
    const reports::Panel panel{{unit, &unit->record.value()}, 0, unit->record->sheet.rows.size()};
    const double top = padding + reports::drawPanelHeading(drawing, panel, {padding, padding}, width) + 3;
    return top + reports::drawPanelBody(drawing, panel, {padding, top}, width) + padding;
}

}  // namespace adjutant::gui
