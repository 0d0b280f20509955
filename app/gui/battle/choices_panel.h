#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/scrolwin.h>

#include "session/prompt.h"

namespace adjutant::gui {

/// All that one side has to choose in an action, to be answered at once.
class ChoicesPanel : public wxScrolledWindow {
public:
    ChoicesPanel(wxWindow* parent, std::function<void(const std::string&)> answer);

    /// It keeps what has been ticked for as long as the question is the same.
    void show(const Prompt& question);
    /// Says whether the key was used.
    bool takeKey(const wxKeyEvent& event);

private:
    [[nodiscard]] std::string reply() const;

    std::function<void(const std::string&)> answer_;
    std::string question_;
    std::vector<std::pair<std::string, wxControl*>> choices_;
};

}  // namespace adjutant::gui
