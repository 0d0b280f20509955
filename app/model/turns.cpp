#include "model/turns.h"

#include <algorithm>

#include <fmt/format.h>

#include "model/effects.h"
#include "model/parameters.h"

namespace adjutant {
namespace {

constexpr Key<bool> hasTheTurn{"has-the-turn"};

void checkTurnOf(const Battle& battle, SideId side, Referee& referee) {
    requireInBattle(battle, side);
    if (battle.phase) {
        referee.object(
            {"order of play", "The side that goes first can be chosen only before the first phase."});
    }
}

Card cardFor(const Battle& battle, const TurnPhase& phase, SideId active) {
    Card card{std::string(phase.id), std::string(phase.name),
              phase.forAll ? std::nullopt : std::optional(active)};
    if (phase.forEnemies) {
        const std::vector<SideId> enemies = battle.enemiesOf(active);
        card.side = enemies.size() == 1 ? std::optional(enemies.front()) : std::nullopt;
    }
    return card;
}

}  // namespace

ActionSpec nextPhaseAction() {
    return {"next",
            "Go on to the next phase",
            {{"side", Parameter::Kind::Side, "The side that has the first turn, if not the first listed"}},
            "n"};
}

void beginNextPhase(Battle& battle, std::span<const TurnPhase> phases, const Arguments& arguments,
                    Referee& referee) {
    constexpr Key<bool> goesFirst{"goes-first"};
    const std::optional<SideId> chosen = arguments.findId<SideId>("side");
    std::optional<SideId> active = activeSide(battle);
    const auto now =
        std::ranges::find_if(phases, [&](const TurnPhase& each) { return phaseIs(battle, each); });
    const bool turnGoesOn = !chosen && active && now != phases.end() && now + 1 != phases.end();
    if (chosen) {
        checkTurnOf(battle, *chosen, referee);
    }
    if (!turnGoesOn) {
        const auto after =
            std::ranges::find_if(battle.sides, [&](const BattleSide& each) { return each.id > active; });
        active = chosen.value_or(after != battle.sides.end() ? after->id : battle.sides.front().id);
        // A bound ends when the turn comes back to the side that opened the battle.
        if (!battle.phase) {
            battle.countersOf(*active).set(goesFirst, true);
        } else if (battle.countersOf(*active).get(goesFirst)) {
            ++battle.bound;
        }
        for (BattleSide& side : battle.sides) {
            side.values.erase(hasTheTurn.name);
        }
        battle.countersOf(*active).set(hasTheTurn, true);
    }
    beginPhase(battle, cardFor(battle, turnGoesOn ? *(now + 1) : phases.front(), *active), referee);
}

std::optional<SideId> rollOff(const Battle& battle, int faces, Referee& referee) {
    std::optional<SideId> winner;
    int highest = 0;
    for (const BattleSide& side : battle.sides) {
        const Answer roll = referee.ask({"roll-off", {.side = side.id}, SummedDice{1, faces}});
        referee.tell({"roll-off", {.side = side.id}, {{"roll", roll.value}}, {}, roll.dice});
        if (roll.value >= highest) {
            winner = roll.value > highest ? std::optional(side.id) : std::nullopt;
            highest = roll.value;
        }
    }
    return winner;
}

void requireInBattle(const Battle& battle, SideId side) {
    if (findById(battle.sides, side) == nullptr) {
        throw Refusal(
            fmt::format("{} is not in this battle. Name a side that is.", battle.forces.nameOf(side)));
    }
}

std::optional<SideId> activeSide(const Battle& battle) {
    const auto active = std::ranges::find_if(
        battle.sides, [](const BattleSide& side) { return side.values.get(hasTheTurn); });
    return active != battle.sides.end() ? std::optional(active->id) : std::nullopt;
}

bool phaseIs(const Battle& battle, const TurnPhase& phase) {
    return battle.phase && battle.phase->id == phase.id;
}

bool phaseIsFor(const Battle& battle, const TurnPhase& phase, SideId side) {
    return phaseIs(battle, phase) && (phase.forAll || (activeSide(battle) == side) != phase.forEnemies);
}

std::optional<Objection> outOfPhase(const Battle& battle, const Unit& unit, std::string_view verb) {
    if (!battle.open) {
        return std::nullopt;
    }
    const std::string when = battle.phase ? "in the " + titleOf(*battle.phase, battle.forces) + " phase"
                                          : "before the first phase";
    return Objection{"order of play", fmt::format("{} cannot {} {}.", unit.name, verb, when)};
}

std::optional<Objection> onceAPhase(const Unit& unit, Key<bool> mark) {
    if (!unit.values.get(mark)) {
        return std::nullopt;
    }
    return Objection{"once a phase", fmt::format("{} has already {} in this phase.", unit.name, mark.name)};
}

Pace readTurnPace(RuleReader& reader) {
    return {reader.number("campaign.foot-pace", 1, 100), reader.number("campaign.mounted-pace", 1, 100)};
}

Deck oneCardClock(const TurnPhase& marching) {
    return {"clock", {{{.id = std::string(marching.id), .name = std::string(marching.name)}, {.inDeck = 1}}}};
}

}  // namespace adjutant
