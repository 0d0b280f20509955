#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/state/index.h"
#include "campaign/state/map.h"
#include "campaign/state/war.h"
#include "engine/dice.h"
#include "model/battle.h"
#include "model/scale.h"

namespace adjutant {

using Armies = ForcesIn<SharedList>;
using Places = std::set<std::optional<PlaceId>>;
using Formations = std::set<std::optional<FormationId>>;

/// How far a stream of dice has run.
struct DiceStream {
    std::string id;
    std::int64_t position = 0;
};

/// The whole of a campaign but its rules and its history. A copy is cheap. Each list is sorted by id.
struct Campaign {
    std::string title;
    std::string about;
    std::int64_t seed = 0;
    Scale scale;
    /// The decks that the players hold as printed cards.
    std::set<std::string, std::less<>> printedDecks;
    /// The last id or tag number given out, by kind. None is given twice, so the log's stay true.
    std::map<std::string, int> counters;
    SharedList<DiceStream> diceStreams;
    SharedList<Place> places;
    Armies forces;
    SharedList<BattleState> battles;
    /// The calendar and the ways of recovering losses: see options.h.
    Values options;
    /// The picture under the map.
    std::optional<int> picture;
    SharedList<Road> roads;
    std::vector<March> marches;
    SharedList<Sighting> sightings;
    Clock clock;
    War war;

    /// They only make the questions below quicker to answer.
    struct Indexes {
        Index<Unit, &Unit::place> unitsByPlace;
        Index<Unit, &Unit::formation> unitsByFormation;
        Index<Unit, &Unit::tag> unitsByTag;
        Index<Unit, &Unit::name> unitsByName;
        Index<Officer, &Officer::formation> officersByFormation;
        Index<Road, &Road::from> roadsByStart;
        Index<Road, &Road::to> roadsByEnd;
        Index<BattleState, &BattleState::open> battlesByOpenness;
    };
    Indexes indexes;

    template <class Id>
    Id newId(const std::string& kind) {
        return Id{++counters[kind]};
    }

    [[nodiscard]] Dice dice(const std::string& stream) const;
    void keep(const std::string& stream, const Dice& dice);

    [[nodiscard]] const std::string& nameOf(PlaceId place) const { return byId(places, place).name; }
    [[nodiscard]] Site siteOf(PlaceId place) const;
    [[nodiscard]] const BattleState* battleAt(std::optional<PlaceId> place) const;
    [[nodiscard]] std::vector<const BattleState*> openBattles() const;

    // Those that have left the field are among them.
    [[nodiscard]] std::vector<const Unit*> unitsAt(const Places& where) const;
    [[nodiscard]] std::vector<const Unit*> unitsOf(const Formations& formations) const;
    [[nodiscard]] const Unit* unitTagged(const std::string& tag) const;
    [[nodiscard]] std::vector<const Unit*> unitsNamed(const std::set<std::string>& names) const;
    [[nodiscard]] std::vector<const Officer*> officersOf(const Formations& formations) const;
    [[nodiscard]] std::vector<const Road*> roadsAt(const std::set<PlaceId>& ends) const;
    /// The sides with a unit standing at the place.
    [[nodiscard]] std::set<SideId> sidesAt(PlaceId place) const;

    /// It copies the lists, so it belongs between actions.
    void renewIndexes();
};

/// Where a unit, a battle or the place itself has changed since `before`, and wherever a battle is open.
Places placesStirred(const Campaign& before, const Campaign& now);

}  // namespace adjutant
