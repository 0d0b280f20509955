#include "campaign/clashes.h"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "campaign/actions.h"
#include "campaign/edit/editors.h"
#include "campaign/edit/settings.h"
#include "campaign/state/stage.h"
#include "model/parameters.h"

namespace adjutant {

std::vector<RuleProblem> clashesIn(const Game& game, const RuleBook& book) {
    const RuleReader reader(book);
    std::vector<RuleProblem> problems;
    const auto check = [&](const std::string& table, const std::vector<std::string>& names,
                           std::string_view what) {
        for (const std::string& name : reader.namesUnder(table)) {
            const std::string key = fmt::format("{}.{}", table, name);
            if (std::ranges::count(names, name) > 1 &&
                std::ranges::count(problems, key, &RuleProblem::key) == 0) {
                problems.push_back(
                    {key, fmt::format("There is already {} named {}. Choose another name.", what, name)});
            }
        }
    };
    std::vector<std::string> actions;
    for (const Action& action : actionsOf(game)) {
        actions.push_back(action.spec.name);
    }
    check("actions", actions, "an action");
    check("counters", namesOf(settingFields(game.spec())), "a setting");
    for (const Editor* editor : allEditors()) {
        std::vector<std::string> fields = namesOf(editor->fields(game.spec()));
        std::ranges::copy(namesOf(editor->rulings(game.spec())), std::back_inserter(fields));
        fields.insert(fields.end(), {std::string(kindName({.kind = editor->kind()})), "brigade", "wing"});
        for (const char* table : {"ratings", "tracks", "states", "officers", "counters"}) {
            check(table, fields, "a field or a roster's column");
        }
    }
    return problems;
}

}  // namespace adjutant
