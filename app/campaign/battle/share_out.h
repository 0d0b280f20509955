#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

Action shareOutAction();

}  // namespace adjutant
