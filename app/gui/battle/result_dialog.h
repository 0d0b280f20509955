#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// One grid for a battle fought without the laptop: losses, officers' fates, bounds played and the winner.
/// Refuses if no place has two sides. In a war, a contact's number may be given.
void askForResult(wxWindow* parent, Controller& controller, std::optional<int> contact = std::nullopt);

}  // namespace adjutant::gui
