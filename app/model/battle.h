#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/deck.h"
#include "engine/measures.h"
#include "model/board.h"
#include "model/forces.h"

namespace adjutant {

/// A side's part in one battle, with the counters that end when the battle does.
struct BattleSide {
    SideId id{};
    Values values;
};

/// A unit's part in one battle. It says who the unit was then, so nothing that befalls the unit later changes
/// a battle that is over.
struct Participant {
    SideId side{};
    std::string name;
    std::string type;
    /// What it had when it joined.
    int started = 0;
    /// What it had when it left, or when the battle ended.
    int left = 0;

    bool operator==(const Participant&) const = default;
};

struct BattleState {
    BattleId id{};
    PlaceId place{};
    bool open = false;
    int bound = 0;
    /// The card or phase in play.
    std::optional<Card> phase;
    std::optional<SideId> winner;
    std::vector<BattleSide> sides;
    std::map<std::string, Deck, std::less<>> decks;
    std::map<UnitId, Participant> roll;
    /// Each side's strength on the table at the end of each bound. Bound 0 is the start.
    std::map<std::pair<int, SideId>, int> strengthByBound;
    /// Left for another evening, so that it does not keep the clock.
    bool adjourned = false;
};

/// What a rule can know of a place.
struct Site {
    PlaceId id{};
    std::string name;
    int points = 0;
    std::optional<SideId> holder;
    bool fighting = false;
    Values counters;
    /// In a war: its income, walls and stores, and whether it is a depot or besieged.
    Values town;
    /// What each side holds of its scenario's objectives, in points.
    std::map<SideId, int> objectives;
};

/// What a club's rule has done to a war's map, which the campaign has still to carry out.
struct WarDeeds {
    struct Levy {
        SideId side{};
        PlaceId place{};
        std::string type;
    };
    struct Closure {
        PlaceId from{};
        PlaceId to{};
        /// 0 opens the road. With none it is closed until it is opened.
        std::optional<int> turns;
    };

    std::vector<Levy> levies;
    std::vector<Closure> closures;
};

/// What a club's rule can know of a war.
struct WarScene {
    int turn = 0;
    std::string weather;
    Values counters;
    std::set<UnitId> unsupplied;
    /// All that a side's players have.
    std::map<SideId, int> purses;
    WarDeeds deeds;
};

/// All that a rule sees: one battle and the forces in it. Before a battle is begun the referee may still
/// force an action or ask its odds, and then `open` is false.
struct Battle : BattleState {
    /// Copies, in which each unit has the name that a sentence gives it: see `nameInSentence`.
    Forces forces;
    /// The strength that each side has still to bring on. Rules do not see those units.
    std::map<SideId, int> waiting;
    /// The same, counted in units.
    std::map<SideId, int> unitsWaiting;
    Board board;
    /// The places where its units are, by id.
    std::vector<Site> sites;
    std::optional<WarScene> war;

    Unit& unit(UnitId unitId) { return byId(forces.units, unitId); }
    [[nodiscard]] const Unit& unit(UnitId unitId) const { return byId(forces.units, unitId); }
    Values& countersOf(SideId side) { return byId(sides, side).values; }
    [[nodiscard]] const Values& countersOf(SideId side) const { return byId(sides, side).values; }

    Deck& deck(std::string_view name);
    [[nodiscard]] std::vector<SideId> enemiesOf(SideId side) const;
    [[nodiscard]] int unitsWaitingOf(SideId side) const;
};

struct Attrition {
    int started = 0;
    int left = 0;

    [[nodiscard]] bool hasLost(Percent share) const {
        return (started - left) * 100 >= started * share.value;
    }
};

Attrition attritionOf(const Battle& battle, SideId side);

/// The card's name with its side's before it.
template <template <class...> class List>
std::string titleOf(const Card& card, const ForcesIn<List>& forces) {
    return card.side ? forces.nameOf(*card.side) + " " + card.name : card.name;
}

}  // namespace adjutant
