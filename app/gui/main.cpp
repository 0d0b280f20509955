#include <clocale>
#include <exception>

#include <wx/app.h>
#include <wx/cmdline.h>
#include <wx/fileconf.h>
#include <wx/filename.h>
#include <wx/msgdlg.h>
#include <wx/stdpaths.h>

#include "base/paths.h"
#include "gui/main_frame.h"
#include "gui/widgets/look.h"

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
#ifdef __WXGTK__
        // GTK complains of every control that is briefly too small while a page is laid out.
        GTKAllowDiagnosticsControl();
        GTKSuppressDiagnostics();
#endif
        // wxWidgets reads the environment in the C library's encoding, and would lose a home folder with
        // accents.
        static_cast<void>(std::setlocale(LC_CTYPE, ""));
        SetAppName("adjutant");
        SetAppDisplayName("Adjutant");
        wxStandardPaths::Get().SetFileLayout(wxStandardPaths::FileLayout_XDG);
        wxFileName::Mkdir(wxStandardPaths::Get().GetUserConfigDir(), wxS_DIR_DEFAULT, wxPATH_MKDIR_FULL);
        (new MainFrame(pathOf(utf8(file_))))->Show();
        return true;
    }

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
