#pragma once

#include "model/game.h"

namespace adjutant {

/// The sentences for marches, meetings, time and the aftermath of battles.
Phrasebook marchPhrases(const Vocabulary& words);

}  // namespace adjutant
