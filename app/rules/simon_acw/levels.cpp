#include "rules/simon_acw/levels.h"

#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "model/parameters.h"

namespace adjutant::acw {
namespace {

int mostControl(const LevelRules& rules) {
    return std::min(rules.highest, rules.points);
}

/// A level that is left out takes the points that remain.
std::optional<Levels> splitIn(const LevelRules& rules, const Values& given) {
    const std::optional<int> control = given.find(keys::control);
    const std::optional<int> morale = given.find(keys::morale);
    if (!control && !morale) {
        return std::nullopt;
    }
    const int rest = std::clamp(rules.points - control.value_or(morale.value_or(0)), 0, rules.highest);
    return Levels{control.value_or(rest), morale.value_or(rest)};
}

std::optional<Objection> faultIn(const LevelRules& rules, const Levels& split) {
    if (split.control + split.morale == rules.points &&
        std::max(split.control, split.morale) <= rules.highest) {
        return std::nullopt;
    }
    return Objection{
        "Control and Morale",
        fmt::format("Control {} and Morale {} make {}. Give two levels from {} to {} that make {}.",
                    split.control, split.morale, split.control + split.morale, rules.lowest(),
                    mostControl(rules), rules.points),
        true};
}

void store(const Levels& split, Side& side) {
    side.values.set(keys::control, split.control);
    side.values.set(keys::morale, split.morale);
}

Figures meaningOf(const Rules& rules, const std::vector<Levels>& splits) {
    const auto loses = [](int men) { return "Loses " + std::to_string(men); };
    const auto percent = [](int chance) { return std::to_string(chance) + "%"; };
    Figures figures{
        .headings = {"Control", "Morale", "Reloads", "Stands", loses(0), loses(rules.loss.upToControl),
                     loses(rules.loss.overControl)},
        .note =
            "Control reloads after a shot, and saves men in the loss test. Morale stands under fire, and "
            "brings up a support."};
    for (const auto& [control, morale] : splits) {
        const int safe = safeRoll(rules, control);
        figures.rows.push_back(
            {{std::to_string(control), std::to_string(morale), percent(control), percent(morale),
              percent(safe), percent(control - safe), percent(percentDie - control)}});
    }
    return figures;
}

std::vector<Levels> everySplit(const LevelRules& rules) {
    std::vector<Levels> splits;
    for (int control = rules.lowest(); control <= mostControl(rules); ++control) {
        splits.push_back({control, rules.points - control});
    }
    return splits;
}

Levels askInSecret(const Scene& scene, SideId side) {
    const LevelRules& rules = scene.rules.levels;
    const int now = levelsOf(scene.rules, byId(scene.battle.forces.sides, side)).control;
    const Amount amount{.least = rules.lowest(),
                        .most = mostControl(rules),
                        .usual = std::clamp(now, rules.lowest(), mostControl(rules)),
                        .secret = true,
                        .meanings = meaningOf(scene.rules, everySplit(rules))};
    const int control =
        scene.referee.ask({keys::control.name, {.side = side}, amount, {{"points", rules.points}}}).value;
    return {control, rules.points - control};
}

void takeLevels(const Scene& scene, SideId side, const std::optional<Levels>& given) {
    const Levels split = given ? *given : askInSecret(scene, side);
    const int safe = safeRoll(scene.rules, split.control);
    store(split, byId(scene.battle.forces.sides, side));
    scene.referee.tell({"levels-chosen", {.side = side}});
    scene.referee.tell({given ? "levels" : "secret-levels",
                        {.side = side},
                        {{"control", split.control},
                         {"morale", split.morale},
                         {"safe", safe},
                         {"lesser", scene.rules.loss.upToControl},
                         {"lesser-chance", split.control - safe},
                         {"greater", scene.rules.loss.overControl},
                         {"greater-chance", percentDie - split.control}}});
}

}  // namespace

Levels levelsOf(const Rules& rules, const Side& side) {
    const int control = side.values.find(keys::control).value_or(rules.levels.usualControl);
    return {control, side.values.find(keys::morale).value_or(rules.levels.points - control)};
}

Levels levelsOf(const Scene& scene, const Unit& unit) {
    return levelsOf(scene.rules, byId(scene.battle.forces.sides, unit.side));
}

int safeRoll(const Rules& rules, int control) {
    return control * rules.loss.safeShare / 100;
}

std::vector<Parameter> levelParameters(const Rules& rules) {
    Parameter control =
        numberParameter(keys::control.name, "Its level for reloading and loss tests", 0, percentDie);
    Parameter morale =
        numberParameter(keys::morale.name, "Its level for standing and supporting", 0, percentDie);
    control.usual = rules.levels.usualControl;
    morale.usual = rules.levels.points - control.usual;
    return {control, morale};
}

void settleLevels(const Rules& rules, Side& side, const Values& given) {
    if (const std::optional<Levels> split = splitIn(rules.levels, given)) {
        if (const std::optional<Objection> fault = faultIn(rules.levels, *split)) {
            throw Refusal(side.name + ": " + fault->reason);
        }
        store(*split, side);
    }
}

Verdict chooseLevels(const Scene& scene) {
    const std::optional<SideId> named = scene.arguments.findId<SideId>("side");
    const std::optional<Levels> given = splitIn(scene.rules.levels, scene.arguments.values());
    if (given && !named) {
        throw Refusal("Say whose levels these are, with 'side'.");
    }
    if (scene.battle.sides.empty()) {
        throw Refusal("There are no sides yet. Import a roster, or add a side.");
    }
    if (scene.battle.phase && (!named || findById(scene.battle.sides, *named) != nullptr)) {
        scene.referee.object(
            {"Control and Morale", "Levels are chosen before the battle, and hold throughout."});
    }
    if (const std::optional<Objection> fault = given ? faultIn(scene.rules.levels, *given) : std::nullopt) {
        scene.referee.object(*fault);
    }
    std::vector<std::function<void()>> choices;
    for (const BattleSide& each : named ? std::vector{BattleSide{.id = *named}} : scene.battle.sides) {
        choices.emplace_back([&, side = each.id] { takeLevels(scene, side, given); });
    }
    scene.referee.together(choices);
    return {};
}

Figures levelsOutlook(const Rules& rules, const Battle& /*battle*/, const Arguments& arguments) {
    if (const std::optional<Levels> given = splitIn(rules.levels, arguments.values())) {
        return meaningOf(rules, {*given});
    }
    std::vector<Levels> splits = everySplit(rules.levels);
    std::erase_if(splits, [](const Levels& split) { return split.control % 10 != 0; });
    return meaningOf(rules, splits);
}

}  // namespace adjutant::acw
