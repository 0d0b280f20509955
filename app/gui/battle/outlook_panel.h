#pragma once

#include <string>
#include <vector>

#include "engine/figures.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// Stands in for the log while a command that has figures to read is being typed.
class OutlookPanel : public CanvasPanel {
public:
    explicit OutlookPanel(wxWindow* parent) : CanvasPanel(parent, "Outlook") {}

    /// The odds go under the table.
    void show(Figures figures, std::vector<std::string> odds);

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;

private:
    Figures figures_;
    std::vector<std::string> odds_;
};

}  // namespace adjutant::gui
