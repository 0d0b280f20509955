#pragma once

#include <optional>
#include <set>
#include <vector>

#include "campaign/war/forces.h"

namespace adjutant {

/// A neighbouring place, and the road to it.
struct Refuge {
    PlaceId place{};
    Leg leg;
};

std::vector<Refuge> refugesFrom(const Campaign& campaign, const Spot& spot);

/// The one that it came from, or else the one nearest to a place that its side owns. The ways by which the
/// enemy has come count against a refuge.
std::optional<PlaceId> bestRefuge(const Campaign& campaign, SideId side, std::optional<PlaceId> cameFrom,
                                  const std::vector<Refuge>& clear,
                                  const std::set<PlaceId>& behindTheEnemy = {});

/// Takes a side's forces out of a contact. A garrison goes back inside its walls, or is lost with them in a
/// storm. The argument `to` is the umpire's pick.
void retreat(Stage& stage, const Contact& contact, SideId side);

void surrender(Stage& stage, const std::vector<Force>& forces);

}  // namespace adjutant
