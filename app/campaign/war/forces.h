#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/stage.h"

namespace adjutant {

/// A player's units that stand or march together. It is worked out from their postings, and never kept.
struct Force {
    SideId side{};
    PlayerId player{};
    std::vector<UnitId> units;
    /// That of its first unit.
    Posting posting;
};

/// All that are on the map, in the order of their first units.
std::vector<Force> forcesOf(const Campaign& campaign);
/// The same, of these units alone.
std::vector<Force> forcesOf(const Campaign& campaign, const std::vector<UnitId>& units);
std::vector<Force> forcesAt(const Campaign& campaign, const Spot& spot);

/// The name that it was given, or its senior officer's, or its first unit's.
std::string nameOf(const Force& force, const Campaign& campaign);
/// The first on the roster of those who ride with it.
const Officer* seniorOfficerOf(const Force& force, const Campaign& campaign);
/// Whether all of it goes at the pace of horse.
bool isMounted(const Force& force, const Campaign& campaign, const Game& game);
int strengthOf(const Force& force, const Campaign& campaign);

/// "at Oxford", or "on the road between Oxford and Banbury".
std::string whereIs(const Campaign& campaign, const Spot& spot);
/// A spot so far along a road, which at either end is a place.
Spot spotAlong(const Road& road, int along);

void changePostings(Campaign& campaign, const std::vector<UnitId>& units,
                    const std::function<void(Posting&)>& change);
/// Where a battle is being fought, they stay off its table.
void moveUnits(Campaign& campaign, const std::vector<UnitId>& units, const Spot& spot,
               std::optional<PlaceId> cameFrom);

/// Tells its player, with its name.
void tellOfForce(Stage& stage, const Force& force, const std::string& kind, Values values = {});

using Losses = std::map<UnitId, int>;
/// So much of a figure, rounded up.
int shareOf(int whole, Percent share);
/// Crosses them off, and tells each player of his in one line.
void takeLosses(Stage& stage, const Losses& losses, const std::string& cause);
/// The same line, for losses that have been crossed off already.
void tellOfLosses(Stage& stage, const Losses& losses, const std::string& cause);

}  // namespace adjutant
