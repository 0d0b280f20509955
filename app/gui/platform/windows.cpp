#include "gui/platform/platform.h"

#ifdef __WXMSW__

#include <memory>

#include <cairo-win32.h>
#include <wx/access.h>
#include <wx/dcclient.h>
#include <wx/print.h>
#include <wx/window.h>

namespace adjutant::gui {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)>;

void drawOn(const Surface& surface, const CairoDrawing& draw) {
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> context(cairo_create(surface.get()), cairo_destroy);
    draw(context.get());
    cairo_surface_flush(surface.get());
}

/// All else that a screen reader asks is left to the control itself.
class SpokenName : public wxAccessible {
public:
    SpokenName(wxWindow& control, wxString name) : wxAccessible(&control), name_(std::move(name)) {}

    wxAccStatus GetName(int child, wxString* name) override {
        *name = name_;
        return child == wxACC_SELF ? wxACC_OK : wxACC_NOT_IMPLEMENTED;
    }

private:
    wxString name_;
};

}  // namespace

void prepareDesktop() {}

// The part that has changed is drawn in memory, and reaches the screen in one copy.
void paintWithCairo(wxWindow& window, const CairoDrawing& draw) {
    const wxPaintDC dc(&window);
    const wxRect part = window.GetUpdateClientRect();
    const Surface surface(cairo_image_surface_create(CAIRO_FORMAT_RGB24, part.width, part.height),
                          cairo_surface_destroy);
    cairo_surface_set_device_offset(surface.get(), -part.x, -part.y);
    drawOn(surface, draw);
    // A negative height puts the first row at the top.
    const BITMAPINFO layout{{sizeof(BITMAPINFOHEADER), part.width, -part.height, 1, 32, BI_RGB}};
    const auto height = static_cast<UINT>(part.height);
    SetDIBitsToDevice(static_cast<HDC>(dc.GetHDC()), part.x, part.y, static_cast<DWORD>(part.width), height,
                      0, 0, 0, height, cairo_image_surface_get_data(surface.get()), &layout, DIB_RGB_COLORS);
}

void printWithCairo(wxPrintout& job, reports::Size /*paper*/, const CairoDrawing& draw) {
    const auto device = static_cast<HDC>(job.GetDC()->GetHDC());
    const Surface surface(cairo_win32_printing_surface_create(device), cairo_surface_destroy);
    drawOn(surface, [&](cairo_t* cairo) {
        constexpr double pointsInAnInch = 72;
        // The printer counts from the corner of what it can reach.
        cairo_translate(cairo, -GetDeviceCaps(device, PHYSICALOFFSETX),
                        -GetDeviceCaps(device, PHYSICALOFFSETY));
        cairo_scale(cairo, GetDeviceCaps(device, LOGPIXELSX) / pointsInAnInch,
                    GetDeviceCaps(device, LOGPIXELSY) / pointsInAnInch);
        draw(cairo);
        cairo_show_page(cairo);
    });
    cairo_surface_finish(surface.get());
}

void announce(wxWindow& control, const wxString& name) {
    // A list that wxWidgets draws itself has its own, which speaks for its rows.
    if (control.GetAccessible() == nullptr) {
        control.SetAccessible(new SpokenName(control, name));
    }
}

void prepareLog(wxTextCtrl& /*text*/) {}

}  // namespace adjutant::gui

#endif
