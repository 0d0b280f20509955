#pragma once

#include <functional>
#include <string>
#include <vector>

#include "desk/controller.h"
#include "gui/widgets/menu_bar.h"

namespace adjutant::gui {

/// The items for a war's turn, its players and its money.
std::vector<MenuItem> warItems(wxWindow* parent, Controller& controller,
                               const std::function<void()>& showMap);

/// Every player's packet and the gazette, in a folder beside the campaign. Returns what to tell the umpire.
std::string writePackets(const Controller& controller);

}  // namespace adjutant::gui
