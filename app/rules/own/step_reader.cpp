#include "rules/own/step_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "rules/own/limits.h"
#include "rules/own/roll_reader.h"

namespace adjutant::own {

namespace {

std::size_t declareVariable(const Section& section, const std::string& key, Variable variable, Scope& scope) {
    static const std::vector<std::string> taken =
        split("if else and or not is yes no min max from to back for with inches wins misses", " ");
    section.require(
        !scope.find(variable.name) && std::ranges::count(taken, variable.name) == 0, key,
        fmt::format("'{}' means something else here already. Choose another name.", variable.name));
    scope.variables.push_back(std::move(variable));
    return scope.variables.size() - 1;
}

Formula parseOfSort(const std::string& text, Scope& scope, Sort sort) {
    Tokens tokens(text);
    Formula formula = readFormula(tokens, scope, {.sort = sort});
    tokens.expectEnd();
    return formula;
}

void parseValue(const std::string& text, Scope& scope, Step& step) {
    Tokens tokens(text);
    step.value = readFormula(tokens, scope);
    tokens.expectEnd();
}

void readEach(const Section& section, Scope& scope, Step& step) {
    step.kind = Step::Kind::Each;
    step.value = constantFormula(1);
    step.amount = {constantFormula(1)};
    section.parse("each", [&](const std::string& text) { step.value = parseNumber(text, scope); });
    step.reads = std::exchange(scope.used, {});
    section.parse("amount", [&](const std::string& text) {
        Tokens tokens(text);
        step.amount = readQuantity(tokens, scope);
        tokens.expectEnd();
    });
    section.parse("to", [&](const std::string& text) { step.victim = parseOfSort(text, scope, Sort::Unit); });
}

void readLuck(const Section& section, Scope& scope, Step& step) {
    section.parse("reroll", [&](const std::string& text) {
        // No die has more faces than this, so it takes in every miss.
        Glossary glossary = scope.glossary;
        glossary.numbers["misses"] = {limits::faces};
        Scope wider{glossary, scope.variables};
        step.reroll = parseNumber(text, wider);
        scope.used.merge(wider.used);
    });
    step.alwaysFails = section.number("always-fails", 1, std::max(1, step.roll.faces), 0);
    step.alwaysPasses = section.number("always-passes", 1, std::max(1, step.roll.faces), 0);
    for (const char* key : {"reroll", "always-fails", "always-passes"}) {
        section.require(step.kind == Step::Kind::Hits || !section.has(key), key,
                        R"(Say what each die needs, as in on = "4 or more".)");
    }
}

void readCounts(const Section& counts, Step& step) {
    for (const std::string& name : counts.names(limits::arguments)) {
        const bool doubles = counts.text(name) == "doubles";
        const int face = doubles ? 0 : counts.number(name, 1, std::max(1, step.roll.faces), 1);
        counts.require(!doubles || step.kind == Step::Kind::Sum, name,
                       "Doubles are seen only in dice that are added up. Take out 'on'.");
        counts.require(std::ranges::count(step.counts, face, &Step::Count::face) == 0, name,
                       "That is counted already. Take this out.");
        step.counts.push_back({name, face});
    }
}

void readThrow(const Section& section, const Procedure& procedure, Scope& scope, Step& step) {
    step.roll = readPlainDice(section, procedure, scope);
    step.kind = step.roll.kind == Roll::Kind::Hits ? Step::Kind::Hits : Step::Kind::Sum;
    readLuck(section, scope, step);
    readCounts(section.at("count"), step);
}

std::string usualNouns(const std::string& id) {
    const std::string many = fold(labelFor(id));
    return many.ends_with('s') && !many.ends_with("ss") && !many.ends_with("ies")
               ? many.substr(0, many.size() - 1) + "," + many
               : many;
}

Step readStep(const Section& steps, const std::string& id, const Procedure& procedure, Scope& scope) {
    const Section section = steps.at(id);
    Step step{.id = id,
              .name = section.text("name", labelFor(id)),
              .nouns = split(section.text("called", usualNouns(id)), ","),
              .hidden = section.flag("hidden")};
    step.nouns.resize(2, step.nouns.empty() ? id : step.nouns.front());
    step.value = constantFormula(0);
    const std::set<std::size_t> before = std::exchange(scope.used, {});
    if (steps.has(id)) {
        steps.parse(id, [&](const std::string& text) { parseValue(text, scope, step); });
    } else if (section.has("value")) {
        section.parse("value", [&](const std::string& text) { parseValue(text, scope, step); });
    } else if (section.has("each") || section.has("amount")) {
        readEach(section, scope, step);
    } else {
        section.require(section.has("dice"), "dice", "A step needs dice, a value or an amount. Give it one.");
        readThrow(section, procedure, scope, step);
    }
    section.parse("only-if", [&](const std::string& text) { step.condition = parseCondition(text, scope); });
    section.parse("by", [&](const std::string& text) {
        Tokens tokens(text);
        step.thrower = readPath(tokens, scope).whole;
        tokens.expectEnd();
        if (step.thrower->sort <= Sort::Word) {
            throw Refusal("Name the unit, officer or side that throws, such as target.");
        }
    });
    step.stillReads = std::exchange(scope.used, before);
    step.reads.insert(step.stillReads.begin(), step.stillReads.end());

    const bool isValue = step.kind == Step::Kind::Value;
    step.slot = declareVariable(
        steps, id, isValue ? Variable{id, step.value.sort, step.value.words} : Variable{id}, scope);
    for (Step::Count& count : step.counts) {
        count.slot = declareVariable(section.at("count"), count.name, {count.name}, scope);
    }
    return step;
}

}  // namespace

Throws readThrows(const Section& action, const Procedure& procedure, Scope& scope, const Playbook& playbook) {
    Throws throws{.firstSlot = scope.variables.size()};
    action.parse("weapons", [&](const std::string& text) {
        if (!procedure.isByUnit() || playbook.glossary.weapons.empty()) {
            throw Refusal("This needs a unit as the first argument, and some [weapons].");
        }
        declareVariable(action, "weapons", {"weapon", Sort::Word, playbook.glossary.weapons}, scope);
        throws.eachWeapon = fold(text) == "all" ? constantFormula(1) : parseCondition(text, scope);
    });
    const Section steps = action.at("steps");
    for (const std::string& id : steps.names(limits::list)) {
        const Step& step = throws.steps.emplace_back(readStep(steps, id, procedure, scope));
        // What is added up over several weapons must be a number.
        if (throws.eachWeapon && !isNumeric(scope.variables[step.slot].sort)) {
            steps.require(false, id,
                          "With 'weapons', each step is added up over them, so it must be a number.");
        }
    }
    action.require(!throws.eachWeapon || !throws.steps.empty(), "weapons",
                   "There is nothing to do for each weapon. Add some steps.");
    throws.slots = scope.variables.size() - throws.firstSlot;
    if (action.has("weapons") && throws.slots > 0 && scope.variables[throws.firstSlot].name == "weapon") {
        scope.variables[throws.firstSlot].name = "";  // no one weapon is meant once they are over
    }
    return throws;
}

}  // namespace adjutant::own
