#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// Opens on that action, or with 0 on the newest that can be corrected. It shows what would change first.
void askForCorrection(wxWindow* parent, Controller& controller, int number = 0, bool strike = false);

}  // namespace adjutant::gui
