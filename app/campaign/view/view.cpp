#include "campaign/view/view.h"

#include <fmt/format.h>

#include "campaign/battle/battles.h"
#include "campaign/battle/gaps.h"
#include "campaign/edit/settings.h"
#include "campaign/time/counters.h"
#include "campaign/view/board_view.h"
#include "campaign/view/map_view.h"
#include "model/parameters.h"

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

void addSides(View& view, const Campaign& campaign, const Game& game) {
    for (const Side& side : campaign.forces.sides) {
        SideView seen{.id = side.id, .name = side.name, .livery = liveryIn(side.values)};
        if (view.knows(side.id)) {
            seen.options.put("dice", side.ownDice ? "players" : "program");
            for (const Parameter& option : game.spec().sideOptions) {
                const Value* chosen = side.values.find(option.name);
                seen.options.put(option.name, chosen != nullptr ? *chosen : usualValue(option));
            }
            seen.warnings = game.warnings(campaign.forces, side.id);
        }
        view.sides.push_back(std::move(seen));
    }
}

void addOpenBattle(View& view, const Battle& battle, const Game& game, BattleView seen) {
    if (battle.phase) {
        seen.card = titleOf(*battle.phase, battle.forces);
        seen.cardSide = battle.phase->side;
    }
    seen.situation = game.situation(battle);
    std::erase_if(seen.situation.ready, [&](UnitId unit) { return !view.knows(battle.unit(unit).side); });
    std::erase_if(seen.situation.impliedFor,
                  [&](const auto& each) { return !view.knows(battle.unit(each.first).side); });
    for (BattleSideView& side : seen.sides) {
        if (view.knows(side.id)) {
            side.counters = battle.countersOf(side.id);
            side.attrition = attritionOf(battle, side.id);
        }
    }
    // Anyone at the table can count the units that an army has lost, but not its boxes.
    const bool decisive = game.spec().countsTowardsDefeat != nullptr;
    for (const SideId side : brokenSides(battle, game.spec())) {
        if (view.knows(side) || decisive) {
            seen.advice += fmt::format("{} has lost {}% of its {}. ", battle.forces.nameOf(side),
                                       game.spec().common.breakPoint.value,
                                       decisive ? "units, and so the battle" : "strength");
        }
    }
    if (!seen.advice.empty()) {
        seen.advice += decisive ? "End it." : "Consider ending the battle.";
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

void addBattles(View& view, const Campaign& campaign, const Game& game) {
    for (const BattleState& state : campaign.battles) {
        if (view.viewer && findById(state.sides, *view.viewer) == nullptr) {
            continue;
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
        for (const auto& [unit, started] : state.startingStrength) {
            if (view.knows(byId(campaign.forces.units, unit).side)) {
                seen.units[unit] = {started, state.lastStrength.at(unit)};
            }
        }
        if (state.open) {
            addOpenBattle(view, assemble(campaign, state), game, std::move(seen));
        } else {
            view.battlesEnded.push_back(std::move(seen));
        }
    }
}

void addUnits(View& view, const Campaign& campaign, const Game& game) {
    const std::vector<UnitType>& types = game.spec().types;
    for (const Unit& unit : campaign.forces.units) {
        const BattleView* battle = unit.place ? view.battleAt(*unit.place) : nullptr;
        const bool fought =
            battle != nullptr && byId(campaign.battles, battle->id).startingStrength.contains(unit.id);
        if (!view.knows(unit.side) && !fought) {
            continue;
        }
        const auto type = std::ranges::find(types, unit.type, &UnitType::id);
        UnitView seen{unit.id,       unit.side, unit.place,
                      unit.name,     unit.type, type != types.end() ? type->name : unit.type,
                      unit.removed()};
        if (view.knows(unit.side)) {
            seen.record = recordOf(unit, game);
            game.addSideFigures(byId(campaign.forces.sides, unit.side), seen.record->sheet);
            addEntry(*seen.record, unit, view, campaign, game);
            seen.record->ready =
                battle != nullptr && std::ranges::binary_search(battle->situation.ready, unit.id);
        }
        view.units.push_back(std::move(seen));
    }
}

}  // namespace

const BattleView* View::battleAt(PlaceId place) const {
    const auto found = std::ranges::find(battles, place, &BattleView::place);
    return found != battles.end() ? &*found : nullptr;
}

View viewOf(const Campaign& campaign, const Game& game, std::optional<SideId> viewer) {
    const GameSpec& spec = game.spec();
    View view{.viewer = viewer,
              .title = campaign.title,
              .about = campaign.about,
              .gameId = spec.id,
              .gameTitle = spec.title,
              .credit = spec.credit,
              .words = spec.words,
              .officerRatings = spec.officerRatings,
              .counters = spec.counters,
              .gaps = spec.common.gaps,
              .scale = campaign.scale,
              .settings = readSettings(campaign, spec)};
    addSides(view, campaign, game);
    addBattles(view, campaign, game);
    addUnits(view, campaign, game);
    addMap(view, campaign, game);
    addBoards(view, campaign, game);
    addCounters(view, campaign, spec);
    std::ranges::copy_if(campaign.forces.formations, std::back_inserter(view.formations),
                         [&](const Formation& formation) { return view.knows(formation.side); });
    for (Officer officer : campaign.forces.officers) {
        // A deserter is known to the brigade that he left, whose name his new side does not learn.
        if (officer.formation && findById(view.formations, *officer.formation) == nullptr) {
            officer.formation.reset();
        }
        officer.ridesWith = view.knows(officer.side) ? officer.ridesWith : std::nullopt;
        if (view.knows(officer.side) || officer.formation) {
            view.officers.push_back(std::move(officer));
        }
    }
    return view;
}

bool mayRead(const Event& event, std::optional<SideId> viewer, bool present) {
    if (!viewer) {
        return event.audience != Audience::Secret;
    }
    return event.about.side == viewer || (event.audience == Audience::Table && present);
}

const BoardView* boardOf(const View& view, const UnitView& unit) {
    const auto board = unit.place ? view.boards.find(*unit.place) : view.boards.end();
    return board != view.boards.end() ? board->second.get() : nullptr;
}

}  // namespace adjutant
