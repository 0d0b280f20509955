#pragma once

#include "session/snapshot.h"

namespace adjutant {

/// Whether an action is for this seat, and of any use as things stand at its table, or at any. `snapshot` is
/// what the viewpoint sees.
bool isOnOffer(const Action& action, const Snapshot& snapshot, const Viewpoint& viewpoint);

/// Whether it is among the things to do before a battle.
bool preparesBattle(const Action& action, const View& view);

}  // namespace adjutant
