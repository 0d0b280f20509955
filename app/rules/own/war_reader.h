#pragma once

#include <memory>

#include "rules/own/playbook.h"
#include "rules/own/section.h"

namespace adjutant::own {

/// Reads the `[war]` table, if there is one, into `game.campaign`.
void readWar(const Section& file, const GameSpec& game);

/// Once the playbook has its glossary: reads the formula that wins the war.
void readWarVictory(const Section& file, const std::shared_ptr<const Playbook>& playbook);

}  // namespace adjutant::own
