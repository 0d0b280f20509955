#include "campaign/view/filter.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/battles.h"
#include "campaign/battle/gaps.h"
#include "campaign/battle/judging.h"
#include "campaign/edit/settings.h"
#include "campaign/state/names.h"
#include "campaign/view/board_view.h"
#include "campaign/view/counters.h"
#include "campaign/view/map_view.h"
#include "campaign/view/war_secrets.h"
#include "campaign/view/war_view.h"
#include "model/parameters.h"
#include "model/positions.h"

namespace adjutant {
namespace {

UnitRecord recordOf(const Unit& unit, const Game& game) {
    UnitRecord record{.tag = unit.tag,
                      .formation = unit.formation,
                      .strength = unit.strength,
                      .fullStrength = unit.fullStrength,
                      .sheet = game.sheet(unit),
                      .traits = {unit.traits.begin(), unit.traits.end()},
                      .ratings = unit.values,
                      .player = unit.player,
                      .notes = unit.notes,
                      .mounted = game.isMounted(unit),
                      .pencilled = unit.pencilled};
    for (const Parameter& state : game.spec().unitStates) {
        if (unit.values.get(Key<bool>{state.name})) {
            record.states.push_back(state.name);
        }
        record.ratings.erase(state.name);
    }
    return record;
}

void addEntry(UnitRecord& record, const Unit& unit, const View& view, const Campaign& campaign,
              const Game& game) {
    forgetGap(record.ratings);
    record.yetToEnter = isYetToEnter(campaign, unit);
    if (view.viewer && gapOf(unit)) {
        const std::vector<UnitId> queue = queueWith(campaign, game, unit);
        record.gap = gapOf(unit);
        record.placeInQueue = static_cast<int>(std::ranges::find(queue, unit.id) - queue.begin()) + 1;
    }
}

SideView sideSeen(const View& view, const Side& side, const GameSpec& game) {
    SideView seen{.id = side.id, .name = side.name, .livery = liveryIn(side.values)};
    if (view.knows(side.id)) {
        seen.options.put("dice", side.ownDice ? "players" : "program");
        for (const Parameter& option : game.sideOptions) {
            const Value* chosen = side.values.find(option.name);
            seen.options.put(option.name, chosen != nullptr ? *chosen : usualValue(option));
        }
    }
    return seen;
}

void addNamesLikeTags(View& view, const Campaign& campaign) {
    constexpr std::size_t longestTag = 12;
    for (const Unit& unit : campaign.forces.units) {
        if (unit.name.size() <= longestTag && unit.name.find(' ') == std::string::npos &&
            view.knows(unit.side)) {
            if (const Unit* tagged = campaign.unitTagged(fold(unit.name));
                tagged != nullptr && tagged != &unit) {
                view.namesLikeTags.insert(tagged->tag);
            }
        }
    }
}

void addSides(View& view, const Campaign& campaign, const Game& game) {
    const Forces forces = allForces(campaign);
    for (const Side& side : campaign.forces.sides) {
        SideView& seen = view.sides.emplace_back(sideSeen(view, side, game.spec()));
        if (view.knows(side.id)) {
            seen.warnings = game.warnings(forces, side.id);
        }
    }
}

void addOpenBattle(const Revision& revision, const Battle& battle, BattleView seen) {
    View& view = revision.view;
    const Game& game = revision.game;
    if (battle.phase) {
        seen.card = titleOf(*battle.phase, battle.forces);
        seen.cardSide = battle.phase->side;
        const Pace pace = game.paceOf(*battle.phase);
        seen.cardMoves = pace.foot > 0;
        seen.cardMovesHorse = pace.mounted > 0;
        seen.cardName = battle.phase->name;
    }
    seen.situation = game.situation(battle);
    std::erase_if(seen.situation.ready, [&](UnitId unit) { return !view.knows(battle.unit(unit).side); });
    const auto isUnknown = [&](const auto& each) { return !view.knows(battle.unit(each.first).side); };
    std::erase_if(seen.situation.impliedFor, isUnknown);
    std::erase_if(seen.situation.barred, isUnknown);
    for (BattleSideView& side : seen.sides) {
        if (view.knows(side.id)) {
            side.counters = battle.countersOf(side.id);
            side.attrition = attritionOf(battle, side.id);
        }
    }
    // Anyone at the table can count the units that an army has lost, but not its boxes.
    const bool decisive = game.spec().countsTowardsDefeat || game.spec().defeatOf;
    for (const SideId side : brokenSides(battle, game.spec())) {
        if (game.spec().defeatOf) {
            seen.advice += game.spec().defeatOf(battle, side).value_or("") + " ";
        } else if (view.knows(side) || decisive) {
            seen.advice += fmt::format("{} has lost {}% of its {}. ", battle.forces.nameOf(side),
                                       game.spec().common.breakPoint.value,
                                       decisive ? "units, and so the battle" : "strength");
        }
    }
    if (!seen.advice.empty()) {
        seen.advice += decisive ? "End it." : "Consider ending the battle.";
    }
    seen.isDecided = decisive && !seen.advice.empty();
    if (!seen.isDecided && timeIsUp(revision.now, game, battle)) {
        seen.advice = fmt::format("This is the end of the last {}. Then end the battle.", view.words.bound);
        seen.isDecided = true;
    }
    view.battles.push_back(std::move(seen));
}

std::vector<int> strengthsOf(const BattleState& battle, SideId side) {
    std::vector<int> strengths;
    for (int bound = 0; bound <= battle.bound; ++bound) {
        const auto known = battle.strengthByBound.find({bound, side});
        const int before = strengths.empty() ? 0 : strengths.back();
        strengths.push_back(known != battle.strengthByBound.end() ? known->second : before);
    }
    return strengths;
}

std::optional<BattleView> battleSeen(const View& view, const BattleState& state) {
    if (view.viewer && findById(state.sides, *view.viewer) == nullptr) {
        return std::nullopt;
    }
    BattleView seen{.id = state.id,
                    .place = state.place,
                    .bound = state.bound,
                    .winner = state.winner,
                    .adjourned = state.adjourned};
    for (const BattleSide& side : state.sides) {
        seen.sides.push_back(
            {.id = side.id,
             .strengthByBound = view.knows(side.id) ? strengthsOf(state, side.id) : std::vector<int>{}});
    }
    std::ranges::copy_if(state.roll, std::inserter(seen.units, seen.units.end()),
                         [&](const auto& entry) { return view.knows(entry.second.side); });
    return seen;
}

void reviseBattles(const Revision& revision) {
    View& view = revision.view;
    const Campaign& now = revision.now;
    reviseChanged(view.battlesEnded, revision.before.battles, now.battles, [&](const BattleState& state) {
        return state.open ? std::nullopt : battleSeen(view, state);
    });
    view.battles.clear();
    for (const BattleState* state : now.openBattles()) {
        if (std::optional<BattleView> seen = battleSeen(view, *state)) {
            addOpenBattle(revision, assemble(now, *state), std::move(*seen));
        }
    }
}

std::optional<UnitView> unitSeen(const View& view, const Campaign& campaign, const Game& game,
                                 const Unit& unit) {
    if (!knowsOf(campaign, view.viewer, unit)) {
        return std::nullopt;
    }
    UnitView seen{unit.id,       unit.side, unit.place, unit.name, unit.type, view.nameOfType(unit.type),
                  unit.removed()};
    if (view.knows(unit.side)) {
        const BattleView* battle = unit.place ? view.battleAt(*unit.place) : nullptr;
        seen.record = recordOf(unit, game);
        seen.record->tag.insert(0, view.namesLikeTags.contains(unit.tag) ? onlyATag : "");
        game.addSideFigures(byId(campaign.forces.sides, unit.side), seen.record->sheet);
        addEntry(*seen.record, unit, view, campaign, game);
        addCounters(*seen.record, game.spec());
        seen.record->ready =
            battle != nullptr && std::ranges::binary_search(battle->situation.ready, unit.id);
    }
    return seen;
}

void reviseUnits(const Revision& revision) {
    const auto& [view, before, now, game, stirred] = revision;
    std::vector<const Unit*> units = now.unitsAt(stirred);
    now.forces.units.eachChangeSince(before.forces.units, [&](const Unit*, const Unit* unit) {
        if (unit != nullptr && !unit->place) {
            units.push_back(unit);
        }
    });
    std::ranges::sort(units, {}, &Unit::id);
    for (const Unit* unit : units) {
        revise(view.units, unit->id, unitSeen(view, now, game, *unit));
    }
}

void reviseCommand(const Revision& revision) {
    View& view = revision.view;
    const Armies& before = revision.before.forces;
    const Armies& now = revision.now.forces;
    reviseChanged(view.formations, before.formations, now.formations, [&](const Formation& formation) {
        return view.knows(formation.side) ? std::optional(formation) : std::nullopt;
    });
    reviseChanged(view.officers, before.officers, now.officers, [&](Officer officer) {
        // A deserter is known to the brigade that he left, whose name his new side does not learn.
        if (officer.formation && findById(view.formations, *officer.formation) == nullptr) {
            officer.formation.reset();
        }
        officer.ridesWith = view.knows(officer.side) ? officer.ridesWith : std::nullopt;
        return view.knows(officer.side) || officer.formation ? std::optional(officer) : std::nullopt;
    });
}

bool isMadeUpAlike(const Unit& one, const Unit& other, const GameSpec& game) {
    const auto makeUp = [](const Unit& unit) {
        return std::tie(unit.side, unit.formation, unit.name, unit.tag, unit.type, unit.traits,
                        unit.fullStrength);
    };
    return makeUp(one) == makeUp(other) &&
           std::ranges::all_of(game.unitRatings, [&](const Parameter& rating) {
               const Value* old = one.values.find(rating.name);
               const Value* now = other.values.find(rating.name);
               return rating.name == squareKey.name || rating.name == facingKey.name ||
                      (old != nullptr && now != nullptr ? *old == *now : old == now);
           });
}

/// Whether nothing has changed that one part of a view could take from another part of the campaign.
bool isOnlyPlay(const View& view, const Campaign& before, const Campaign& now, const GameSpec& game) {
    const auto sameSide = [&](const SideView& seen, const Side& side) {
        const SideView fresh = sideSeen(view, side, game);
        return std::tie(seen.id, seen.name, seen.options, seen.livery) ==
               std::tie(fresh.id, fresh.name, fresh.options, fresh.livery);
    };
    const Armies& old = before.forces;
    return before.options == now.options && std::ranges::equal(view.sides, now.forces.sides, sameSide) &&
           !now.roads.differsFrom(before.roads) && !now.forces.formations.differsFrom(old.formations) &&
           !now.places.differsFrom(
               before.places, [](const Place& one, const Place& other) { return one.name == other.name; }) &&
           !now.forces.officers.differsFrom(
               old.officers,
               [](const Officer& one, const Officer& other) { return one.formation == other.formation; }) &&
           !now.forces.units.differsFrom(old.units, [&](const Unit& one, const Unit& other) {
               return isMadeUpAlike(one, other, game);
           });
}

void reviseAll(const Revision& revision) {
    const auto& [view, before, now, game, stirred] = revision;
    view.title = now.title;
    view.about = now.about;
    view.scale = now.scale;
    view.settings = readSettings(now, game.spec(), view.viewer);
    reviseBattles(revision);
    reviseUnits(revision);
    reviseCommand(revision);
    reviseMap(revision);
    reviseBoards(revision);
    reviseHoldings(revision);
    reviseWar(revision);
}

}  // namespace

View viewOf(const Campaign& whole, const Game& game, std::optional<SideId> viewer,
            const std::string& player) {
    const Campaign campaign = withoutWarSecrets(whole, {viewer, player});
    const GameSpec& spec = game.spec();
    View view{.viewer = viewer,
              .player = player,
              .gameId = spec.id,
              .gameTitle = spec.title,
              .credit = spec.credit,
              .words = spec.words,
              .officerRatings = spec.officerRatings,
              .types = spec.types,
              .counters = spec.counters,
              .countersShown = spec.countersShown,
              .gaps = spec.common.gaps};
    addNamesLikeTags(view, campaign);
    addSides(view, campaign, game);
    addRoadsAndPaces(view, campaign, game);
    const Campaign nothing;
    reviseAll({view, nothing, campaign, game});
    return view;
}

void updateView(View& view, const Campaign& before, const Campaign& now, const Game& game) {
    if ((!view.viewer || !now.war.isOn()) && isOnlyPlay(view, before, now, game.spec())) {
        reviseAll({view, before, now, game});
    } else {
        view = viewOf(now, game, view.viewer, view.player);
    }
}

bool knowsOf(const Campaign& campaign, std::optional<SideId> viewer, const Unit& unit) {
    if (!viewer || unit.side == viewer) {
        return true;
    }
    const BattleState* battle = campaign.battleAt(unit.place);
    return battle != nullptr && findById(battle->sides, *viewer) != nullptr && battle->roll.contains(unit.id);
}

bool mayRead(const Event& event, std::optional<SideId> viewer, bool present, const std::string& player) {
    if (!viewer || event.audience == Audience::Public) {
        return event.audience != Audience::Secret;
    }
    const std::string addressee = event.values.get(forPlayerKey);
    return (event.about.side == viewer && Seat{viewer, player}.speaksFor({viewer, addressee})) ||
           (event.audience == Audience::Table && present);
}

std::vector<Event> inTheOpen(std::vector<Event> events) {
    std::erase_if(events, [](const Event& event) { return !mayRead(event, bystander, true); });
    return events;
}

}  // namespace adjutant
