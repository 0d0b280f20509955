#include "gui/print/print_dialog.h"

#include <fmt/format.h>
#include <wx/button.h>
#include <wx/dialog.h>
#include <wx/gauge.h>
#include <wx/scrolwin.h>
#include <wx/statline.h>
#include <wx/textctrl.h>
#include <wx/timer.h>

#include "base/paths.h"
#include "base/text.h"
#include "gui/platform/printing.h"
#include "gui/print/print_looks.h"
#include "gui/print/print_preview.h"
#include "gui/print/print_subject.h"
#include "gui/print/print_worker.h"
#include "gui/widgets/asking.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"
#include "reports/page/selection.h"

namespace adjutant::gui {
namespace {

constexpr int millisecondsBetweenLooks = 150;

class PrintDialog : public wxDialog {
public:
    PrintDialog(wxWindow* parent, Controller& controller)
        : wxDialog(parent, wxID_ANY, "Print", wxDefaultPosition, wxDefaultSize,
                   wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER),
          controller_(controller),
          choices_(new wxScrolledWindow(this)),
          subject_(new PrintSubject(choices_, controller)),
          looks_(new PrintLooks(choices_, controller)),
          preview_(new PrintPreview(this)),
          status_(new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {-1, FromDIP(62)},
                                 wxTE_MULTILINE | wxTE_READONLY | wxBORDER_NONE, wxDefaultValidator,
                                 "Pages")),
          parts_(new wxChoice(this, wxID_ANY, wxDefaultPosition, {FromDIP(210), -1}, 0, nullptr, 0,
                              wxDefaultValidator, "Part")),
          gauge_(new wxGauge(this, wxID_ANY, 100)),
          stop_(new wxButton(this, wxID_STOP, "Cancel")),
          timer_(this),
          worker_([this](const std::string& reason) { fail(reason); }) {
        arrange();
        SetMinSize(FromDIP(wxSize(700, 400)));
        SetSize(FromDIP(1120), std::max(FromDIP(400), parent->GetSize().y - FromDIP(50)));
        CentreOnParent();
        listen();
        timer_.Start(millisecondsBetweenLooks);
        attempt([this] { layOut(); });
        subject_->SetFocus();
    }

private:
    void arrange() {
        auto* column = new wxBoxSizer(wxVERTICAL);
        column->Add(subject_, spaced());
        column->Add(new wxStaticLine(choices_), spaced(wxLEFT | wxRIGHT));
        column->Add(looks_, spaced());
        choices_->SetSizer(column);
        choices_->SetScrollRate(0, 10);
        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(choices_, wxSizerFlags(1).Expand());
        left->Add(status_, spaced());
        status_->SetBackgroundColour(GetBackgroundColour());

        auto* buttons = new wxBoxSizer(wxHORIZONTAL);
        const wxSizerFlags each = wxSizerFlags().CentreVertical().Border(wxLEFT);
        buttons->Add(parts_, wxSizerFlags().CentreVertical());
        buttons->Add(gauge_, wxSizerFlags(1).CentreVertical().Border(wxLEFT).ReserveSpaceEvenIfHidden());
        buttons->Add(stop_, each);
        buttons->Add(new wxButton(this, wxID_COPY, "Copy as &text"), each);
        buttons->Add(new wxButton(this, wxID_SAVE, wx("Save as P&DF\u2026")), each);
        auto* print = new wxButton(this, wxID_PRINT, wx("&Print\u2026"));
        print->SetDefault();
        buttons->Add(print, each);
        buttons->Add(new wxButton(this, wxID_CANCEL, "&Close"), each);
        parts_->SetToolTip("Turn to a part of the pack");
        gauge_->SetMinSize({FromDIP(40), -1});
        auto* right = new wxBoxSizer(wxVERTICAL);
        right->Add(preview_, wxSizerFlags(1).Expand());
        right->Add(buttons, spaced(wxTOP | wxBOTTOM | wxRIGHT));
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(left, wxSizerFlags().Expand());
        row->Add(right, wxSizerFlags(1).Expand());
        SetSizer(row);
    }

    void listen() {
        for (const auto& type : {wxEVT_CHOICE, wxEVT_CHECKBOX}) {
            choices_->Bind(type, [this](const wxCommandEvent& event) {
                attempt([&] {
                    looks_->heed(event.GetEventObject());
                    layOut();
                });
            });
        }
        parts_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
            if (document_) {
                preview_->turnTo(std::next(document_->bookmarks.begin(), parts_->GetSelection())->first);
            }
        });
        const auto onButton = [this](int id, void (PrintDialog::*work)()) {
            Bind(wxEVT_BUTTON, [this, work](wxCommandEvent&) { attempt([&] { (this->*work)(); }); }, id);
        };
        onButton(wxID_PRINT, &PrintDialog::print);
        onButton(wxID_SAVE, &PrintDialog::savePdf);
        onButton(wxID_COPY, &PrintDialog::copyText);
        onButton(wxID_STOP, &PrintDialog::stop);
        Bind(wxEVT_TIMER, [this](wxTimerEvent&) {
            if (!saving_ && looks_->styleHasChanged()) {
                attempt([this] { layOut(); });
            }
            showProgress(worker_.percent());
        });
        Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
            const bool pages = event.GetKeyCode() == WXK_PAGEUP || event.GetKeyCode() == WXK_PAGEDOWN;
            if (pages) {
                preview_->scrollByPages(event.GetKeyCode() == WXK_PAGEUP ? -1 : 1);
            }
            event.Skip(!pages);
        });
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
        } catch (const Refusal& refusal) {
            fail(refusal.what());
        }
    }

    /// If these pages are refused, the last must not stay in their place to be taken for them.
    void fail(const std::string& reason) {
        preview_->show(document_);
        rest(reason);
    }

    /// No job is running.
    void rest(const std::string& message) {
        saving_ = false;
        enableControls();
        showProgress(std::nullopt);
        status_->ChangeValue(wx(message));
    }

    void enableControls() {
        choices_->Enable(!saving_);
        for (const int id : {wxID_PRINT, wxID_SAVE, wxID_COPY}) {
            FindWindow(id)->Enable(document_ && !saving_);
        }
        FindWindow(wxID_COPY)->Show(static_cast<bool>(subject_->report().text));
        Layout();
    }

    void showProgress(std::optional<int> percent) {
        gauge_->SetValue(percent.value_or(0));
        gauge_->Show(percent.has_value());
        if (stop_->Show(percent.has_value())) {
            Layout();
        }
    }

    void stop() {
        const bool stopped = worker_.abandon();
        if (saving_) {
            rest(stopped ? "Cancelled. Nothing was saved."
                         : "It was too late to cancel: the PDF was finished.");
        } else {
            fail("Cancelled. Change any choice to begin again.");
        }
    }

    void layOut() {
        worker_.abandon();
        document_.reset();
        const View view = subject_->settle();
        choices_->FitInside();
        enableControls();
        status_->ChangeValue(wx("Laying out the pages\u2026"));
        std::vector<std::string> warnings;
        reports::ReportOptions options = subject_->options(view, looks_->paper(warnings));
        worker_.start([this, view, warnings, &report = subject_->report(), options = std::move(options)](
                          const reports::Progress& progress) mutable -> std::function<void()> {
            options.progress = progress;
            const auto document = std::make_shared<const reports::Document>(report.pages(view, options));
            std::ranges::move(reports::proofread(*document, progress), std::back_inserter(warnings));
            return [this, document, warnings] { offer(document, warnings); };
        });
    }

    void offer(const std::shared_ptr<const reports::Document>& document, std::vector<std::string> lines) {
        document_ = document;
        preview_->show(document);
        if (std::exchange(shown_, &subject_->report()) != &subject_->report()) {
            preview_->turnTo(0);
        }
        parts_->Clear();
        for (const auto& [page, title] : document->bookmarks) {
            parts_->Append(wx(fmt::format("Page {}: {}", page + 1, title)));
        }
        parts_->Show(!parts_->IsEmpty());
        parts_->SetSelection(parts_->IsEmpty() ? wxNOT_FOUND : 0);
        lines.insert(lines.begin(), counted(static_cast<int>(document->pages.size()), "page", "pages") +
                                        (document->twoSided ? ", to print on both sides." : "."));
        rest(join(lines, "\n"));
    }

    void print() {
        status_->ChangeValue(sendToPrinter(this, *document_) ? "Sent to the printer."
                                                             : "Nothing was printed.");
    }

    void copyText() {
        const View view = subject_->settle();
        setClipboardText(subject_->report().text(reports::narrowed(view, subject_->units())));
        status_->ChangeValue("Copied, to paste into a mail.");
    }

    void savePdf() {
        const std::shared_ptr<const reports::Document> document = document_;
        const std::filesystem::path& campaign = controller_.session().path();
        const auto chosen = askWhereToSave(
            this, {"Save as PDF", "PDF (*.pdf)|*.pdf", std::filesystem::absolute(campaign).parent_path()},
            textOf(campaign.stem()) + " " + subject_->report().id + ".pdf");
        if (!chosen) {
            return;
        }
        saving_ = true;
        enableControls();
        status_->ChangeValue(wx("Saving\u2026"));
        worker_.start(
            [this, document, path = *chosen](const reports::Progress& progress) -> std::function<void()> {
                std::vector<std::string> lines = reports::writePdf(*document, path, progress);
                lines.insert(lines.begin(), "Saved as " + textOf(path));
                return [this, lines] { rest(join(lines, "\n")); };
            });
    }

    Controller& controller_;
    /// None while what is chosen has not been laid out.
    std::shared_ptr<const reports::Document> document_;
    const reports::Report* shown_ = nullptr;
    bool saving_ = false;
    wxScrolledWindow* choices_;
    PrintSubject* subject_;
    PrintLooks* looks_;
    PrintPreview* preview_;
    wxTextCtrl* status_;
    wxChoice* parts_;
    wxGauge* gauge_;
    wxButton* stop_;
    wxTimer timer_;
    PrintWorker worker_;
};

}  // namespace

void showPrintDialog(wxWindow* parent, Controller& controller) {
    PrintDialog(parent, controller).ShowModal();
}

}  // namespace adjutant::gui
