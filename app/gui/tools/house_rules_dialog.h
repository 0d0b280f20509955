#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// Browses and changes the campaign's rules. It works from the rule book alone, and so suits any game.
void showHouseRules(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
