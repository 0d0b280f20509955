#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "campaign/state/scenario.h"
#include "engine/deck.h"
#include "engine/ids.h"
#include "engine/values.h"
#include "model/board.h"

// The campaign's places and roads, and what is on them.
namespace adjutant {

enum class RoadId : int {};
enum class MarchId : int {};

/// On the map. A picture under it is this wide.
struct MapPoint {
    static constexpr int pictureWidth = 1000;
    int x = 0;
    int y = 0;
    bool operator==(const MapPoint&) const = default;
};

struct Place {
    PlaceId id{};
    std::string name;
    /// "table", "town", "junction", or "meeting" for the spot where enemies met on a road.
    std::string kind = "table";
    std::optional<MapPoint> position;
    int points = 0;
    /// The last side to have stood there alone.
    std::optional<SideId> holder;
    /// Who holds each edge, by the edge's name.
    std::map<std::string, SideId> heldEdges;
    /// The beaten sides that have still to leave.
    std::set<SideId> mustLeave;
    /// Those of the rule file's counters that have been changed.
    Values counters;
    /// In a game with a board.
    Board board;
    Scenario scenario;

    [[nodiscard]] bool isTemporary() const { return kind == "meeting"; }
    bool operator==(const Place&) const = default;
};

struct Road {
    static constexpr int untilReopened = 99'999'999;

    RoadId id{};
    PlaceId from{};
    PlaceId to{};
    int phases = 0;
    /// The edge that it meets at each end. Empty where none is named.
    std::string fromEdge;
    std::string toEdge;
    bool oneWay = false;
    /// The last bound of the clock in which it is closed; -1 for a road that is open.
    int closedThrough = -1;

    [[nodiscard]] bool touches(PlaceId place) const { return from == place || to == place; }
    [[nodiscard]] PlaceId otherEnd(PlaceId place) const { return from == place ? to : from; }
    bool operator==(const Road&) const = default;
};

/// A place, or so many phases along a road from its `from` end.
struct Spot {
    std::optional<PlaceId> place;
    std::optional<RoadId> road;
    int along = 0;
    auto operator<=>(const Spot&) const = default;
};

struct Leg {
    RoadId road{};
    /// Whether it runs from the road's `from` end to its `to` end.
    bool forward = true;
    bool operator==(const Leg&) const = default;
};

/// Units that march as one body.
struct March {
    enum class State {
        Marching,
        Halted,   ///< by order
        Met,      ///< by an enemy on the road
        Waiting,  ///< at an edge that the enemy holds
        Forcing,  ///< its way on at such an edge, at its next phase
        Ordered,  ///< and still in its place, where no one can tell, until time passes
    };

    MarchId id{};
    SideId side{};
    std::vector<UnitId> units;
    /// What is left of its way. It is on the first leg.
    std::vector<Leg> route;
    int along = 0;
    /// Whether it is still in the place where that leg starts, under orders or in passing.
    bool inPlace = false;
    bool mounted = false;
    State state = State::Marching;
    /// Whether it keeps behind an enemy without halting him.
    bool following = false;
    /// Where an enemy at the same spot stands: towards the road's `to` end, or its `from` end.
    bool enemyForward = false;
    bool enemyBack = false;
    bool operator==(const March&) const = default;
};

const std::vector<std::string>& marchStateNames();
const std::string& nameOf(March::State state);

/// What one side has seen of another at a place or on a road.
struct Sighting {
    enum class State {
        InSight,
        OutOfSight,  ///< and for all that is known, still there
        Gone,
    };

    SideId seer{};
    SideId enemy{};
    Spot spot;
    /// The clock's bound when it was last seen. While it is in sight this is 0, so that time changes nothing.
    int bound = 0;
    /// "small", "middling" or "large".
    std::string size;
    State state = State::InSight;
    bool operator==(const Sighting&) const = default;
};

/// A road has one sighting for each enemy, however he is strung out along it.
inline std::tuple<SideId, SideId, Spot> keyOf(const Sighting& seen) {
    return {seen.seer, seen.enemy, {seen.spot.place, seen.spot.road}};
}

const std::vector<std::string>& sightingStateNames();
const std::string& nameOf(Sighting::State state);

struct Clock {
    /// How many bounds have opened.
    int bound = 0;
    /// The battle that the referee has picked to keep it.
    std::optional<BattleId> keeper;
    /// The campaign's own deck, while a bound of it is under way.
    std::optional<Deck> deck;
};

}  // namespace adjutant
