#include "session/loaded_rules.h"

#include "base/matching.h"
#include "base/text.h"
#include "campaign/clashes.h"
#include "rules/games.h"

namespace adjutant {

LoadedRules::LoadedRules(RuleBook rules)
    : book(std::move(rules)), game(makeGame(book)), actions(actionsOf(*game)), phrases(phrasesOf(*game)) {
    if (std::vector<RuleProblem> clashes = clashesIn(*game, book); !clashes.empty()) {
        throw BadRules(std::move(clashes));
    }
}

const Action& LoadedRules::findAction(std::string_view typed) const {
    // The window asks by whole names many times for each key, and folding every name is slow.
    for (const Action& action : actions) {
        if (action.spec.name == typed) {
            return action;
        }
    }
    std::vector<std::string> names;
    for (const Action& action : actions) {
        if (!action.spec.shortcut.empty() && action.spec.shortcut == keywordFor(typed)) {
            return action;
        }
        names.push_back(action.spec.name);
    }
    std::vector<std::size_t> matches = matchKeywords(typed, names);
    const auto isNewer = [&](std::size_t index) { return actions[index].spec.isNewer; };
    if (!std::ranges::all_of(matches, isNewer)) {
        std::erase_if(matches, isNewer);
    }
    return actions[onlyMatch(matches, typed, names, "action")];
}

const Action& LoadedRules::actionThat(Remit::Role role) const {
    return *std::ranges::find(actions, role, [](const Action& action) { return action.remit.role; });
}

}  // namespace adjutant
