#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <wx/panel.h>

#include "desk/button.h"

namespace adjutant::gui {

/// A row of buttons that changes with what can be done. It wraps when they do not fit.
class ButtonRow : public wxPanel {
public:
    explicit ButtonRow(wxWindow* parent);

    /// Says whether its height has changed.
    bool show(std::vector<Button> buttons);

private:
    void press(const wxControl* control);
    wxControl* controlFor(const Button& button);
    void replaceControls();
    bool arrange();

    std::vector<Button> buttons_;
    std::vector<wxControl*> controls_;
    /// By label, and whether it is a tick box. Hiding one and showing it again is far quicker than making it.
    std::multimap<std::pair<std::string, bool>, wxControl*> made_;
    int generation_ = 0;
};

}  // namespace adjutant::gui
