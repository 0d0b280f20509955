#include "model/battle.h"

namespace adjutant {

Deck& Battle::deck(std::string_view name) {
    const auto found = decks.find(name);
    if (found == decks.end()) {
        throw Refusal("This battle has lost its " + std::string(name) + " deck. End it and begin another.");
    }
    return found->second;
}

int Battle::unitsWaitingOf(SideId side) const {
    const auto found = unitsWaiting.find(side);
    return found != unitsWaiting.end() ? found->second : 0;
}

std::vector<SideId> Battle::enemiesOf(SideId side) const {
    std::vector<SideId> enemies;
    for (const BattleSide& other : sides) {
        if (other.id != side) {
            enemies.push_back(other.id);
        }
    }
    return enemies;
}

Attrition attritionOf(const Battle& battle, SideId side) {
    const int waiting = battle.waiting.contains(side) ? battle.waiting.at(side) : 0;
    Attrition attrition{waiting, waiting};
    for (const Unit& unit : battle.forces.units) {
        if (unit.side == side) {
            const auto start = battle.roll.find(unit.id);
            attrition.started += start != battle.roll.end() ? start->second.started : unit.strength;
            attrition.left += unit.strength;
        }
    }
    return attrition;
}

}  // namespace adjutant
