#include "rules/simon_ancients/hit_dice.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "base/text.h"
#include "model/supports.h"
#include "rules/simon_ancients/troops.h"

namespace adjutant::ancients {
namespace {

Party fullestParty(const Rules& rules, const Battle& battle, const Arguments& arguments,
                   const MeleeRole& role) {
    Party party{arguments.id<UnitId>(role.lead)};
    for (const Support& support : supportsCalled(battle, arguments, role)) {
        if (std::ssize(party) <= rules.supports.most) {
            party.push_back(support.unit);
        }
    }
    return party;
}

std::string chanceOf(const Rules& rules, const Battle& battle, const Support& support) {
    return support.distance > rules.supports.reach
               ? "too far"
               : fmt::format("{}%", chanceToCome(rules, battle.unit(support.unit), support.distance).total());
}

void addRows(Figures& figures, const Rules& rules, const Battle& battle, const std::vector<Support>& called,
             const PartyDice& dice) {
    const auto added = [](int amount) { return amount > 0 ? fmt::format("+{}", amount) : ""; };
    for (std::size_t index = 0; index <= called.size(); ++index) {
        const UnitId unit = index == 0 ? dice.units.front().unit : called[index - 1].unit;
        std::vector<std::string> cells{battle.unit(unit).name,
                                       index == 0 ? "leads" : chanceOf(rules, battle, called[index - 1])};
        if (index < dice.units.size()) {
            const UnitDice& own = dice.units[index];
            cells.insert(cells.end(), {fmt::format("{} x {}", own.stands, own.each), added(own.flank),
                                       added(own.bonus), std::to_string(own.total())});
        } else {
            cells.emplace_back("spare");
        }
        figures.rows.push_back({cells});
    }
    const std::string& side = battle.forces.nameOf(battle.unit(dice.units.front().unit).side);
    figures.rows.push_back({{side, "", "", "", "", std::to_string(dice.total())}, true});
}

}  // namespace

int PartyDice::total() const {
    int sum = 0;
    for (const UnitDice& unit : units) {
        sum += unit.total();
    }
    return sum;
}

PartyDice diceOf(const Rules& rules, const Battle& battle, const Party& party, const Party& enemy,
                 bool onTheFlank) {
    const auto classOf = [&](UnitId unit) { return rules.typeOf(battle.unit(unit)).fightsAs; };
    const std::size_t strongest = classOf(std::ranges::min(enemy, {}, classOf));
    PartyDice dice{.against = classes.at(strongest)};
    std::ranges::replace(dice.against, '-', ' ');
    for (const UnitId id : party) {
        const int each = currentGroup(rules, battle.unit(id)).dice;
        dice.units.push_back({.unit = id,
                              .stands = standsOf(rules, battle.unit(id)),
                              .each = each,
                              .flank = onTheFlank && id == party.front() ? each * rules.melee.flank : 0,
                              .bonus = rules.bonus.at(classOf(id)).at(strongest)});
    }
    return dice;
}

Tally chanceToCome(const Rules& rules, const Unit& unit, Inches distance) {
    Tally level(currentGroup(rules, unit).morale);
    level.add(-distance.value * rules.supports.anInch, "distance");
    level.atLeast(0);
    return level;
}

Figures meleeOutlook(const Rules& rules, const Battle& battle, const Arguments& arguments) {
    const Party attackers = fullestParty(rules, battle, arguments, attacking);
    const Party defenders = fullestParty(rules, battle, arguments, defending);
    const PartyDice attack = diceOf(rules, battle, attackers, defenders, arguments.yes("flank"));
    const PartyDice defence = diceOf(rules, battle, defenders, attackers, false);
    Figures figures{
        .headings = {"Unit", "Comes", "Stands", "Flank", "Type", "Dice"},
        .note = fmt::format("Type counts against {} for the attacker, and against {} for the defender.",
                            attack.against, defence.against)};
    if (attackers.size() + defenders.size() > 2) {
        figures.note += fmt::format(
            " The totals suppose that every support comes. A d{} will say how many a side may have.",
            rules.supports.most);
    }
    addRows(figures, rules, battle, supportsCalled(battle, arguments, attacking), attack);
    addRows(figures, rules, battle, supportsCalled(battle, arguments, defending), defence);
    return figures;
}

}  // namespace adjutant::ancients
