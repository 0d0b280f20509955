#include "gui/platform/printing.h"

#ifndef __WXGTK__

#include <wx/print.h>
#include <wx/progdlg.h>

#include "gui/platform/platform.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

class Printout : public wxPrintout {
public:
    Printout(wxWindow* parent, const reports::Document& document)
        : wxPrintout(wx(document.title)), parent_(parent), document_(document) {}

    [[nodiscard]] bool cancelled() const { return cancelled_; }

    bool HasPage(int page) override { return page >= 1 && page <= std::ssize(document_.pages); }

    void GetPageInfo(int* first, int* last, int* from, int* to) override {
        *first = *from = 1;
        *last = *to = static_cast<int>(document_.pages.size());
    }

    bool OnPrintPage(int page) override {
        if (!goesOn(page)) {
            cancelled_ = true;
            return false;
        }
        printWithCairo(*this, document_.size(), [&](cairo_t* cairo) {
            document_.drawPage(static_cast<std::size_t>(page - 1), cairo);
        });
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
    settings.GetPrintData().SetDuplex(document.twoSided ? wxDUPLEX_VERTICAL : wxDUPLEX_SIMPLEX);
    wxPrinter printer(&settings);
    Printout printout(parent, document);
    const bool printed = printer.Print(parent, &printout, true);
    if (!printed && !printout.cancelled() && wxPrinter::GetLastError() == wxPRINTER_ERROR) {
        throw PrinterFailed();
    }
    return printed && !printout.cancelled();
}

}  // namespace adjutant::gui

#endif
