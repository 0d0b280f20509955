#include "rules/own/chains.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant::own {
namespace {

bool canComeUp(const Row& row, const Procedure& procedure, const Playbook& playbook) {
    return row.cards.empty() ||
           std::ranges::any_of(playbook.decks[procedure.roll.deck].cards, [&](const CardRules& card) {
               return card.copies > 0 && std::ranges::count(row.cards, card.id) > 0;
           });
}

/// `ending` holds those that are known to have a way out. Any condition is taken to be one.
bool canEnd(const Procedure& procedure, const Playbook& playbook, const std::set<const Procedure*>& ending) {
    const auto end = [&](const std::vector<Effect>& effects) {
        return std::ranges::all_of(effects, [&](const Effect& effect) {
            return !effect.calls || effect.condition || ending.contains(&playbook.procedures[*effect.calls]);
        });
    };
    const auto isWayOut = [&](const Row& row) {
        return canComeUp(row, procedure, playbook) && end(row.effects);
    };
    return !procedure.needs.empty() || procedure.once != nullptr ||
           (end(procedure.effects) && (procedure.rows.empty() || procedure.rows.back().test ||
                                       std::ranges::any_of(procedure.rows, isWayOut)));
}

std::vector<const Procedure*> calledBy(const Procedure& procedure, const Playbook& playbook) {
    std::vector<const Procedure*> called;
    const auto gather = [&](const std::vector<Effect>& effects) {
        for (const Effect& effect : effects) {
            if (effect.calls) {
                called.push_back(&playbook.procedures[*effect.calls]);
            }
        }
    };
    for (const Row& row : procedure.rows) {
        gather(row.effects);
    }
    gather(procedure.effects);
    return called;
}

}  // namespace

std::vector<const Procedure*> reachedFrom(const Procedure& first, const Playbook& playbook) {
    std::vector<const Procedure*> reached{&first};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        for (const Procedure* next : calledBy(*reached[index], playbook)) {
            if (std::ranges::count(reached, next) == 0) {
                reached.push_back(next);
            }
        }
    }
    return reached;
}

void checkChains(const Section& actions, const Playbook& playbook) {
    std::set<const Procedure*> ending;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Procedure& procedure : playbook.procedures) {
            grew = (canEnd(procedure, playbook, ending) && ending.insert(&procedure).second) || grew;
        }
    }
    for (const Procedure& procedure : playbook.procedures) {
        if (ending.contains(&procedure)) {
            continue;
        }
        // One that only leads into a loop is not itself at fault.
        std::vector<std::string> loop;
        for (const Procedure* other : reachedFrom(procedure, playbook)) {
            if (!ending.contains(other) && std::ranges::count(calledBy(*other, playbook), &procedure) > 0) {
                loop.push_back(other == &procedure ? "itself" : other->id);
            }
        }
        actions.require(
            loop.empty(), procedure.id,
            fmt::format("This would never end: it always comes round again, by way of {}. Give it {} that "
                        "goes no further.",
                        listOf(loop, "and"),
                        procedure.roll.deck < playbook.decks.size() ? "a card, with copies = 1 or more,"
                                                                    : "a result"));
    }
}

}  // namespace adjutant::own
