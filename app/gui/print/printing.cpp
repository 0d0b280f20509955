#include "gui/print/printing.h"

#include <wx/print.h>
#include <wx/progdlg.h>

#ifdef __WXGTK__
#include <wx/dynlib.h>
#include <wx/gtk/print.h>
#endif

#include "base/refusal.h"
#include "gui/widgets/cairo_bridge.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

// The ports disagree on which name means turning on the long edge.
#ifdef __WXGTK__
constexpr wxDuplexMode longEdge = wxDUPLEX_HORIZONTAL;
#else
constexpr wxDuplexMode longEdge = wxDUPLEX_VERTICAL;
#endif

/// Stops a job that is being drawn, so that none of it reaches the printer. The other ports do that when a
/// page fails, but wxGTK would go on and print the rest blank.
void cancelJob([[maybe_unused]] wxPrinter& printer) {
#ifdef __WXGTK__
    auto* native =
        dynamic_cast<wxGtkPrintNativeData*>(printer.GetPrintDialogData().GetPrintData().GetNativeData());
    // It is looked up so that building needs no GTK headers.
    const auto cancel = reinterpret_cast<void (*)(GtkPrintOperation*)>(
        wxDynamicLibrary::RawGetSymbol(wxDynamicLibrary::GetProgramHandle(), "gtk_print_operation_cancel"));
    if (native != nullptr && native->GetPrintJob() != nullptr && cancel != nullptr) {
        cancel(native->GetPrintJob());
    }
#endif
}

class Printout : public wxPrintout {
public:
    Printout(wxWindow* parent, wxPrinter& printer, const reports::Document& document)
        : wxPrintout(wx(document.title)), parent_(parent), printer_(printer), document_(document) {}

    [[nodiscard]] bool cancelled() const { return cancelled_; }

    bool HasPage(int page) override { return page >= 1 && page <= std::ssize(document_.pages); }

    void GetPageInfo(int* first, int* last, int* from, int* to) override {
        *first = *from = 1;
        *last = *to = static_cast<int>(document_.pages.size());
    }

    bool OnPrintPage(int page) override {
        if (!goesOn(page)) {
            cancelled_ = true;
            cancelJob(printer_);
            return false;
        }
        constexpr double pixelsAPoint = 300.0 / 72;
        const reports::Size paper = document_.size();
        // One unit of the context becomes one point, counted from the corner of the paper itself.
        FitThisSizeToPaper({static_cast<int>(paper.width), static_cast<int>(paper.height)});
        const std::unique_ptr<wxGraphicsContext> context(wxGraphicsContext::CreateFromUnknownDC(*GetDC()));
        if (!context || !HasPage(page)) {
            return false;
        }
        drawWithCairo(*context, paper, pixelsAPoint,
                      [&](cairo_t* cairo) { document_.drawPage(static_cast<std::size_t>(page - 1), cairo); });
        return true;
    }

private:
    /// Shows the progress of a long job, and says whether it is still wanted.
    bool goesOn(int page) {
        constexpr int longJob = 50;
        const auto pages = static_cast<int>(document_.pages.size());
        if (!progress_ && pages > longJob) {
            progress_ =
                std::make_unique<wxProgressDialog>("Printing", "", pages + 1, parent_, wxPD_CAN_ABORT);
        }
        return !progress_ || progress_->Update(page, wxString::Format("Page %d of %d", page, pages));
    }

    wxWindow* parent_;
    wxPrinter& printer_;
    std::unique_ptr<wxProgressDialog> progress_;
    bool cancelled_ = false;
    const reports::Document& document_;
};

}  // namespace

bool sendToPrinter(wxWindow* parent, const reports::Document& document) {
    wxPrintDialogData settings;
    settings.GetPrintData().SetPaperId(document.paper.name == reports::Paper::letter().name ? wxPAPER_LETTER
                                                                                            : wxPAPER_A4);
    const reports::Size size = document.size();
    settings.GetPrintData().SetOrientation(size.width > size.height ? wxLANDSCAPE : wxPORTRAIT);
    settings.GetPrintData().SetDuplex(document.twoSided ? longEdge : wxDUPLEX_SIMPLEX);
    wxPrinter printer(&settings);
    Printout printout(parent, printer, document);
    const bool printed = printer.Print(parent, &printout, true);
    if (!printed && !printout.cancelled() && wxPrinter::GetLastError() == wxPRINTER_ERROR) {
        throw Refusal(
            "The printer could not be used. Check that it is set up, or save a PDF and print that.");
    }
    return printed && !printout.cancelled();
}

}  // namespace adjutant::gui
