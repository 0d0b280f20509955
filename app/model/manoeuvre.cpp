#include "model/manoeuvre.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "model/effects.h"
#include "model/parameters.h"
#include "model/turns.h"

namespace adjutant {
namespace {

std::vector<UnitId> withRiders(const Battle& battle, const BoardRules& rules, std::vector<UnitId> company) {
    for (std::size_t bearer = company.size(); bearer-- > 0;) {
        if (const Unit& unit = battle.unit(company[bearer]); squareOf(unit)) {
            const std::vector<UnitId> riders = rules.ridersOf(battle, unit);
            company.insert(company.end(), riders.begin(), riders.end());
        }
    }
    return company;
}

void requireCompanion(const Unit& lead, const Unit& unit) {
    if (unit.side != lead.side || unit.removed()) {
        throw Refusal(fmt::format("{} {}, so it cannot move with {}. Leave it out.", unit.name,
                                  unit.removed() ? "has left the field" : "is an enemy", lead.name));
    }
}

void checkShift(const Battle& battle, const BoardRules& rules, const Shift& planned,
                const std::vector<UnitId>& company, Referee& referee, const MoveChecks& checks) {
    const Unit& unit = battle.unit(planned.unit);
    if (!planned.from) {
        referee.object({"the board", fmt::format("{} is not on the board. Deploy it first.", unit.name)});
    } else if (const std::optional<Objection> again = onceAPhase(unit, movedMark)) {
        referee.object(*again);
    } else if (!rules.reachOf(battle, unit, company).contains(planned.to)) {
        const std::optional<Objection> ground = mayNotStandOn(battle, planned.to);
        referee.object(ground ? *ground : checks.whyNot(unit, planned.to));
    }
}

void tellMove(const Unit& unit, const Shift& made, std::optional<Facing> facing, bool leads,
              Referee& referee) {
    Event event{made.from == made.to ? "turned" : "moved", unit.subject(), {{"to", nameOf(made.to)}}};
    event.kind += leads ? "" : "-too";
    if (made.from) {
        event.values.put("from", nameOf(*made.from));
    }
    if (facing) {
        event.values.put("facing", wordFor(*facing));
    }
    referee.tell(event);
}

}  // namespace

std::vector<Parameter> manoeuvreParameters(const BoardSpec& board, Parameter to) {
    std::vector<Parameter> parameters{unitParameter("unit", "The unit"), std::move(to)};
    if (board.hasFacing) {
        parameters.push_back(facingParameter("The way that it then faces"));
    }
    parameters.push_back(
        repeatable({"with", Parameter::Kind::Unit, "A friend that keeps its place beside it"}));
    parameters.back().friendOf = "unit";
    parameters.push_back(yesNoParameter("line", "The whole line that it stands in goes with it"));
    return parameters;
}

std::vector<UnitId> lineOf(const Battle& battle, const BoardRules& rules, const Unit& unit) {
    const Occupancy board(battle);
    const Facing front = facingOf(battle, unit);
    std::vector<UnitId> line{unit.id};
    for (const int hand : {-2, 2}) {
        const Square step =
            stepTowards(turned(isDiagonal(front) ? baselineOf(battle, unit.side) : front, hand));
        for (Square next = requireSquare(unit) + step; !board.hasEnemyOf(unit.side, next);
             next = next + step) {
            const std::vector<const Unit*>& there = board.at(next);
            const auto beside = std::ranges::find_if(there, [&](const Unit* other) {
                return !other->values.get(movedMark) && !rules.faceOf(*other).leader;
            });
            if (beside == there.end()) {
                break;
            }
            line.push_back((*beside)->id);
        }
    }
    return line;
}

std::vector<UnitId> companyOf(const Battle& battle, const BoardRules& rules, const Arguments& arguments) {
    const Unit& lead = battle.unit(arguments.id<UnitId>("unit"));
    std::vector<UnitId> company = arguments.yes("line") ? lineOf(battle, rules, lead) : std::vector{lead.id};
    for (const UnitId id : arguments.ids<UnitId>("with")) {
        requireCompanion(lead, battle.unit(id));
        if (std::ranges::count(company, id) == 0) {
            company.push_back(id);
        }
    }
    const std::vector<UnitId> everyone = withRiders(battle, rules, company);
    std::erase_if(company, [&](UnitId id) { return std::ranges::count(everyone, id) > 1 && id != lead.id; });
    return company;
}

std::set<Square> reachOfCompany(const Battle& battle, const BoardRules& rules,
                                const std::vector<UnitId>& company) {
    const std::vector<UnitId> everyone = withRiders(battle, rules, company);
    const Unit& lead = battle.unit(company.front());
    std::set<Square> reach;
    for (const UnitId id : company) {
        const Unit& unit = battle.unit(id);
        if (!squareOf(unit) || unit.values.get(movedMark)) {
            return {};
        }
        const std::set<Square> own = rules.reachOf(battle, unit, everyone);
        const Square offset = requireSquare(unit) - requireSquare(lead);
        if (id == lead.id) {
            reach = own;
        }
        std::erase_if(reach, [&](Square square) { return !own.contains(square + offset); });
    }
    return reach;
}

std::vector<Shift> planShifts(const Battle& battle, const BoardRules& rules,
                              const std::vector<UnitId>& company, Square to) {
    const Occupancy others(battle, withRiders(battle, rules, company));
    const Unit& lead = battle.unit(company.front());
    std::vector<Shift> shifts;
    for (const UnitId id : company) {
        const Unit& unit = battle.unit(id);
        const Square end = id == lead.id ? to : to + requireSquare(unit) - requireSquare(lead);
        if (!rules.spec().size.holds(end)) {
            throw Refusal(fmt::format(
                "That would take {} off the board. Choose another square. (Rule: the board.)", unit.name));
        }
        for (const UnitId arrival : withRiders(battle, rules, {id})) {
            if (const Unit* other = others.inTheWayOf(battle.unit(arrival), end, rules)) {
                refuseSharedSquare(battle.unit(arrival), *other, end);
            }
        }
        shifts.push_back({id, squareOf(unit), end});
    }
    return shifts;
}

std::vector<UnitId> shiftAll(Battle& battle, const BoardRules& rules, const std::vector<Shift>& shifts,
                             std::optional<Facing> facing) {
    // Riders are found before anyone moves, since a unit may be about to take its neighbour's square.
    std::map<UnitId, Square> ends;
    for (const Shift& each : shifts) {
        for (const UnitId id : withRiders(battle, rules, {each.unit})) {
            ends[id] = each.to;
        }
    }
    std::vector<UnitId> shifted;
    for (const auto& [id, square] : ends) {
        putOn(battle.unit(id), square);
        if (facing) {
            turnTo(battle.unit(id), *facing);
        }
        shifted.push_back(id);
    }
    return shifted;
}

void requireFacing(const BoardRules& rules, const Unit& unit, Facing facing) {
    if (!rules.mayFace(unit, facing)) {
        refuseFacing(unit, facing);
    }
}

std::optional<Objection> mayNotStandOn(const Battle& battle, Square square) {
    if (!battle.board.has(Terrain::Impassable, square)) {
        return std::nullopt;
    }
    return Objection{"impassable ground", fmt::format("{} is impassable.", nameOf(square))};
}

std::vector<Shift> manoeuvre(Battle& battle, const BoardRules& rules, const Arguments& arguments,
                             Referee& referee, const MoveChecks& checks) {
    const Unit& lead = standingUnit(battle, arguments, "unit");
    const std::optional<Square> to = squareNamed(arguments.text("to"));
    const std::optional<Facing> facing = facingNamed(arguments.text("facing"));
    if (!facing && (!to || to == squareOf(lead))) {
        throw Refusal(to ? fmt::format("{} is on {} already. Choose another square.", lead.name, nameOf(*to))
                         : fmt::format("Say which square {} goes to, or which way it faces.", lead.name));
    }
    const std::vector<UnitId> company = companyOf(battle, rules, arguments);
    for (const UnitId unit : company) {
        referee.order(unit);
    }
    const std::vector<Shift> shifts = planShifts(battle, rules, company, to ? *to : requireSquare(lead));
    objectTo(checks.mayNotAct(lead), referee);
    const std::vector<UnitId> everyone = withRiders(battle, rules, company);
    const bool onlyTurns = shifts.front().from == shifts.front().to;
    for (const Shift& planned : shifts) {
        if (facing) {
            requireFacing(rules, battle.unit(planned.unit), *facing);
        }
        if (!onlyTurns) {
            checkShift(battle, rules, planned, everyone, referee, checks);
        }
    }
    for (const UnitId id : shiftAll(battle, rules, shifts, facing)) {
        if (!onlyTurns) {
            markForThisPhase(battle, battle.unit(id), movedMark);
        }
    }
    for (const Shift& made : shifts) {
        tellMove(battle.unit(made.unit), made, facing, made.unit == lead.id, referee);
    }
    return shifts;
}

Phrasebook manoeuvrePhrases() {
    const std::string moves = "{unit} moves[ from {from}] to {to}[, and faces {facing}].";
    const std::string turns = "{unit} turns to face {facing}.";
    return {{"moved", {moves, Tone::Heading}},
            {"moved-too", {.pattern = moves, .gesture = Gesture::Follows}},
            {"turned", {turns, Tone::Heading}},
            {"turned-too", {.pattern = turns, .gesture = Gesture::Follows}}};
}

}  // namespace adjutant
