#pragma once

#include <optional>

#include "desk/controller.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// One unit's part of its data sheet, as it would be printed now.
class SheetPreview : public CanvasPanel {
public:
    SheetPreview(wxWindow* parent, const Controller& controller);
    void show(std::optional<UnitId> unit);

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;
    [[nodiscard]] double scale() const override;
    [[nodiscard]] std::string fontFamily() const override;

private:
    const Controller& controller_;
    std::optional<UnitId> unit_;
};

}  // namespace adjutant::gui
