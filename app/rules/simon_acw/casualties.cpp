#include "rules/simon_acw/casualties.h"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "base/text.h"
#include "model/effects.h"
#include "rules/simon_acw/levels.h"
#include "rules/simon_acw/sequence.h"

namespace adjutant::acw {
namespace {

int countOf(const Severity& severity, const Unit& unit) {
    return unit.values.get(Key<int>{severity.id});
}

std::string resultFor(const Severity& severity) {
    return severity.id + " marker";
}

void testForLosses(const Scene& scene, Unit& unit) {
    const int control = levelsOf(scene, unit).control;
    const Values bands{{"safe", safeRoll(scene.rules, control)}, {"control", control}};
    const Answer roll =
        scene.referee.ask({"loss-test", unit.subject(),
                           BandedDie{percentDie, {safeRoll(scene.rules, control), control}}, bands});
    const std::array costs{0, scene.rules.loss.upToControl, scene.rules.loss.overControl};
    const int lost = std::min(costs.at(static_cast<std::size_t>(roll.value)), unit.strength);
    scene.referee.tell({"loss-test", unit.subject()});
    scene.referee.tell({.kind = "loss-roll", .about = unit.subject(), .values = bands, .dice = roll.dice});
    if (lost == 0) {
        scene.referee.tell({"no-loss", unit.subject()});
    }
    crossOff(unit, lost, scene.referee, [](const Unit&) { return std::nullopt; });

    std::vector<std::string> figures;
    if (lost > 0 && !unit.removed()) {
        figures.push_back(counted(lost, "man", "men"));
    }
    for (const Severity& severity : scene.rules.casualties) {
        if (const int count = countOf(severity, unit); count > 0) {
            figures.push_back(counted(count, severity.figure + " figure", severity.figure + " figures"));
        }
        unit.values.erase(severity.id);
    }
    if (!figures.empty() && !unit.removed()) {
        scene.referee.tell({"figures-off", unit.subject(), {{"figures", listOf(figures, "and")}}});
    }
    markForThisPhase(scene.battle, unit, keys::tested);
}

}  // namespace

const Severity& inflictCasualty(const Scene& scene, const Unit& unit, Unit& target, const Tally& modifiers,
                                Verdict& verdict) {
    const auto& table = scene.rules.casualties;
    const int shift = modifiers.total();
    const Answer roll =
        scene.referee.ask({"casualty", unit.against(target),
                           BandedDie{percentDie, {table[0].upTo - shift, table[1].upTo - shift}}});
    const Severity& severity = table.at(static_cast<std::size_t>(roll.value));
    target.values.put(severity.id, countOf(severity, target) + 1);
    verdict.results.emplace_back(target.id, resultFor(severity));

    const Values marker{{"severity", severity.id}, {"figure", severity.figure}, {"value", severity.value}};
    scene.referee.tell(
        {"casualty", unit.against(target), marker, workingFrom(roll.dice, modifiers), roll.dice});
    scene.referee.tell({"marker-on", target.subject(), marker});
    return severity;
}

std::vector<std::string> casualtyResults(const Rules& rules) {
    std::vector<std::string> results(rules.casualties.size());
    std::ranges::transform(rules.casualties, results.begin(), resultFor);
    return results;
}

std::vector<Marker> casualtiesOn(const Rules& rules, const Unit& unit) {
    std::vector<Marker> markers;
    for (const Severity& severity : rules.casualties) {
        if (const int count = countOf(severity, unit); count > 0) {
            markers.push_back(
                {severity.id, count, fmt::format("{} {} ({})", count, severity.id, severity.figure)});
        }
    }
    return markers;
}

Tally valueOfCasualties(const Rules& rules, const Unit& unit) {
    Tally value(0);
    for (const Severity& severity : rules.casualties) {
        value.add(countOf(severity, unit) * severity.value,
                  fmt::format("{} {}", countOf(severity, unit), severity.id));
    }
    return value;
}

std::vector<UnitId> markedUnits(const Rules& rules, const Battle& battle) {
    return standingUnits(battle, [&](const Unit& unit) { return !casualtiesOn(rules, unit).empty(); });
}

void testEveryMarkedUnit(const Scene& scene) {
    const std::vector<UnitId> marked = markedUnits(scene.rules, scene.battle);
    if (marked.empty()) {
        scene.referee.tell({.kind = "no-markers"});
    }
    for (const UnitId unit : marked) {
        testForLosses(scene, scene.battle.unit(unit));
    }
}

Verdict lossTest(const Scene& scene) {
    if (scene.battle.open && !phaseIs(scene.battle, phases::melee) &&
        !phaseIs(scene.battle, phases::lossTest)) {
        scene.referee.object({"order of play", "The loss test comes after the melees."});
    }
    if (!scene.arguments.number("unit")) {
        testEveryMarkedUnit(scene);
        return {};
    }
    Unit& unit = standingUnit(scene.battle, scene.arguments, "unit");
    if (casualtiesOn(scene.rules, unit).empty()) {
        scene.referee.object(
            {"loss test", fmt::format("{} has no markers, so it need not test.", unit.name)});
    }
    testForLosses(scene, unit);
    return {};
}

}  // namespace adjutant::acw
