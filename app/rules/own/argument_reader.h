#pragma once

#include <string>

#include "rules/own/playbook.h"

namespace adjutant::own {

/// Reads what an argument is, such as "enemy: The unit fired at" or "ask number 0 to 3".
Argument parseArgument(const std::string& name, const std::string& text,
                       const std::vector<std::string>& weapons);

}  // namespace adjutant::own
