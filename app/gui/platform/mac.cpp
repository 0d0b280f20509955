// Written from Apple's and wxWidgets' documents. It has never been compiled or run.
#include "gui/platform/platform.h"

#ifdef __WXOSX__

#include <memory>

#include <cairo-quartz.h>
#include <wx/dcclient.h>
#include <wx/graphics.h>
#include <wx/print.h>
#include <wx/window.h>

namespace adjutant::gui {
namespace {

void drawOn(wxGraphicsContext& target, wxSize size, const CairoDrawing& draw) {
    const std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface(
        cairo_quartz_surface_create_for_cg_context(static_cast<CGContextRef>(target.GetNativeContext()),
                                                   static_cast<unsigned>(size.x),
                                                   static_cast<unsigned>(size.y)),
        cairo_surface_destroy);
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> context(cairo_create(surface.get()), cairo_destroy);
    draw(context.get());
}

}  // namespace

void prepareDesktop() {}

void paintWithCairo(wxWindow& window, const CairoDrawing& draw) {
    const wxPaintDC dc(&window);
    drawOn(*dc.GetGraphicsContext(), window.GetClientSize(), draw);
}

void printWithCairo(wxPrintout& job, reports::Size paper, const CairoDrawing& draw) {
    const wxSize points(static_cast<int>(paper.width), static_cast<int>(paper.height));
    job.FitThisSizeToPaper(points);
    drawOn(*job.GetDC()->GetGraphicsContext(), points, draw);
}

// wxWidgets 3.2 has no way to tell VoiceOver.
void announce(wxWindow& /*control*/, const wxString& /*name*/) {}

void prepareLog(wxTextCtrl& /*text*/) {}

}  // namespace adjutant::gui

#endif
