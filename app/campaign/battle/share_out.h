#pragma once

#include "campaign/actions.h"

namespace adjutant {

Action shareOutAction();

}  // namespace adjutant
