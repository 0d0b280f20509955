#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

Action mergeAction();

}  // namespace adjutant
