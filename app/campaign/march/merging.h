#pragma once

#include "campaign/actions.h"

namespace adjutant {

Action mergeAction();

}  // namespace adjutant
