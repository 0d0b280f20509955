#include <exception>

#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/msgdlg.h>
#include <wx/stdpaths.h>

#include "base/os/system.h"
#include "base/paths.h"
#include "gui/main_frame.h"
#include "gui/platform/platform.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"

namespace adjutant::gui {
namespace {

class Application : public wxApp {
public:
    void OnInitCmdLine(wxCmdLineParser& parser) override {
        parser.AddSwitch("h", "help", "Show this help", wxCMD_LINE_OPTION_HELP);
        parser.AddParam("FILE", wxCMD_LINE_VAL_STRING, wxCMD_LINE_PARAM_OPTIONAL);
    }

    bool OnCmdLineParsed(wxCmdLineParser& parser) override {
        file_ = parser.GetParamCount() > 0 ? parser.GetParam() : wxString();
        return true;
    }

    bool OnInit() override {
        if (!wxApp::OnInit()) {
            return false;
        }
        os::findOwnFonts();
        prepareDesktop();
        SetAppName("adjutant");
        SetAppDisplayName("Adjutant");
        wxStandardPaths::Get().SetFileLayout(wxStandardPaths::FileLayout_XDG);
        preferences::load();
        (new MainFrame(pathOf(utf8(file_))))->Show();
        return true;
    }

#ifdef __WXOSX__
    // The Finder sends an event where other desktops give an argument.
    void MacOpenFiles(const wxArrayString& files) override {
        if (auto* frame = dynamic_cast<MainFrame*>(GetTopWindow())) {
            frame->takeDropped(pathOf(utf8(files.front())));
        }
    }
#endif

    // Every finished move is in the file, so a fault in the window need not end the evening.
    bool OnExceptionInMainLoop() override {
        try {
            throw;
        } catch (const std::exception& fault) {
            wxMessageBox(
                "Adjutant has met a fault of its own. Every finished move is saved.\n\n" + wx(fault.what()),
                "Adjutant", wxOK | wxICON_ERROR);
        }
        return true;
    }

private:
    wxString file_;
};

}  // namespace
}  // namespace adjutant::gui

wxIMPLEMENT_APP(adjutant::gui::Application);
