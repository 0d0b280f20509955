#include "gui/war/war_panel.h"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>
#include <wx/wupdlock.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "campaign/war/players.h"
#include "gui/map/campaign_dialogs.h"
#include "gui/war/contact_list.h"
#include "gui/war/war_menu.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

constexpr int warPanelWidth = 470;

std::vector<Line> linesOfDraft(const ReplyReading& draft) {
    std::vector<Line> lines;
    for (const ReplyLine::Kind kind :
         {ReplyLine::Kind::Mistake, ReplyLine::Kind::Order, ReplyLine::Kind::PassedOver}) {
        const Tone tone = kind == ReplyLine::Kind::Mistake ? Tone::Loss : Tone::Working;
        for (const ReplyLine& line : draft.lines) {
            if (line.kind == kind) {
                lines.push_back(kind == ReplyLine::Kind::Order ? Line{Tone::Note, line.note}
                                                               : Line{tone, describe(line)});
            }
        }
    }
    return lines;
}

}  // namespace

WarPanel::WarPanel(wxWindow* parent, Controller& controller, Hooks hooks)
    : wxPanel(parent), controller_(controller), hooks_(std::move(hooks)) {
    SetName("The umpire's screen");
    SetMinSize({FromDIP(warPanelWidth), -1});
    auto* steps = new wxBoxSizer(wxHORIZONTAL);
    for (int step = 0; step < 4; ++step) {
        steps->Add(steps_.emplace_back(new wxStaticText(this, wxID_ANY, "")),
                   wxSizerFlags().DoubleBorder(wxRIGHT));
    }
    toDo_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, "To do");
    auto* from = new wxBoxSizer(wxHORIZONTAL);
    from->Add(new wxStaticText(this, wxID_ANY, "Repl&y from"),
              wxSizerFlags().CenterVertical().Border(wxRIGHT));
    sender_ = new wxChoice(this, wxID_ANY);
    sender_->SetName("Reply from");
    from->Add(sender_, wxSizerFlags(1));
    replyBox_ = new wxBoxSizer(wxVERTICAL);
    replyBox_->Add(from, spaced(wxBOTTOM));
    replyBox_->Add(
        new wxStaticText(this, wxID_ANY, "Paste it here, or type such lines as: FORCE to TOWN, evade"));
    reply_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {-1, 7 * GetCharHeight()}, wxTE_MULTILINE,
                            wxDefaultValidator, "Reply");
    replyBox_->Add(reply_, wxSizerFlags().Expand());
    contacts_ = new ContactList(this, controller, hooks_.showBattle);
    buttons_ = new ButtonRow(this);
    report_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                             wxTE_MULTILINE | wxTE_READONLY | wxTE_RICH2, wxDefaultValidator, "War report");

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(steps, spaced());
    column->Add(toDo_, spaced(wxLEFT | wxRIGHT | wxBOTTOM));
    column->Add(replyBox_, spaced(wxLEFT | wxRIGHT));
    column->Add(contacts_, spaced(wxLEFT | wxRIGHT, 3));
    column->Add(buttons_, spaced());
    column->Add(report_, spaced(wxLEFT | wxRIGHT, 2));
    SetSizer(column);

    sender_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { readDraft(false); });
    reply_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { readDraft(true); });
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) {
        const bool accepts = event.GetKeyCode() == WXK_RETURN && event.ControlDown() && draft_;
        if (accepts) {
            accept();
        }
        event.Skip(!accepts);
    });
}

void WarPanel::focusReply() {
    reply_->IsShown() ? reply_->SetFocus() : SetFocus();
}

void WarPanel::showSteps(const View& view) {
    const WarView& war = *view.war;
    const std::size_t later = war.contacts.empty() ? 3 : 2;
    const std::size_t now = war.step == War::Step::Orders ? 0 : later;
    constexpr std::array names{"Orders", "Movement", "Contacts", "The turn's end"};
    for (std::size_t step = 0; step < names.size(); ++step) {
        const bool current = step == now && war.step != War::Step::Over;
        steps_[step]->SetLabelText(wx(fmt::format("{} {}", step + 1, names.at(step))));
        steps_[step]->SetFont(current ? GetFont().Bold().Underlined() : GetFont());
        steps_[step]->SetForegroundColour(colourOf(current ? palette().ink : palette().faint()));
    }
    toDo_->SetLabelText(wx(nextThingInWar(view)));
    toDo_->Wrap(FromDIP(warPanelWidth - 20));
}

void WarPanel::listSenders(const View& view) {
    const Seat before = sender();
    const Campaign campaign = controller_.state().campaign;
    senders_.clear();
    sender_->Clear();
    std::optional<int> chosen;
    for (const PlayerView& player : view.war->players) {
        const Player* known = findById(campaign.war.players, player.id);
        if (known == nullptr) {
            continue;
        }
        const int index = sender_->Append(wx(
            fmt::format("{} ({}){}", player.name, view.nameOf(player.side), known->replied ? ": in" : "")));
        senders_.push_back(seatOf(*known));
        if (reply_->IsEmpty() ? !chosen && !known->replied : senders_.back() == before) {
            chosen = index;
        }
    }
    if (!senders_.empty()) {
        sender_->SetSelection(chosen.value_or(0));
    }
}

Seat WarPanel::sender() const {
    const int chosen = sender_->GetSelection();
    return chosen != wxNOT_FOUND ? senders_.at(static_cast<std::size_t>(chosen)) : Seat{};
}

void WarPanel::show(const View& view, bool live) {
    live_ = live;
    picked_.reset();
    showSteps(view);
    GetSizer()->Show(replyBox_, live && view.war->step == War::Step::Orders && !view.war->forces.empty() &&
                                    !view.roads.empty());
    contacts_->Show(live && !view.war->contacts.empty());
    if (live) {
        listSenders(view);
        contacts_->update();
    }
    readDraft(false);
    const Notice& notice = controller_.notice();
    if (draft_ && notice.kind != Notice::Kind::Problem) {
        return;
    }
    std::vector<Line> lines = live ? notice.lines : std::vector<Line>{};
    for (Line& line : lines) {
        line.tone = notice.kind == Notice::Kind::Problem ? Tone::Loss : line.tone;
    }
    if (!lines.empty()) {
        lines.emplace_back();
    }
    std::ranges::transform(stateOfWar(view), std::back_inserter(lines),
                           [](const std::string& text) { return Line{Tone::Working, text}; });
    say(lines);
}

void WarPanel::readDraft(bool findSender) {
    const bool hadOne = std::exchange(draft_, std::nullopt).has_value();
    const std::string text = utf8(reply_->GetValue());
    try {
        if (reply_->IsShown() && !text.empty() && !senders_.empty()) {
            const State state = controller_.state();
            const auto likely =
                std::ranges::find(senders_, findSender ? senderOf(state.campaign, text) : std::nullopt);
            if (likely != senders_.end()) {
                sender_->SetSelection(static_cast<int>(likely - senders_.begin()));
            }
            draft_ = readReplyText(state, sender(), text);
            say(linesOfDraft(*draft_));
            hooks_.showDraft(viewOf(draft_->campaign, state.game(), std::nullopt));
        }
    } catch (const Refusal& refusal) {
        say({{Tone::Loss, refusal.what()}});
    }
    controller_.setReplyWaiting(draft_ && draft_->count(ReplyLine::Kind::Order) > 0);
    if (hadOne && !draft_ && live_) {
        hooks_.showDraft(std::nullopt);
    }
    showButtons();
}

// The lines that have mistakes stay in the box, to be mended.
void WarPanel::accept() {
    const wxString typed = reply_->GetValue();
    std::string faulty;
    for (const ReplyLine& line : draft_.value().lines) {
        faulty += line.kind == ReplyLine::Kind::Mistake ? line.text + "\n" : "";
    }
    const Seat seat = sender();
    reply_->ChangeValue(wx(faulty));
    controller_.attempt([&] {
        try {
            controller_.acceptReply(seat, utf8(typed));
        } catch (const Refusal&) {
            reply_->ChangeValue(typed);
            throw;
        }
    });
    focusReply();
}

void WarPanel::endTurn(bool carry) {
    if (!controller_.attempt([&] { controller_.perform({"end-turn", {{"carry", carry ? "yes" : "no"}}}); }) ||
        controller_.snapshot().pending) {
        return;
    }
    std::vector<Line> lines = controller_.notice().lines;
    if (controller_.attempt(
            [&] { lines.insert(lines.begin(), {Tone::Heading, writePackets(controller_)}); })) {
        say(lines);
    }
    focusReply();
}

std::vector<Button> WarPanel::buttonsOfTheStep() {
    const View& view = controller_.view();
    const WarView& war = *view.war;
    const auto attempting = [this](const std::function<void()>& work) {
        return [this, work] { controller_.attempt(work); };
    };
    if (view.roads.empty() || war.forces.empty()) {
        return {{"Import towns\u2026", attempting([this] { askForTownFile(this, controller_); })},
                {"Import roads\u2026", attempting([this] { askForRoadFile(this, controller_); })},
                {"Import armies\u2026", attempting([this] { askForArmyFile(this, controller_); })}};
    }
    if (war.step == War::Step::Contacts && war.contacts.empty()) {
        return {{"End the turn, and write the packets", [this] { endTurn(false); }}};
    }
    if (war.step == War::Step::Contacts) {
        return {{"Dice them all", attempting([this] { controller_.perform({"quick", {{"all", "yes"}}}); })},
                {"Carry them over, and end the turn", [this] { endTurn(true); },
                 "Their forces are pinned until they are settled"}};
    }
    std::vector<Button> buttons{{"Write the packets",
                                 attempting([this] { controller_.say(writePackets(controller_)); }),
                                 "And the gazette, in a folder beside the campaign"}};
    if (war.step == War::Step::Orders) {
        buttons.insert(buttons.begin(),
                       {"Move everyone (F5)", attempting([this] { controller_.moveEveryone(); })});
    }
    if (war.step == War::Step::Orders && war.turn == 1) {
        buttons.push_back({"Import armies\u2026", attempting([this] { askForArmyFile(this, controller_); })});
    }
    return buttons;
}

void WarPanel::showButtons() {
    std::vector<Button> buttons;
    if (draft_) {
        const int mistakes = draft_->count(ReplyLine::Kind::Mistake);
        if (mistakes == 0 || draft_->count(ReplyLine::Kind::Order) > 0) {
            buttons.push_back({mistakes > 0 ? "Accept the sound lines (Ctrl+Enter)" : "Accept (Ctrl+Enter)",
                               [this] { accept(); }});
        }
        if (std::ranges::any_of(draft_->lines, [](const ReplyLine& line) { return !line.guess.empty(); })) {
            buttons.push_back({"Use the nearest meanings", [this] {
                                   wxString text = reply_->GetValue();
                                   for (const ReplyLine& line : draft_.value().lines) {
                                       text.Replace(wx(line.text),
                                                    wx(line.guess.empty() ? line.text : line.guess), false);
                                   }
                                   reply_->SetValue(text);
                               }});
        }
    } else if (live_) {
        buttons = buttonsOfTheStep();
    }
    if (!draft_ && live_ && !controller_.view().war->tracks.empty()) {
        buttons.push_back({"Replay the marches", hooks_.playMarches});
    }
    buttons_->show(std::move(buttons));
    Layout();
}

void WarPanel::pick(UnitId unit) {
    picked_ = unit;
    const View& view = controller_.view();
    for (const ForceView& force : view.war->forces) {
        if (std::ranges::count(force.units, unit) == 0) {
            continue;
        }
        std::vector<Line> lines{{Tone::Heading, describeForce(view, force) + "."},
                                {Tone::Note, force.order ? "Ordered " + force.orderText + "."
                                                         : "Drag its counter to a place to order it there."}};
        for (const UnitId id : force.units) {
            const UnitView& each = byId(view.units, id);
            lines.push_back({Tone::Working, fmt::format("{} ({}): {} of {}", each.name, each.typeName,
                                                        each.record->strength, each.record->fullStrength)});
        }
        say(lines);
    }
}

void WarPanel::orderPicked(PlaceId place) {
    const View& view = controller_.view();
    const std::vector<ForceView>& forces = view.war->forces;
    const auto force = std::ranges::find_if(
        forces, [&](const ForceView& each) { return std::ranges::count(each.units, picked_) > 0; });
    if (force != forces.end()) {
        Request request = requestAbout(view, *force, "order");
        request.arguments.emplace_back("to", view.nameOf(place));
        controller_.attempt([&] { controller_.perform(request); });
    }
}

void WarPanel::say(const std::vector<Line>& lines) {
    const wxWindowUpdateLocker still(report_);
    report_->Clear();
    for (const Line& line : lines) {
        const bool stands =
            line.tone == Tone::Phase || line.tone == Tone::Heading || line.tone == Tone::Order;
        const reports::Colour quiet = line.tone == Tone::Working ? palette().faint() : palette().ink;
        report_->SetDefaultStyle(wxTextAttr(colourOf(line.tone == Tone::Loss ? palette().alarm : quiet),
                                            wxNullColour, stands ? GetFont().Bold() : GetFont()));
        report_->AppendText(wx(line.text + "\n"));
    }
    report_->SetInsertionPoint(0);
    report_->ShowPosition(0);
}

}  // namespace adjutant::gui
