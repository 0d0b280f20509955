#include "gui/map/map_page.h"

#include <cmath>

#include <fmt/format.h>
#include <wx/choice.h>
#include <wx/slider.h>
#include <wx/stattext.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "campaign/view/known_forces.h"
#include "gui/map/map_canvas.h"
#include "gui/map/orders_panel.h"
#include "gui/war/war_panel.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "session/queries/contents.h"
#include "session/queries/log.h"

namespace adjutant::gui {
namespace {

std::string whole(double figure) {
    return std::to_string(std::lround(figure));
}

/// Every place is given its position, so that those laid out so far stay where they are seen.
Request arrangement(const View& view, const reports::MapLayout& layout) {
    Request request{.action = "arrange"};
    for (const auto& [place, at] : layout) {
        request.arguments.emplace_back("at",
                                       fmt::format("{}@{},{}", view.nameOf(place), whole(at.x), whole(at.y)));
    }
    return request;
}

}  // namespace

MapPage::MapPage(wxWindow* parent, Controller& controller, std::function<void()> showBattle)
    : wxPanel(parent),
      controller_(controller),
      time_(new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, wxDefaultSize, 0, "Time")),
      buttons_(new ButtonRow(this)) {
    const auto nameOf = [this](PlaceId place) { return controller_.view().nameOf(place); };
    auto* viewAs = new wxStaticText(this, wxID_ANY, "View &as");
    viewer_ = new wxChoice(this, wxID_ANY, wxDefaultPosition, {FromDIP(170), -1});
    viewer_->SetName("View as");
    canvas_ = new MapCanvas(
        this,
        {.pickForce =
             [this](const reports::ForceMark& force) {
                 controller_.view().war ? war_->pick(force.units.front())
                                        : orders_->pick(force.units.front());
             },
         .aimForce =
             [this](PlaceId place, bool dropped) {
                 if (!controller_.view().war) {
                     orders_->aim(place);
                 }
                 if (dropped) {
                     controller_.view().war ? war_->orderPicked(place) : orders_->giveOrder(false);
                 }
             },
         .arrange =
             [this](const reports::MapLayout& layout) {
                 controller_.attempt([&] { controller_.perform(arrangement(controller_.view(), layout)); });
             },
         .drawRoad =
             [this, nameOf](PlaceId from, PlaceId to) {
                 actInForm(this, controller_, "add-road", {{"from", nameOf(from)}, {"to", nameOf(to)}});
             },
         .addPlace =
             [this](reports::Point at) {
                 actInForm(this, controller_, "add-place",
                           {{"x", whole(at.x)},
                            {"y", whole(at.y)},
                            {"kind", controller_.view().war ? "town" : "table"}});
             },
         .openPlace =
             [this](PlaceId place) {
                 editInForm(this, controller_, Parameter::Kind::Place, numberOf(place));
             },
         .openRoad = [this](RoadId road) { openRoad(road); }});
    orders_ = new OrdersPanel(this, controller,
                              [this](std::vector<Leg> route) { canvas_->setRoute(std::move(route)); });
    war_ = new WarPanel(this, controller,
                        {.showDraft = [this](std::optional<View> draft) { showDraft(std::move(draft)); },
                         .playMarches = [this] { canvas_->playMarches(); },
                         .showBattle = std::move(showBattle)});
    auto* history = new wxStaticText(this, wxID_ANY, "Hi&story");
    slider_ = new wxSlider(this, wxID_ANY, 1, 0, 1, wxDefaultPosition, wxDefaultSize, wxSL_HORIZONTAL,
                           wxDefaultValidator, "History");
    moment_ = new wxStaticText(this, wxID_ANY, "", wxDefaultPosition, {FromDIP(390), -1},
                               wxST_NO_AUTORESIZE | wxST_ELLIPSIZE_END, "Moment");
    time_->SetFont(fontAt(1.25).Bold());

    const wxSizerFlags centred = wxSizerFlags().CenterVertical().Border();
    auto* top = new wxBoxSizer(wxHORIZONTAL);
    top->Add(time_, centred);
    top->Add(buttons_, wxSizerFlags(centred).Proportion(1));
    top->Add(viewAs, centred);
    top->Add(viewer_, centred);
    auto* middle = new wxBoxSizer(wxHORIZONTAL);
    middle->Add(canvas_, wxSizerFlags(1).Expand());
    middle->Add(orders_, wxSizerFlags().Expand());
    middle->Add(war_, wxSizerFlags().Expand());
    auto* foot = new wxBoxSizer(wxHORIZONTAL);
    foot->Add(history, centred);
    foot->Add(slider_, wxSizerFlags(1).CenterVertical());
    foot->Add(moment_, centred);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(top, wxSizerFlags().Expand());
    column->Add(middle, wxSizerFlags(1).Expand());
    column->Add(foot, wxSizerFlags().Expand());
    SetSizer(column);

    viewer_->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { showView(); });
    slider_->Bind(wxEVT_SLIDER, [this](wxCommandEvent&) { showView(); });
}

void MapPage::focusOrders() {
    war_->IsShown() ? war_->focusReply() : orders_->SetFocus();
}

void MapPage::zoomBy(double factor) {
    canvas_->zoomBy(factor);
}

void MapPage::showWholeMap() {
    canvas_->fit();
}

void MapPage::listViewers() {
    const int chosen = viewer_->GetSelection();
    const View& view = controller_.view();
    viewers_ = readersOf(view);
    viewer_->Clear();
    viewer_->Append("The referee");
    for (const Seat& seat : viewers_) {
        viewer_->Append(wx(seat.player.empty() ? view.nameOf(*seat.side) : seat.player));
    }
    viewer_->SetSelection(chosen >= 0 && chosen <= std::ssize(viewers_) ? chosen : 0);
}

void MapPage::showDraft(std::optional<View> draft) {
    draft_ = std::move(draft);
    canvas_->show(draft_ ? *draft_ : shownView(), !draft_ && !other_);
}

void MapPage::update() {
    listViewers();
    history_.reset();
    int last = 0;
    try {
        readLog(controller_.session(), {}, 1, [&](const LogEntry& entry) { last = entry.number; });
    } catch (const Refusal&) {
        last = 0;  // the file is locked for a moment; the present can still be shown
    }
    slider_->SetRange(0, std::max(1, last));
    slider_->SetValue(slider_->GetMax());
    slider_->Enable(last > 0);
    showView();
    const WarView* war = controller_.view().war.get();
    if (std::exchange(wasTakingOrders_, war != nullptr && war->step == War::Step::Orders) && war != nullptr &&
        war->step == War::Step::Contacts && !war->tracks.empty()) {
        canvas_->playMarches();
    }
}

void MapPage::takePicture() {
    if (std::exchange(picture_, shownView().picture) != shownView().picture) {
        canvas_->setUnderlay({});
        canvas_->setUnderlay(reports::Underlay(pictureOf(controller_.session(), shownView())));
    }
}

void MapPage::showView() {
    const auto chosen = static_cast<std::size_t>(viewer_->GetSelection());
    const auto [side, player] = chosen > 0 ? viewers_.at(chosen - 1) : Seat{};
    std::string moment = "Now";
    other_.reset();
    try {
        if (slider_->GetValue() < slider_->GetMax()) {
            history_ = history_ ? std::move(history_) : std::make_unique<Playback>(controller_.session());
            other_ = history_->viewAfter(slider_->GetValue(), side, player);
            moment = fmt::format("{} of {}{}", slider_->GetValue(), history_->last(),
                                 side ? "" : ". " + history_->summary());
        } else if (side) {
            other_ = viewOf(controller_.state().campaign, *controller_.rules().game, side, player);
        }
        takePicture();
    } catch (const Refusal& refusal) {
        moment = refusal.what();
    }
    moment_->SetLabelText(wx(moment));
    const View& view = shownView();
    time_->SetLabelText(
        wx(labelFor(view.time) + (view.war && !view.war->weather.empty() ? ": " + view.war->weather : "")));
    canvas_->show(shownView(), !other_);
    orders_->Show(!view.war);
    war_->Show(view.war != nullptr);
    view.war ? war_->show(view, !other_) : orders_->show(view, !other_);
    showButtons();
}

void MapPage::advance(std::optional<int> bounds) {
    Request request{.action = "advance"};
    if (bounds) {
        request.arguments.emplace_back("bounds", std::to_string(*bounds));
    }
    controller_.attempt([&] { controller_.perform(request); });
}

void MapPage::showButtons() {
    const View& view = controller_.view();
    std::vector<Button> buttons;
    if (!other_ && view.clockKeeper) {
        const std::string place = view.nameOf(*view.clockKeeper);
        buttons.push_back({"Adjourn " + place,
                           [this, place] {
                               controller_.attempt(
                                   [&] { controller_.perform({"adjourn", {{"place", place}}}); });
                           },
                           "That battle's cards time the marches. Adjourn it to let time pass without it."});
    } else if (!other_ && !view.war) {
        buttons.push_back({"Advance (F5)", [this] { advance(std::nullopt); }, "Until something happens"});
        buttons.push_back({"One " + view.words.bound + " (F6)", [this] { advance(1); }});
    }
    buttons.push_back(
        {"Whole map", [this] { canvas_->fit(); }, "The wheel zooms, and dragging the ground pans"});
    if (!other_) {
        buttons.push_back({"Draw roads",
                           [this] {
                               drawingRoads_ = !drawingRoads_;
                               canvas_->setDrawingRoads(drawingRoads_);
                               showButtons();
                           },
                           "Drag from one place to another. Holding Shift does the same.", drawingRoads_});
    }
    buttons_->show(std::move(buttons));
    Layout();
}

void MapPage::openRoad(RoadId id) {
    const View& view = controller_.view();
    const Road& road = byId(view.roads, id);
    changeInForm(this, controller_, "edit-road",
                 {{"from", view.nameOf(road.from)}, {"to", view.nameOf(road.to)}},
                 {{"phases", std::to_string(road.phases)},
                  {"from-edge", road.fromEdge},
                  {"to-edge", road.toEdge},
                  {"one-way", road.oneWay ? "yes" : "no"},
                  {"closed", view.isClosed(road) ? "yes" : "no"}});
}

}  // namespace adjutant::gui
