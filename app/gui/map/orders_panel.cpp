#include "gui/map/orders_panel.h"

#include <fmt/format.h>
#include <wx/checkbox.h>
#include <wx/checklst.h>
#include <wx/choice.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/text.h"
#include "campaign/view/counters.h"
#include "campaign/view/known_forces.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "session/queries/trials.h"

namespace adjutant::gui {
namespace {

std::string paragraphs(const std::vector<Line>& lines) {
    std::vector<std::string> texts(lines.size());
    std::ranges::transform(lines, texts.begin(), [](const Line& line) {
        return (line.tone == Tone::Order ? "\u25b6 " : "") + line.text;
    });
    return join(texts, "\n\n");
}

/// These stay at the top until they are carried out.
std::string ordersAwaited(const View& view) {
    std::string text;
    for (const Place& place : view.places) {
        for (const SideId side : place.mustLeave) {
            text += fmt::format(
                "\u25b6 {} must leave {}. Drag it to another place, or it will take the nearest safe "
                "road.\n\n",
                view.nameOf(side), place.name);
        }
    }
    return text;
}

std::string whatIsKnown(const View& view) {
    std::vector<std::string> facts;
    facts.reserve(view.marches.size() + view.sightings.size());
    for (const MarchView& march : view.marches) {
        facts.push_back(fmt::format("{}: {}.", march.names, march.progress));
    }
    for (const SightingView& seen : view.sightings) {
        if (view.viewer) {
            facts.push_back(seen.text);
        }
    }
    return join(facts, "\n\n");
}

}  // namespace

OrdersPanel::OrdersPanel(wxWindow* parent, Controller& controller,
                         std::function<void(std::vector<Leg>)> showRoute)
    : wxPanel(parent), controller_(controller), showRoute_(std::move(showRoute)) {
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(6, 4)));
    grid->AddGrowableCol(1);
    const auto addRow = [&](const wxString& label, const auto& make) {
        grid->Add(new wxStaticText(this, wxID_ANY, label), wxSizerFlags().CenterVertical());
        auto* control = make();
        control->SetName(wxControl::RemoveMnemonics(label));
        control->SetMinSize({FromDIP(100), control->GetMinHeight()});
        grid->Add(control, wxSizerFlags().Expand());
        return control;
    };
    const auto choice = [this] { return new wxChoice(this, wxID_ANY); };
    force_ = addRow("F&orce", choice);
    units_ = addRow("&Units", [this] {
        return new wxCheckListBox(this, wxID_ANY, wxDefaultPosition, {-1, FromDIP(150)});
    });
    to_ = addRow("&March to", choice);
    via_ = addRow("By &way of", choice);
    together_ = new wxCheckBox(this, wxID_ANY, "To&gether, at the pace of the slowest");
    buttons_ = new ButtonRow(this);
    report_ = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                             wxTE_MULTILINE | wxTE_READONLY, wxDefaultValidator, "Dispatches");
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, spaced());
    column->Add(together_, spaced(wxLEFT | wxRIGHT));
    column->Add(buttons_, spaced());
    column->Add(report_, spaced(wxLEFT | wxRIGHT | wxBOTTOM, 1));
    SetSizer(column);
    SetMinSize({FromDIP(400), -1});

    force_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) {
        listUnits();
        forecast();
    });
    for (const auto& type : {wxEVT_CHOICE, wxEVT_CHECKBOX, wxEVT_CHECKLISTBOX}) {
        Bind(type, [this](wxCommandEvent&) { forecast(); });
    }
}

std::vector<OrdersPanel::Force> OrdersPanel::forcesIn(const View& view) {
    std::vector<Force> forces;
    std::set<UnitId> marching;
    for (const MarchView& march : view.marches) {
        marching.insert(march.units.begin(), march.units.end());
    }
    std::map<std::pair<SideId, PlaceId>, std::vector<UnitId>> standing;
    for (const UnitView& unit : view.units) {
        if (unit.place && !unit.removed && !marching.contains(unit.id)) {
            standing[{unit.side, *unit.place}].push_back(unit.id);
        }
    }
    forces.reserve(standing.size() + view.marches.size());
    for (const auto& [key, units] : standing) {
        forces.push_back(
            {view.nameOf(key.first) + " at " + view.nameOf(key.second), key.first, key.second, {}, units});
    }
    for (const MarchView& march : view.marches) {
        forces.push_back({fmt::format("{} {}, bound for {}", view.nameOf(march.side),
                                      march.mounted ? "horse" : "foot", view.nameOf(march.destination)),
                          march.side,
                          {},
                          march,
                          march.units});
    }
    return forces;
}

const OrdersPanel::Force* OrdersPanel::picked() const {
    const auto index = static_cast<std::size_t>(force_->GetSelection());
    return index < forces_.size() ? &forces_[index] : nullptr;
}

void OrdersPanel::show(const View& view, bool live) {
    UnitId wanted = picked() != nullptr ? picked()->units.front() : UnitId{};
    forces_ = live ? forcesIn(view) : std::vector<Force>{};
    force_->Clear();
    for (const Force& force : forces_) {
        force_->Append(wx(force.title));
        // Whoever most needs an order comes up by himself.
        const bool heldUp = force.march && (force.march->state == March::State::Met ||
                                            force.march->state == March::State::Waiting);
        const bool beaten = force.place && byId(view.places, *force.place).mustLeave.contains(force.side);
        wanted = heldUp || beaten ? force.units.front() : wanted;
    }
    counters_ = view.holdings.empty() ? "" : join(describeCounters(view), "\n") + "\n\n";
    places_ = view.places;
    std::ranges::stable_sort(places_, {}, [](const Place& place) { return fold(place.name); });
    wxArrayString names;
    names.Add("");
    for (const Place& place : places_) {
        names.Add(wx(place.name));
    }
    for (wxChoice* choice : {to_, via_}) {
        choice->Set(names);
        choice->SetSelection(0);
    }
    const auto chosen = std::ranges::find_if(
        forces_, [&](const Force& force) { return std::ranges::count(force.units, wanted) > 0; });
    if (!forces_.empty()) {
        force_->SetSelection(chosen != forces_.end() ? static_cast<int>(chosen - forces_.begin()) : 0);
    }
    for (wxWindow* control : std::initializer_list<wxWindow*>{force_, units_, to_, via_, together_}) {
        control->Enable(!forces_.empty());
    }
    listUnits();
    forecast();
    const Notice& notice = controller_.notice();
    if (!live) {
        say(whatIsKnown(view));
    } else if (!notice.lines.empty()) {
        const bool problem = notice.kind == Notice::Kind::Problem;
        std::vector<Line> news = notice.lines;
        std::erase_if(news, [](const Line& line) {
            return line.tone == Tone::Order && line.text.find(" must leave ") != std::string::npos;
        });
        say(problem ? paragraphs(news) : ordersAwaited(view) + paragraphs(news) + "\n\n" + counters_,
            problem);
    }
}

void OrdersPanel::listUnits() {
    units_->Clear();
    const Force* force = picked();
    for (const UnitId id : force != nullptr ? force->units : std::vector<UnitId>{}) {
        const UnitView& unit = byId(controller_.view().units, id);
        const UnitRecord record = unit.record.value_or(UnitRecord{});
        units_->Check(static_cast<unsigned>(units_->Append(
            wx(fmt::format("{}  {}  {}/{}", record.tag, unit.name, record.strength, record.fullStrength)))));
    }
}

void OrdersPanel::pick(UnitId unit) {
    const auto force = std::ranges::find_if(
        forces_, [&](const Force& each) { return std::ranges::count(each.units, unit) > 0; });
    // Picking the same force again keeps its ticks, so that a part of it can be dragged.
    if (force != forces_.end() && &*force != picked()) {
        force_->SetSelection(static_cast<int>(force - forces_.begin()));
        listUnits();
    }
    forecast();
}

void OrdersPanel::aim(PlaceId place) {
    to_->SetSelection(static_cast<int>(std::ranges::find(places_, place, &Place::id) - places_.begin()) + 1);
    forecast();
}

Request OrdersPanel::requestFor(const std::string& action) const {
    Request request{.action = action};
    const Parameter* takes = controller_.rules().findAction(action).spec.find("unit");
    for (unsigned index = 0; picked() != nullptr && index < units_->GetCount(); ++index) {
        if (units_->IsChecked(index) && (takes->repeatable || request.arguments.empty())) {
            request.arguments.emplace_back("unit", referenceTo(controller_.view(), Parameter::Kind::Unit,
                                                               numberOf(picked()->units.at(index))));
        }
    }
    if (request.arguments.empty()) {
        throw Refusal("No unit is ticked. Tick those that the order is for.");
    }
    return request;
}

Request OrdersPanel::order() const {
    const bool fighting =
        picked() != nullptr && picked()->place && controller_.view().battleAt(*picked()->place) != nullptr;
    Request request = requestFor(fighting ? "leave" : "march");
    if (to_->GetSelection() < 1) {
        throw Refusal("Choose where to march to, or drag the force there.");
    }
    request.arguments.emplace_back("to", utf8(to_->GetStringSelection()));
    if (via_->GetSelection() > 0) {
        request.arguments.emplace_back("via", utf8(via_->GetStringSelection()));
    }
    request.arguments.emplace_back("together", together_->GetValue() ? "yes" : "no");
    return request;
}

void OrdersPanel::say(const std::string& text, bool problem) {
    report_->SetForegroundColour(problem ? colourOf(palette().alarm) : GetForegroundColour());
    report_->ChangeValue(wx(text));
    // Text set before the page has its size would otherwise start scrolled.
    CallAfter([this] { report_->ShowPosition(0); });
}

void OrdersPanel::forecast() {
    const Force* force = picked();
    canOverrule_ = false;
    showRoute_(force != nullptr && force->march ? force->march->route : std::vector<Leg>{});
    if (force != nullptr && to_->GetSelection() > 0) {
        try {
            const Preview preview = previewMarch(controller_.state(), order());
            say("If this is ordered:\n\n" + paragraphs(preview.lines));
            showRoute_(preview.legs);
        } catch (const Refusal& refusal) {
            canOverrule_ = dynamic_cast<const AgainstTheRules*>(&refusal) != nullptr;
            say(refusal.what(), true);
        }
    } else if (force != nullptr && force->march) {
        const Vocabulary& words = controller_.view().words;
        const MarchView& march = *force->march;
        const bool stopped = march.state == March::State::Met || march.state == March::State::Waiting;
        say(fmt::format("{}: {}. {}", march.names, march.progress,
                        stopped ? "Choose above what happens next."
                                : "Marching on, that is " +
                                      counted(march.boundsLeft, words.bound, words.bound + "s") + "."));
    } else {
        say(ordersAwaited(controller_.view()) + counters_ +
            "Drag a force to a place to order a march, and let time pass with F5. Where two sides stand "
            "together, choose "
            "one and begin a battle.\n\nA side scores the points of the places that it holds. Ctrl+4 has the "
            "standings, "
            "for whenever you agree to stop.\n\nDrag a place to move it. Double-click a place or a "
            "road to change it, or the ground to add a place.");
    }
    buttons_->show(force != nullptr ? buttonsFor(*force) : std::vector<Button>{});
    Layout();
}

void OrdersPanel::giveOrder(bool force) {
    try {
        Request request = order();
        request.force = force;
        controller_.perform(request);
    } catch (const Refusal& refusal) {
        say(refusal.what(), true);
    }
}

std::vector<Button> OrdersPanel::buttonsFor(const Force& force) {
    const View& view = controller_.view();
    const bool fighting = force.place && view.battleAt(*force.place) != nullptr;
    const std::string verb = fighting ? "Leave the battle" : "March";
    std::vector<Button> buttons{{canOverrule_ ? "Overrule" : verb, [this] { giveOrder(canOverrule_); }}};
    const auto offer = [&](const std::string& action) {
        buttons.push_back(
            {labelFor(action),
             [this, action] { controller_.attempt([&] { controller_.perform(requestFor(action)); }); },
             controller_.rules().findAction(action).spec.help});
    };
    if (force.march) {
        const std::map<March::State, std::vector<std::string>> choices{
            {March::State::Marching, {"halt", "turn-back"}},
            {March::State::Halted, {"march-on", "turn-back"}},
            {March::State::Met, {"engage", "give-way", "follow"}},
            {March::State::Waiting, {"force-entry", "turn-back"}},
            {March::State::Forcing, {"halt", "turn-back"}}};
        std::ranges::for_each(choices.at(force.march->state), offer);
        return buttons;
    }
    const std::string place = view.nameOf(force.place.value());
    if (!fighting && isBattlefield(view, *force.place)) {
        buttons.push_back({"Begin a battle", [this, place] {
                               controller_.attempt(
                                   [&] { controller_.perform({"begin", {{"place", place}}}); });
                           }});
    }
    if (!view.roads.empty()) {
        buttons.push_back({"Hold an edge\u2026", [this, place, side = view.nameOf(force.side)] {
                               actInForm(this, controller_, "hold-edge", {{"place", place}, {"side", side}});
                           }});
    }
    return buttons;
}

}  // namespace adjutant::gui
