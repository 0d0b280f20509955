#include "model/positions.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/text.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

struct Centre {
    double column = 0;
    double row = 0;
};

/// The middle of a side's units, or of its enemies'.
std::optional<Centre> centreOf(const Battle& battle, SideId side, bool own) {
    Square sum;
    double count = 0;
    for (const Unit& unit : battle.forces.units) {
        if (const std::optional<Square> square = squareOf(unit); square && (unit.side == side) == own) {
            sum = sum + *square;
            ++count;
        }
    }
    return count > 0 ? std::optional(Centre{sum.column / count, sum.row / count}) : std::nullopt;
}

std::optional<Facing> baselineAsDeployed(const Battle& battle, SideId side) {
    const std::optional<Centre> own = centreOf(battle, side, true);
    const std::optional<Centre> enemy = centreOf(battle, side, false);
    if (!own || !enemy) {
        return std::nullopt;
    }
    const Centre apart{own->column - enemy->column, own->row - enemy->row};
    // Armies nearly always face across the table, even when one is well off to a flank.
    constexpr double plainlyLengthwise = 4;
    if (std::abs(apart.column) > plainlyLengthwise * std::abs(apart.row)) {
        return apart.column < 0 ? Facing::West : Facing::East;
    }
    if (own->row == enemy->row) {
        return std::nullopt;
    }
    return apart.row < 0 ? Facing::South : Facing::North;
}

/// Across the table from the first edge that is taken, if it can be.
Facing freeEdge(const std::vector<Facing>& taken) {
    const Facing first = taken.empty() ? Facing::South : opposite(taken.front());
    for (const int eighths : {0, 4, 2, 6}) {
        if (std::ranges::count(taken, turned(first, eighths)) == 0) {
            return turned(first, eighths);
        }
    }
    return first;
}

std::optional<Facing> knownBaseline(const Battle& battle, SideId side) {
    const auto settled = battle.board.baselines.find(side);
    return settled != battle.board.baselines.end() ? settled->second : baselineAsDeployed(battle, side);
}

/// For a side that has the board to itself: the edge behind most of its units.
std::optional<Facing> baselineByFacing(const Battle& battle, SideId side) {
    Square ahead;
    for (const Unit& unit : battle.forces.units) {
        if (const auto facing = facingNamed(unit.values.get(facingKey)); facing && unit.side == side) {
            ahead = ahead + stepTowards(*facing);
        }
    }
    return ahead != Square{} ? std::optional(bearing(ahead, {}, false)) : std::nullopt;
}

}  // namespace

Parameter squareParameter(std::string_view name, std::string help, GridSize size) {
    return {.name = std::string(name),
            .kind = Parameter::Kind::Square,
            .help = std::move(help),
            .columns = size.columns,
            .rows = size.rows};
}

Parameter facingParameter(std::string help) {
    Parameter facing = wordParameter(facingKey.name, std::move(help), facingNames());
    facing.speltOut = facingWords();
    return facing;
}

std::optional<Square> squareOf(const Unit& unit) {
    const auto* name = std::get_if<std::string>(unit.values.find(squareKey.name));
    return name != nullptr ? squareNamed(*name) : std::nullopt;
}

Square requireSquare(const Unit& unit) {
    const std::optional<Square> square = squareOf(unit);
    if (!square) {
        throw Refusal(fmt::format("{} is not on the board. Deploy it on a square first.", unit.name));
    }
    return *square;
}

void putOn(Unit& unit, Square square) {
    unit.values.set(squareKey, nameOf(square));
}

void turnTo(Unit& unit, Facing facing) {
    unit.values.set(facingKey, nameOf(facing));
}

void takeOffBoard(Unit& unit) {
    unit.values.erase(squareKey.name);
    unit.values.erase(facingKey.name);
}

void relocate(Unit& unit, std::optional<PlaceId> place) {
    if (std::exchange(unit.place, place) != place) {
        takeOffBoard(unit);
    }
}

bool usesBoard(const Battle& battle) {
    return std::ranges::any_of(battle.forces.units,
                               [](const Unit& unit) { return squareOf(unit).has_value(); });
}

Facing baselineOf(const Battle& battle, SideId side) {
    if (const std::optional<Facing> known = knownBaseline(battle, side)) {
        return *known;
    }
    std::vector<Facing> taken;
    std::vector<SideId> unsettled;
    for (const BattleSide& each : battle.sides) {
        std::optional<Facing> edge = knownBaseline(battle, each.id);
        edge = edge ? edge : baselineByFacing(battle, each.id);
        if (edge && std::ranges::count(taken, *edge) == 0) {
            if (each.id == side) {
                return *edge;
            }
            taken.push_back(*edge);
        } else {
            unsettled.push_back(each.id);
        }
    }
    for (auto each = unsettled.begin(); each != unsettled.end() && *each != side; ++each) {
        taken.push_back(freeEdge(taken));
    }
    return freeEdge(taken);
}

Facing facingOf(const Battle& battle, const Unit& unit) {
    const std::optional<Facing> given = facingNamed(unit.values.get(facingKey));
    return given ? *given : opposite(baselineOf(battle, unit.side));
}

Occupancy::Occupancy(const Battle& battle, const std::vector<UnitId>& leftOut) {
    for (const Unit& unit : battle.forces.units) {
        const std::optional<Square> square = unit.removed() ? std::nullopt : squareOf(unit);
        if (square && std::ranges::find(leftOut, unit.id) == leftOut.end()) {
            units_[*square].push_back(&unit);
        }
    }
}

const std::vector<const Unit*>& Occupancy::at(Square square) const {
    static const std::vector<const Unit*> nobody;
    const auto found = units_.find(square);
    return found != units_.end() ? found->second : nobody;
}

bool Occupancy::hasEnemyOf(SideId side, Square square) const {
    return std::ranges::any_of(at(square), [&](const Unit* unit) { return unit->side != side; });
}

std::vector<const Unit*> Occupancy::around(Square square, bool diagonals) const {
    std::vector<const Unit*> units;
    for (const Square next : neighboursOf(square, diagonals)) {
        const std::vector<const Unit*>& there = at(next);
        units.insert(units.end(), there.begin(), there.end());
    }
    return units;
}

const Unit* Occupancy::inTheWayOf(const Unit& unit, Square square, const BoardRules& rules) const {
    const std::vector<const Unit*>& there = at(square);
    const auto found = std::ranges::find_if(
        there, [&](const Unit* other) { return other->id != unit.id && !rules.mayShare(unit, *other); });
    return found != there.end() ? *found : nullptr;
}

std::optional<Square> nearestEnemy(const Battle& battle, const Unit& unit) {
    const Square from = requireSquare(unit);
    const auto away = [&](Square square) { return distanceBetween(from, square, 2 * oneSquare); };
    std::optional<Square> nearest;
    for (const Unit& other : battle.forces.units) {
        const std::optional<Square> square =
            other.side != unit.side && !other.removed() ? squareOf(other) : std::nullopt;
        if (square && (!nearest || away(*square) < away(*nearest))) {
            nearest = square;
        }
    }
    return nearest;
}

void refuseFacing(const Unit& unit, Facing facing) {
    throw Refusal(
        fmt::format("{} cannot face {}. Give n, e, s or w. (Rule: facing.)", unit.name, wordFor(facing)));
}

void refuseSharedSquare(const Unit& unit, const Unit& other, Square square) {
    throw Refusal(
        fmt::format("{} cannot share {} with {}. Choose another square. (Rule: one unit to a square.)",
                    unit.name, nameOf(square), other.name));
}

std::vector<UnitId> idsOf(const std::vector<const Unit*>& units) {
    std::vector<UnitId> ids(units.size());
    std::ranges::transform(units, ids.begin(), &Unit::id);
    return ids;
}

std::string listUnits(const Battle& battle, const std::vector<UnitId>& units) {
    std::vector<std::string> names(units.size());
    std::ranges::transform(units, names.begin(), [&](UnitId unit) { return battle.unit(unit).name; });
    return listOf(names, "and");
}

std::string contactsUnfought(const Battle& battle, const std::vector<UnitId>& attackers) {
    return attackers.empty()
               ? ""
               : fmt::format("{} {} in contact, and {} not fought.", listUnits(battle, attackers),
                             attackers.size() > 1 ? "are" : "is", attackers.size() > 1 ? "have" : "has");
}

}  // namespace adjutant
