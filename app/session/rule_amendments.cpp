// Changing a campaign's rules.
#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/edit/rule_changes.h"
#include "db/rule_store.h"
#include "exchange/rules/house_rules.h"
#include "exchange/rules/rule_file.h"
#include "session/amendments.h"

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
std::vector<std::string> tellRuleChanges(std::vector<Event>& events, const Campaign& campaign,
                                         const RuleBook& before, const RuleBook& after) {
    std::vector<std::string> keys;
    for (const Rule& rule : after.rules) {
        if (const Rule* old = before.find(rule.key); old == nullptr || old->value != rule.value) {
            tellRuleChange(events, campaign, keys.emplace_back(rule.key),
                           old != nullptr ? std::optional(ruleText(old->value)) : std::nullopt,
                           ruleText(rule.value));
        }
    }
    for (const Rule& rule : before.rules) {
        if (after.find(rule.key) == nullptr) {
            tellRuleChange(events, campaign, keys.emplace_back(rule.key), ruleText(rule.value), std::nullopt);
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

RuleBook baseRulesOf(const Store& store) {
    RuleBook base;
    store.readFile([&](const File& file) { base = baseOf(file.database, store.rules()->book); });
    return base;
}

std::vector<Line> changeRules(Session& session, const std::vector<RuleEdit>& edits) {
    return session.amend([&](State& state, const File& file) {
        const State before = state;
        const RuleBook base = baseOf(file.database, before.rules->book);
        state.rules = soundRules(withEdits(before.rules->book, base, edits));
        Amendment made{.action = ruleChangeAction};
        const std::vector<std::string> keys =
            tellRuleChanges(made.events, state.campaign, before.rules->book, state.rules->book);
        if (keys.empty()) {
            return made;
        }
        std::vector<std::string> faults;
        try {
            refitDecks(state.campaign, before.game(), state.game());
        } catch (const Refusal& refusal) {
            faults.emplace_back(refusal.what());
        }
        requireSurvival(faults.empty()
                            ? casualtiesOfChange(before.campaign, before.game(), state.campaign, state.game())
                            : faults);
        if (!shippedRules(base.game) && db::loadFirstRules(file.database).rules.empty()) {
            made.firstRules = base;
        }
        made.summary =
            "House rule: " + (keys.size() == 1 ? keys.front() : fmt::format("{} changes", keys.size()));
        return made;
    });
}

}  // namespace adjutant
