#pragma once

#include <string>

#include "desk/controller.h"

class wxWindow;

// A preview of what a list would bring in, where the user corrects what was misunderstood. Each refuses a
// source that cannot be read at all.
namespace adjutant::gui {

/// `side` is offered for a list that names none. A list of roads goes to `previewRoads`.
void previewRoster(wxWindow* parent, Controller& controller, const Source& source,
                   const std::string& side = "");
void previewRoads(wxWindow* parent, Controller& controller, const Source& source);
void previewTowns(wxWindow* parent, Controller& controller, const Source& source);

}  // namespace adjutant::gui
