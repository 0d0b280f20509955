#include "gui/widgets/asking.h"

#include <wx/filedlg.h>
#include <wx/msgdlg.h>

#include "base/paths.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

std::optional<std::filesystem::path> ask(wxWindow* parent, const FileQuestion& question,
                                         const std::string& name, long style) {
    wxFileDialog dialog(parent, wx(question.title), wx(textOf(question.folder)), wx(name), wx(question.kinds),
                        style);
    return dialog.ShowModal() == wxID_OK ? std::optional(pathOf(utf8(dialog.GetPath()))) : std::nullopt;
}

}  // namespace

std::optional<std::filesystem::path> askWhatToOpen(wxWindow* parent, const FileQuestion& question) {
    return ask(parent, {question.title, question.kinds + "|All files|*", question.folder}, "",
               wxFD_OPEN | wxFD_FILE_MUST_EXIST);
}

std::optional<std::filesystem::path> askWhereToSave(wxWindow* parent, const FileQuestion& question,
                                                    const std::string& name, bool mayReplace) {
    return ask(parent, question, name, wxFD_SAVE | (mayReplace ? wxFD_OVERWRITE_PROMPT : 0));
}

bool confirm(wxWindow* parent, const std::string& question) {
    return wxMessageBox(wx(question), "Adjutant", wxYES_NO | wxNO_DEFAULT | wxICON_QUESTION, parent) == wxYES;
}

}  // namespace adjutant::gui
