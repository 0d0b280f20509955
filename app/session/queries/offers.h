#pragma once

#include "session/snapshot.h"

namespace adjutant {

/// Whether an action is for this seat, and of any use as things stand. `snapshot` is the seat's own.
bool isOnOffer(const Action& action, const Snapshot& snapshot, const Seat& seat);

/// Whether it is among the things to do before a battle.
bool preparesBattle(const Action& action, const View& view);

}  // namespace adjutant
