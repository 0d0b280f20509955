#pragma once

#include "model/game.h"

namespace adjutant {

Phrasebook warPhrases(const Vocabulary& words);

}  // namespace adjutant
