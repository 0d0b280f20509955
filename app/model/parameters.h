#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/action.h"
#include "model/scale.h"

// Declaring parameters, and turning their values to and from what a person types.
namespace adjutant {

Parameter required(Parameter parameter);
Parameter choice(Parameter parameter);
Parameter clearable(Parameter parameter);
Parameter repeatable(Parameter parameter);
Parameter counting(Parameter parameter);
Parameter unitParameter(std::string name, std::string help);
/// The unit that an action is aimed at.
Parameter targetParameter(std::string help);
/// The table at which an action is taken.
Parameter tableParameter(std::string help);
/// For a player, his own side.
Parameter ownSideParameter(std::string help);
Parameter belongingTo(Parameter::Whose whose, Parameter parameter);
/// A choice of the side that the action is taken against.
Parameter opponentsChoice(Parameter parameter);
Parameter numberParameter(std::string_view name, std::string help, int least, int most);
Parameter yesNoParameter(std::string_view name, std::string help);
Parameter wordParameter(std::string_view name, std::string help, std::vector<std::string> words);

/// A list such as 2/2/4, each from `least` to `most`.
Parameter numbersParameter(std::string_view name, std::string help, int least, int most);
/// The numbers in a value of that kind.
std::vector<int> numbersIn(std::string_view list);

/// What a side's option is until it is set.
Value usualValue(const Parameter& option);

/// Whether the parameter names a unit, an officer, a side, a formation or a place.
bool isReference(const Parameter& parameter);

/// Reads any kind but a reference. A cleared value is the empty text.
Value readValue(const Parameter& parameter, std::string_view text, const Scale& scale = {});

/// What `readValue` would read back as this value.
std::string writeValue(const Parameter& parameter, const Value& value, const Scale& scale = {});

/// "unit", "number", "yes-no" and so on.
std::string_view kindName(const Parameter& parameter);

/// What may be typed: "0 to 25", "yes or no", "a unit".
std::string expectation(const Parameter& parameter);

std::vector<std::string> namesOf(const std::vector<Parameter>& parameters);

}  // namespace adjutant
