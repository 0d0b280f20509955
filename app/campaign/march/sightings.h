#pragma once

#include "campaign/state/stage.h"

namespace adjutant {

/// Brings what each side has seen up to date, and tells it of each enemy that has come into sight.
void lookAbout(Stage& stage);

}  // namespace adjutant
