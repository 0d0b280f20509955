#pragma once

#include <functional>
#include <vector>

#include "desk/controller.h"
#include "gui/widgets/menu_bar.h"

namespace adjutant::gui {

/// The Battle menu's items for the Gap Game, with a separator after them. `allocate` starts the secret
/// choice.
std::vector<MenuItem> gapItems(wxWindow* parent, Controller& controller, std::function<void()> allocate);

}  // namespace adjutant::gui
