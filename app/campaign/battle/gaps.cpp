#include "campaign/battle/gaps.h"

#include <algorithm>
#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/boards.h"
#include "campaign/state/entry.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;
using Units = std::vector<UnitId>;

int armOf(const Game& game, const Unit& unit) {
    if (game.isArtillery(unit)) {
        return 2;
    }
    return game.isMounted(unit) ? 0 : 1;
}

Units unitsWhere(const Campaign& campaign, const std::function<bool(const Unit&)>& qualify) {
    Units units;
    for (const Unit& unit : campaign.forces.units) {
        if (unit.place && !unit.removed() && qualify(unit)) {
            units.push_back(unit.id);
        }
    }
    return units;
}

std::vector<std::string> namesOf(const Campaign& campaign, const Units& units) {
    std::vector<std::string> names;
    names.reserve(units.size());
    for (const UnitId unit : units) {
        names.push_back(byId(campaign.forces.units, unit).name);
    }
    return names;
}

Units queueAt(const Campaign& campaign, const Game& game, std::optional<PlaceId> place, SideId side,
              int gap) {
    Units queue;
    for (const Unit* unit : campaign.unitsAt({place})) {
        if (unit->side == side && gapOf(*unit) == gap && place && !unit->removed()) {
            queue.push_back(unit->id);
        }
    }
    std::ranges::stable_sort(queue, {}, [&](UnitId id) {
        const Unit& unit = byId(campaign.forces.units, id);
        return std::pair(armOf(game, unit), unit.values.get(gapOrderKey));
    });
    return queue;
}

std::string typeOf(const Game& game, const Unit& unit) {
    const std::vector<UnitType>& types = game.spec().types;
    const auto type = std::ranges::find(types, unit.type, &UnitType::id);
    return type != types.end() ? fold(type->name) : unit.type;
}

void joinQueue(Campaign& campaign, Unit& unit, int gap) {
    int last = 0;
    for (const Unit& other : campaign.forces.units) {
        last = other.side == unit.side ? std::max(last, other.values.get(gapOrderKey)) : last;
    }
    unit.values.set(gapKey, gap);
    unit.values.set(gapOrderKey, last + 1);
    if (const BattleState* open = campaign.battleAt(unit.place)) {
        byId(campaign.battles, open->id).roll.erase(unit.id);
    }
}

void askGap(Stage& stage, Unit& unit, std::size_t turn, std::size_t turns) {
    const int gaps = stage.game.spec().common.gaps;
    const std::optional<int> before = gapOf(unit);
    Pick pick{.usual = before ? static_cast<std::size_t>(std::min(*before, gaps) - 1)
                              : turn % static_cast<std::size_t>(gaps),
              .secret = true};
    for (int gap = 1; gap <= gaps; ++gap) {
        Units ahead = queueAt(stage.campaign, stage.game, unit.place, unit.side, gap);
        std::erase(ahead, unit.id);
        pick.options.push_back(fmt::format("gap-{}", gap));
        pick.details.push_back(ahead.empty() ? "No one yet" : join(namesOf(stage.campaign, ahead)));
    }
    const Answer chosen = stage.referee.ask({"gap",
                                             unit.subject(),
                                             pick,
                                             {{"type", typeOf(stage.game, unit)},
                                              {"number", static_cast<int>(turn + 1)},
                                              {"units", static_cast<int>(turns)}}});
    joinQueue(stage.campaign, unit, chosen.value + 1);
}

/// Asks the order of any of these units that share a gap and an arm.
void askOrder(Stage& stage, const Units& units) {
    std::map<std::tuple<std::optional<PlaceId>, int, int>, Units> files;
    for (const UnitId id : units) {
        const Unit& unit = byId(stage.campaign.forces.units, id);
        files[{unit.place, gapOf(unit).value_or(0), armOf(stage.game, unit)}].push_back(id);
    }
    for (auto& [key, file] : files) {
        const int gap = std::get<1>(key);
        for (std::string which = "first"; !file.empty(); which = "next") {
            int next = 0;
            if (file.size() > 1) {
                const Subject about{.side = byId(stage.campaign.forces.units, file.front()).side};
                const Pick pick{.options = namesOf(stage.campaign, file), .secret = true};
                next = stage.referee.ask({"gap-order", about, pick, {{"gap", gap}, {"which", which}}}).value;
            }
            const auto chosen = file.begin() + next;
            joinQueue(stage.campaign, byId(stage.campaign.forces.units, *chosen), gap);
            file.erase(chosen);
        }
    }
}

/// With no gap given, the side is asked behind the hand-over screen.
void allocateOwn(Stage& stage, SideId side, const Units& own, std::optional<int> gap) {
    for (std::size_t turn = 0; turn < own.size(); ++turn) {
        Unit& unit = byId(stage.campaign.forces.units, own[turn]);
        if (gap) {
            joinQueue(stage.campaign, unit, *gap);
        } else {
            askGap(stage, unit, turn, own.size());
        }
    }
    if (!gap) {
        askOrder(stage, own);
    }
    stage.referee.tell({"allocated", {.side = side}});
    for (const UnitId id : own) {
        const Unit& unit = byId(stage.campaign.forces.units, id);
        stage.referee.tell({"gap-given", unit.subject(), {{"gap", gapOf(unit).value_or(0)}}});
    }
}

void allocateUnits(Stage& stage, const Units& units, std::optional<int> gap) {
    std::map<SideId, Units> bySide;
    for (const UnitId unit : units) {
        bySide[byId(stage.campaign.forces.units, unit).side].push_back(unit);
    }
    std::vector<std::function<void()>> choices;
    choices.reserve(bySide.size());
    for (const auto& own : bySide) {
        choices.emplace_back([&] { allocateOwn(stage, own.first, own.second, gap); });
    }
    stage.referee.together(choices);
}

Units unitsToAllocate(const Stage& stage) {
    const Campaign& campaign = stage.campaign;
    Units units = stage.arguments.ids<UnitId>("unit");
    for (const UnitId id : units) {
        const Unit& unit = byId(campaign.forces.units, id);
        if (!unit.place || unit.removed()) {
            throw Refusal(fmt::format("{} {}, so it has no edge to enter by. Leave it out.", unit.name,
                                      unit.removed() ? "has left the field" : "is on the road"));
        }
        if (std::ranges::count(units, id) > 1) {
            throw Refusal(fmt::format("{} is named twice. Name it once.", unit.name));
        }
    }
    if (!units.empty()) {
        return units;
    }
    if (stage.arguments.number("gap")) {
        throw Refusal("Say which units go to that gap, with 'unit'.");
    }
    const std::optional<SideId> side = stage.arguments.findId<SideId>("side");
    const std::optional<PlaceId> place = stage.arguments.findId<PlaceId>("place");
    units = unitsWhere(campaign, [&](const Unit& unit) {
        const BattleState* battle = campaign.battleAt(unit.place);
        const bool inPlay = battle != nullptr && battle->phase && !gapOf(unit);
        return !inPlay && (!side || unit.side == side) && (!place || unit.place == place);
    });
    if (units.empty()) {
        throw Refusal("There is no unit that could still be given a gap. Add some, or end the battle first.");
    }
    return units;
}

void allocate(Stage& stage) {
    const Units units = unitsToAllocate(stage);
    for (const UnitId unit : units) {
        stage.referee.order(unit);
    }
    for (const UnitId unit : units) {
        const BattleState* battle = stage.campaign.battleAt(byId(stage.campaign.forces.units, unit).place);
        if (battle != nullptr && battle->phase) {
            stage.referee.object({"Gap Game", "Units are given their gaps before play begins."});
            break;
        }
    }
    allocateUnits(stage, units, stage.arguments.number("gap"));
}

void enter(Stage& stage, Unit& unit) {
    const Values entry{{"gap", gapOf(unit).value_or(0)}, {"type", typeOf(stage.game, unit)}};
    forgetGap(unit.values);
    if (const BattleState* battle = stage.campaign.battleAt(unit.place)) {
        stage.battle = battle->id;
        stage.referee.tell({"gap-entry", unit.subject(), entry});
        absorb(stage.campaign, assemble(stage.campaign, *battle));
        enterBoardByGap(stage, unit.id, entry.get(Key<int>{"gap"}));
    }
}

void leaveQueue(Stage& stage) {
    Unit& unit = byId(stage.campaign.forces.units, stage.arguments.id<UnitId>("unit"));
    if (!gapOf(unit)) {
        throw Refusal(fmt::format("{} is not waiting at a gap. Choose a unit that is.", unit.name));
    }
    stage.referee.tell({"gap-left", unit.subject()});
    enter(stage, unit);
}

}  // namespace

Units queueWith(const Campaign& campaign, const Game& game, const Unit& unit) {
    return queueAt(campaign, game, unit.place, unit.side, gapOf(unit).value_or(0));
}

void allocateTheRest(Stage& stage, PlaceId place) {
    if (opensByGaps(stage.campaign)) {
        allocateUnits(
            stage,
            unitsWhere(stage.campaign, [&](const Unit& unit) { return unit.place == place && !gapOf(unit); }),
            std::nullopt);
    }
}

void enterByGaps(Stage& stage, const BattleState& battle) {
    const CommonRules& rules = stage.game.spec().common;
    const Pace pace = battle.phase ? stage.game.paceOf(*battle.phase) : Pace{};
    for (const BattleSide& side : battle.sides) {
        const bool moves = battle.phase && battle.phase->side.value_or(side.id) == side.id;
        for (int gap = 1; moves && gap <= rules.gaps; ++gap) {
            const Units queue = queueAt(stage.campaign, stage.game, battle.place, side.id, gap);
            for (int entered = 0; const UnitId id : queue) {
                Unit& unit = byId(stage.campaign.forces.units, id);
                if (entered++ == rules.unitsAGap ||
                    (stage.game.isMounted(unit) ? pace.mounted : pace.foot) == 0) {
                    break;
                }
                enter(stage, unit);
            }
        }
    }
}

void requireEntered(Stage& stage, const Units& units) {
    for (const UnitId id : units) {
        Unit& unit = byId(stage.campaign.forces.units, id);
        if (gapOf(unit) && stage.campaign.battleAt(unit.place) != nullptr) {
            stage.referee.object({"Gap Game", fmt::format("{} has not entered the table yet.", unit.tag)});
            enter(stage, unit);
        }
    }
}

std::vector<Action> gapActions(const GameSpec& game) {
    return {
        {{"allocate",
          "Give units their gaps, for the Gap Game",
          {repeatable({"unit", Kind::Unit, "The units, in their order of entry; if left out, every unit"}),
           choice(numberParameter("gap", "The gap that they enter by", 1, game.common.gaps)),
           ownSideParameter("With no unit named: only this side's"),
           tableParameter("With no unit named: only those at this table")}},
         allocate,
         remits::preparation.needing(Remit::Needs::GapGame)},
        {{"bring-on",
          "Take a unit out of its gap's queue, and put it on the table",
          {unitParameter("unit", "The unit that is waiting")}},
         leaveQueue,
         remits::ruling}};
}

Phrasebook gapPhrases() {
    return {
        {"allocated", {"{side} has given units their gaps.", Tone::Note, Audience::Owner}},
        {"gap-given", {"{unit} will enter by gap {gap}.", Tone::Working, Audience::Secret}},
        {"gap-entry", {"Bring on {unit} ({type}) at {side} gap {gap}.", Tone::Order}},
        {"gap-left", {"Ruling: {unit} is taken out of its queue.", Tone::Ruling, Audience::Owner}},
        {"?gap", {"{side}: by which gap will {unit} ({type}) enter? Unit {number} of {units}."}},
        {"?gap-order", {"{side}: which of these goes {which} through gap {gap}?"}},
    };
}

}  // namespace adjutant
