#pragma once

#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"

// Carrying a campaign over from one set of rules to another.
namespace adjutant {

/// Gives each deck in play the cards of the new rules. Those already drawn stay drawn, as far as they can.
void refitDecks(Campaign& campaign, const Game& before, const Game& after);

/// What the new rules would make impossible about a campaign, and the old ones did not.
std::vector<std::string> casualtiesOfChange(const Campaign& was, const Game& before, const Campaign& now,
                                            const Game& after);

/// Tells the referee and every side, wherever its units are. A value that is missing is of a rule that is
/// being added or taken out.
void tellRuleChange(std::vector<Event>& events, const Campaign& campaign, const std::string& key,
                    const std::optional<std::string>& from, const std::optional<std::string>& to);

Phrasebook ruleChangePhrases();

}  // namespace adjutant
