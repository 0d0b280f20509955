#include "rules/own/playbook_reader.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/matching.h"
#include "base/text.h"
#include "model/parameters.h"
#include "rules/own/argument_reader.h"
#include "rules/own/chains.h"
#include "rules/own/effect_reader.h"
#include "rules/own/limits.h"
#include "rules/own/roll_reader.h"
#include "rules/own/step_reader.h"
#include "rules/own/table_reader.h"

namespace adjutant::own {
namespace {

using Kind = Parameter::Kind;
using Runs = Procedure::Runs;

void checkVariableName(const Section& table, const std::string& name) {
    static const std::vector<std::string> taken = split(
        "turn day battlefield total hits place if else and or not is yes no min max from to back for with "
        "inches wins",
        " ");
    table.require(std::ranges::count(taken, name) == 0, name,
                  fmt::format("'{}' has a meaning of its own in formulas. Choose another name.", name));
}

void readWarTiming(const Section& action, const WarRules& war, Procedure& procedure) {
    if (procedure.runs == Runs::OnADate) {
        action.require(action.has("date"), "date", "Say when it runs, as a turn or a date.");
        action.parse("date", [&](const std::string& text) {
            procedure.turn = war.turnFrom(text);
            if (procedure.turn == 1) {
                throw Refusal("The war has begun by then. Give a later turn or date.");
            }
        });
    } else if (procedure.runs == Runs::OnAnEventCard) {
        procedure.copies = action.number("copies", 1, limits::copies, 1);
    }
}

void readTiming(const Section& action, const std::vector<std::string>& phases, const Playbook& playbook,
                Procedure& procedure) {
    const std::optional<WarRules>& war = playbook.game.spec().campaign->war;
    std::vector<std::string> times{"when ordered", "when called",         "after a battle",
                                   "each day",     "when a unit is lost", "when an officer is lost"};
    std::vector meanings{Runs::WhenOrdered, Runs::WhenCalled,    Runs::AfterBattle,
                         Runs::EachDay,     Runs::OnLosingAUnit, Runs::OnLosingAnOfficer};
    std::vector<std::string> tracks(times.size());
    for (const Field& field : playbook.glossary.fields.at(Sort::Unit)) {
        if (field.role == Field::Role::Track) {
            times.insert(times.end(),
                         {"when " + field.name + " runs out", "when " + field.name + " is damaged"});
            meanings.insert(meanings.end(), {Runs::OnAnEmptyTrack, Runs::OnADamagedTrack});
            tracks.resize(times.size(), field.name);
        }
    }
    if (war) {
        times.insert(times.end(), {"each war turn", "on a date", "on an event card"});
        meanings.insert(meanings.end(), {Runs::EachWarTurn, Runs::OnADate, Runs::OnAnEventCard});
    }
    if (!phases.empty()) {
        times.insert(times.end(), {"at the start of a battle", "at the start of each turn"});
        meanings.insert(meanings.end(), {Runs::AtBattle, Runs::AtTurn});
    }
    std::ranges::transform(phases, std::back_inserter(times),
                           [](const std::string& phase) { return "at the start of " + phase; });
    const std::size_t time = action.word("runs", times);
    procedure.runs = time < meanings.size() ? meanings[time] : Runs::AtPhase;
    procedure.track = time < tracks.size() ? tracks[time] : "";
    if (procedure.runs == Runs::AtPhase) {
        procedure.phases = {phases[time - meanings.size()]};
    }
    if (war) {
        readWarTiming(action, *war, procedure);
    }
    if (procedure.runs != Runs::WhenOrdered) {
        for (const char* key : {"phases", "shortcut", "often"}) {
            action.require(
                !action.has(key), key,
                "This is only for an action that the players order. Take it out, or take out 'runs'.");
        }
        return;
    }
    procedure.shortcut = keywordFor(action.text("shortcut"));
    procedure.often = action.number("often", 0, 1000, 100);
    action.parse("phases", [&](const std::string& text) {
        if (phases.empty()) {
            throw Refusal(
                "A built-in game's turn cannot be added to. Take this out, and the action can be ordered at "
                "any time.");
        }
        parseEach(join(split(text, ",;"), ";"), [&](const std::string& phase) {
            procedure.phases.push_back(phases[indexAmong(phase, phases, "phase")]);
        });
    });
}

void readForEach(const Section& action, Procedure& procedure) {
    if (procedure.runs >= Runs::OnLosingAUnit) {
        const Kind kind = procedure.runs == Runs::OnLosingAnOfficer ? Kind::Officer : Kind::Unit;
        action.require(!action.has("for-each"), "for-each",
                       "It runs for the one that it befalls. Take this out.");
        procedure.forTheLost = procedure.runs == Runs::OnLosingAUnit;
        procedure.arguments.push_back({required({std::string(kindName({.kind = kind})), kind})});
        return;
    }
    if (!action.has("for-each")) {
        return;
    }
    action.require(procedure.runs > Runs::WhenCalled, "for-each",
                   "This is only for an action that runs by itself. Say when with 'runs', or give it "
                   "arguments instead.");
    const std::size_t each =
        action.word("for-each", {"unit", "lost unit", "side", "place", "officer", "formation"});
    const Kind kind =
        std::array{Kind::Unit, Kind::Unit, Kind::Side, Kind::Place, Kind::Officer, Kind::Formation}.at(each);
    procedure.forTheLost = each == 1;
    procedure.arguments.push_back({required({std::string(kindName({.kind = kind})), kind})});
}

void checkArgument(const Section& table, const Procedure& procedure, const Argument& argument) {
    const Parameter& parameter = argument.parameter;
    const std::string& name = parameter.name;
    table.require(argument.allegiance == Argument::Allegiance::Any || procedure.isByUnit(), name,
                  "Whose enemy or friend is it? Put the unit that acts first.");
    table.require(!procedure.arguments.empty() || parameter.kind != Kind::Unit ||
                      parameter.need == Parameter::Need::Required,
                  name, "The unit that acts cannot be optional. Take that word out.");
    table.require(procedure.runs <= Runs::WhenCalled ||
                      (parameter.need == Parameter::Need::Choice && !procedure.arguments.empty()),
                  name,
                  "Nobody gives arguments to an action that runs by itself. Give it a for-each, and begin "
                  "this with 'ask'.");
    table.require(std::ranges::none_of(procedure.arguments,
                                       [&](const Argument& each) { return each.parameter.name == name; }),
                  name, "for-each has given this name already. Choose another.");
}

/// All that other actions must know to go on to this one.
Procedure readOutline(const Section& action, const std::string& id, const std::vector<std::string>& phases,
                      const Playbook& playbook) {
    Procedure procedure{.id = id,
                        .help = action.text("help", labelFor(id)),
                        .name = action.text("name", labelFor(id)),
                        .sentences = split(action.text("reference"), ";"),
                        .hidden = action.flag("hidden")};
    readTiming(action, phases, playbook, procedure);
    readForEach(action, procedure);
    const Section table = action.at("arguments");
    for (const std::string& name : table.names(limits::arguments)) {
        checkVariableName(table, name);
        // One that cannot be read is still declared, so that its every use is not a mistake too.
        Argument argument{{name, name == "unit" || name == "target" ? Kind::Unit : Kind::Number}};
        table.parse(name, [&](const std::string& text) {
            argument = parseArgument(name, text, playbook.glossary.weapons);
            checkArgument(table, procedure, argument);
        });
        procedure.arguments.push_back(argument);
    }
    return procedure;
}

Need parseNeed(const std::string& text, const Procedure& procedure, Scope& scope) {
    const auto [test, reason] = splitAtColon(text);
    scope.used.clear();
    Need need{.holds = parseCondition(test, scope), .text = test};
    const auto usesArgument = [&](const auto& wanted) {
        return std::ranges::any_of(scope.used, [&](std::size_t index) {
            return index < procedure.arguments.size() && wanted(index);
        });
    };
    need.otherwise =
        Message(reason.empty() ? fmt::format("The rules allow this only if {}.", test) : reason, scope);
    const bool hasActor = !procedure.arguments.empty() && isReference(procedure.arguments.front().parameter);
    need.aboutActor = !usesArgument([&](std::size_t index) { return index > 0 || !hasActor; });
    if (usesArgument([&](std::size_t index) {
            return procedure.arguments[index].parameter.need == Parameter::Need::Choice;
        })) {
        throw Refusal("A choice is asked for only after this test. Test it in an effect, with 'if'.");
    }
    return need;
}

std::string usualHeading(const Procedure& procedure) {
    std::vector<std::string> names;
    for (const Argument& argument : procedure.arguments) {
        const Parameter& parameter = argument.parameter;
        if (parameter.need == Parameter::Need::Required && sortOf(parameter) != Sort::Number) {
            names.push_back("{" + parameter.name + "}");
        }
    }
    return procedure.name + (names.empty() ? "" : ": " + join(names)) + ".";
}

void readMarks(const Section& action, const Glossary& glossary, Procedure& procedure) {
    action.parse("once", [&](const std::string& state) {
        std::vector<std::string> states = glossary.namesFor(Sort::Unit);
        std::erase_if(states, [&](const std::string& name) {
            const Field::Role role = glossary.find(Sort::Unit, name)->role;
            return role != Field::Role::State && role != Field::Role::PassingState;
        });
        procedure.once = glossary.find(Sort::Unit, states[indexAmong(state, states, "state")]);
        action.require(procedure.isByUnit(), "once",
                       "Only a unit can be marked. Make the first argument a unit.");
    });
    action.parse("befalls", [&](const std::string& name) {
        const auto found = std::ranges::find_if(procedure.arguments, [&](const Argument& each) {
            return each.parameter.name == name && each.parameter.kind == Kind::Unit;
        });
        action.require(found != procedure.arguments.end(), "befalls",
                       "Name one of the action's units, such as target.");
        procedure.befalls = static_cast<std::size_t>(found - procedure.arguments.begin());
    });
}

void readBody(const Section& action, const Playbook& playbook, Procedure& procedure) {
    Scope scope{playbook.glossary};
    for (const Argument& argument : procedure.arguments) {
        scope.variables.push_back(variableFor(argument.parameter));
    }
    scope.variables.insert(scope.variables.end(), {{"turn"}, {"day"}, {"battlefield", Sort::Place}});
    readMarks(action, playbook.glossary, procedure);
    action.parse("only-if", [&](const std::string& text) {
        parseEach(text, [&](const std::string& part) {
            procedure.needs.push_back(parseNeed(part, procedure, scope));
        });
    });
    action.parse("says", [&](const std::string& text) { procedure.heading = Message(text, scope); });
    procedure.throws = readThrows(action, procedure, scope, playbook);
    scope.used.clear();
    procedure.roll = readRoll(action, procedure, scope, playbook);
    const bool hasTotal =
        procedure.roll.kind != Roll::Kind::None || !action.at("modifiers").names(limits::list).empty();
    if (procedure.heading.empty() && (hasTotal || (!procedure.throws.steps.empty() && !procedure.hidden) ||
                                      procedure.runs == Runs::WhenOrdered)) {
        try {
            procedure.heading = Message(usualHeading(procedure), scope);
        } catch (const Refusal&) {
            action.require(false, "says",
                           "A name above is at fault. Mend it, or give the action its own 'says'.");
        }
    }
    const std::size_t total = scope.variables.size();
    scope.variables.insert(scope.variables.end(), {{"total"}, {"hits"}});
    procedure.rows = readRows(action.at("results"), procedure.roll, scope, playbook);
    action.parse("effects",
                 [&](const std::string& text) { procedure.effects = parseEffects(text, scope, playbook); });
    procedure.roll.totalMatters = scope.used.contains(total) || scope.used.contains(total + 1);
    procedure.throws.kept = scope.used;
    action.require(
        hasTotal || ((procedure.rows.empty() || procedure.rows.front().test) && !procedure.roll.totalMatters),
        "dice", "There is nothing to give a total. Add dice, a card to draw, or modifiers.");
}

}  // namespace

void readProcedures(const Section& file, const std::vector<std::string>& phases, Playbook& playbook) {
    const Section numbers = file.at("numbers");
    for (const std::string& name : numbers.names(limits::longList)) {
        checkVariableName(numbers, name);
        playbook.glossary.numbers[name] = numbers.numbers(name);
    }
    playbook.glossary.tables = readLookUps(file.at("tables"));
    const Section actions = file.at("actions");
    std::set<std::string> shortcuts;
    for (const std::string& id : actions.names(limits::actions)) {
        const Procedure& procedure =
            playbook.procedures.emplace_back(readOutline(actions.at(id), id, phases, playbook));
        actions.at(id).require(procedure.shortcut.empty() || shortcuts.insert(procedure.shortcut).second,
                               "shortcut", "Another action has this shortcut. Choose another.");
    }
    for (Procedure& procedure : playbook.procedures) {
        readBody(actions.at(procedure.id), playbook, procedure);
    }
    checkChains(actions, playbook);
}

}  // namespace adjutant::own
