#pragma once

#include <wx/window.h>

#include "desk/controller.h"

namespace adjutant::gui {

/// Shows the game pack, any part of it or a report as it will print, to send to a printer or save as a PDF.
void showPrintDialog(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
