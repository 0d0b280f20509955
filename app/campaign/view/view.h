#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "campaign/state/campaign.h"
#include "model/game.h"
#include "model/livery.h"

namespace adjutant {

struct BoardView;
struct WarView;

/// What only a unit's own side and the referee know of it.
struct UnitRecord {
    std::string tag;
    std::optional<FormationId> formation;
    int strength = 0;
    int fullStrength = 0;
    Sheet sheet;
    std::vector<std::string> traits;
    /// Its marks in the battle, such as "fired".
    std::vector<std::string> states;
    Values ratings;
    std::string player;
    std::string notes;
    /// How many of its losses came since the card in play was drawn.
    int freshLosses = 0;
    /// Whether it can still do what that card allows.
    bool ready = false;
    bool mounted = false;
    /// The losses that its paper sheet shows.
    int pencilled = 0;
    /// In the Gap Game: whether it has still to enter, and so must be kept off a screen that the enemy can
    /// see.
    bool yetToEnter = false;
    /// Its gap, and its place from 1 in the queue there. Not even the referee's view has these.
    std::optional<int> gap;
    int placeInQueue = 0;
};

struct UnitView {
    UnitId id{};
    SideId side{};
    std::optional<PlaceId> place;
    std::string name;
    std::string type;
    std::string typeName;
    bool removed = false;
    std::optional<UnitRecord> record;
};

struct SideView {
    SideId id{};
    std::string name;
    /// Its dice and standing orders. Empty for an enemy.
    Values options;
    std::vector<std::string> warnings;
    /// How far it marches in a bound.
    Pace pace;
    /// The cards on which its foot and its horse march. Empty in a game with no deck.
    std::vector<std::string> footCards;
    std::vector<std::string> mountedCards;
    Livery livery;
};

struct BattleSideView {
    SideId id{};
    /// Both are left out for an enemy.
    std::optional<Values> counters;
    std::optional<Attrition> attrition;
    /// Its strength on the table at the start, and then after each bound. Empty for an enemy.
    std::vector<int> strengthByBound;
};

struct BattleView {
    BattleId id{};
    PlaceId place{};
    int bound = 0;
    std::optional<std::string> card;
    std::optional<SideId> cardSide;
    /// Whether models are moved on it.
    bool cardMoves = false;
    bool cardMovesHorse = false;
    /// Without its side's.
    std::string cardName;
    std::optional<SideId> winner;
    Situation situation;
    std::vector<BattleSideView> sides;
    /// A suggestion to end it.
    std::string advice;
    /// Whether the rules or the scenario leave nothing to play for.
    bool isDecided = false;
    bool adjourned = false;
    /// Those that fought in it for a side that the viewer knows in full.
    std::map<UnitId, Participant> units;
};

struct MarchView {
    /// A place on its way.
    struct Stop {
        PlaceId place{};
        int phases = 0;
        /// Such as "the west edge".
        std::string edge;
    };

    MarchId id{};
    SideId side{};
    std::vector<UnitId> units;
    std::string names;
    Spot spot;
    std::string where;
    std::vector<Leg> route;
    std::vector<Stop> stops;
    PlaceId next{};
    PlaceId destination{};
    std::string edge;
    bool mounted = false;
    March::State state = March::State::Marching;
    int phasesLeft = 0;
    int boundsLeft = 0;
    /// Such as "3 phases from Oxford, by the west edge".
    std::string progress;
};

struct SightingView {
    Sighting sighting;
    std::string text;
};

inline auto keyOf(const SightingView& seen) {
    return keyOf(seen.sighting);
}

struct Standing {
    SideId side{};
    /// For the places that it holds. Only the referee knows.
    std::optional<int> points;
    int battlesWon = 0;
    int strength = 0;
    int fullStrength = 0;
    int unitsGone = 0;
    /// What its battles cost units that are no longer its own, less what its own lost for another side.
    int formerLosses = 0;

    [[nodiscard]] int unitsLost() const { return std::max(0, unitsGone); }
    [[nodiscard]] int losses() const { return std::max(0, fullStrength - strength + formerLosses); }
};

/// The rule file's counters on one side or place.
struct Holding {
    Parameter::Kind kind = Parameter::Kind::Side;
    std::string owner;
    Values counters;
    int id = 0;
};

inline std::pair<Parameter::Kind, int> keyOf(const Holding& holding) {
    return {holding.kind, holding.id};
}

/// A campaign as the referee or one side knows it. Screens and reports are made from this alone.
struct View {
    std::optional<SideId> viewer;
    /// In a war: the one of that side whose view it is, if it is not the whole side's.
    std::string player;
    std::string title;
    std::string about;
    std::string gameId;
    std::string gameTitle;
    std::string credit;
    Vocabulary words;
    std::vector<Parameter> officerRatings;
    std::vector<UnitType> types;
    std::vector<Parameter> counters;
    std::size_t countersShown = 0;
    /// The tags that are another unit's name too, and so are shown with a mark.
    std::set<std::string> namesLikeTags;
    /// How many each table edge has, for the Gap Game.
    int gaps = 0;
    Scale scale;
    Values settings;
    std::vector<Place> places;
    std::vector<SideView> sides;
    std::vector<Formation> formations;
    std::vector<Officer> officers;
    std::vector<UnitView> units;
    std::vector<BattleView> battles;
    std::vector<BattleView> battlesEnded;
    std::vector<Road> roads;
    std::vector<MarchView> marches;
    std::vector<SightingView> sightings;
    std::vector<Standing> standings;
    std::vector<Holding> holdings;
    /// The clock's bound, the same in words, and the place of the battle that keeps it.
    int clock = 0;
    std::string time;
    std::optional<PlaceId> clockKeeper;
    /// Which picture is under the map: see `pictureOf`.
    std::optional<int> picture;
    /// In a game with a board, each place's: see board_view.h.
    std::map<PlaceId, std::shared_ptr<const BoardView>> boards;

    /// In a war: see war_view.h.
    std::shared_ptr<const WarView> war;

    /// Whether the viewer sees that side in full.
    [[nodiscard]] bool knows(SideId side) const { return !viewer || *viewer == side; }
    [[nodiscard]] bool isClosed(const Road& road) const { return road.closedThrough >= clock; }

    [[nodiscard]] const std::string& nameOf(SideId side) const { return byId(sides, side).name; }
    [[nodiscard]] const std::string& nameOf(PlaceId place) const { return byId(places, place).name; }
    [[nodiscard]] const std::string& nameOf(FormationId formation) const {
        return byId(formations, formation).name;
    }
    [[nodiscard]] const std::string& nameOfType(const std::string& type) const;
    [[nodiscard]] const BattleView* battleAt(PlaceId place) const;
};

/// The board of the unit's place, if the game has boards.
const BoardView* boardOf(const View& view, const UnitView& unit);

}  // namespace adjutant
