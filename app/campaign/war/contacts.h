#pragma once

#include <set>
#include <string>
#include <vector>

#include "campaign/war/forces.h"

// Which enemies are in contact.

namespace adjutant {

/// The sides among these that are hostile to another of them.
std::set<SideId> sidesAtOdds(const Campaign& campaign, const std::vector<Force>& forces);

/// Numbers it, and works out who was there first.
const Contact& addContact(Campaign& campaign, const Spot& spot, Contact::Kind kind,
                          const std::vector<Force>& there);
/// Adds one wherever enemies stand together, drops those that have come to nothing, and ends each siege that
/// has lost its garrison or its besiegers.
void findContacts(Stage& stage, const std::vector<Force>& forces);
void tellOfContact(Stage& stage, const Contact& contact, const std::vector<Force>& there);

/// Those that came up after the enemies had met.
std::vector<Force> latecomersAmong(const Campaign& campaign, const std::vector<Force>& there);

/// `place` and `contact`.
std::vector<Parameter> contactParameters();
/// The one that those arguments pick, or the only one that there is.
Contact contactNamed(const Campaign& campaign, const Arguments& arguments);

/// "Royalist (Rupert and Forth) and Parliament": each side, with the players who have forces among those.
std::string listSides(const Campaign& campaign, const std::set<SideId>& sides,
                      const std::vector<Force>& there = {});

}  // namespace adjutant
