#include "desk/captions.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/results.h"
#include "model/parameters.h"
#include "reports/sheets/sheet_groups.h"

namespace adjutant {
namespace {

using Mood = Caption::Mood;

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
            const std::string text = fold(unit->typeName) + " " + move->text(view.scale);
            if (std::ranges::count(moves, text) == 0) {
                moves.push_back(text);
            }
        }
    }
    return moves.empty() ? "" : "A full move: " + join(moves) + ".  ";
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

std::string argumentInWords(const View& view, const std::string& name, const std::string& value) {
    const UnitView* unit = unitIn(view, value);
    unit = unit != nullptr && unit->record->yetToEnter ? nullptr : unit;  // the players can see this screen
    if (const std::size_t at = value.rfind('@'); unit != nullptr && at != std::string::npos) {
        return fmt::format("with {} at {}", unit->name, at + 1 < value.size() ? value.substr(at + 1) : "?");
    }
    return value == "yes" ? name : fmt::format("{} {}", name, unit != nullptr ? unit->name : value);
}

}  // namespace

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

Caption captionWhileWaiting(const Pending& pending) {
    std::vector<std::string> names(pending.questions.size());
    std::ranges::transform(pending.questions, names.begin(), [](const Prompt& each) {
        return each.player.empty() ? each.sideName : each.player;
    });
    return {"Waiting for " + listOf(names, "and") + ", by phone.", pending.summary + ".", Mood::Question};
}

}  // namespace adjutant
