#pragma once

#include "rules/own/playbook.h"
#include "rules/own/section.h"

namespace adjutant::own {

/// Reads an action's `steps` and `weapons`, and adds their names to the scope.
Throws readThrows(const Section& action, const Procedure& procedure, Scope& scope, const Playbook& playbook);

}  // namespace adjutant::own
