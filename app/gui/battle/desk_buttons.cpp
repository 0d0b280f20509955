// The desk's buttons, which follow what is being typed or asked.
#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/known_forces.h"
#include "gui/battle/correction_dialog.h"
#include "gui/battle/desk.h"
#include "session/queries/offers.h"

namespace adjutant::gui {

void Desk::toggle(const std::string& flag) {
    if (!draft_.command) {
        return;
    }
    Command command = *draft_.command;
    const bool wasOn = command.argument(flag) == "yes";
    std::erase_if(command.request.arguments, [&](const auto& argument) { return argument.first == flag; });
    if (!wasOn) {
        command.request.arguments.emplace_back(flag, "yes");
    }
    setCommand(commandText(command));
}

std::vector<Button> Desk::idleButtons() {
    const BattleView* battle = controller_.battle();
    const Action& advance = controller_.rules().actionThat(Remit::Role::MovesOn);
    const ActionSpec* next = nextStep(controller_);
    std::vector<Button> buttons;
    const auto offer = [&](const std::string& label, const std::string& verb, const std::string& tip) {
        const bool isNext = next != nullptr && next->name == verb;
        buttons.insert(isNext ? buttons.begin() : buttons.end(),
                       {label + (isNext ? " (Space)" : ""), [this, verb] { run(verb); }, tip});
    };
    if (battle != nullptr) {
        offer(labelFor(advance.spec.name), advance.spec.name, advance.spec.help);
    } else if (next != nullptr || isBattlefield(controller_.view(), controller_.table())) {
        offer(next != nullptr ? "Begin the battle" : "Fight again",
              controller_.rules().actionThat(Remit::Role::Begins).spec.name, "");
    }
    for (const Action& action : controller_.rules().actions) {
        const bool inTurn =
            battle != nullptr && std::ranges::count(battle->situation.timely, action.spec.name) > 0;
        if (preparesBattle(action, controller_.view()) && (battle == nullptr || inTurn)) {
            offer(labelFor(action.spec.name), action.spec.name, action.spec.help);
        } else if ((inTurn && &action != &advance) || action.remit.role == Remit::Role::Losses) {
            buttons.push_back({labelFor(action.spec.name),
                               [this, verb = action.spec.name] { setCommand(verb + " "); },
                               action.spec.help});
        }
    }
    if (battle != nullptr && !battle->situation.batch.empty() && !battle->situation.ready.empty()) {
        buttons.push_back({"The whole " + controller_.view().words.card + " (F2)", hooks_.openGrid,
                           "Enter it for every unit in one grid"});
    }
    if (battle != nullptr && !battle->advice.empty()) {
        offer("End the battle", controller_.rules().actionThat(Remit::Role::Ends).spec.name, battle->advice);
    }
    std::ranges::copy(hooks_.moreButtons({}), std::back_inserter(buttons));
    addAfterthoughts(buttons);
    return buttons;
}

void Desk::addAfterthoughts(std::vector<Button>& buttons) {
    if (const ActionSpec* fight = lateFight(controller_)) {
        buttons.push_back({"Late " + fight->name,
                           [this, verb = fight->name] {
                               late_ = true;
                               setCommand(verb + " ");
                           },
                           "For one that was forgotten: it is fought now, as a ruling"});
    }
    const View& view = controller_.view();
    if (controller_.battle() == nullptr && view.roads.empty() && !view.battlesEnded.empty()) {
        buttons.push_back({"Rematch", [this] { run("rematch"); }, "Begin again at full strength"});
    }
    if (const std::optional<Landmark>& last = controller_.snapshot().undo) {
        buttons.push_back({"Undo",
                           [this] {
                               controller_.undo();
                               focusBar();
                           },
                           last->summary});
        buttons.push_back({"Correct\u2026",
                           [this] {
                               askForCorrection(this, controller_);
                               focusBar();
                           },
                           "Change an earlier action, and keep all that came after it"});
    }
}

std::vector<Button> Desk::draftButtons() {
    std::vector<Button> buttons;
    if (draft_.command) {
        const ActionSpec& spec = draft_.command->action->spec;
        const bool overrule = draft_.canOverrule;
        buttons.push_back({overrule ? "Overrule (Ctrl+Enter)" : labelFor(spec.name) + " (Enter)",
                           [this, overrule] { submit(overrule); }, spec.help});
        for (const Parameter& parameter : spec.parameters) {
            if (parameter.kind == Parameter::Kind::YesNo && parameter.need == Parameter::Need::Optional) {
                buttons.push_back({labelFor(parameter.name), [this, flag = parameter.name] { toggle(flag); },
                                   parameter.help, draft_.command->argument(parameter.name) == "yes"});
            }
        }
        std::ranges::copy(hooks_.moreButtons(draft_), std::back_inserter(buttons));
    }
    buttons.push_back({"Clear (Esc)", [this] { setCommand(""); }});
    return buttons;
}

std::vector<Button> Desk::answerButtons(const Pending& pending) {
    std::vector<Button> buttons;
    const auto answering = [this](const std::string& word) { return [this, word] { reply(word); }; };
    const Prompt question = pending.question.value_or(Prompt{});
    if (!pending.question) {
        buttons.push_back({"Restart (Enter)", answering("")});
    } else if (question.secret) {
        if (!hand_.revealed()) {
            buttons.push_back({"Lift the cover (Space)", [this] {
                                   hand_.reveal();
                                   update();
                                   focusBar();
                               }});
        }
        if (hand_.revealed() && question.kind == Prompt::Kind::Number) {
            buttons.push_back({"Answer (Enter)", [this] { reply(text()); }});
        }
        buttons.push_back({"Play it all out (Ctrl+Enter)", [this] { reply("", Unanswered::Default); },
                           "Every side makes the usual choice, to the end"});
    } else if (question.options.empty() && question.together.empty()) {
        buttons.push_back({"Answer (Enter)", [this] { reply(text()); }});
    }
    if (!question.standingOrder.empty()) {
        buttons.push_back({"None, and never ask " + question.sideName,
                           [this] {
                               bar_->ChangeValue("");
                               controller_.answerForGood();
                               focusBar();
                           },
                           "A standing order, which the Table menu can lift"});
    }
    for (const Option& option : question.together.empty() ? question.options : std::vector<Option>{}) {
        const bool numbered =
            question.kind != Prompt::Kind::YesNo && option.word != std::to_string(option.number);
        buttons.push_back({numbered ? fmt::format("{}  {}", option.number, option.label) : option.label,
                           answering(option.word)});
    }
    for (const Prompt& other : pending.questions) {
        if (other.id != question.id && other.side && !hand_.revealed()) {
            buttons.push_back({other.sideName + " first",
                               [this, side = *other.side] {
                                   controller_.askFirst(side);
                                   focusBar();
                               },
                               "The sides may choose in any order"});
        }
    }
    if (pending.answersGiven > 0) {
        buttons.push_back({"Back (Esc)", [this] {
                               controller_.stepBack();
                               focusBar();
                           }});
    }
    buttons.push_back({"Cancel the action",
                       [this] {
                           controller_.cancel();
                           focusBar();
                       },
                       pending.summary});
    return buttons;
}

std::vector<Button> Desk::waitingButtons() {
    return {{"Answer for them",
             [this] {
                 controller_.stepIn();
                 focusBar();
             }},
            {"Cancel the action", [this] {
                 controller_.cancel();
                 focusBar();
             }}};
}

}  // namespace adjutant::gui
