#pragma once

#include "desk/controller.h"

class wxWindow;

namespace adjutant::gui {

/// A window beside the main one, which works on another thread. It must go before the controller does.
/// Refuses if the campaign has nothing to forecast.
wxWindow* openForecast(wxWindow* parent, Controller& controller);

}  // namespace adjutant::gui
