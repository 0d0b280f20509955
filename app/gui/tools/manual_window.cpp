#include "gui/tools/manual_window.h"

#include <wx/frame.h>
#include <wx/fs_mem.h>
#include <wx/html/htmlwin.h>
#include <wx/image.h>
#include <wx/imagpng.h>
#include <wx/listbox.h>
#include <wx/mstream.h>
#include <wx/panel.h>
#include <wx/srchctrl.h>

#include "base/text.h"
#include "gui/tools/manual_pages.h"
#include "gui/widgets/look.h"
#include "templates/built_in.h"

namespace adjutant::gui {
namespace {

/// Each is made to fit the page once, when it is first wanted.
void offerPictures(const std::string& html) {
    constexpr int widest = 800;
    if (!wxFileSystem::HasHandlerForPath("memory:any")) {
        wxFileSystem::AddHandler(new wxMemoryFSHandler);
    }
    if (wxImage::FindHandler(wxBITMAP_TYPE_PNG) == nullptr) {
        wxImage::AddHandler(new wxPNGHandler);
    }
    for (const BuiltInFile& file : windowFiles()) {
        const std::string address = "memory:" + std::string(file.path);
        if (html.find(address) == std::string::npos ||
            std::unique_ptr<wxFSFile>(wxFileSystem().OpenFile(wx(address))) != nullptr) {
            continue;
        }
        wxMemoryInputStream bytes(file.contents.data(), file.contents.size());
        wxImage picture(bytes, wxBITMAP_TYPE_PNG);
        if (picture.GetWidth() > widest) {
            picture.Rescale(widest, picture.GetHeight() * widest / picture.GetWidth(), wxIMAGE_QUALITY_HIGH);
        }
        wxMemoryFSHandler::AddFile(wx(file.path), picture, wxBITMAP_TYPE_PNG);
    }
}

class ManualWindow : public wxFrame {
public:
    explicit ManualWindow(wxWindow* parent)
        : wxFrame(parent, wxID_ANY, "The Adjutant manual", wxDefaultPosition, wxDefaultSize,
                  wxDEFAULT_FRAME_STYLE, "Manual"),
          pages_(manualPages()) {
        auto* panel = new wxPanel(this);
        auto* search = new wxSearchCtrl(panel, wxID_ANY);
        search->SetName("Find in the manual");
        search->SetDescriptiveText("Pages that mention\u2026");
        list_ = new wxListBox(panel, wxID_ANY, wxDefaultPosition, {FromDIP(250), -1});
        list_->SetName("Pages");
        text_ =
            new wxHtmlWindow(panel, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxHW_DEFAULT_STYLE, "Page");
        text_->SetStandardFonts(fontAt(1.05).GetPointSize());
        text_->SetBorders(FromDIP(16));
        auto* left = new wxBoxSizer(wxVERTICAL);
        left->Add(search, spaced(wxBOTTOM));
        left->Add(list_, wxSizerFlags(1).Expand());
        panel->SetSizer(new wxBoxSizer(wxHORIZONTAL));
        panel->GetSizer()->Add(left, spaced());
        panel->GetSizer()->Add(text_, wxSizerFlags(1).Expand());
        SetSize(FromDIP(wxSize(1140, 700)));
        CentreOnParent();

        search->Bind(wxEVT_TEXT,
                     [this](const wxCommandEvent& event) { listPages(fold(utf8(event.GetString()))); });
        list_->Bind(wxEVT_LISTBOX, [this](const wxCommandEvent& event) {
            if (event.GetSelection() >= 0) {
                turnTo(std::string(listed_.at(static_cast<std::size_t>(event.GetSelection()))));
            }
        });
        text_->Bind(wxEVT_HTML_LINK_CLICKED, [this](const wxHtmlLinkEvent& event) {
            // Later, since the link that was clicked goes with its page.
            CallAfter([this, link = utf8(event.GetLinkInfo().GetHref())] {
                const std::size_t hash = link.find('#');
                turnTo(pathOfLink(*shown_, link), hash != std::string::npos ? link.substr(hash + 1) : "");
            });
        });
        Bind(wxEVT_CHAR_HOOK,
             [this](wxKeyEvent& event) { event.Skip(event.GetKeyCode() != WXK_ESCAPE || !Close()); });
        listPages("");
        turnTo(std::string(shown_->path));
        text_->SetFocus();
    }

    /// A link to anything but a page of the manual leads nowhere.
    void turnTo(const std::string& path, const std::string& anchor = "") {
        const auto page = std::ranges::find(pages_, path, &ManualPage::path);
        if (page == pages_.end()) {
            return;
        }
        shown_ = &*page;
        const std::string html = htmlOf(*page);
        offerPictures(html);
        const auto colour = [](const reports::Colour& each) {
            return colourOf(each).GetAsString(wxC2S_HTML_SYNTAX);
        };
        text_->SetPage(wxString::Format(R"(<body bgcolor="%s" text="%s" link="%s">)", colour(palette().paper),
                                        colour(palette().ink), colour(palette().sides[1])) +
                       wx(html) + "</body>");
        if (html.find("name=\"" + anchor + "\"") != std::string::npos) {
            text_->LoadPage(wx("#" + anchor));
        }
        const auto listed = std::ranges::find(listed_, page->path);
        list_->SetSelection(listed != listed_.end() ? static_cast<int>(listed - listed_.begin())
                                                    : wxNOT_FOUND);
    }

private:
    void listPages(const std::string& wanted) {
        list_->Clear();
        listed_.clear();
        for (const ManualPage& page : pages_) {
            if (wanted.empty() || fold(page.markdown).find(wanted) != std::string::npos) {
                listed_.push_back(page.path);
                list_->Append(wx(page.title));
            }
        }
    }

    std::vector<ManualPage> pages_;
    const ManualPage* shown_ = pages_.data();
    std::vector<std::string_view> listed_;
    wxListBox* list_ = nullptr;
    wxHtmlWindow* text_ = nullptr;
};

}  // namespace

void showManual(wxWindow* parent, const std::string& page) {
    auto* manual = dynamic_cast<ManualWindow*>(wxWindow::FindWindowByName("Manual", parent));
    if (manual == nullptr) {
        manual = new ManualWindow(parent);
    }
    // A game that is all in a rule file may have no page of its own.
    const std::string path = "docs/" + page + ".md";
    manual->turnTo(page.empty() || std::ranges::count(manualPages(), path, &ManualPage::path) > 0
                       ? path
                       : "docs/own-rules.md");
    manual->Show();
    manual->Raise();
}

}  // namespace adjutant::gui
