#pragma once

#include <functional>

#include "desk/controller.h"
#include "gui/widgets/menu_bar.h"

namespace adjutant::gui {

/// Everything about roads, time and what is done between battles. `showMap` is called before what is best
/// seen there.
Menu campaignMenu(wxWindow* parent, Controller& controller, const std::function<void()>& showMap);

}  // namespace adjutant::gui
