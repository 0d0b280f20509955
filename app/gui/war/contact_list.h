#pragma once

#include <functional>
#include <vector>

#include <wx/scrolwin.h>

#include "desk/umpire.h"
#include "gui/widgets/button_row.h"

class wxStaticText;

namespace adjutant::gui {

/// A war's contacts, each with its odds and the ways to settle it.
class ContactList : public wxScrolledWindow {
public:
    ContactList(wxWindow* parent, Controller& controller, std::function<void()> showBattle);

    void update();

private:
    struct Entry {
        wxStaticText* title = nullptr;
        wxStaticText* odds = nullptr;
        ButtonRow* buttons = nullptr;
    };

    [[nodiscard]] std::vector<Button> buttonsFor(const ContactView& contact);
    [[nodiscard]] std::function<void()> taking(const Request& request);

    Controller& controller_;
    std::function<void()> showBattle_;
    /// They are hidden and used again, since one may be in the middle of its own click.
    std::vector<Entry> entries_;
};

}  // namespace adjutant::gui
