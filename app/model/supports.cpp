#include "model/supports.h"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "engine/asking.h"
#include "model/effects.h"
#include "model/turns.h"

namespace adjutant {

Parameter supportParameter(const MeleeRole& role, std::string help) {
    return {.name = role.supports,
            .kind = Parameter::Kind::Unit,
            .help = std::move(help),
            .measuredFrom = role.lead,
            .whose = role.whose};
}

std::vector<Support> supportsCalled(const Battle& battle, const Arguments& arguments, const MeleeRole& role) {
    const Unit& lead = battle.unit(arguments.id<UnitId>(role.lead));
    std::vector<Support> called;
    for (const UnitId id : arguments.ids<UnitId>(role.supports)) {
        requireSupport(battle, lead, battle.unit(id), std::ranges::count(called, id, &Support::unit) > 0);
        called.push_back({id, arguments.distance(Arguments::distanceSlot(role.supports, called.size()))});
    }
    return called;
}

void requireSupport(const Battle& battle, const Unit& lead, const Unit& unit, bool namedBefore) {
    if (unit.side != lead.side) {
        throw Refusal(fmt::format("{} is an enemy of {}, and cannot support it. Call a {} unit.", unit.name,
                                  lead.name, battle.forces.nameOf(lead.side)));
    }
    if (unit.removed()) {
        throw Refusal(fmt::format("{} has left the field. Call another support.", unit.name));
    }
    if (unit.id == lead.id || namedBefore) {
        throw Refusal(fmt::format("{} is named twice in this melee. Name it once.", unit.name));
    }
}

void objectIfTooFar(const Battle& battle, const Support& support, Inches reach, Referee& referee) {
    if (support.distance > reach) {
        referee.object({"supports",
                        fmt::format("{} is {}\" away, and a support must be within {}\".",
                                    battle.unit(support.unit).name, support.distance.value, reach.value),
                        true});
    }
}

bool callSupport(const Unit& unit, Inches distance, Tally level, Referee& referee) {
    level.atLeast(0);
    const TestResult test = percentTest(referee, "support", unit.subject(), {level.total()});
    referee.tell({"support-called", unit.subject(), {{"distance", distance.value}}});
    referee.tell(
        {.kind = "support-roll", .about = unit.subject(), .working = level.terms(), .dice = test.dice});
    referee.tell({test.passed ? "support-comes" : "support-stays", unit.subject()});
    return test.passed;
}

void declareWinner(const Unit* winner, Verdict& verdict, Referee& referee) {
    if (winner != nullptr) {
        verdict.winner = winner->side;
        referee.tell({"melee-won", winner->subject()});
    } else {
        referee.tell({.kind = "melee-drawn"});
    }
}

Phrasebook meleePhrases() {
    return {
        {"support-called", {"{unit} is called from {distance:distance}."}},
        {"support-roll", {"(needs {working}[, rolled {dice}])", Tone::SameLine, Audience::Owner}},
        {"support-comes", {"It comes.", Tone::SameLine}},
        {"support-stays", {"It does not come.", Tone::SameLine}},
        {"melee-won", {"{unit} wins the melee.", Tone::Note}},
        {"melee-drawn", {"Neither side wins the melee.", Tone::Note}},
        {"?support", {"{side}: roll for {unit} to come up in support, needing {level} or under."}},
    };
}

void callSomeSupports(Values& arguments, const Battle& battle, const std::function<bool(const Unit&)>& isFree,
                      int most, Inches reach, Dice& dice) {
    for (const MeleeRole& role : {attacking, defending}) {
        const Unit& lead = battle.unit(Arguments(arguments).id<UnitId>(role.lead));
        std::vector<UnitId> friends = standingUnits(battle, [&](const Unit& unit) {
            return unit.side == lead.side && unit.id != lead.id && isFree(unit);
        });
        const auto wanted = static_cast<std::size_t>(dice.between(0, most));
        for (std::size_t index = 0; index < wanted && !friends.empty(); ++index) {
            const UnitId unit = dice.pick(friends);
            std::erase(friends, unit);
            arguments.put(Arguments::slot(role.supports, index), numberOf(unit));
            arguments.put(Arguments::distanceSlot(role.supports, index), dice.between(0, reach.value));
        }
    }
}

}  // namespace adjutant
