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
    reports::LiveLayout layout = reports::drawLiveSheets(
        {.canvas = canvas, .view = controller_.view(), .palette = palette(), .live = true},
        controller_.table(), area.width, picked_);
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
