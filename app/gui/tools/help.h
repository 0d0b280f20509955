#pragma once

#include <wx/iconbndl.h>
#include <wx/window.h>

#include "session/request.h"

namespace adjutant::gui {

/// The keys, and with a campaign open its game's commands.
void showKeys(wxWindow* parent, const LoadedRules* rules);

void showAbout(wxWindow* parent);
wxIconBundle programIcons();

}  // namespace adjutant::gui
