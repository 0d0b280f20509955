#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// The briefing, the last bound and the sketch of the table on show. Each change is saved as it is made.
void editScenario(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
