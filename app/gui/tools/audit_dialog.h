#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

void showDiceAudit(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
