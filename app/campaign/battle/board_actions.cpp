#include "campaign/battle/board_actions.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "campaign/battle/boards.h"
#include "campaign/battle/finding.h"
#include "campaign/battle/gaps.h"
#include "model/effects.h"
#include "model/manoeuvre.h"
#include "model/parameters.h"
#include "model/turns.h"

namespace adjutant {
namespace {

using Kind = Parameter::Kind;

constexpr const char* clearGround = "clear";

PlaceId tableMeant(const Stage& stage) {
    const Campaign& campaign = stage.campaign;
    const std::vector<UnitId> units = stage.arguments.ids<UnitId>("unit");
    if (!units.empty()) {
        const Unit& unit = byId(campaign.forces.units, units.front());
        if (!unit.place) {
            throw Refusal(fmt::format("{} is on the road. Wait until it reaches a table.", unit.name));
        }
        return *unit.place;
    }
    if (const std::optional<PlaceId> named = stage.arguments.findId<PlaceId>("place")) {
        return *named;
    }
    if (campaign.places.size() > 1 && campaign.openBattles().size() != 1) {
        throw Refusal("The campaign has several tables. Say which with 'place'.");
    }
    return campaign.places.size() == 1 ? campaign.places.front().id : campaign.openBattles().front()->place;
}

/// Every unit that is named must stand at the table, and have entered it.
void requireAtTable(Stage& stage, PlaceId place) {
    for (const char* argument : {"unit", "with"}) {
        const std::vector<UnitId> units = stage.arguments.ids<UnitId>(argument);
        requireEntered(stage, units);
        for (const UnitId id : units) {
            const Unit& unit = byId(stage.campaign.forces.units, id);
            if (unit.place != place || gapOf(unit)) {
                throw Refusal(fmt::format(
                    "{} is {}. Leave it out.", unit.name,
                    gapOf(unit) ? "to enter by a gap" : "not at " + stage.campaign.nameOf(place)));
            }
        }
    }
}

Action atItsTable(ActionSpec spec, void (*change)(Stage&, Battle&), Remit remit) {
    return {std::move(spec),
            [change](Stage& stage) {
                const PlaceId place = tableMeant(stage);
                requireAtTable(stage, place);
                Battle battle = assembleTable(stage.campaign, place);
                stage.battle = battle.open ? std::optional(battle.id) : std::nullopt;
                change(stage, battle);
                absorb(stage.campaign, battle);
            },
            remit};
}

void objectIfUnderWay(Stage& stage, const Battle& battle) {
    if (battle.phase) {
        stage.referee.object({"deployment", "Once play has begun, a unit on the board can only move."});
    }
}

void deploy(Stage& stage, Battle& battle) {
    const BoardRules& rules = *stage.game.board();
    const Unit& lead = standingUnit(battle, stage.arguments, "unit");
    const std::optional<Square> to = squareNamed(stage.arguments.text("to"));
    const std::optional<Facing> facing = facingNamed(stage.arguments.text("facing"));
    if (!to && !facing) {
        throw Refusal(fmt::format("Say which square {} is to stand on.", lead.name));
    }
    const std::vector<Shift> shifts =
        planShifts(battle, rules, companyOf(battle, rules, stage.arguments), to ? *to : requireSquare(lead));
    for (const Shift& planned : shifts) {
        stage.referee.order(planned.unit);
    }
    if (squareOf(lead)) {
        objectIfUnderWay(stage, battle);
    }
    for (const Shift& planned : shifts) {
        objectTo(mayNotStandOn(battle, planned.to), stage.referee);
        if (facing) {
            requireFacing(rules, battle.unit(planned.unit), *facing);
        }
    }
    shiftAll(battle, rules, shifts, facing);
    for (const Shift& made : shifts) {
        Event event{"deployed", battle.unit(made.unit).subject(), {{"square", nameOf(made.to)}}};
        if (facing) {
            event.values.put("facing", wordFor(*facing));
        }
        stage.referee.tell(event);
    }
}

void lineUpSides(Stage& stage, Battle& battle) {
    const std::optional<SideId> named = stage.arguments.findId<SideId>("side");
    for (const Unit& unit : battle.forces.units) {
        if (named.value_or(unit.side) == unit.side && !unit.removed() && !squareOf(unit)) {
            stage.referee.order(unit.id);
        }
    }
    int deployed = 0;
    for (const BattleSide& side : battle.sides) {
        if (named.value_or(side.id) == side.id) {
            deployed += deployInLine(*stage.game.board(), battle, side.id, stage.referee);
        }
    }
    if (deployed == 0) {
        throw Refusal(fmt::format("No unit at {} is waiting for a square. Use 'lift' first, to begin afresh.",
                                  stage.campaign.nameOf(battle.place)));
    }
}

void lift(Stage& stage, Battle& battle) {
    const std::vector<UnitId> named = stage.arguments.ids<UnitId>("unit");
    const std::optional<SideId> side = stage.arguments.findId<SideId>("side");
    std::map<SideId, std::vector<UnitId>> lifted;
    for (Unit& unit : battle.forces.units) {
        const bool meant =
            named.empty() ? side.value_or(unit.side) == unit.side : std::ranges::count(named, unit.id) > 0;
        if (meant && squareOf(unit)) {
            stage.referee.order(unit.id);
            takeOffBoard(unit);
            lifted[unit.side].push_back(unit.id);
        }
    }
    if (lifted.empty()) {
        throw Refusal("None of those units is on the board, so there is nothing to lift.");
    }
    objectIfUnderWay(stage, battle);
    for (const auto& [owner, units] : lifted) {
        const std::string names = units.size() == 1 ? battle.unit(units.front()).name + " is"
                                                    : fmt::format("{} units are", units.size());
        stage.referee.tell({"lifted", {.side = owner}, {{"units", names}}});
    }
}

void paint(Stage& stage, Battle& battle) {
    const std::string ground = stage.arguments.text("terrain");
    const std::vector<Square> squares =
        squaresIn(join(stage.arguments.texts("squares")), stage.game.board()->spec().size);
    if (squares.empty()) {
        throw Refusal("Say which squares to paint, such as c5, or blocks such as c5-f7.");
    }
    const Occupancy taken(battle);
    for (const Square square : squares) {
        if (ground == clearGround) {
            battle.board.clear(square);
            continue;
        }
        battle.board.paint(static_cast<Terrain>(findKeyword(ground, terrainNames(), "terrain")), square);
        if (ground == nameOf(Terrain::Impassable) && !taken.at(square).empty()) {
            stage.referee.object(
                {"impassable ground",
                 fmt::format("{} stands on {}.", taken.at(square).front()->name, nameOf(square))});
        }
    }
    stage.referee.tell(
        {.kind = "painted", .values = {{"terrain", ground}, {"squares", listSquares(squares)}}});
}

void setBaseline(Stage& stage, Battle& battle) {
    const auto side = stage.arguments.id<SideId>("side");
    if (findById(battle.sides, side) == nullptr) {
        throw Refusal(fmt::format("{} has no units at {}. Name a side that has.", battle.forces.nameOf(side),
                                  stage.campaign.nameOf(battle.place)));
    }
    const Facing edge = facingNamed(stage.arguments.text("baseline")).value();
    const Facing old = baselineOf(battle, side);
    for (const SideId enemy : battle.enemiesOf(side)) {
        if (baselineOf(battle, enemy) == edge && old != edge) {
            battle.board.baselines[enemy] = old;
            stage.referee.tell({"baseline", {.side = enemy}, {{"edge", wordFor(old)}}});
        }
    }
    battle.board.baselines[side] = edge;
    stage.referee.tell({"baseline", {.side = side}, {{"edge", wordFor(edge)}}});
}

}  // namespace

std::vector<Action> boardActions(const Game& game) {
    if (game.board() == nullptr) {
        return {};
    }
    const BoardSpec board = game.board()->spec();
    const Parameter place = tableParameter("The table, if there are several");
    const Parameter side = ownSideParameter("Only this side's");
    std::vector<std::string> grounds = terrainNames();
    grounds.emplace_back(clearGround);
    return {
        atItsTable({"deploy", "Put a unit on a square",
                    manoeuvreParameters(board, squareParameter("to", "Its square", board.size)), "d"},
                   deploy, remits::play),
        atItsTable({"line-up", "Line up the units that have no square", {side, place}}, lineUpSides,
                   remits::play),
        atItsTable({"lift",
                    "Take units off the board, to deploy them again",
                    {repeatable({"unit", Kind::Unit, "The units; if left out, all of them"}), side, place}},
                   lift, remits::play),
        atItsTable(
            {"paint",
             "Paint terrain on the board",
             {required(wordParameter("terrain", "What the squares become", grounds)),
              required(repeatable({"squares", Kind::Text, "Squares and blocks, such as c5 e1-f3"})), place}},
            paint, remits::ruling),
        atItsTable(
            {"baseline",
             "Say which edge a side retreats to",
             {required({"side", Kind::Side, "The side"}),
              required(wordParameter("baseline", "Its edge", {"south", "north", "west", "east"})), place}},
            setBaseline, remits::ruling),
    };
}

}  // namespace adjutant
