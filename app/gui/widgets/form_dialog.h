#pragma once

#include <map>
#include <string>

#include <wx/window.h>

#include "desk/controller.h"

// Forms made from an action's declaration. A refusal is shown in the form, which keeps what was typed.
namespace adjutant::gui {

using FormValues = std::map<std::string, std::string>;

/// Says whether the action was taken.
bool actInForm(wxWindow* parent, Controller& controller, const std::string& action,
               const FormValues& initial = {});

/// For an action that changes something: `which` names it, and only what differs from `now` is sent.
void changeInForm(wxWindow* parent, Controller& controller, const std::string& action,
                  const FormValues& which, const FormValues& now);

/// Some of the campaign's settings, which are the spec's parameters.
void settingsInForm(wxWindow* parent, Controller& controller, const ActionSpec& spec, const FormValues& now);

/// The form for a unit, an officer, a formation, a side or a place, filled in as it stands.
void editInForm(wxWindow* parent, Controller& controller, Parameter::Kind kind, int id);

/// What names a thing beyond doubt in a request.
std::string referenceTo(const View& view, Parameter::Kind kind, int id);

}  // namespace adjutant::gui
