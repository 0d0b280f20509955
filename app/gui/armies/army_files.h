#pragma once

#include <string>

#include "desk/controller.h"

class wxWindow;

// Armies into and out of the window. Each may throw Refusal. `side` is the one to offer first.
namespace adjutant::gui {

void askToExport(wxWindow* parent, Controller& controller);
void askToSaveArmy(wxWindow* parent, Controller& controller, const std::string& side);
void showLibrary(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
