#pragma once

#include <functional>

#include <cairo.h>
#include <wx/string.h>

#include "reports/draw/canvas.h"

class wxPrintout;
class wxTextCtrl;
class wxWindow;

// What each desktop does in its own way. There is one file of these for each.
namespace adjutant::gui {

/// Before any window is made.
void prepareDesktop();

using CairoDrawing = std::function<void(cairo_t*)>;

/// Answers a paint event, in the window's own units.
void paintWithCairo(wxWindow& window, const CairoDrawing& draw);

/// Draws a page of that size in points, from the corner of the paper itself. GTK has no need of it.
void printWithCairo(wxPrintout& job, reports::Size paper, const CairoDrawing& draw);

/// Tells a screen reader what to call a control.
void announce(wxWindow& control, const wxString& name);

/// Keeps the text clear of its scroll bar, and from scrolling past its end.
void prepareLog(wxTextCtrl& text);

}  // namespace adjutant::gui
