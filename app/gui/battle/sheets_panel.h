#pragma once

#include <functional>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "desk/controller.h"
#include "gui/widgets/canvas_panel.h"
#include "reports/sheets/live_sheets.h"

namespace adjutant::gui {

/// Every side's data sheets at the table on show.
class SheetsPanel : public CanvasPanel {
public:
    using Chosen = std::function<void(const reports::UnitSpot&, bool secondButton)>;

    SheetsPanel(wxWindow* parent, const Controller& controller, Chosen chosen);

    /// Rings the units that the command being typed names.
    void setPicked(std::vector<std::string> tags);
    /// Where the unit was last drawn.
    [[nodiscard]] std::optional<wxPoint> whereIs(const std::string& tag) const;

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;
    void clicked(reports::Point point, bool secondButton) override;

private:
    const Controller& controller_;
    Chosen chosen_;
    std::vector<std::string> picked_;
    std::vector<reports::UnitSpot> spots_;
    reports::SheetsFit fit_;
    std::tuple<double, double, PlaceId, std::size_t> fittedTo_;
    bool outgrown_ = false;
};

}  // namespace adjutant::gui
