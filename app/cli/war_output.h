#pragma once

#include <string>

#include "campaign/view/view.h"

namespace adjutant::cli {

/// The turn, the contacts, each player with his forces and orders, and the places.
std::string warText(const View& view);

/// Who has replied, and each order.
std::string orderBookText(const View& view);

}  // namespace adjutant::cli
