#include "db/campaign_rows.h"

#include "db/map_store.h"
#include "db/war_store.h"

namespace adjutant::db {
namespace {

using db::addRows;

void addRows(Tables& tables, const Formation& formation) {
    tables["formations"].push_back(
        {cellOf(formation.id), cellOf(formation.side), formation.name, cellOf(formation.parent)});
}

void addRows(Tables& tables, const Officer& officer) {
    tables["officers"].push_back({cellOf(officer.id), cellOf(officer.side), cellOf(officer.formation),
                                  cellOf(officer.place), officer.name, nameOf(officer.status),
                                  cellOf(officer.ridesWith)});
    addValueRows(tables["officer_values"], {cellOf(officer.id)}, officer.values);
}

void addRows(Tables& tables, const Unit& unit) {
    tables["units"].push_back({cellOf(unit.id), cellOf(unit.side), cellOf(unit.formation), cellOf(unit.place),
                               unit.name, unit.tag, unit.type, unit.strength, unit.fullStrength, unit.player,
                               unit.notes, unit.rest, unit.pencilled});
    for (const std::string& trait : unit.traits) {
        tables["unit_traits"].push_back({cellOf(unit.id), trait});
    }
    addValueRows(tables["unit_values"], {cellOf(unit.id)}, unit.values);
}

void addRows(Tables& tables, const DiceStream& stream) {
    tables["dice_streams"].push_back({stream.id, stream.position});
}

template <class Map>
bool holds(const Map& map, const typename Map::value_type& entry) {
    const auto found = map.find(entry.first);
    return found != map.end() && found->second == entry.second;
}

/// Most of a battle is the same after an action, so what `other` has too is left out.
void addRows(Tables& tables, const BattleState& battle, const BattleState& other) {
    const Cell id = cellOf(battle.id);
    const std::optional<Card>& phase = battle.phase;
    tables["battles"].push_back({id, cellOf(battle.place), cellOfFlag(battle.open), battle.bound,
                                 phase ? Cell(phase->id) : Cell{}, phase ? Cell(phase->name) : Cell{},
                                 phase ? cellOf(phase->side) : Cell{}, cellOf(battle.winner),
                                 cellOfFlag(battle.adjourned)});
    for (const BattleSide& side : battle.sides) {
        tables["battle_sides"].push_back({id, cellOf(side.id)});
        addValueRows(tables["battle_side_values"], {id, cellOf(side.id)}, side.values);
    }
    for (const auto& entry : battle.roll) {
        if (const auto& [unit, part] = entry; !holds(other.roll, entry)) {
            tables["battle_units"].push_back(
                {id, cellOf(unit), part.started, part.left, cellOf(part.side), part.name, part.type});
        }
    }
    for (const auto& [when, strength] : battle.strengthByBound) {
        if (!holds(other.strengthByBound, {when, strength})) {
            tables["battle_strengths"].push_back({id, when.first, cellOf(when.second), strength});
        }
    }
    for (const auto& [name, deck] : battle.decks) {
        const auto old = other.decks.find(name);
        for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
            const Card& card = deck.card(kind);
            const Piles& piles = deck.piles(kind);
            if (old == other.decks.end() || kind >= old->second.kinds() || old->second.card(kind) != card ||
                old->second.piles(kind) != piles) {
                tables["decks"].push_back({id, name, static_cast<int>(kind), card.id, card.name,
                                           cellOf(card.side), piles.inDeck, piles.inHand, piles.discarded});
            }
        }
    }
}

void addSettingsAndSides(Tables& tables, const Campaign& campaign) {
    tables["campaign"].push_back({1, campaign.title, campaign.about, campaign.seed,
                                  campaign.scale.centimetreHundredths,
                                  campaign.picture ? Cell(*campaign.picture) : Cell{}});
    addValueRows(tables["options"], {}, campaign.options);
    for (const std::string& deck : campaign.printedDecks) {
        tables["printed_decks"].push_back({deck});
    }
    for (const auto& [name, last] : campaign.counters) {
        tables["counters"].push_back({name, last});
    }
    for (const Side& side : campaign.forces.sides) {
        tables["sides"].push_back({cellOf(side.id), side.name, side.letter, cellOfFlag(side.ownDice)});
        addValueRows(tables["side_values"], {cellOf(side.id)}, side.values);
    }
}

/// The rows of all that it does not share with the other.
Tables rowsApartFrom(const Campaign& other, const Campaign& campaign) {
    Tables tables;
    const auto add = [&](const auto*, const auto* item) {
        if (item != nullptr) {
            addRows(tables, *item);
        }
    };
    addSettingsAndSides(tables, campaign);
    addClockRows(tables, campaign.clock);
    addWarRows(tables, campaign.war, other.war);
    for (const March& march : campaign.marches) {
        if (const March* old = findById(other.marches, march.id); old == nullptr || *old != march) {
            addRows(tables, march);
        }
    }
    campaign.diceStreams.eachChangeSince(other.diceStreams, add);
    campaign.places.eachChangeSince(other.places, add);
    campaign.roads.eachChangeSince(other.roads, add);
    campaign.sightings.eachChangeSince(other.sightings, add);
    campaign.forces.formations.eachChangeSince(other.forces.formations, add);
    campaign.forces.officers.eachChangeSince(other.forces.officers, add);
    campaign.forces.units.eachChangeSince(other.forces.units, add);
    campaign.battles.eachChangeSince(other.battles, [&](const BattleState* old, const BattleState* battle) {
        static const BattleState none;
        if (battle != nullptr) {
            addRows(tables, *battle, old != nullptr ? *old : none);
        }
    });
    return tables;
}

}  // namespace

void addValueRows(std::vector<Row>& rows, const Row& key, const Values& values) {
    for (const auto& [name, value] : values) {
        Row& row = rows.emplace_back();
        row.reserve(key.size() + 2);
        row.assign(key.begin(), key.end());
        row.emplace_back(name);
        row.push_back(cellOf(value));
    }
}

Tables rowsOf(const Campaign& campaign) {
    return rowsApartFrom({}, campaign);
}

std::vector<Change> changesBetween(Journal& journal, const Campaign& before, const Campaign& after) {
    return journal.changesBetween(rowsApartFrom(after, before), rowsApartFrom(before, after));
}

}  // namespace adjutant::db
