#pragma once

#include <string>

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// What was last in the tray.
struct TrayContents {
    std::string dice = "2d6";
    std::string table;
};

/// With no campaign, or while one waits on a question, throws go in no log.
void showDiceTray(wxWindow* parent, Controller* controller, TrayContents& contents);

}  // namespace adjutant::gui
