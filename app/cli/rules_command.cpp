// Listing, changing and saving a campaign's rules.
#include <algorithm>

#include <fmt/format.h>

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "cli/calls.h"
#include "cli/text_output.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"
#include "exchange/rules/rule_file_writer.h"
#include "rules/games.h"
#include "session/amendments.h"

namespace adjutant::cli {
namespace {

bool isChange(const std::string& word) {
    return word.find('=') != std::string::npos;
}

Json jsonOf(const RuleValue& value) {
    return std::visit([](const auto& held) { return Json(held); }, value);
}

std::vector<RuleEdit> editsIn(const Call& call, const Session& session) {
    const ToolOptions& options = call.tools;
    std::vector<RuleEdit> edits;
    if (!options.load.empty()) {
        std::vector<std::string> warnings;
        edits = editsTowards(readRuleFile(pathOf(options.load), &warnings), baseRulesOf(session));
        warn(call, warnings);
    }
    if (options.resetAll) {
        edits.emplace_back();
    }
    for (const std::string& key : options.reset) {
        if (split(key, ". ").empty()) {
            throw Refusal("--reset needs a rule or a table. To reset every rule, give --reset-all.");
        }
        edits.push_back({.key = key});
    }
    for (const std::string& pair : call.pairs) {
        if (isChange(pair)) {
            edits.push_back({tidy(pair.substr(0, pair.find('='))), pair.substr(pair.find('=') + 1)});
        }
    }
    const auto stray = std::ranges::find_if_not(call.pairs, isChange);
    if ((!edits.empty() || !options.save.empty()) && stray != call.pairs.end()) {
        throw Refusal(
            fmt::format("'{}' is not a change. Write one as KEY=VALUE, with quotes round a value that has "
                        "spaces.",
                        *stray));
    }
    return edits;
}

void list(const Call& call, const RuleBook& book, const RuleBook& base) {
    Json rules = Json::array();
    std::string text;
    for (const Rule& rule : book.rules) {
        const Rule* original = base.find(rule.key);
        const bool differs = original == nullptr || original->value != rule.value;
        if (!matchesSearch(rule, join(call.pairs, " ")) || (call.tools.changed && !differs)) {
            continue;
        }
        rules.push_back({{"key", rule.key},
                         {"value", jsonOf(rule.value)},
                         {"mark", nameOf(rule.mark)},
                         {"note", rule.note},
                         {"usual", original != nullptr ? jsonOf(original->value) : Json()}});
        text += fmt::format(
            "{:<52} {:<8} {}{}\n", rule.key + " = " + dump(jsonOf(rule.value), -1), nameOf(rule.mark),
            rule.note, differs && original != nullptr ? " Usually " + ruleText(original->value) + "." : "");
    }
    reply(call, {{"game", book.game}, {"rules", rules}}, text.empty() ? "No rule fits.\n" : text);
}

}  // namespace

void listRules(const Call& call) {
    Session session = openSession(call);
    const std::vector<RuleEdit> edits = editsIn(call, session);
    if (call.tools.changed && !edits.empty()) {
        throw Refusal("Change the rules with one command, and list the changes with another.");
    }
    if (const std::string& file = call.tools.save; !file.empty()) {
        if (!edits.empty()) {
            throw Refusal("Change the rules with one command, and save them with another.");
        }
        saveRuleFile(pathOf(file), session.rules()->book);
        reply(call, {{"game", session.rules()->book.game}, {"file", file}},
              "Saved the rules as " + file + ".\n");
    } else if (edits.empty()) {
        list(call, session.rules()->book, baseRulesOf(session));
    } else {
        const std::vector<Line> lines = changeRules(session, edits);
        Json changes = Json::array();
        for (const Line& line : lines) {
            changes.push_back(line.text);
        }
        reply(call, {{"game", session.rules()->book.game}, {"changes", changes}},
              lines.empty() ? "The rules are already so.\n" : toText(lines));
    }
}

void copyStarter(const Call& call) {
    if (call.subject.empty()) {
        Json starters = Json::array();
        std::string text;
        for (const std::string& id : starterIds()) {
            const Rule title = *builtInRules(id).find("title");
            starters.push_back({{"name", id}, {"title", ruleText(title.value)}, {"about", title.note}});
            text += fmt::format("{:<10} {}\n", id, title.note);
        }
        reply(call, {{"starters", starters}}, text);
        return;
    }
    const std::filesystem::path file = pathOf(call.output);
    std::error_code error;
    if (std::filesystem::exists(file, error) || fold(textOf(file.extension())) != ".toml") {
        throw Refusal(call.output + " will not do. Give a name that ends in .toml, and that no file has.");
    }
    writeWholeFile(file, copyOfStarter(call.subject, labelFor(textOf(file.stem()))));
    reply(
        call, {{"file", call.output}},
        fmt::format("Wrote {0}. Change it as you like, and try it with: adjutant check {0}\n", call.output));
}

}  // namespace adjutant::cli
