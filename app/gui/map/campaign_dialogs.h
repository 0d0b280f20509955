#pragma once

#include "desk/controller.h"

class wxWindow;

// The small dialogs of a campaign. Each may throw Refusal.
namespace adjutant::gui {

/// The recovery options and the calendar.
void askForOptions(wxWindow* parent, Controller& controller);
void askForRoadFile(wxWindow* parent, Controller& controller);
void askForTownFile(wxWindow* parent, Controller& controller);
void askForArmyFile(wxWindow* parent, Controller& controller);
void askForPicture(wxWindow* parent, Controller& controller);
void askToSaveMap(wxWindow* parent, Controller& controller);

/// What to change on the paper sheets, with a button to say that it has been done.
void showChecklist(wxWindow* parent, Controller& controller);
void showServiceRecord(wxWindow* parent, Controller& controller, Parameter::Kind kind, int id);

}  // namespace adjutant::gui
