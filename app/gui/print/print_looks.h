#pragma once

#include <filesystem>

#include "base/os/system.h"
#include "desk/controller.h"
#include "gui/print/print_form.h"
#include "reports/page/paper.h"

namespace adjutant::gui {

/// The paper, the style, and each side's colour and flag.
class PrintLooks : public PrintForm {
public:
    PrintLooks(wxWindow* parent, Controller& controller);

    /// Does what a change of that control asks for: picks a file, or changes a side. It may throw Refusal.
    void heed(const wxObject* control);
    /// Refuses if the style's file has a mistake.
    reports::Paper paper(std::vector<std::string>& warnings);
    /// Whether the style's file has been saved since `paper` read it.
    [[nodiscard]] bool styleHasChanged() const;

private:
    void listStyles();
    void chooseStyle();
    void showLivery();
    void changeLivery(const wxObject* control);
    [[nodiscard]] os::WriteTime styleTime() const;

    Controller& controller_;
    std::vector<SideView> sides_;
    /// A name or a path; and the last path, which stays in the list.
    std::string style_;
    std::string ownStyle_;
    os::WriteTime styleRead_;
    wxChoice* paper_;
    wxChoice* margins_;
    wxChoice* styles_;
    wxCheckBox* large_;
    wxCheckBox* plainInk_;
    wxChoice* side_;
    wxChoice* colour_;
    wxChoice* flag_;
};

}  // namespace adjutant::gui
