#include "gui/battle/sheets_panel.h"

#include "gui/widgets/look.h"

namespace adjutant::gui {

SheetsPanel::SheetsPanel(wxWindow* parent, const Controller& controller, Chosen chosen)
    : CanvasPanel(parent, "Data sheets"), controller_(controller), chosen_(std::move(chosen)) {}

void SheetsPanel::setPicked(std::vector<std::string> tags) {
    if (tags != picked_) {
        picked_ = std::move(tags);
        Refresh();
    }
}

std::optional<wxPoint> SheetsPanel::whereIs(const std::string& tag) const {
    const auto spot = std::ranges::find(spots_, tag, &reports::UnitSpot::tag);
    if (spot == spots_.end()) {
        return std::nullopt;
    }
    return toPanel({spot->box.x + (spot->box.width / 2), spot->box.y + (spot->box.height / 2)});
}

double SheetsPanel::draw(const reports::Canvas& canvas, reports::Size area) {
    const reports::Drawing drawing{
        .canvas = canvas, .view = controller_.view(), .palette = palette(), .live = true};
    // Fitting takes several layings-out, so it is done only when the room or the units change, or the sheets
    // outgrow it.
    if (std::exchange(fittedTo_, {area.width, area.height, controller_.table(), spots_.size()}) !=
            fittedTo_ ||
        std::exchange(outgrown_, false)) {
        fit_ = reports::fitLiveSheets(drawing, controller_.table(), {area.width, area.height - 4});
    }
    reports::LiveLayout layout =
        reports::drawLiveSheets(drawing, controller_.table(), area.width, picked_, fit_);
    outgrown_ = layout.height > area.height && fit_.scale != 1.0;
    if (outgrown_ || layout.spots.size() != spots_.size()) {
        CallAfter([this] { Refresh(); });
    }
    spots_ = std::move(layout.spots);
    return layout.height;
}

void SheetsPanel::clicked(reports::Point point, bool secondButton) {
    const auto spot =
        std::ranges::find_if(spots_, [&](const reports::UnitSpot& each) { return each.box.holds(point); });
    if (spot != spots_.end()) {
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a repaint replaces the spots
        const reports::UnitSpot chosen = *spot;
        chosen_(chosen, secondButton);
    }
}

}  // namespace adjutant::gui
