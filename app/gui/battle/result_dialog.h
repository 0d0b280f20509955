#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// One grid for a battle fought without the laptop: losses, officers' fates, bounds played and the winner.
/// Refuses if no place has two sides.
void askForResult(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
