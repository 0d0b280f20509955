#include "db/campaign_rows.h"

#include "db/board_store.h"
#include "db/map_store.h"

namespace adjutant::db {
namespace {

void addForces(Tables& tables, const Forces& forces) {
    for (const Side& side : forces.sides) {
        tables["sides"].push_back({cellOf(side.id), side.name, side.letter, side.ownDice ? 1 : 0});
        addValueRows(tables["side_values"], {cellOf(side.id)}, side.values);
    }
    for (const Formation& formation : forces.formations) {
        tables["formations"].push_back({cellOf(formation.id), cellOf(formation.side), formation.name});
    }
    for (const Officer& officer : forces.officers) {
        tables["officers"].push_back({cellOf(officer.id), cellOf(officer.side), cellOf(officer.formation),
                                      cellOf(officer.place), officer.name, nameOf(officer.status),
                                      cellOf(officer.ridesWith)});
        addValueRows(tables["officer_values"], {cellOf(officer.id)}, officer.values);
    }
    std::vector<Row>& units = tables["units"];
    std::vector<Row>& unitValues = tables["unit_values"];
    for (const Unit& unit : forces.units) {
        units.push_back({cellOf(unit.id), cellOf(unit.side), cellOf(unit.formation), cellOf(unit.place),
                         unit.name, unit.tag, unit.type, unit.strength, unit.fullStrength, unit.player,
                         unit.notes, unit.rest, unit.pencilled});
        for (const std::string& trait : unit.traits) {
            tables["unit_traits"].push_back({cellOf(unit.id), trait});
        }
        addValueRows(unitValues, {cellOf(unit.id)}, unit.values);
    }
}

void addBattle(Tables& tables, const BattleState& battle) {
    const Cell id = cellOf(battle.id);
    const std::optional<Card>& phase = battle.phase;
    tables["battles"].push_back({id, cellOf(battle.place), battle.open ? 1 : 0, battle.bound,
                                 phase ? Cell(phase->id) : Cell{}, phase ? Cell(phase->name) : Cell{},
                                 phase ? cellOf(phase->side) : Cell{}, cellOf(battle.winner),
                                 battle.adjourned ? 1 : 0});
    for (const BattleSide& side : battle.sides) {
        tables["battle_sides"].push_back({id, cellOf(side.id)});
        addValueRows(tables["battle_side_values"], {id, cellOf(side.id)}, side.values);
    }
    for (const auto& [unit, strength] : battle.startingStrength) {
        tables["battle_units"].push_back({id, cellOf(unit), strength, battle.lastStrength.at(unit)});
    }
    for (const auto& [when, strength] : battle.strengthByBound) {
        tables["battle_strengths"].push_back({id, when.first, cellOf(when.second), strength});
    }
    for (const auto& [name, deck] : battle.decks) {
        for (std::size_t kind = 0; kind < deck.kinds(); ++kind) {
            const Card& card = deck.card(kind);
            const Piles& piles = deck.piles(kind);
            tables["decks"].push_back({id, name, static_cast<int>(kind), card.id, card.name,
                                       cellOf(card.side), piles.inDeck, piles.inHand, piles.discarded});
        }
    }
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
    Tables tables;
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
    for (const auto& [name, position] : campaign.dicePositions) {
        tables["dice_streams"].push_back({name, position});
    }
    addMapRows(tables, campaign);
    addBoardRows(tables, campaign);
    addForces(tables, campaign.forces);
    for (const BattleState& battle : campaign.battles) {
        addBattle(tables, battle);
    }
    return tables;
}

}  // namespace adjutant::db
