#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// A few plain questions that make the open campaign a war. It may throw Refusal.
void askToMakeWar(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
