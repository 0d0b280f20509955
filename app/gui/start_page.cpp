#include "gui/start_page.h"

#include <wx/app.h>
#include <wx/button.h>
#include <wx/dcclient.h>
#include <wx/stattext.h>

#include "base/paths.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"

namespace adjutant::gui {
namespace {

constexpr int buttonWidth = 230;

}  // namespace

StartPage::StartPage(wxWindow* parent, const Hooks& hooks)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "Start page") {
    auto* column = new wxBoxSizer(wxVERTICAL);
    addHeading(*column, "Adjutant", 2.8);
    column->Add(new wxStaticText(
        this, wxID_ANY,
        "The referee's assistant for wargames with miniatures. Every move is saved as you make it."));

    auto* own = new wxBoxSizer(wxVERTICAL);
    const std::vector<std::filesystem::path> recent = preferences::recentFiles();
    if (!recent.empty()) {
        addHeading(*own, "Carry on", 1.3);
    }
    constexpr std::size_t mostShown = 5;
    for (const std::filesystem::path& path : std::span(recent).first(std::min(mostShown, recent.size()))) {
        wxWindow* button = makeButton(textOf(path.stem()), [hooks, path] { hooks.open(path); });
        button->SetToolTip(wx(textOf(path)));
        own->Add(button, wxSizerFlags().Border(wxBOTTOM));
        likeliest_ = likeliest_ != nullptr ? likeliest_ : button;
    }
    addHeading(*own, "Your own armies", 1.3);
    own->Add(makeButton("New campaign\u2026", hooks.makeNew), wxSizerFlags().Border(wxBOTTOM));
    own->Add(makeButton("New war by turns\u2026", hooks.makeWar), wxSizerFlags().Border(wxBOTTOM));
    own->Add(makeButton("Open a campaign\u2026", hooks.browse), wxSizerFlags().Border(wxBOTTOM));
    own->Add(
        makeNote("Choose a game, then import a roster or add the units one by one. A campaign is one file, "
                 "which can be copied or mailed like any document.",
                 buttonWidth));

    auto* tries = new wxBoxSizer(wxVERTICAL);
    addHeading(*tries, "Try a sample", 1.3);
    for (const Sample& sample : samples()) {
        wxWindow* button = makeButton(sample.title, [hooks, sample] { hooks.playSample(sample); });
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(button, wxSizerFlags().CenterVertical());
        row->Add(makeNote(sample.about, 520), wxSizerFlags().CenterVertical().DoubleBorder(wxLEFT));
        tries->Add(row, spaced(wxBOTTOM));
        likeliest_ = likeliest_ != nullptr ? likeliest_ : button;
    }

    auto* both = new wxBoxSizer(wxHORIZONTAL);
    both->Add(own, wxSizerFlags().Border(wxRIGHT, FromDIP(48)));
    both->Add(tries);
    column->Add(both);
    auto* page = new wxBoxSizer(wxVERTICAL);
    page->AddStretchSpacer(1);
    page->Add(column, wxSizerFlags().Center().DoubleBorder());
    page->AddStretchSpacer(2);
    SetSizer(page);
    SetScrollRate(0, 10);
    Bind(wxEVT_SIZE, [this, both, sideBySide = page->GetMinSize().x](wxSizeEvent& event) {
        both->SetOrientation(GetClientSize().x < sideBySide ? wxVERTICAL : wxHORIZONTAL);
        event.Skip();
    });
}

void StartPage::addHeading(wxSizer& column, const wxString& text, double size) {
    auto* heading = new wxStaticText(this, wxID_ANY, text);
    heading->SetFont(fontAt(size).Bold());
    column.AddSpacer(FromDIP(16));
    column.Add(heading, spaced(wxBOTTOM));
}

wxWindow* StartPage::makeButton(const std::string& label, const std::function<void()>& press) {
    auto* button = new wxButton(
        this, wxID_ANY,
        wxControl::Ellipsize(literal(label), wxClientDC(this), wxELLIPSIZE_END, FromDIP(buttonWidth - 30)),
        wxDefaultPosition, FromDIP(wxSize(buttonWidth, 42)));
    // Later, since opening a campaign destroys this page.
    button->Bind(wxEVT_BUTTON, [press](wxCommandEvent&) { wxTheApp->CallAfter(press); });
    return button;
}

wxWindow* StartPage::makeNote(const std::string& text, int width) {
    auto* note = new wxStaticText(this, wxID_ANY, literal(text));
    note->Wrap(FromDIP(width));
    return note;
}

}  // namespace adjutant::gui
