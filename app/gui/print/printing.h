#pragma once

#include <wx/window.h>

#include "reports/page/document.h"

namespace adjutant::gui {

/// Offers the system's print dialog, and says whether the pages were sent. Refuses if the printer fails.
bool sendToPrinter(wxWindow* parent, const reports::Document& document);

}  // namespace adjutant::gui
