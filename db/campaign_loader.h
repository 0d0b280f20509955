#pragma once

#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "db/database.h"

namespace adjutant::db {

struct Part;

Campaign loadCampaign(Database& database);
Campaign loadPart(Database& database, const Part& part);

/// The settings, sides and places, with no forces or battles.
Campaign loadOutline(Database& database);
Scale loadScale(Database& database);

/// Only by its whole name, letter for letter.
std::optional<PlaceId> placeCalled(Database& database, const std::string& name);
std::optional<PlaceId> placeOfTag(Database& database, const std::string& tag);
std::optional<PlaceId> placeOfUnit(Database& database, UnitId unit);
std::vector<PlaceId> placesInBattle(Database& database);

}  // namespace adjutant::db
