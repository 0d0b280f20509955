#pragma once

#include <functional>
#include <optional>
#include <vector>

#include <wx/panel.h>

#include "desk/umpire.h"
#include "gui/widgets/button_row.h"

class wxChoice;
class wxStaticText;
class wxTextCtrl;

namespace adjutant::gui {

class ContactList;

/// Beside a war's map: the turn's step and what is left to do, a box for a player's reply, the contacts, and
/// what came of the last thing done.
class WarPanel : public wxPanel {
public:
    struct Hooks {
        /// The war as it would be with the reply in the box, or none if the box is empty.
        std::function<void(std::optional<View>)> showDraft;
        std::function<void()> playMarches;
        std::function<void()> showBattle;
    };

    WarPanel(wxWindow* parent, Controller& controller, Hooks hooks);

    /// One that is not `live` takes no orders, and says what the view knows.
    void show(const View& view, bool live);
    void focusReply();

    // From the map.
    void pick(UnitId unit);
    void orderPicked(PlaceId place);

private:
    void showSteps(const View& view);
    void listSenders(const View& view);
    void showButtons();
    [[nodiscard]] std::vector<Button> buttonsOfTheStep();
    [[nodiscard]] Seat sender() const;
    void readDraft(bool findSender);
    void accept();
    void endTurn(bool carry);
    void say(const std::vector<Line>& lines);

    Controller& controller_;
    Hooks hooks_;
    bool live_ = true;
    std::vector<Seat> senders_;
    std::optional<ReplyReading> draft_;
    std::optional<UnitId> picked_;
    std::vector<wxStaticText*> steps_;
    wxStaticText* toDo_ = nullptr;
    wxSizer* replyBox_ = nullptr;
    wxChoice* sender_ = nullptr;
    wxTextCtrl* reply_ = nullptr;
    ContactList* contacts_ = nullptr;
    ButtonRow* buttons_ = nullptr;
    wxTextCtrl* report_ = nullptr;
};

}  // namespace adjutant::gui
