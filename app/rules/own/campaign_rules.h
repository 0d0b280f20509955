#pragma once

#include <memory>

#include "rules/own/playbook.h"
#include "rules/own/section.h"

// The counters and actions that a rule file gives to the campaign, in a game of either kind.

namespace adjutant::own {

/// Puts the campaign's counters, and any war, in `game.campaign`. Those that last for one battle go in
/// `ofBattle`, or are mistakes if there is none.
void readCounters(const Section& file, const GameSpec& game, std::vector<Parameter>* ofBattle);

/// Has the playbook's actions run after each battle and each day, and at the times of a war.
void joinCampaign(const Section& file, const std::shared_ptr<const Playbook>& playbook);

/// Reads all that a rule file adds to a built-in game.
void addCampaignRules(RuleReader& reader, const Game& game);

}  // namespace adjutant::own
