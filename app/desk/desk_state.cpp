#include "desk/desk_state.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/board_view.h"
#include "campaign/view/known_forces.h"
#include "campaign/view/results.h"
#include "model/parameters.h"
#include "reports/sheets/sheet_groups.h"
#include "session/queries/odds_report.h"
#include "session/queries/trials.h"

namespace adjutant {
namespace {

using Mood = Caption::Mood;

/// A support's argument has its distance after the tag.
const UnitView* unitIn(const View& view, const std::string& argument) {
    return unitTagged(view, argument.substr(0, argument.rfind('@')));
}

std::string listSuggestions(const std::vector<Suggestion>& suggestions) {
    constexpr std::size_t mostShown = 10;
    std::vector<std::string> labels;
    for (const Suggestion& suggestion :
         std::span(suggestions).first(std::min(mostShown, suggestions.size()))) {
        labels.push_back(suggestion.label);
    }
    return labels.empty() ? ""
                          : "Tab takes the first of:  " + join(labels, "  \u00b7  ") +
                                (suggestions.size() > mostShown ? " \u2026" : "");
}

std::vector<std::string> textsOf(const std::vector<Line>& lines, std::initializer_list<Tone> tones) {
    std::vector<std::string> texts;
    for (const Line& line : lines) {
        if (std::ranges::find(tones, line.tone) != tones.end()) {
            texts.push_back(line.text);
        }
    }
    return texts;
}

bool nobodyIsLeft(const Situation& now) {
    return now.ready.empty() && now.impliedFor.empty() && !now.implied.empty() && !now.anyUnit;
}

std::string whoIsReady(const Controller& controller) {
    const BattleView* battle = controller.battle();
    if (battle == nullptr || !battle->card) {
        return "";
    }
    if (nobodyIsLeft(battle->situation)) {
        return battle->situation.cardsLeft ? "Nothing more can be done on this card."
                                           : "No unit is left to act in this phase.";
    }
    const auto ready = static_cast<int>(battle->situation.ready.size());
    return ready == 0 ? ""
                      : fmt::format("{} ready{}.", counted(ready, "unit is", "units are"),
                                    controller.view().boards.empty() ? ", with a solid tag" : "");
}

/// For a phase in which the models are moved and nothing is entered.
std::string fullMoves(const View& view, const BattleView& battle) {
    if (!battle.cardSide || !battle.cardMoves) {
        return "";
    }
    std::vector<std::string> moves;
    for (const reports::SheetGroup& group : reports::sheetGroups(view, *battle.cardSide, battle.place)) {
        for (const auto& [unit, record] : group.units) {
            const auto move = std::ranges::find(record->sheet.facts, true, &SheetFact::isMove);
            if (move == record->sheet.facts.end() || unit->removed || record->yetToEnter) {
                continue;
            }
            const std::string text = fold(unit->typeName) + " " + reports::describeFact(view, *move);
            if (std::ranges::count(moves, text) == 0) {
                moves.push_back(text);
            }
        }
    }
    return moves.empty() ? "" : "A full move: " + join(moves) + ".  ";
}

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

std::string hintAtThisTable(const Controller& controller) {
    const BattleView* battle = controller.battle();
    const ActionSpec* next = nextStep(controller);
    if (next == nullptr) {
        return controller.view().roads.empty() ? "Ctrl+4 shows the losses, and Ctrl+P prints a report."
                                               : "Ctrl+3 shows the map, and Ctrl+4 the losses.";
    }
    if (battle == nullptr || next == &controller.rules().actionThat(Remit::Role::Ends).spec) {
        return next->help + " with Space.  F1 lists the keys.";
    }
    const std::string advance =
        controller.rules().actionThat(Remit::Role::MovesOn).spec.help + " with Space.";
    const Situation& now = battle->situation;
    if (!now.hint.empty() && !now.ready.empty()) {
        return now.hint + "  " + advance;
    }
    std::vector<std::string> forms;
    for (const std::string& verb : now.implied) {
        std::vector<Parameter> needed = controller.rules().findAction(verb).spec.parameters;
        std::erase_if(needed, [](const Parameter& each) { return each.need != Parameter::Need::Required; });
        const bool takesSupports =
            std::ranges::any_of(controller.rules().findAction(verb).spec.parameters,
                                [](const Parameter& each) { return !each.measuredFrom.empty(); });
        const std::string words =
            join(namesOf(needed), " + ") + (takesSupports ? " + each support and its distance" : "");
        // Tags alone go to the first action that they fit.
        const bool isTaken = std::ranges::any_of(
            forms, [&](const std::string& form) { return form.starts_with(words + " for"); });
        forms.push_back(isTaken ? fmt::format("'{}' + {}", verb, words)
                                : fmt::format("{} for '{}'", words, verb));
    }
    if (forms.empty()) {
        return fullMoves(controller.view(), *battle) + advance;
    }
    return nobodyIsLeft(now)
               ? advance
               : fmt::format("Click or type {}, then press Enter.  {}", join(forms, ", or "), advance);
}

std::string idleHint(const Controller& controller) {
    std::vector<std::string> tables;
    for (const Pending& pending : controller.snapshot().waiting) {
        tables.push_back(pending.placeName);
    }
    return hintAtThisTable(controller) +
           (tables.empty() ? ""
                           : fmt::format("  An answer is awaited at {}: Ctrl+T goes to the next table.",
                                         listOf(tables, "and")));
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

std::string argumentInWords(const View& view, const std::string& name, const std::string& value) {
    const UnitView* unit = unitIn(view, value);
    unit = unit != nullptr && unit->record->yetToEnter ? nullptr : unit;  // the players can see this screen
    if (const std::size_t at = value.rfind('@'); unit != nullptr && at != std::string::npos) {
        return fmt::format("with {} at {}", unit->name, at + 1 < value.size() ? value.substr(at + 1) : "?");
    }
    return value == "yes" ? name : fmt::format("{} {}", name, unit != nullptr ? unit->name : value);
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

Caption captionFor(const Controller& controller, const Draft& draft) {
    const std::string suggestions = listSuggestions(draft.suggestions);
    if (!draft.command) {
        return {.detail = suggestions.empty() ? draft.problem : suggestions};
    }
    const Command& command = *draft.command;
    std::vector<std::string> parts;
    for (const auto& [name, value] : command.request.arguments) {
        if (name != "place" || controller.view().places.size() > 1) {
            parts.push_back(argumentInWords(controller.view(), name, value));
        }
    }
    if (command.missing != nullptr) {
        parts.push_back(command.missing->name + "?");
    }
    Caption caption{.headline = labelFor(command.action->spec.name) +
                                (parts.empty() ? "" : ":  " + join(parts, ",  "))};
    if (const UnitView* target =
            draft.onlyTarget.empty() ? nullptr : unitTagged(controller.view(), draft.onlyTarget)) {
        caption.detail =
            fmt::format("Enter takes {} {}, the only one in reach.", draft.onlyTarget, target->name);
    } else if (command.missing != nullptr) {
        caption.detail = command.missing->help + ".  " + suggestions;
    } else if (draft.canOverrule) {
        caption.detail = draft.problem + " Ctrl+Enter overrules it.";
    } else {
        caption.detail = draft.problem.empty() ? command.action->spec.help + ": press Enter." : draft.problem;
    }
    return caption;
}

Caption captionFor(const Pending& pending, const Notice& notice, bool handRevealed) {
    const std::string problem = notice.kind == Notice::Kind::Problem ? notice.lines.front().text : "";
    if (!pending.question) {
        return {"Another release of Adjutant began this action: " + pending.summary,
                problem + " Enter restarts it. Escape cancels it.", Mood::Question};
    }
    const Prompt& question = *pending.question;
    if (!problem.empty()) {
        return {question.text, problem, Mood::Problem};
    }
    const std::string back = pending.answersGiven > 0 ? "Escape steps back." : "Escape cancels the action.";
    if (question.secret && !handRevealed) {
        // Until the cover is lifted, even the question could give something away.
        return {question.half.empty() ? question.sideName + " has a secret choice to make." : question.text,
                "Space lifts the cover. " + back, Mood::Question};
    }
    if (question.secret) {
        return {question.text,
                (question.kind == Prompt::Kind::Number
                     ? "Type a number, or move with Up and Down, then press Enter. "
                     : "Press a number, or Enter for the one that is ringed. ") +
                    back,
                Mood::Question};
    }
    if (!question.together.empty()) {
        return {
            question.heading,
            "Press the number of each choice, or tick it, and then Enter. Y or N answers only the first. " +
                back,
            Mood::Question};
    }
    const std::string enter =
        question.usual == leaveToProgram ? "leaves it to the program" : "means " + question.usual;
    return {question.text,
            fmt::format("{} Enter alone {}. {}",
                        question.kind == Prompt::Kind::YesNo ? "Press Y or N." : question.hint, enter, back),
            Mood::Question};
}

Caption captionFor(const Controller& controller, const Notice& notice) {
    if (notice.kind == Notice::Kind::Problem) {
        return {"That cannot be done.", notice.lines.front().text, Mood::Problem};
    }
    constexpr std::size_t mostOrders = 4;
    const std::vector<Line> summed =
        notice.events.empty()
            ? notice.lines
            : instructionsIn(notice.events, controller.rules().phrases, controller.view().scale);
    const std::vector<std::string> orders = textsOf(summed, {Tone::Order});
    std::vector<std::string> outcome = textsOf(notice.lines, {Tone::Note, Tone::Ruling});
    std::ranges::copy(textsOf(summed, {Tone::Loss}), std::back_inserter(outcome));
    const std::string results = join(outcome, "  ");
    if (orders.size() > mostOrders) {
        return {fmt::format("There are {} moves to make on the table. The log marks each.", orders.size()),
                results, Mood::Order};
    }
    if (!orders.empty()) {
        return {join(orders, "  "), results.empty() ? idleHint(controller) : results, Mood::Order};
    }
    if (!results.empty()) {
        return {results, idleHint(controller)};
    }
    const bool wasRolled = !textsOf(notice.lines, {Tone::Heading}).empty();
    return {wasRolled ? notice.lines.back().text : whoIsReady(controller), idleHint(controller)};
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

Caption captionWhileWaiting(const Pending& pending) {
    std::vector<std::string> names(pending.questions.size());
    std::ranges::transform(pending.questions, names.begin(), [](const Prompt& each) {
        return each.player.empty() ? each.sideName : each.player;
    });
    return {"Waiting for " + listOf(names, "and") + ", by phone.", pending.summary + ".", Mood::Question};
}

}  // namespace adjutant
