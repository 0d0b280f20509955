#include <algorithm>
#include <functional>
#include <utility>

#include <wx/dataview.h>
#include <wx/wx.h>

#include "base/text.h"
#include "gui/platform/printing.h"
#include "gui/tools/phones.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/drawn_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "gui/widgets/tables.h"
#include "gui/widgets/tool_dialog.h"

namespace adjutant::gui {
namespace {

constexpr const char* advice =
    "If a phone cannot connect: put it on the same Wi-Fi, and turn off its mobile data. Guest Wi-Fi often "
    "keeps "
    "phones apart, so try the laptop's own hotspot. If the firewall asks, allow Adjutant.";

class PhonesDialog : public ToolDialog {
public:
    PhonesDialog(wxWindow* parent, Phones& phones)
        : ToolDialog(parent, "Players' phones"), phones_(phones), networks_(os::networks()) {
        networks_.push_back({"127.0.0.1", "this computer alone"});
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        addLabel(*top, "&Network");
        network_ = new wxChoice(this, wxID_ANY);
        network_->SetName("Network");
        for (const os::Network& each : networks_) {
            network_->Append(wx(each.address + "  (" + each.name + ")"));
        }
        const auto usual =
            std::ranges::find(networks_, preferences::text("phones/network", ""), &os::Network::address);
        network_->SetSelection(usual != networks_.end() ? static_cast<int>(usual - networks_.begin()) : 0);
        top->Add(network_, spaced(wxALL, 1));
        switch_ = addButton(*top, "&Turn on", [this] { attempt([this] { toggle(); }); });
        column->Add(top, wxSizerFlags().Expand());

        seats_ = makeTable(this, "Seats", {{"Seat", 170}, {"Kind", 70}, {"Now", 200}});
        code_ = new DrawnPanel(this, "Code", std::bind_front(&PhonesDialog::drawCode, this));
        auto* middle = new wxBoxSizer(wxHORIZONTAL);
        middle->Add(seats_, spaced(wxALL, 5));
        middle->Add(code_, spaced(wxALL, 4));
        column->Add(middle, wxSizerFlags(1).Expand());
        auto* approval =
            new wxCheckBox(this, wxID_ANY, "&Ask me to allow each player's action before it is rolled");
        approval->SetValue(phones_.seating().needsApproval());
        approval->Bind(wxEVT_CHECKBOX, [this](const wxCommandEvent& event) {
            attempt([&] { phones_.seating().setNeedsApproval(event.IsChecked()); });
        });
        column->Add(approval, spaced());
        status_ = new wxStaticText(this, wxID_ANY, advice, wxDefaultPosition, {0, 2 * GetCharHeight()},
                                   wxST_NO_AUTORESIZE, "Advice");
        column->Add(status_, spaced(wxLEFT | wxRIGHT));

        addButton(*buttons, "&Look only, or not", [this] {
            attempt([this] { phones_.seating().setLooksOnly(chosen().key, !chosen().looksOnly); });
        });
        addButton(*buttons, "&Replace the code",
                  [this] { attempt([this] { phones_.seating().replaceToken(chosen().key); }); });
        addButton(*buttons, "&Copy the link",
                  [this] { attempt([this] { setClipboardText(linkFor(url(), chosen())); }); });
        addButton(*buttons, "&Print cards\u2026", [this] {
            attempt([this] {
                const View& view = phones_.controller().view();
                sendToPrinter(this, reports::seatCards(view.title, cardsFor(phones_.seating(), view, url()),
                                                       reports::Paper::usual()));
            });
        });
        seats_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { code_->Refresh(); });
        timer_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { attempt([] {}); });
        timer_.Start(500);
        finish({860, 600});
        attempt([] {});
    }

private:
    [[nodiscard]] const server::Chair& chosen() const {
        return chairs_.at(static_cast<std::size_t>(std::max(0, seats_->GetSelectedRow())));
    }

    [[nodiscard]] std::string url() const {
        if (phones_.url().empty()) {
            throw Refusal("Turn it on first, so that the codes have this computer's address.");
        }
        return phones_.url();
    }

    void toggle() {
        if (!phones_.url().empty()) {
            phones_.turnOff();
            return;
        }
        phones_.turnOn(networks_.at(static_cast<std::size_t>(network_->GetSelection())).address);
        status_->SetLabelText(advice);
        seats_->SetFocus();  // The choice of network is about to be disabled, and would keep the keys.
    }

    [[nodiscard]] std::string stateOf(const server::Chair& chair) const {
        std::vector<std::string> words{phones_.connected().contains(chair.token) ? "Connected"
                                                                                 : "Not connected"};
        for (const Pending& pending : phones_.controller().snapshot().waiting) {
            if (chair.seat && std::ranges::any_of(pending.questions, [&](const Prompt& each) {
                    return chair.seat->speaksFor(each.seat());
                })) {
                words.emplace_back("awaited");
            }
        }
        if (chair.looksOnly) {
            words.emplace_back("looks only");
        }
        return join(words);
    }

    void attempt(const std::function<void()>& work) {
        try {
            work();
            chairs_ = phones_.seating().chairs();
        } catch (const Refusal& refusal) {
            status_->SetLabelText(wx(refusal.what()));
        }
        TableRows rows;
        for (const server::Chair& chair : chairs_) {
            rows.push_back({chair.name, labelFor(chair.kind()), stateOf(chair)});
        }
        if (std::exchange(rows_, rows) != rows) {
            const int kept = std::clamp(seats_->GetSelectedRow(), 0, static_cast<int>(rows.size()) - 1);
            seats_->DeleteAllItems();
            for (const std::vector<std::string>& row : rows) {
                addTableRow(*seats_, row);
            }
            seats_->SelectRow(static_cast<unsigned>(kept));
        }
        network_->Enable(phones_.url().empty());
        switch_->SetLabel(phones_.url().empty() ? "&Turn on" : "&Turn off");
        code_->update(wx(phones_.url().empty() || chairs_.empty() ? "" : linkFor(phones_.url(), chosen())));
    }

    [[nodiscard]] double drawCode(const reports::Canvas& canvas, reports::Size area) const {
        const reports::Lettering words{.size = 20,
                                       .colour = palette().ink,
                                       .bold = true,
                                       .align = reports::Align::Centre,
                                       .heading = true};
        if (phones_.url().empty() || chairs_.empty()) {
            canvas.fitted({20, 20, area.width - 40, area.height - 40},
                          "Choose the network that the phones are on, and turn it on. Each player then scans "
                          "his own code.",
                          words);
            return 0;
        }
        canvas.label({8, 4, area.width - 16, 30}, chosen().name, words);
        reports::drawQrCode(canvas, linkFor(phones_.url(), chosen()),
                            {8, 36, area.width - 16, area.height - 44});
        return 0;
    }

    Phones& phones_;
    std::vector<os::Network> networks_;
    std::vector<server::Chair> chairs_;
    TableRows rows_;
    wxChoice* network_ = nullptr;
    wxButton* switch_ = nullptr;
    wxDataViewListCtrl* seats_ = nullptr;
    DrawnPanel* code_ = nullptr;
    wxStaticText* status_ = nullptr;
    wxTimer timer_;
};

}  // namespace

void showPhones(wxWindow* parent, Phones& phones) {
    phones.controller().attempt([&] { PhonesDialog(wxGetTopLevelParent(parent), phones).ShowModal(); });
}

}  // namespace adjutant::gui
