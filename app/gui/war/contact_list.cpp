#include "gui/war/contact_list.h"

#include <wx/sizer.h>
#include <wx/stattext.h>

#include "gui/battle/result_dialog.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {

ContactList::ContactList(wxWindow* parent, Controller& controller, std::function<void()> showBattle)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "Contacts"),
      controller_(controller),
      showBattle_(std::move(showBattle)) {
    SetSizer(new wxBoxSizer(wxVERTICAL));
    SetScrollRate(0, 10);
}

std::function<void()> ContactList::taking(const Request& request) {
    return [this, request] { controller_.attempt([&] { controller_.perform(request); }); };
}

std::vector<Button> ContactList::buttonsFor(const ContactView& contact) {
    const View& view = controller_.view();
    const Button onPaper{"On paper\u2026",
                         [this, number = contact.number] {
                             controller_.attempt([&] { askForResult(this, controller_, number); });
                         },
                         "Enter the result of a battle fought elsewhere"};
    if (contact.table && view.battleAt(*contact.table) != nullptr) {
        std::vector<Button> buttons{{"Go to the battle",
                                     [this, table = *contact.table] {
                                         controller_.showTable(table);
                                         showBattle_();
                                     }},
                                    onPaper};
        for (const ForceView& force : view.war->forces) {
            if (force.inReserve && force.spot == contact.spot) {
                buttons.push_back({"Bring on " + force.name, taking(requestAbout(view, force, "reinforce"))});
            }
        }
        return buttons;
    }
    std::vector<Button> buttons{{"Dice it", taking(requestAbout(contact, "quick"))},
                                {"At the table", taking(requestAbout(contact, "begin")), "Referee it here"},
                                onPaper};
    if (contact.canBeBesieged) {
        buttons.push_back(
            {"Siege", taking(requestAbout(contact, "besiege")), "The garrison goes inside the walls"});
    }
    for (const SideId side : contact.sides) {
        Request request = requestAbout(contact, "withdraw");
        request.arguments.emplace_back("side", view.nameOf(side));
        buttons.push_back({view.nameOf(side) + " withdraws", taking(request)});
    }
    return buttons;
}

void ContactList::update() {
    const View& view = controller_.view();
    const std::vector<ContactView>& contacts = view.war->contacts;
    while (entries_.size() < contacts.size()) {
        const Entry& entry = entries_.emplace_back(Entry{
            new wxStaticText(this, wxID_ANY, ""), new wxStaticText(this, wxID_ANY, ""), new ButtonRow(this)});
        entry.title->SetFont(GetFont().Bold());
        GetSizer()->Add(entry.title);
        GetSizer()->Add(entry.odds, spaced(wxBOTTOM));
        GetSizer()->Add(entry.buttons, wxSizerFlags().Expand().DoubleBorder(wxBOTTOM));
    }
    const int width = GetParent()->GetMinWidth() - FromDIP(40);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const auto& [title, odds, buttons] = entries_[index];
        const bool shown = index < contacts.size();
        title->Show(shown);
        odds->Show(shown);
        buttons->Show(shown);
        if (shown) {
            title->SetLabelText(wx(describeContact(contacts[index])));
            title->Wrap(width);
            odds->SetLabelText(wx(prospectsOfContact(controller_, contacts[index])));
            odds->Wrap(width);
            buttons->SetSize(width, -1);
            buttons->show(buttonsFor(contacts[index]));
        }
    }
    FitInside();
    Layout();
}

}  // namespace adjutant::gui
