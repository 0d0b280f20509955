#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/state/map.h"
#include "engine/dice.h"
#include "model/battle.h"
#include "model/scale.h"

namespace adjutant {

/// A campaign, or the part of one that is at a single place. Each list is sorted by id.
struct Campaign {
    std::string title;
    std::string about;
    std::int64_t seed = 0;
    Scale scale;
    /// The decks that the players hold as printed cards.
    std::set<std::string, std::less<>> printedDecks;
    /// The last id or tag number given out, by kind. None is given twice, so the log's stay true.
    std::map<std::string, int> counters;
    /// How far each stream of dice has run.
    std::map<std::string, std::int64_t> dicePositions;
    std::vector<Place> places;
    /// In a game with a board: each place's, if it has any terrain or baselines.
    std::map<PlaceId, Board> boards;
    Forces forces;
    std::vector<BattleState> battles;
    /// The calendar and the ways of recovering losses: see settings.h.
    Values options;
    /// The picture under the map.
    std::optional<int> picture;

    /// The rest is there only if this is more than one table.
    bool whole = true;
    /// For a part round the battles and marches: the places that have all their units, roads and sightings,
    /// and all who could see them.
    std::optional<std::set<PlaceId>> focus;
    std::vector<Road> roads;
    std::vector<March> marches;
    std::vector<Sighting> sightings;
    Clock clock;

    template <class Id>
    Id newId(const std::string& kind) {
        return Id{++counters[kind]};
    }

    [[nodiscard]] Dice dice(const std::string& stream) const;
    void keep(const std::string& stream, const Dice& dice);

    [[nodiscard]] const std::string& nameOf(PlaceId place) const { return byId(places, place).name; }
    [[nodiscard]] Board boardAt(PlaceId place) const;
    [[nodiscard]] Site siteOf(PlaceId place) const;
    /// Whether enough is loaded to say who holds it and who sees it.
    [[nodiscard]] bool keepsUp(const Spot& spot) const;
    [[nodiscard]] const BattleState* battleAt(std::optional<PlaceId> place) const;
    [[nodiscard]] std::vector<const BattleState*> openBattles() const;
};

/// A battle with copies of the forces at its place.
Battle assemble(const Campaign& campaign, const BattleState& state);

/// The battle at a place, or else all that stands there with no battle begun.
Battle assembleTable(const Campaign& campaign, PlaceId place);

/// These units as if they stood at one table, with no battle begun.
Battle assembleMakeshift(const Campaign& campaign, const std::vector<UnitId>& units);

/// Writes back what a rule did to an assembled battle.
void absorb(Campaign& campaign, const Battle& battle);

/// After units have been added or moved: officers follow their brigades, and open battles take in newcomers.
void musterForces(Campaign& campaign);

}  // namespace adjutant
