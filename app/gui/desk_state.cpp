#include "gui/desk_state.h"

#include <fmt/format.h>

#include "campaign/known_forces.h"
#include "model/parameters.h"
#include "model/text.h"

namespace adjutant::gui {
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

std::string whoIsReady(const Controller& controller) {
    const BattleView* battle = controller.battle();
    if (battle == nullptr || !battle->card ||
        (!battle->situation.cardsLeft && battle->situation.ready.empty())) {
        return "";
    }
    const auto ready = static_cast<int>(battle->situation.ready.size());
    return ready == 0 ? "Nothing more can be done on this card."
                      : fmt::format("{} ready, with a solid tag.", counted(ready, "unit is", "units are"));
}

std::string idleHint(const Controller& controller) {
    const BattleView* battle = controller.battle();
    if (battle == nullptr) {
        std::string hint;
        for (const BattleAction& action : controller.rules().game->spec().actions) {
            hint += action.prepares ? fmt::format("{} before the battle, with the {} button.  ",
                                                  action.spec.help, labelFor(action.spec.name))
                                    : "";
        }
        return hint + "F1 lists the keys.";
    }
    const std::string advance = controller.rules().actions.front().spec.help + " with Space.";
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
        forms.push_back(fmt::format("{}{} for '{}'", join(namesOf(needed), " + "),
                                    takesSupports ? " + each support and its distance" : "", verb));
    }
    const bool nobodyLeft = now.cardsLeft && now.ready.empty();
    return nobodyLeft || forms.empty()
               ? advance
               : fmt::format("Click or type {}, then press Enter.  {}", join(forms, ", or "), advance);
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
Figures outlookFor(Controller& controller, Command command) {
    if (command.missing != nullptr || !command.action->local || !command.action->local->outlook) {
        return {};
    }
    std::erase_if(command.request.arguments,
                  [](const auto& argument) { return argument.second.ends_with('@'); });
    return controller.session().outlook(command.request);
}

std::string argumentInWords(const View& view, const std::string& name, const std::string& value) {
    const UnitView* unit = unitIn(view, value);
    if (const std::size_t at = value.rfind('@'); unit != nullptr && at != std::string::npos) {
        return fmt::format("with {} at {}", unit->name, at + 1 < value.size() ? value.substr(at + 1) : "?");
    }
    return value == "yes" ? name : fmt::format("{} {}", name, unit != nullptr ? unit->name : value);
}

}  // namespace

Draft draftOf(Controller& controller, const std::string& text) {
    Draft draft{.text = text};
    const CommandReader reader(controller.rules(), controller.view(), controller.table());
    draft.suggestions = reader.suggest(text);
    try {
        draft.command = reader.read(text);
        for (const auto& [name, value] : draft.command->request.arguments) {
            if (const UnitView* unit = unitIn(controller.view(), value)) {
                draft.tags.push_back(unit->record->tag);
            }
        }
        draft.outlook = outlookFor(controller, *draft.command);
        if (draft.complete()) {
            controller.session().rehearse(draft.command->request);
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
    if (command.missing != nullptr) {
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
    const std::vector<std::string> orders = textsOf(notice.lines, {Tone::Order});
    // Who won comes first, as a long list of losses is cut short.
    std::vector<std::string> outcome = textsOf(notice.lines, {Tone::Note, Tone::Ruling});
    const std::string verdict = join(outcome, "  ");
    std::ranges::copy(textsOf(notice.lines, {Tone::Loss}), std::back_inserter(outcome));
    const std::string results = join(outcome, "  ");
    if (orders.size() > mostOrders) {
        return {fmt::format("There are {} moves to make on the table. The log marks each.", orders.size()),
                verdict, Mood::Order};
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

}  // namespace adjutant::gui
