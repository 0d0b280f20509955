#include "rules/sweet_ancients/catapults.h"

#include <algorithm>
#include <array>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/sweet_ancients/sequence.h"
#include "rules/sweet_ancients/shooting.h"
#include "rules/sweet_ancients/troops.h"

namespace adjutant::sweet {
namespace {

constexpr int squaresAround = 8;

/// On the board it is a square, and otherwise a unit.
struct Aim {
    std::optional<Square> square;
    Unit* unit = nullptr;
};

void useShots(const Scene& scene, Unit& unit, int shots) {
    if (!scene.rules.is(unit, Arm::Artillery)) {
        throw Refusal(fmt::format("{} is not a catapult. Choose one that is, or use 'fire'.", unit.name));
    }
    if (!phaseIs(scene.battle, phases::catapults)) {
        objectTo(outOfPhase(scene.battle, unit, "throw"), scene.referee);
    }
    objectTo(heldInContact(scene.rules, scene.battle, unit), scene.referee);
    if (const int left = shotsLeft(scene.rules, unit); shots > left) {
        scene.referee.object(
            {"catapult shots", fmt::format("{} has {} left in this turn.", unit.name,
                                           left > 0 ? "only " + counted(left, "shot", "shots") : "no shot")});
    }
    if (scene.battle.open) {
        unit.values.set(keys::shots, unit.values.get(keys::shots) + shots);
    }
}

void strike(const Scene& scene, const Unit& thrower, Unit& victim, int stands) {
    scene.referee.tell({victim.side == thrower.side ? "friend-struck" : "struck", thrower.against(victim)});
    shootOff(scene, victim, stands, phases::catapults);
}

void enterHits(const Scene& scene, Unit& unit) {
    std::map<UnitId, int> hits;
    for (std::size_t index = 0; const Value& named : scene.arguments.all("hit")) {
        const int stands = scene.arguments.required(Arguments::distanceSlot("hit", index));
        if (std::holds_alternative<int>(named)) {
            hits[standingUnit(scene.battle, scene.arguments, Arguments::slot("hit", index)).id] += stands;
        }
        ++index;
    }
    useShots(scene, unit, scene.arguments.number("shots").value_or(1));
    scene.referee.tell({hits.empty() ? "disc-missed" : "disc", unit.subject()});
    for (const auto& [victim, stands] : hits) {
        strike(scene, unit, scene.battle.unit(victim), stands);
    }
}

Aim aimOf(const Scene& scene, const Unit& unit) {
    if (const std::optional<Square> square = squareNamed(scene.arguments.text("at"))) {
        if (!squareOf(unit)) {
            throw Refusal(fmt::format("{} is not on the board. Name the unit that it aims at.", unit.name));
        }
        return {square};
    }
    Unit& target = standingUnit(scene.battle, scene.arguments, "at");
    return {areOnBoard(scene, unit, target) ? squareOf(target) : std::nullopt, &target};
}

/// A commander is struck only where he stands alone.
std::vector<UnitId> victimsOn(const Scene& scene, Square square) {
    return standingUnits(scene.battle, [&](const Unit& unit) {
        return squareOf(unit) == square && hostOf(scene.rules, scene.battle, unit) == nullptr;
    });
}

void landOn(const Scene& scene, const Unit& unit, const std::vector<UnitId>& victims, bool covered) {
    const CatapultRules& rules = scene.rules.catapult;
    for (const UnitId id : victims) {
        Unit& victim = scene.battle.unit(id);
        if (covered || isProtected(scene.rules, scene.battle, victim)) {
            const Values needs{{"level", rules.throughProtection}};
            const Answer roll = scene.referee.ask(
                {"protection", unit.against(victim), BandedDie{rules.die, {rules.throughProtection}}, needs});
            scene.referee.tell({roll.value == 0 ? "protection-fails" : "protection-holds",
                                unit.against(victim),
                                needs,
                                {},
                                roll.dice});
            if (roll.value != 0) {
                continue;
            }
        }
        strike(scene, unit, victim, rules.stands);
    }
}

void stray(const Scene& scene, const Unit& unit, const Aim& aim) {
    const Answer roll = scene.referee.ask({"stray", unit.subject(), SummedDice{1, squaresAround}});
    const Facing way = turned(Facing::North, roll.value - 1);
    Event event{"strays", unit.subject(), {{"way", wordFor(way)}}, {}, roll.dice};
    if (!aim.square) {
        scene.referee.tell(event);
        scene.referee.tell({"stray-by-hand",
                            unit.against(*aim.unit),
                            {{"way", wordFor(way)}, {"stands", scene.rules.catapult.stands}}});
        return;
    }
    const Square square = *aim.square + stepTowards(way);
    event.values.put("square", scene.rules.size.holds(square) ? nameOf(square) : "the floor");
    scene.referee.tell(event);
    landOn(scene, unit, victimsOn(scene, square), false);
}

void rollShots(const Scene& scene, Unit& unit) {
    const CatapultRules& rules = scene.rules.catapult;
    const Aim aim = aimOf(scene, unit);
    const int shots = scene.arguments.number("shots").value_or(std::max(1, shotsLeft(scene.rules, unit)));
    useShots(scene, unit, shots);
    if (aim.square) {
        objectTo(outOfArc(scene.battle, unit, *aim.square, rules.arc), scene.referee);
    }
    scene.referee.tell(
        {"throws",
         unit.subject(),
         {{"shots", shots}, {"aim", aim.unit != nullptr ? aim.unit->name : nameOf(*aim.square)}}});
    for (int shot = 1; shot <= shots && (aim.square || !aim.unit->removed()); ++shot) {
        Values figures{{"shot", shot}, {"on", rules.onTarget}, {"strays", rules.strays}};
        if (aim.square) {
            figures.put("square", nameOf(*aim.square));
        }
        const Answer roll = scene.referee.ask(
            {"landing", unit.subject(), BandedDie{rules.die, {rules.onTarget, rules.strays}}, figures});
        const std::array<const char*, 3> landings{"on-target", "off-target", "wide"};
        scene.referee.tell(
            {landings.at(static_cast<std::size_t>(roll.value)), unit.subject(), figures, {}, roll.dice});
        if (roll.value == 0) {
            landOn(scene, unit, aim.square ? victimsOn(scene, *aim.square) : std::vector{aim.unit->id},
                   scene.arguments.yes("cover"));
        } else if (roll.value == 1) {
            stray(scene, unit, aim);
        }
    }
}

}  // namespace

int shotsLeft(const Rules& rules, const Unit& unit) {
    return std::max(0, std::min(rules.catapult.shots, standsThisStep(unit)) - unit.values.get(keys::shots));
}

std::vector<UnitId> catapultTargets(const Rules& rules, const Battle& battle, const Unit& unit) {
    const Facing facing = facingOf(battle, unit);
    return standingUnits(battle, [&](const Unit& target) {
        const std::optional<Square> to = target.side != unit.side ? squareOf(target) : std::nullopt;
        return to && isInArc(requireSquare(unit), facing, *to, rules.catapult.arc);
    });
}

Verdict catapult(const Scene& scene) {
    Unit& unit = shooterOf(scene);
    const bool aims = scene.arguments.values().find("at") != nullptr;
    const bool hits = !scene.arguments.all("hit").empty();
    const int ways = (aims ? 1 : 0) + (hits ? 1 : 0) + (scene.arguments.yes("miss") ? 1 : 0);
    if (ways != 1) {
        throw Refusal(
            fmt::format("How did the shot of {} go? Give the unit that its disc 'hit', or 'miss'. Or give "
                        "what it aims 'at', and the dice will decide.",
                        unit.name));
    }
    if (!aims && byId(scene.battle.forces.sides, unit.side).values.get(keys::catapults) != "toy") {
        scene.referee.ruling("enter a disc's hits for a side that has no toy catapult");
    }
    aims ? rollShots(scene, unit) : enterHits(scene, unit);
    return {};
}

}  // namespace adjutant::sweet
