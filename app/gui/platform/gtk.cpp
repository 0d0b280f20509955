#include "gui/platform/platform.h"

#ifdef __WXGTK__

#include <clocale>
#include <memory>

#include <atk/atk.h>
#include <wx/app.h>
#include <wx/dcclient.h>
#include <wx/graphics.h>
#include <wx/textctrl.h>

namespace adjutant::gui {
namespace {

void jumpToTheEnd(GObject* scrolling, GParamSpec* /*changed*/, void* /*unused*/) {
    double end = 0;
    g_object_get(scrolling, "upper", &end, nullptr);
    g_object_set(scrolling, "value", end, nullptr);
}

}  // namespace

void prepareDesktop() {
    // GTK complains of every control that is briefly too small while a page is laid out.
    wxApp::GTKAllowDiagnosticsControl();
    wxApp::GTKSuppressDiagnostics();
    // wxWidgets reads the environment in the C library's encoding, and would lose a home folder with accents.
    static_cast<void>(std::setlocale(LC_CTYPE, ""));
}

void paintWithCairo(wxWindow& window, const CairoDrawing& draw) {
    const wxPaintDC dc(&window);
    const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::Create(dc));
    auto* native = static_cast<cairo_t*>(context->GetNativeContext());
    cairo_save(native);
    draw(native);
    cairo_restore(native);
}

void announce(wxWindow& control, const wxString& name) {
    // Inside its scroll bars, if it has any: that is the part that takes the focus.
    AtkObject* accessible =
        atk_implementor_ref_accessible(reinterpret_cast<AtkImplementor*>(control.GetConnectWidget()));
    atk_object_set_name(accessible, name.utf8_str());
    g_object_unref(accessible);
}

void prepareLog(wxTextCtrl& text) {
    // GTK lays its scroll bar over the text.
    g_object_set(text.GetConnectWidget(), "right-margin", text.FromDIP(12), nullptr);
    // It also glides to the end, and would overshoot if the log grew taller on the way. Setting a value stops
    // that.
    GObject* scrolling = nullptr;
    g_object_get(text.GetConnectWidget(), "vadjustment", &scrolling, nullptr);
    g_signal_connect_data(scrolling, "notify::page-size", G_CALLBACK(jumpToTheEnd), nullptr, nullptr,
                          GConnectFlags{});
    g_object_unref(scrolling);
}

}  // namespace adjutant::gui

#endif
