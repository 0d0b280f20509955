#pragma once

#include "model/kit.h"
#include "rules/own/playbook.h"
#include "rules/own/sequence.h"
#include "rules/own/troops.h"

namespace adjutant::own {

/// The quick reference, cards and markers of a game that is all in its rule file.
Kit kitOf(const Troops& troops, const Sequence& sequence, const Playbook& playbook,
          const std::vector<Need>& defeats, const KitOrder& order);

}  // namespace adjutant::own
