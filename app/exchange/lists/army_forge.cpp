#include <algorithm>
#include <cmath>
#include <map>

#include <fmt/format.h>

#include "base/text.h"
#include "exchange/lists/list_readers.h"

namespace adjutant {

namespace {

using Explanations = std::map<std::string, std::string>;

std::string ratedName(const Tree& rule) {
    const std::string rating = textIn(rule, "rating");
    return textIn(rule, "name") + (rating.empty() ? "" : "(" + rating + ")");
}

void readForgeRule(const Tree& rule, const Explanations& explanations, ListedUnit& unit) {
    const auto text = explanations.find(textIn(rule, "name"));
    unit.addRule({ratedName(rule), text != explanations.end() ? text->second : ""});
}

void readForgeItem(const Tree& item, const Explanations& explanations, ListedUnit& unit) {
    std::vector<std::string> special;
    for (const Tree& rule : listIn(item, "specialRules")) {
        special.push_back(ratedName(rule));
        readForgeRule(rule, explanations, unit);
    }
    if (item.contains("attacks")) {
        const int range = countIn(item, "range", 0);
        unit.addWeapon(textIn(item, "name"), countIn(item, "count", 1));
        unit.addProfile({"Weapon",
                         textIn(item, "name"),
                         {{"Range", range > 0 ? fmt::format("{}\"", range) : "-"},
                          {"Attacks", textIn(item, "attacks")},
                          {"Special", join(special)}}});
    } else if (!item.contains("content")) {
        readForgeRule(item, explanations, unit);
    }
    for (const Tree& part : listIn(item, "content")) {
        readForgeItem(part, explanations, unit);
    }
}

int forgeCostOf(const Tree& entry) {
    double points = numberIn(entry, "cost").value_or(0);
    for (const Tree& upgrade : listIn(entry, "selectedUpgrades")) {
        const Tree& option = partOf(upgrade, "option");
        const std::span<const Tree> costs = listIn(option, "costs");
        const auto own = std::ranges::find(costs, textIn(entry, "id"),
                                           [](const Tree& cost) { return textIn(cost, "unitId"); });
        points += numberIn(own != costs.end() ? *own : option, "cost").value_or(0);
    }
    return static_cast<int>(std::lround(std::clamp(points, -9999.0, 99'999.0)));
}

/// Adds it to whatever the unit holds already, as the second half of a combined unit is.
void readForgeEntry(const Tree& entry, const Explanations& explanations, ListedUnit& unit) {
    unit.models = std::clamp(unit.models.value_or(0) + countIn(entry, "size", 1), 1, 999);
    unit.points = std::min(99'999, unit.points.value_or(0) + forgeCostOf(entry));
    unit.addProfile(
        {"Unit",
         textIn(entry, "name"),
         {{"Quality", textIn(entry, "quality") + "+"}, {"Defense", textIn(entry, "defense") + "+"}}});
    for (const Tree& rule : listIn(entry, "rules")) {
        unit.wounds =
            textIn(rule, "name") == "Tough" ? std::clamp(countIn(rule, "rating", 1), 1, 200) : unit.wounds;
        unit.type = textIn(rule, "name") == "Hero" ? "Hero" : unit.type;
        readForgeRule(rule, explanations, unit);
    }
    for (const Tree& item : listIn(entry, entry.contains("loadout") ? "loadout" : "weapons")) {
        readForgeItem(item, explanations, unit);
    }
    if (const std::string note = textIn(entry, "notes"); !note.empty()) {
        unit.notes.push_back(note);
    }
}

bool isSecondHalf(const Tree& entry) {
    return textIn(entry, "combined") == "true" && !textIn(entry, "joinToUnit").empty();
}

void noteWhoJoinsWhom(const Tree& list, const std::map<std::string, std::size_t>& bySelection,
                      ArmyList& army) {
    for (const Tree& entry : listIn(list, "units")) {
        if (const auto led = bySelection.find(textIn(entry, "joinToUnit"));
            led != bySelection.end() && !isSecondHalf(entry) && !led->first.empty()) {
            army.units[bySelection.at(textIn(entry, "selectionId"))].notes.push_back(
                "Joins " + army.units[led->second].name);
        }
    }
}

}  // namespace

ArmyList readArmyForge(const Tree& list) {
    ArmyList army{.name = textIn(list, "name")};
    if (const std::optional<double> points = numberIn(list, "listPoints")) {
        army.points = static_cast<int>(std::lround(*points));
    }
    Explanations explanations;
    for (const Tree& rule : listIn(list, "specialRules")) {
        explanations[textIn(rule, "name")] = textIn(rule, "description");
    }

    std::map<std::string, std::size_t> bySelection;
    for (const bool halves : {false, true}) {
        for (const Tree& entry : listIn(list, "units")) {
            if (isSecondHalf(entry) != halves) {
                continue;
            }
            const auto first = halves ? bySelection.find(textIn(entry, "joinToUnit")) : bySelection.end();
            if (first == bySelection.end()) {
                const std::string own = textIn(entry, "customName");
                bySelection[textIn(entry, "selectionId")] = army.units.size();
                army.units.push_back({.name = own.empty() ? textIn(entry, "name") : own,
                                      .type = "Unit",
                                      .otherNames = {textIn(entry, "name")},
                                      .wounds = 1});
            }
            readForgeEntry(entry, explanations,
                           first != bySelection.end() ? army.units[first->second] : army.units.back());
        }
    }
    noteWhoJoinsWhom(list, bySelection, army);
    return army;
}

}  // namespace adjutant
