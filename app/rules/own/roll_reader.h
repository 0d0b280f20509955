#pragma once

#include "rules/own/playbook.h"
#include "rules/own/section.h"

namespace adjutant::own {

/// The same for a step, whose dice are one handful.
Roll readPlainDice(const Section& step, const Procedure& procedure, Scope& scope);

/// An action's dice or card, with their modifiers.
Roll readRoll(const Section& action, const Procedure& procedure, Scope& scope, const Playbook& playbook);

}  // namespace adjutant::own
