#pragma once

#include <string>

class wxWindow;

namespace adjutant::gui {

/// Opens the manual beside the game, or brings it forward. It needs no network and no file. With no such
/// page under docs/, it opens at its first.
void showManual(wxWindow* parent, const std::string& page = "");

}  // namespace adjutant::gui
