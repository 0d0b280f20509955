#include "gui/battle/desk.h"

#include <wx/dcclient.h>
#include <wx/settings.h>

#include "base/text.h"
#include "gui/widgets/look.h"
#include "session/queries/odds_report.h"

namespace adjutant::gui {
namespace {

using Mood = Caption::Mood;

bool isEnter(const wxKeyEvent& event) {
    return event.GetKeyCode() == WXK_RETURN || event.GetKeyCode() == WXK_NUMPAD_ENTER;
}

wxStaticText* label(wxWindow* parent, const wxString& name) {
    return new wxStaticText(parent, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE, name);
}

/// Whether one key is a whole answer, so that Enter need not follow it.
bool answersAtOnce(const Prompt& question, const std::string& typed, std::size_t handSize) {
    if (question.kind == Prompt::Kind::YesNo) {
        return typed == "y" || typed == "n";
    }
    const bool listed = question.kind == Prompt::Kind::Pick || question.kind == Prompt::Kind::Card;
    const int highest =
        question.options.empty() ? static_cast<int>(handSize) : question.options.back().number;
    const int number = wholeNumber(typed).value_or(0);
    return listed && number > 0 && number * 10 > highest;
}

/// `show` is called on the window's thread.
void startOdds(Worker& worker, OddsJob job, std::function<void(const std::vector<std::string>&)> show) {
    worker.run([job = std::move(job), show = std::move(show)](const std::atomic<bool>* abandoned,
                                                              const Worker::Post& post) {
        std::vector<std::string> text;
        try {
            text = describe(job(abandoned));
        } catch (const std::exception& refusal) {
            text = {refusal.what()};
        }
        post([show, text] { show(text); });
    });
}

}  // namespace

Desk::Desk(wxWindow* parent, Controller& controller, HandPanel& hand, Hooks hooks)
    : wxPanel(parent),
      controller_(controller),
      hand_(hand),
      hooks_(std::move(hooks)),
      headline_(label(this, "Headline")),
      detail_(label(this, "Detail")),
      bar_(new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, wxTE_PROCESS_ENTER,
                          wxDefaultValidator, "Command bar")),
      buttons_(new ButtonRow(this)) {
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(bar_, wxSizerFlags().CenterVertical().Border(wxRIGHT));
    row->Add(buttons_, wxSizerFlags(1).CenterVertical());
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->AddSpacer(FromDIP(4));
    column->Add(headline_, spaced(wxLEFT | wxRIGHT));
    column->Add(detail_, spaced(wxLEFT | wxRIGHT));
    column->Add(row, spaced(wxLEFT | wxRIGHT | wxBOTTOM));
    SetSizer(column);
    applyZoom();
    bar_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) {
        typingOver_ = controller_.snapshot().pending && !isAsking() && hasTyping();
        const Prompt* question = isAsking() ? controller_.question() : nullptr;
        if (question != nullptr && question->secret && !hand_.revealed()) {
            bar_->ChangeValue("");  // stray keys must not lie in wait behind the cover
        } else if (question != nullptr && answersAtOnce(*question, fold(text()), hand_.cardsInHand())) {
            reply(text());
        } else if (isAsking()) {
            hand_.showTyped(text());
        } else {
            update();
        }
    });
}

void Desk::applyZoom() {
    headline_->SetFont(fontAt(1.25).Bold());
    detail_->SetFont(fontAt(1.0));
    bar_->SetFont(fontAt(1.15));
    headline_->SetMinSize({0, headline_->GetCharHeight()});
    detail_->SetMinSize({0, (2 * detail_->GetCharHeight()) + FromDIP(3)});
    bar_->SetMinSize({std::min(bar_->GetCharWidth() * 32, FromDIP(420)), -1});
}

std::string Desk::text() const {
    return utf8(bar_->GetValue());
}

void Desk::focusBar() {
    if (!bar_->HasFocus()) {
        bar_->SetFocus();
        bar_->SetInsertionPointEnd();
    }
}

void Desk::setCommand(const std::string& text) {
    bar_->ChangeValue(wx(text));
    focusBar();
    bar_->SetInsertionPointEnd();
    update();
}

void Desk::addUnit(const std::string& tag) {
    if (isAsking()) {
        return;
    }
    setCommand(withUnitClicked(controller_, text(), tag));
}

void Desk::run(const std::string& command) {
    const BattleView* battle = controller_.battle();
    if (battle != nullptr && command == controller_.rules().actionThat(Remit::Role::MovesOn).spec.name) {
        const int serial = controller_.snapshot().serial;
        if (!battle->situation.unfinished.empty() && std::exchange(warnedAt_, serial) != serial) {
            present(
                {"Leave a contact unfought?",
                 battle->situation.unfinished + " Press Space again to go on all the same.", Mood::Question},
                idleButtons());
        } else {
            controller_.moveOn();
        }
    } else {
        const CommandReader reader(controller_.rules(), controller_.view(), controller_.table());
        controller_.attempt([&] { controller_.perform(reader.read(command).request); });
    }
    focusBar();
}

void Desk::enter(const std::string& command) {
    bar_->ChangeValue(wx(command));
    submit(false);
}

void Desk::showProblem(const std::string& text) {
    present({"That cannot be done.", text, Mood::Problem}, idleButtons());
}

void Desk::showDetail(const wxString& detail) {
    // It has two lines, less what wrapping wastes. The tip has the rest.
    const int room = std::max(FromDIP(600), GetSize().x) * 37 / 20;
    detail_->SetLabelText(
        wxControl::Ellipsize(detail, wxClientDC(detail_), wxELLIPSIZE_END, room, wxELLIPSIZE_FLAGS_NONE));
    detail_->SetToolTip(detail_->GetLabelText() == detail ? wxString() : detail);
}

void Desk::present(const Caption& caption, std::vector<Button> buttons) {
    const reports::Palette colours = palette();
    const wxColour plain = wxSystemSettings::GetColour(wxSYS_COLOUR_BTNTEXT);
    // A long headline is set smaller, and what still does not fit runs on into the detail.
    wxString headline = wx(caption.mood == Mood::Order ? "\u25b6 " + caption.headline : caption.headline);
    wxString detail = wx(caption.detail);
    const auto fits = [&] {
        return headline_->GetTextExtent(headline).x < headline_->GetSize().x - FromDIP(8);
    };
    headline_->SetFont(fontAt(1.25).Bold());
    if (headline_->GetSize().x > FromDIP(200) && !fits()) {
        headline_->SetFont(fontAt(1.0).Bold());
        // Two spaces part one order from the next, and that is the better place to break.
        for (const wxString gap : {"  ", " "}) {
            for (std::size_t at = headline.rfind(gap); !fits() && at != wxString::npos;
                 at = headline.rfind(gap)) {
                detail = headline.Mid(at + gap.length()) + gap + detail;
                headline.Truncate(at);
            }
        }
    }
    headline_->SetLabelText(headline);
    showDetail(detail.Trim(false));
    detail_->SetForegroundColour(caption.mood == Mood::Problem ? colourOf(colours.alarm) : plain);
    const bool attention =
        caption.mood != Mood::Plain && (caption.mood != Mood::Problem || controller_.snapshot().pending);
    const reports::Colour tint =
        caption.mood == Mood::Order ? colours.highlight() : colours.paper.towards(colours.sides.at(1), 0.2);
    const wxColour background = colourOf(attention ? tint : colours.desk());
    SetBackgroundColour(background);
    buttons_->SetBackgroundColour(background);
    if (buttons_->show(std::move(buttons))) {
        GetParent()->Layout();
    }
    Refresh();
}

void Desk::takeNews() {
    if (!controller_.isNewsFromElsewhere() || !hasTyping()) {
        return;
    }
    if (askedLast_.empty()) {
        typingOver_ = true;
    } else if (controller_.question() == nullptr || controller_.question()->id != askedLast_) {
        bar_->ChangeValue("");  // it was an answer to a question that has gone
    }
}

void Desk::update() {
    odds_.abandon();
    draft_ = {};
    late_ = late_ && !tidy(text()).empty();
    const std::optional<Pending>& pending = controller_.snapshot().pending;
    typingOver_ = pending && hasTyping() && (typingOver_ || controller_.awaitsPhones());
    askedLast_ = isAsking() && controller_.question() != nullptr ? controller_.question()->id : "";
    if (isAsking()) {
        present(captionFor(*pending, controller_.notice(), hand_.revealed()), answerButtons(*pending));
    } else if (pending && !hasTyping()) {
        present(captionWhileWaiting(*pending), waitingButtons());
    } else if (tidy(text()).empty()) {
        present(captionFor(controller_, controller_.notice()), idleButtons());
    } else {
        showDraft();
    }
    hooks_.ringUnits(draft_.tags);
    hooks_.showOutlook(draft_.outlook, {});
}

void Desk::showDraft() {
    draft_ = draftOf(controller_, text());
    if (late_ && draft_.canOverrule) {
        draft_.canOverrule = false;
        draft_.problem.clear();
    }
    present(captionFor(controller_, draft_), draftButtons());
    const Action* action = draft_.complete() ? draft_.command->action : nullptr;
    if (action == nullptr || !action->local || !action->local->hasOdds || draft_.namesAHiddenUnit ||
        (!draft_.problem.empty() && !draft_.canOverrule)) {
        return;
    }
    const std::string objection = draft_.canOverrule ? draft_.problem + " Ctrl+Enter overrules it.\n" : "";
    try {
        startOdds(odds_, oddsFor(controller_.state(), draft_.command->request),
                  [this, objection](const std::vector<std::string>& lines) {
                      // Under a table of figures there is room for them all.
                      const bool brief = !draft_.outlook.rows.empty() && !lines.empty();
                      const std::string odds = brief ? lines.front() : join(lines, " ");
                      showDetail(wx(objection.starts_with(odds) ? objection : objection + odds));
                      hooks_.showOutlook(draft_.outlook, lines);
                  });
    } catch (const Refusal& refusal) {
        showDetail(wx(refusal.what()));
    }
}

void Desk::submit(bool force) {
    const bool lacksItsTarget = draft_.text == text() && !draft_.onlyTarget.empty();
    const std::string typed = lacksItsTarget ? tidy(text()) + " " + draft_.onlyTarget : text();
    try {
        Request request =
            CommandReader(controller_.rules(), controller_.view(), controller_.table()).read(typed).request;
        const ActionSpec* fight = late_ ? lateFight(controller_) : nullptr;
        request.force = request.force || force || (fight != nullptr && fight->name == request.action);
        bar_->ChangeValue("");
        controller_.perform(request);
        lastCommand_ = typed;
    } catch (const Refusal& refusal) {
        // The command stays in the bar, to be mended.
        setCommand(typed);
        odds_.abandon();
        present({"That cannot be done.",
                 refusal.what() + std::string(draft_.canOverrule ? " Ctrl+Enter overrules it." : ""),
                 Mood::Problem},
                draftButtons());
    }
    focusBar();
}

void Desk::reply(const std::string& answer, Unanswered then) {
    const Prompt* question = controller_.question();
    bar_->ChangeValue("");
    // No card is played from behind the cover, except that the referee may have the whole duel played out.
    if (question == nullptr || !question->secret || hand_.revealed() || then == Unanswered::Default) {
        controller_.answer(answer, then);
    }
    focusBar();
}

void Desk::stepNumber(int by) {
    if (const std::optional<int> number = hand_.numberAfter(by)) {
        bar_->SetValue(wx(std::to_string(*number)));
        bar_->SetInsertionPointEnd();
    }
}

bool Desk::takeAnswerKey(const wxKeyEvent& event) {
    const bool empty = text().empty();
    if (isEnter(event)) {
        reply(text(), event.ControlDown() ? Unanswered::Default : Unanswered::Wait);
    } else if (event.GetKeyCode() == WXK_ESCAPE && empty) {
        controller_.stepBack();
    } else if (event.GetKeyCode() == WXK_UP || event.GetKeyCode() == WXK_DOWN) {
        stepNumber(event.GetKeyCode() == WXK_UP ? -1 : 1);
    } else if (event.GetKeyCode() == WXK_SPACE && empty) {
        if (const Prompt* question = controller_.question(); question != nullptr && question->secret) {
            hand_.reveal();
            update();
        }
    } else {
        return false;
    }
    return true;
}

bool Desk::takeCommandKey(const wxKeyEvent& event) {
    const bool empty = tidy(text()).empty();
    if (isEnter(event)) {
        // Enter alone does nothing, so that one too many after a run of questions draws no card.
        if (!empty) {
            submit(event.ControlDown());
        }
    } else if (event.GetKeyCode() == WXK_SPACE && empty) {
        if (const ActionSpec* next = controller_.snapshot().pending ? nullptr : nextStep(controller_)) {
            run(next->name);
        }
    } else if (event.GetKeyCode() == WXK_TAB && !event.ShiftDown() && !draft_.suggestions.empty()) {
        setCommand(std::string(draft_.suggestions.front().completed));
    } else if (event.GetKeyCode() == WXK_UP) {
        setCommand(lastCommand_);
    } else {
        return false;
    }
    return true;
}

bool Desk::takeKey(const wxKeyEvent& event) {
    const wxWindow* focus = FindFocus();
    const bool onButton = focus != nullptr && focus->GetParent() == buttons_;
    const int key = event.GetKeyCode();
    if ((onButton && (isEnter(event) || key == WXK_SPACE)) || (key == WXK_TAB && focus != bar_)) {
        return false;
    }
    if (key == WXK_ESCAPE && !text().empty()) {
        setCommand("");
        return true;
    }
    if (isAsking() ? takeAnswerKey(event) : takeCommandKey(event)) {
        return true;
    }
    if (event.GetUnicodeKey() > WXK_SPACE && !event.HasModifiers()) {
        focusBar();  // typing goes to the bar, wherever the focus had strayed
    }
    return false;
}

}  // namespace adjutant::gui
