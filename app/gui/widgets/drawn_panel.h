#pragma once

#include <functional>
#include <utility>

#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// A panel that is only looked at, and is drawn by whoever owns it.
class DrawnPanel : public CanvasPanel {
public:
    /// Returns the height that it needs.
    using Drawing = std::function<double(const reports::Canvas&, reports::Size)>;

    DrawnPanel(wxWindow* parent, const wxString& name, Drawing drawing)
        : CanvasPanel(parent, name), drawing_(std::move(drawing)) {}

    /// Draws it again. `words` is what it shows, for a screen reader.
    void update(const wxString& words) {
        SetLabel(words);
        Refresh();
    }

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override { return drawing_(canvas, area); }

private:
    Drawing drawing_;
};

}  // namespace adjutant::gui
