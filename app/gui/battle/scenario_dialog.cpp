#include "gui/battle/scenario_dialog.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include <wx/spinctrl.h>
#include <wx/wx.h>

#include "base/text.h"
#include "gui/widgets/canvas_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tool_dialog.h"
#include "reports/play/table_sketch.h"

namespace adjutant::gui {
namespace {

class SketchPad : public CanvasPanel {
public:
    /// `dragged` is given the place and the size of what was drawn.
    SketchPad(wxWindow* parent, const Controller& controller, std::function<void(const Feature&)> dragged)
        : CanvasPanel(parent, "Sketch"), controller_(controller), dragged_(std::move(dragged)) {
        Bind(wxEVT_MOTION, [this](const wxMouseEvent& event) { stretchTo(event); });
        Bind(wxEVT_LEFT_UP, [this](const wxMouseEvent& event) {
            stretchTo(event);
            if (const std::optional<Feature> drawn = std::exchange(drawn_, std::nullopt);
                drawn && std::abs(drawn->width) + std::abs(drawn->depth) > 2) {
                dragged_(*drawn);
            }
            Refresh();
        });
    }

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override {
        const double width = std::min(area.width - 8, (area.height - 8) * reports::sketchShape);
        table_ = reports::boxAround({area.width / 2, area.height / 2}, {width, width / reports::sketchShape});
        reports::drawSketch(canvas, controller_.view(), palette(),
                            byId(controller_.view().places, controller_.table()).scenario, table_);
        if (drawn_) {
            canvas.outline(reports::boxOf(*drawn_, table_), palette().ink, 1.5);
        }
        return 0;
    }

    void clicked(reports::Point point, bool /*secondButton*/) override { drawn_ = onTable(point); }

private:
    [[nodiscard]] Feature onTable(reports::Point point) const {
        const auto share = [](double along, double whole) {
            return std::clamp(static_cast<int>(along / whole * Feature::across), 0, Feature::across);
        };
        return {.x = share(point.x - table_.x, table_.width), .y = share(point.y - table_.y, table_.height)};
    }

    void stretchTo(const wxMouseEvent& event) {
        if (drawn_) {
            const Feature end = onTable(toDrawing(event.GetPosition()));
            drawn_->width = end.x - drawn_->x;
            drawn_->depth = end.y - drawn_->y;
            Refresh();
        }
    }

    const Controller& controller_;
    std::function<void(const Feature&)> dragged_;
    reports::Box table_{0, 0, 1, 1};
    std::optional<Feature> drawn_;
};

class ScenarioDialog : public ToolDialog {
public:
    ScenarioDialog(wxWindow* parent, Controller& controller)
        : ToolDialog(parent, "Scenario"), controller_(controller) {
        auto* left = new wxBoxSizer(wxVERTICAL);
        briefing_ = addEntry(*left, "&Briefing", wxTE_MULTILINE, spaced(wxALL, 1));
        briefing_->ChangeValue(wx(scenario().briefing));
        auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(6, 4)));
        grid->AddGrowableCol(1);
        const auto addRow = [&](const std::string& label, const auto& make) {
            addLabel(*grid, wx(label));
            auto* control = make();
            control->SetName(wxControl::RemoveMnemonics(wx(label)));
            grid->Add(control, wxSizerFlags().Expand());
            return control;
        };
        const auto spinner = [this] {
            return new wxSpinCtrl(this, wxID_ANY, "0", wxDefaultPosition, wxDefaultSize, wxSP_ARROW_KEYS, 0,
                                  9999);
        };
        const auto list = [this] { return new wxChoice(this, wxID_ANY); };
        last_ = addRow("&Last " + controller.view().words.bound + ", or 0", spinner);
        last_->SetValue(scenario().lastBound);
        name_ = addRow("&Feature's name", [this] { return new wxComboBox(this, wxID_ANY); });
        kind_ = addRow("&Kind", list);
        side_ = addRow("&Whose troops", list);
        points_ = addRow("&Points for holding it", spinner);
        for (const std::string& kind : featureKinds()) {
            kind_->Append(wx(labelFor(kind)));
        }
        side_->Append("");
        for (const SideView& side : controller.view().sides) {
            side_->Append(wx(side.name));
        }
        kind_->SetSelection(0);
        left->Add(grid, spaced());
        pad_ = new SketchPad(this, controller, [this](const Feature& drawn) {
            sketch({{"x", std::to_string(drawn.x)},
                    {"y", std::to_string(drawn.y)},
                    {"width", std::to_string(drawn.width)},
                    {"depth", std::to_string(drawn.depth)}});
        });
        auto* row = new wxBoxSizer(wxHORIZONTAL);
        row->Add(left, wxSizerFlags(2).Expand());
        row->Add(pad_, spaced(wxALL, 3));
        column->Add(row, wxSizerFlags(1).Expand());
        status_ = new wxStaticText(
            this, wxID_ANY,
            "Name a feature, and drag over the table to draw it. To move one, pick its name and drag again.");
        column->Add(status_, spaced());
        addButton(*buttons, "&Save the feature", [this] { sketch({}); });
        addButton(*buttons, "&Rub it out", [this] { sketch({{"remove", "yes"}}); });
        name_->Bind(wxEVT_COMBOBOX, [this](wxCommandEvent&) { showFeature(); });
        finish({1040, 560});
        listFeatures();
    }

    void saveBriefing() {
        const std::string briefing = tidy(utf8(briefing_->GetValue()));
        if (briefing != scenario().briefing || last_->GetValue() != scenario().lastBound) {
            perform("scenario", {{"briefing", briefing}, {"last-bound", std::to_string(last_->GetValue())}});
        }
    }

private:
    using Pairs = std::vector<std::pair<std::string, std::string>>;

    [[nodiscard]] const Scenario& scenario() const {
        return byId(controller_.view().places, controller_.table()).scenario;
    }

    void perform(const std::string& action, Pairs arguments) {
        arguments.emplace_back("place", controller_.view().nameOf(controller_.table()));
        controller_.perform({action, std::move(arguments)});
    }

    void listFeatures() {
        name_->Clear();
        for (const Feature& feature : scenario().features) {
            name_->Append(wx(feature.name));
        }
    }

    void showFeature() {
        const Feature& feature = scenario().features.at(static_cast<std::size_t>(name_->GetSelection()));
        const SideView* side = feature.side ? findById(controller_.view().sides, *feature.side) : nullptr;
        kind_->SetStringSelection(wx(labelFor(feature.kind)));
        side_->SetStringSelection(side != nullptr ? wx(side->name) : wxString());
        points_->SetValue(feature.points);
    }

    void sketch(Pairs arguments) {
        std::string name = tidy(utf8(name_->GetValue()));
        if (name.empty()) {
            int number = 1;
            while (std::ranges::count(scenario().features,
                                      name = numberedName(utf8(kind_->GetStringSelection()), number++),
                                      &Feature::name) > 0) {
            }
        }
        arguments.insert(arguments.end(), {{"name", name},
                                           {"kind", utf8(kind_->GetStringSelection())},
                                           {"side", utf8(side_->GetStringSelection())},
                                           {"points", std::to_string(points_->GetValue())}});
        try {
            saveBriefing();
            perform("feature", std::move(arguments));
            listFeatures();
            points_->SetValue(0);
        } catch (const Refusal& refusal) {
            status_->SetLabelText(wx(refusal.what()));
        }
        pad_->Refresh();
    }

    Controller& controller_;
    wxTextCtrl* briefing_ = nullptr;
    wxSpinCtrl* last_ = nullptr;
    wxComboBox* name_ = nullptr;
    wxChoice* kind_ = nullptr;
    wxChoice* side_ = nullptr;
    wxSpinCtrl* points_ = nullptr;
    SketchPad* pad_ = nullptr;
    wxStaticText* status_ = nullptr;
};

}  // namespace

void editScenario(wxWindow* parent, Controller& controller) {
    ScenarioDialog dialog(wxGetTopLevelParent(parent), controller);
    dialog.ShowModal();
    controller.attempt([&] { dialog.saveBriefing(); });
}

}  // namespace adjutant::gui
