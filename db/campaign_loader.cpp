#include "db/campaign_loader.h"

#include <fmt/format.h>

#include "db/board_store.h"
#include "db/map_store.h"
#include "db/war_store.h"

namespace adjutant::db {
namespace {

// Far beyond any game, and small enough that a stranger's file cannot use up the memory.
constexpr int mostBounds = 100'000;
constexpr int mostCardsOfAKind = 10'000;

void putValue(Values& values, Columns& row) {
    const std::string key = row.text();
    values.put(key, row.value());
}

Unit readUnit(Columns& row) {
    Unit unit{.id = row.id<UnitId>(),
              .side = row.id<SideId>(),
              .formation = row.maybeId<FormationId>(),
              .place = row.maybeId<PlaceId>(),
              .name = row.text(),
              .tag = row.text(),
              .type = row.text(),
              .strength = row.number(),
              .fullStrength = row.number(),
              .player = row.text(),
              .notes = row.text(),
              .rest = row.number(),
              .pencilled = row.number()};
    constexpr int largestUnit = 100'000;
    if (unit.strength < 0 || unit.strength > unit.fullStrength || unit.fullStrength > largestUnit) {
        refuseDamaged(
            fmt::format("{} has a strength of {} out of {}", unit.name, unit.strength, unit.fullStrength));
    }
    return unit;
}

BattleState readBattle(Columns& row) {
    BattleState battle{
        .id = row.id<BattleId>(), .place = row.id<PlaceId>(), .open = row.flag(), .bound = row.number()};
    if (battle.bound < 1 || battle.bound > mostBounds) {
        refuseDamaged("a battle is in an impossible bound");
    }
    const Card phase{row.text(), row.text(), row.maybeId<SideId>()};
    if (!phase.id.empty()) {
        battle.phase = phase;
    }
    battle.winner = row.maybeId<SideId>();
    battle.adjourned = row.flag();
    return battle;
}

void loadForces(Database& database, Armies& forces, const Touched* touched) {
    Selection(database, touched, "formations")
        .fill(forces.formations, "id, side_id, name, parent_id FROM formations", [](Columns& row) {
            return Formation{row.id<FormationId>(), row.id<SideId>(), row.text(), row.maybeId<FormationId>()};
        });
    const Selection officers(database, touched, "officers");
    officers.fill(forces.officers,
                  "id, side_id, formation_id, place_id, name, status, rides_with_id FROM officers",
                  [](Columns& row) {
                      return Officer{row.id<OfficerId>(),
                                     row.id<SideId>(),
                                     row.maybeId<FormationId>(),
                                     row.maybeId<PlaceId>(),
                                     row.text(),
                                     officerStatusNamed(row.text()),
                                     {},
                                     row.maybeId<UnitId>()};
                  });
    officers.each("officer_id, key, value FROM officer_values", 2,
                  [&](Columns& row) { putValue(byId(forces.officers, row.id<OfficerId>()).values, row); });
    const Selection units(database, touched, "units");
    units.fill(forces.units,
               "id, side_id, formation_id, place_id, name, tag, type, strength, full_strength, player, "
               "notes, rest, pencilled FROM units",
               readUnit);
    units.each("unit_id, trait FROM unit_traits", 2, [&](Columns& row) {
        Unit& unit = byId(forces.units, row.id<UnitId>());
        unit.traits.insert(row.text());
    });
    units.each("unit_id, key, value FROM unit_values", 2,
               [&](Columns& row) { putValue(byId(forces.units, row.id<UnitId>()).values, row); });
}

void loadBattles(const Selection& selection, SharedList<BattleState>& battles) {
    const auto battleOf = [&](Columns& row) -> BattleState& { return byId(battles, row.id<BattleId>()); };
    selection.fill(
        battles,
        "id, place_id, open, bound, phase, phase_name, phase_side_id, winner_id, adjourned FROM battles",
        readBattle);
    selection.each("battle_id, side_id FROM battle_sides", 2, [&](Columns& row) {
        BattleState& battle = battleOf(row);
        battle.sides.push_back({.id = row.id<SideId>()});
    });
    selection.each("battle_id, side_id, key, value FROM battle_side_values", 2, [&](Columns& row) {
        BattleState& battle = battleOf(row);
        putValue(byId(battle.sides, row.id<SideId>()).values, row);
    });
    selection.each(
        "battle_id, unit_id, side_id, name, type, starting_strength, last_strength FROM battle_units", 2,
        [&](Columns& row) {
            BattleState& battle = battleOf(row);
            const auto unit = row.id<UnitId>();
            battle.roll[unit] = {row.id<SideId>(), row.text(), row.text(), row.number(), row.number()};
        });
    selection.each("battle_id, bound, side_id, strength FROM battle_strengths", 2, [&](Columns& row) {
        BattleState& battle = battleOf(row);
        battle.strengthByBound.insert({{row.number(), row.id<SideId>()}, row.number()});
    });
    std::map<std::pair<BattleId, std::string>, std::vector<Stack>> decks;
    selection.each("battle_id, deck, position, card, name, side_id, discarded, in_hand, in_deck FROM decks",
                   3, [&](Columns& row) {
                       std::vector<Stack>& stacks = decks[{row.id<BattleId>(), row.text()}];
                       const bool inOrder = row.number() == std::ssize(stacks);
                       stacks.push_back({{row.text(), row.text(), row.maybeId<SideId>()},
                                         {row.number(), row.number(), row.number()}});
                       const Piles& piles = stacks.back().piles;
                       if (!inOrder || std::min({piles.discarded, piles.inHand, piles.inDeck}) < 0 ||
                           std::max({piles.discarded, piles.inHand, piles.inDeck}) > mostCardsOfAKind) {
                           refuseDamaged("a deck has impossible cards");
                       }
                   });
    for (const auto& [key, stacks] : decks) {
        byId(battles, key.first).decks.emplace(key.second, Deck(key.second, stacks));
    }
}

DiceStream readStream(Columns& row) {
    DiceStream stream{row.text(), row.wide()};
    if (stream.position < 0 || stream.position > std::int64_t{1} << 50) {
        refuseDamaged("its dice are at an impossible position");
    }
    return stream;
}

/// These are few, so they are always read whole.
void loadSettingsAndSides(Database& database, Campaign& campaign) {
    database.each("SELECT title, about, seed, scale, picture_id FROM campaign", {}, [&](Columns& row) {
        campaign.title = row.text();
        campaign.about = row.text();
        campaign.seed = row.wide();
        campaign.scale = {row.number()};
        campaign.picture = row.maybeNumber();
    });
    campaign.options = {};
    database.each("SELECT key, value FROM options", {},
                  [&](Columns& row) { putValue(campaign.options, row); });
    campaign.printedDecks.clear();
    database.each("SELECT deck FROM printed_decks", {},
                  [&](Columns& row) { campaign.printedDecks.insert(row.text()); });
    campaign.counters.clear();
    database.each("SELECT name, last FROM counters", {},
                  [&](Columns& row) { campaign.counters.insert({row.text(), row.number()}); });
    std::vector<Side>& sides = campaign.forces.sides;
    sides.clear();
    database.each("SELECT id, name, letter, own_dice FROM sides ORDER BY id", {}, [&](Columns& row) {
        sides.push_back({row.id<SideId>(), row.text(), row.text(), row.flag()});
    });
    database.each("SELECT side_id, key, value FROM side_values", {},
                  [&](Columns& row) { putValue(byId(sides, row.id<SideId>()).values, row); });
}

void load(Database& database, Campaign& campaign, const Touched* touched) {
    loadSettingsAndSides(database, campaign);
    Selection(database, touched, "dice_streams")
        .fill(campaign.diceStreams, "name, position FROM dice_streams", readStream);
    loadMap(database, campaign, touched);
    if (campaign.places.empty()) {
        refuseDamaged("it has no table to fight on");
    }
    loadBoards({database, touched, "places"}, campaign.places);
    loadForces(database, campaign.forces, touched);
    loadBattles({database, touched, "battles"}, campaign.battles);
    loadWar(database, campaign, touched);
    campaign.renewIndexes();
}

}  // namespace

Campaign loadCampaign(Database& database) {
    Campaign campaign;
    load(database, campaign, nullptr);
    return campaign;
}

void reload(Database& database, Campaign& campaign, const Touched& touched) {
    load(database, campaign, &touched);
}

Scale loadScale(Database& database) {
    Scale scale;
    database.each("SELECT scale FROM campaign", {}, [&](Columns& row) { scale = {row.number()}; });
    return scale;
}

}  // namespace adjutant::db
