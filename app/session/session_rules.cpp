// Changing a campaign's rules.
#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/rule_changes.h"
#include "db/rule_store.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"
#include "session/perform.h"
#include "session/session.h"

namespace adjutant {
namespace {

constexpr std::string_view oldRulesStay = "The rules are as they were.";

RuleBook baseOf(db::Database& database, const RuleBook& book) {
    if (std::optional<RuleBook> shipped = shippedRules(book.game)) {
        return std::move(*shipped);
    }
    const RuleBook first = db::loadFirstRules(database);
    return first.rules.empty() ? book : first;
}

std::shared_ptr<const LoadedRules> soundRules(RuleBook book) {
    try {
        return std::make_shared<const LoadedRules>(std::move(book));
    } catch (const BadRules& bad) {
        std::string message;
        for (const RuleProblem& problem : bad.problems()) {
            message += fmt::format("{}: {}\n", problem.key, problem.text);
        }
        throw Refusal(message.append(oldRulesStay));
    }
}

/// Returns the keys that differ.
std::vector<std::string> tellRuleChanges(Performance& done, const RuleBook& before, const RuleBook& after) {
    std::vector<std::string> keys;
    for (const Rule& rule : after.rules) {
        if (const Rule* old = before.find(rule.key); old == nullptr || old->value != rule.value) {
            tellRuleChange(done.events, done.campaign, keys.emplace_back(rule.key),
                           old != nullptr ? std::optional(ruleText(old->value)) : std::nullopt,
                           ruleText(rule.value));
        }
    }
    for (const Rule& rule : before.rules) {
        if (after.find(rule.key) == nullptr) {
            tellRuleChange(done.events, done.campaign, keys.emplace_back(rule.key), ruleText(rule.value),
                           std::nullopt);
        }
    }
    return keys;
}

void requireSurvival(std::vector<std::string> faults) {
    constexpr std::size_t mostListed = 4;
    if (faults.size() > mostListed) {
        faults[mostListed - 1] = fmt::format("And {} more.", faults.size() - mostListed + 1);
        faults.resize(mostListed);
    }
    if (!faults.empty()) {
        throw Refusal(
            fmt::format("The campaign as it stands would not fit that change:\n  {}\nMend that first. {}",
                        join(faults, "\n  "), oldRulesStay));
    }
}

}  // namespace

RuleBook Session::baseRules() {
    RuleBook base;
    read([&] { base = baseOf(*database_, rules_->book); });
    return base;
}

std::vector<Line> Session::changeRules(const std::vector<RuleEdit>& edits) {
    std::vector<Line> lines;
    std::shared_ptr<const LoadedRules> changed;
    write(Sight::NotNeeded, [&] {
        requireNothingPending();
        const RuleBook base = baseOf(*database_, rules_->book);
        const std::shared_ptr<const LoadedRules> next = soundRules(withEdits(rules_->book, base, edits));
        const Campaign before = load();
        Performance done{.campaign = before, .script = {.action = ruleChangeAction}};
        const std::vector<std::string> keys = tellRuleChanges(done, rules_->book, next->book);
        if (keys.empty()) {
            return;
        }
        std::vector<std::string> faults;
        try {
            refitDecks(done.campaign, *rules_->game, *next->game);
        } catch (const Refusal& refusal) {
            faults.emplace_back(refusal.what());
        }
        requireSurvival(faults.empty() ? casualtiesOfChange(before, *rules_->game, done.campaign, *next->game)
                                       : faults);
        db::Tables after = db::rowsOf(next->book);
        if (!shippedRules(base.game) && db::loadFirstRules(*database_).rules.empty()) {
            after.merge(db::rowsOfFirstRules(base));
        }
        const std::vector<db::Change> rows =
            journal_->changesBetween(db::rowsOf(db::loadRules(*database_)), after);
        const std::string what = keys.size() == 1 ? keys.front() : fmt::format("{} changes", keys.size());
        lines = commit(before, done, ruleChangeSummary + what, &rows).lines;
        changed = next;
    });
    // Not until the commit has gone through.
    rules_ = changed ? changed : rules_;
    return lines;
}

}  // namespace adjutant
