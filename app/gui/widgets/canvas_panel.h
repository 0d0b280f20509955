#pragma once

#include <wx/scrolwin.h>

#include "reports/draw/canvas.h"

namespace adjutant::gui {

/// A panel that is drawn with the reports' own canvas, at the referee's zoom. It scrolls if it is too short.
class CanvasPanel : public wxScrolledCanvas {
public:
    CanvasPanel(wxWindow* parent, const wxString& name);

    /// Keys belong to the command bar.
    [[nodiscard]] bool AcceptsFocus() const override { return false; }
    void scrollByPages(int pages);
    /// Where a point of the drawing is in the panel.
    [[nodiscard]] wxPoint toPanel(reports::Point point) const;

protected:
    /// Returns the height that the drawing needs.
    virtual double draw(const reports::Canvas& canvas, reports::Size area) = 0;
    virtual void clicked(reports::Point /*point*/, bool /*secondButton*/) {}
    [[nodiscard]] reports::Point toDrawing(wxPoint point) const;
    /// Pixels to a unit of the drawing.
    [[nodiscard]] virtual double scale() const;
    [[nodiscard]] virtual std::string fontFamily() const;

private:
    void paint();

    reports::Layouts layouts_;
};

}  // namespace adjutant::gui
