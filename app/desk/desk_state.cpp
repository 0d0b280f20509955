#include "desk/desk_state.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/board_view.h"
#include "campaign/view/known_forces.h"
#include "model/parameters.h"
#include "session/queries/odds_report.h"
#include "session/queries/trials.h"

namespace adjutant {
namespace {

/// What the sides choose before their first battle, if they seem not to have.
const ActionSpec* preparationDue(const Controller& controller) {
    const GameSpec& game = controller.rules().game->spec();
    const auto action = std::ranges::find(game.actions, Remit::Role::Prepares,
                                          [](const BattleAction& each) { return each.remit.role; });
    const std::optional<Landmark>& last = controller.snapshot().undo;
    if (action == game.actions.end() || !controller.view().battlesEnded.empty() ||
        (last && last->action == action->spec.name)) {
        return nullptr;
    }
    for (const SideView& side : controller.view().sides) {
        for (const Parameter& option : game.sideOptions) {
            if (const Value* chosen = side.options.find(option.name);
                chosen != nullptr && *chosen != usualValue(option)) {
                return nullptr;
            }
        }
    }
    return &action->spec;
}

/// `inOrder` says that every required argument before it has been given.
std::string wordFor(const Parameter& parameter, const std::string& value, bool inOrder) {
    if (parameter.kind == Parameter::Kind::YesNo && value == "yes" && inOrder) {
        return parameter.name;
    }
    const bool spaced = value.find(' ') != std::string::npos;
    const std::string quoted = spaced ? "\"" + value + "\"" : value;
    const bool findsItsPlace =
        parameter.need == Parameter::Need::Required || (!parameter.measuredFrom.empty() && !spaced);
    return findsItsPlace && inOrder ? quoted : parameter.name + "=" + quoted;
}

/// While a support's distance is still to be typed, the figures are those without it.
Figures outlookOfDraft(const Controller& controller, Command command) {
    if (command.missing != nullptr || !command.action->local || !command.action->local->outlook) {
        return {};
    }
    std::erase_if(command.request.arguments,
                  [](const auto& argument) { return argument.second.ends_with('@'); });
    return outlookFor(controller.state(), command.request);
}

/// On a board, where it is known which those are.
void putTargetsInReachFirst(const Controller& controller, Draft& draft) {
    const Parameter* missing = draft.command ? draft.command->missing : nullptr;
    if (controller.view().boards.empty() || missing == nullptr || missing->name != "target" ||
        draft.tags.size() != 1) {
        return;
    }
    std::vector<std::string> tags;
    for (const UnitId unit : prospectsOf(controller.state(), {{"unit", draft.tags.front()}}).targets) {
        tags.push_back(byId(controller.view().units, unit).record.value().tag);
    }
    std::ranges::stable_partition(draft.suggestions, [&](const Suggestion& each) {
        return std::ranges::count(tags, each.label.substr(0, each.label.find(' '))) > 0;
    });
    draft.onlyTarget = tags.size() == 1 ? tags.front() : "";
}

}  // namespace

const UnitView* unitIn(const View& view, const std::string& argument) {
    return unitTagged(view, argument.substr(0, argument.rfind('@')));
}

const ActionSpec* nextStep(const Controller& controller) {
    const LoadedRules& rules = controller.rules();
    const View& view = controller.view();
    if (const BattleView* battle = controller.battle()) {
        return &rules.actionThat(battle->isDecided ? Remit::Role::Ends : Remit::Role::MovesOn).spec;
    }
    const bool foughtOver = std::ranges::count(view.battlesEnded, controller.table(), &BattleView::place) > 0;
    if (foughtOver && (view.roads.empty() || !isBattlefield(view, controller.table()))) {
        return nullptr;
    }
    const ActionSpec* preparation =
        isBattlefield(view, controller.table()) ? preparationDue(controller) : nullptr;
    return preparation != nullptr ? preparation : &rules.actionThat(Remit::Role::Begins).spec;
}

Draft draftOf(const Controller& controller, const std::string& text) {
    Draft draft{.text = text};
    const CommandReader reader(controller.rules(), controller.view(), controller.table());
    draft.suggestions = reader.suggest(text);
    try {
        draft.command = reader.read(text);
        for (const auto& [name, value] : draft.command->request.arguments) {
            if (const UnitView* unit = unitIn(controller.view(), value)) {
                draft.tags.push_back(unit->record->tag);
                draft.namesAHiddenUnit = draft.namesAHiddenUnit || unit->record->yetToEnter;
            }
        }
        putTargetsInReachFirst(controller, draft);
        draft.outlook = draft.namesAHiddenUnit ? Figures{} : outlookOfDraft(controller, *draft.command);
        if (draft.complete()) {
            rehearse(controller.state(), draft.command->request);
        }
    } catch (const AgainstTheRules& refusal) {
        draft.problem = refusal.what();
        draft.canOverrule = true;
    } catch (const Refusal& refusal) {
        draft.problem = refusal.what();
    }
    return draft;
}

std::string commandText(const Command& command) {
    std::string text = command.action->spec.name + " ";
    bool inOrder = true;
    for (const Parameter& parameter : command.action->spec.parameters) {
        const std::optional<std::string> value = command.argument(parameter.name);
        const bool required = parameter.need == Parameter::Need::Required;
        inOrder = inOrder && (value || !required);
        if (!value || parameter.name == "place") {
            continue;
        }
        for (const auto& [name, each] : command.request.arguments) {
            if (name == parameter.name) {
                text += wordFor(parameter, each, inOrder) + " ";
            }
        }
    }
    return text;
}

std::string withUnitClicked(const Controller& controller, const std::string& text, const std::string& tag) {
    std::string longer = tidy(text + " " + tag) + " ";
    const Draft extended = draftOf(controller, longer);
    const auto takesIt = [&](const Parameter& parameter) {
        const std::pair argument(parameter.name, parameter.measuredFrom.empty() ? tag : tag + "@");
        // Only a unit that is counted can be clicked twice.
        return parameter.kind == Parameter::Kind::Unit &&
               std::ranges::count(extended.command->request.arguments, argument) > 0 &&
               (std::ranges::count(extended.tags, tag) == 1 || !parameter.counts.empty());
    };
    if (extended.command && std::ranges::any_of(extended.command->action->spec.parameters, takesIt)) {
        return longer;
    }

    std::optional<Command> command = draftOf(controller, text).command;
    const UnitView* actor =
        command ? unitIn(controller.view(), command->argument("unit").value_or("")) : nullptr;
    const UnitView* clicked = unitTagged(controller.view(), tag);
    if (actor == nullptr || clicked == nullptr || clicked->side == actor->side ||
        !command->argument("target")) {
        return tag + " ";
    }
    for (auto& [name, value] : command->request.arguments) {
        value = name == "target" ? tag : value;
    }
    return commandText(*command);
}

const ActionSpec* lateFight(const Controller& controller) {
    const BattleView* battle = controller.battle();
    for (const BattleAction& action : controller.rules().game->spec().actions) {
        if (battle != nullptr && battle->card && action.hasOdds && action.spec.find("target") != nullptr &&
            action.spec.find("range") == nullptr &&
            std::ranges::count(battle->situation.timely, action.spec.name) == 0) {
            return &action.spec;
        }
    }
    return nullptr;
}

std::string nounFor(const View& view) {
    if (view.war) {
        return "war";
    }
    return view.places.size() > 1 ? "campaign" : "battle";
}

}  // namespace adjutant
