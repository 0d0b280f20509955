#pragma once

#include <memory>

#include "gui/widgets/canvas_panel.h"
#include "reports/page/document.h"

namespace adjutant::gui {

/// A document's pages one under another, as wide as the panel.
class PrintPreview : public CanvasPanel {
public:
    explicit PrintPreview(wxWindow* parent) : CanvasPanel(parent, "Preview") {}

    /// None clears it.
    void show(std::shared_ptr<const reports::Document> document);
    void turnTo(std::size_t page);

protected:
    [[nodiscard]] double scale() const override;
    double draw(const reports::Canvas& canvas, reports::Size area) override;

private:
    std::shared_ptr<const reports::Document> document_;
};

}  // namespace adjutant::gui
