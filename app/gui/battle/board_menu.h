#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desk/controller.h"
#include "gui/widgets/menu_bar.h"

namespace adjutant::gui {

/// The Table menu's items for a game's board and its listed armies, and a separator. `start` puts a command
/// in the bar, with the board on show.
std::vector<MenuItem> boardItems(wxWindow* parent, Controller& controller,
                                 const std::function<void(const std::string&)>& start);

}  // namespace adjutant::gui
