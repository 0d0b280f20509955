#pragma once

#include <wx/window.h>

#include "base/refusal.h"
#include "reports/page/document.h"

namespace adjutant::gui {

struct PrinterFailed : Refusal {
    PrinterFailed()
        : Refusal("The printer could not be used. Check that it is set up, or save a PDF and print that.") {}
};

/// Offers the system's print dialog, and says whether the pages were sent. Refuses if the printer fails.
bool sendToPrinter(wxWindow* parent, const reports::Document& document);

}  // namespace adjutant::gui
