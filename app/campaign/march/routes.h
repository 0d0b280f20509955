#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"

// The geography of a campaign: where things are, and the ways between them.
namespace adjutant {

struct Route {
    std::vector<Leg> legs;
    int phases = 0;
};

PlaceId startOf(const Campaign& campaign, Leg leg);
PlaceId endOf(const Campaign& campaign, Leg leg);
bool isClosed(const Campaign& campaign, const Road& road);

/// The name of the edge that a road meets at one of its ends. One with no name is called after its far end.
std::string edgeAt(const Campaign& campaign, const Road& road, PlaceId place);
/// "the west edge", or "the Oxford road".
std::string describeEdge(const Campaign& campaign, const Road& road, PlaceId place);
/// Whether an enemy of the side holds that edge.
bool isHeldAgainst(const Campaign& campaign, const Road& road, PlaceId place, SideId side);

/// The legs by which a place can be left now.
std::vector<Leg> waysOut(const Campaign& campaign, PlaceId place);

Spot spotOf(const Campaign& campaign, const March& march);
/// "Oxford", or "the road between Oxford and Banbury".
std::string describeSpot(const Campaign& campaign, const Spot& spot);
int phasesLeft(const Campaign& campaign, const March& march);

/// What a route may not use. The destination is never barred.
struct Bars {
    std::set<PlaceId> places;
    std::set<RoadId> roads;
    /// Ways in which it may not set out.
    std::vector<Leg> firstLegs;
};

/// The quickest open way from a spot through each stop in turn. From a road, its first leg is that road.
std::optional<Route> quickestRoute(const Campaign& campaign, const Spot& from,
                                   const std::vector<PlaceId>& stops, const Bars& bars = {});

std::optional<Route> quickestRouteToAny(const Campaign& campaign, const Spot& from,
                                        const std::set<PlaceId>& goals, const Bars& bars);

/// The places that a route comes to, in order, but for those that are temporary.
std::vector<std::string> placesAlong(const Campaign& campaign, const std::vector<Leg>& legs);

/// Why there is no way, and what to do about it.
std::string whyNoRoute(const Campaign& campaign, const Spot& from, const std::vector<PlaceId>& stops);

/// The places within so many phases of any of these spots, by any road, each with the most phases left over.
std::map<PlaceId, int> placesInRange(const Campaign& campaign,
                                     const std::vector<std::pair<Spot, int>>& ranges);

}  // namespace adjutant
