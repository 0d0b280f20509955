#pragma once

#include <functional>
#include <string>
#include <vector>

#include <wx/panel.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "desk/captions.h"
#include "gui/battle/hand_panel.h"
#include "gui/widgets/button_row.h"
#include "gui/widgets/worker.h"

namespace adjutant::gui {

/// The foot of the battle screen: what is being asked or typed, the command bar, and buttons for the same.
/// Clicks only ever edit the bar's text, so there is one way in which an action is made.
class Desk : public wxPanel {
public:
    struct Hooks {
        std::function<void(std::vector<std::string>)> ringUnits;
        std::function<void()> openGrid;
        /// With the odds, once they are known. Figures with no rows put it away.
        std::function<void(const Figures&, const std::vector<std::string>&)> showOutlook;
        /// Buttons to go after the desk's own, with nothing typed or for a draft.
        std::function<std::vector<Button>(const Draft&)> moreButtons;
    };

    Desk(wxWindow* parent, Controller& controller, HandPanel& hand, Hooks hooks);

    void update();
    void applyZoom();
    void focusBar();
    /// Says whether the key was used.
    bool takeKey(const wxKeyEvent& event);
    void setCommand(const std::string& text);
    /// Adds a clicked unit to the command.
    void addUnit(const std::string& tag);

    /// Takes a command that needs no more words.
    void run(const std::string& command);
    /// Takes a command as if it had been typed. One that is refused stays in the bar.
    void enter(const std::string& command);
    [[nodiscard]] const Draft& draft() const { return draft_; }
    /// Whether keys answer a question. They do not while a phone is waited for, or a command that was begun
    /// before
    /// the question came is still in the bar.
    [[nodiscard]] bool isAsking() const {
        return controller_.snapshot().pending && !typingOver_ && !controller_.awaitsPhones();
    }
    /// Before `update`, when the campaign has changed.
    void takeNews();
    [[nodiscard]] bool hasTyping() const { return !text().empty(); }
    void showProblem(const std::string& text);
    /// Speaks for another part of the screen, with no buttons.
    void showCaption(const Caption& caption) { present(caption, {}); }

private:
    [[nodiscard]] std::string text() const;
    void present(const Caption& caption, std::vector<Button> buttons);
    void showDetail(const wxString& detail);
    void showDraft();
    void submit(bool force);
    void reply(const std::string& answer, Unanswered then = Unanswered::Wait);
    bool takeAnswerKey(const wxKeyEvent& event);
    void stepNumber(int by);
    bool takeCommandKey(const wxKeyEvent& event);
    void toggle(const std::string& flag);
    std::vector<Button> idleButtons();
    void addAfterthoughts(std::vector<Button>& buttons);
    std::vector<Button> draftButtons();
    std::vector<Button> waitingButtons();
    std::vector<Button> answerButtons(const Pending& pending);

    Controller& controller_;
    HandPanel& hand_;
    Hooks hooks_;
    wxStaticText* headline_;
    wxStaticText* detail_;
    wxTextCtrl* bar_;
    ButtonRow* buttons_;
    Draft draft_;
    std::string lastCommand_;
    /// Whether the command in the bar is for something forgotten, and so overrules the order of play.
    bool late_ = false;
    /// The serial of the state in which the referee was warned against moving on.
    std::optional<int> warnedAt_;
    bool typingOver_ = false;
    /// The id of the question that the bar was last for.
    std::string askedLast_;
    Worker odds_;
};

}  // namespace adjutant::gui
