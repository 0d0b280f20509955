#pragma once

#include "campaign/view/view.h"
#include "json/values.h"
#include "session/session.h"

namespace adjutant {

Json toJson(const Snapshot& snapshot);

}  // namespace adjutant
