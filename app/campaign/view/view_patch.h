#pragma once

#include "campaign/view/view.h"

namespace adjutant {

/// Brings the referee's view of a whole campaign up to date with his view of a part of it, which must hold
/// every open battle, every march and all else that has changed.
void patchView(View& whole, View fresh, const Campaign& part);

}  // namespace adjutant
