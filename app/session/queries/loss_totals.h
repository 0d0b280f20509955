#pragma once

#include <string>
#include <vector>

#include "engine/event.h"

namespace adjutant {

/// Such as "In all, Peltasts lost 8, Median Horse lost 3." Empty if these events have none.
std::string lossesInAll(const std::vector<Event>& events);

}  // namespace adjutant
