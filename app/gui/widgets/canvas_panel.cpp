#include "gui/widgets/canvas_panel.h"

#include <cmath>

#include "gui/platform/platform.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "reports/draw/style.h"

namespace adjutant::gui {
namespace {

constexpr int scrollStep = 10;

}  // namespace

CanvasPanel::CanvasPanel(wxWindow* parent, const wxString& name) {
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxFULL_REPAINT_ON_RESIZE, name);
    SetOwnFont(fontAt(1));  // or each paint would ask the theme for it
    SetScrollRate(0, scrollStep);
    Bind(wxEVT_PAINT, [this](wxPaintEvent&) { paint(); });
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_RIGHT_DOWN}) {
        Bind(type, [this](const wxMouseEvent& event) {
            clicked(toDrawing(event.GetPosition()), event.RightDown());
        });
    }
}

double CanvasPanel::scale() const {
    return preferences::zoom() * FromDIP(100) / 100.0;
}

std::string CanvasPanel::fontFamily() const {
    return utf8(fontAt(1).GetFaceName());
}

void CanvasPanel::scrollByPages(int pages) {
    Scroll(0, std::max(0, GetViewStart().y + (pages * GetClientSize().y * 3 / 4 / scrollStep)));
}

wxPoint CanvasPanel::toPanel(reports::Point point) const {
    return CalcScrolledPosition(
        wxPoint(static_cast<int>(point.x * scale()), static_cast<int>(point.y * scale())));
}

reports::Point CanvasPanel::toDrawing(wxPoint point) const {
    const wxPoint at = CalcUnscrolledPosition(point);
    return {at.x / scale(), at.y / scale()};
}

void CanvasPanel::paint() {
    const reports::Size pixels{static_cast<double>(GetClientSize().x),
                               static_cast<double>(GetClientSize().y)};
    const double factor = scale();
    double height = 0;
    paintWithCairo(*this, [&](cairo_t* cairo) {
        const reports::Canvas background(cairo, fontFamily());
        background.fill({0, 0, pixels.width, pixels.height}, palette().paper);
        cairo_translate(cairo, 0, -CalcUnscrolledPosition(wxPoint()).y);
        cairo_scale(cairo, factor, factor);
        height = draw(reports::Canvas(cairo, fontFamily())
                          .withFonts(fontFamily(), reports::Style::usual().headingFont)
                          .remembering(layouts_),
                      {pixels.width / factor, pixels.height / factor});
    });
    const int needed = static_cast<int>(std::ceil(height * factor));
    if (std::max(needed, GetClientSize().y) != GetVirtualSize().y) {
        CallAfter([this, needed] { SetVirtualSize(0, needed); });  // never resize while painting
    }
}

}  // namespace adjutant::gui
