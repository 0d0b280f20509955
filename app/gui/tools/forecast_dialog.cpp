#include "gui/tools/forecast_dialog.h"

#include <wx/checkbox.h>
#include <wx/choice.h>
#include <wx/textctrl.h>
#include <wx/wrapsizer.h>

#include "base/text.h"
#include "gui/widgets/drawn_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/tool_dialog.h"
#include "gui/widgets/worker.h"
#include "model/parameters.h"
#include "reports/draw/bar_chart_drawing.h"
#include "session/queries/forecast.h"

namespace adjutant::gui {
namespace {

using reports::Box;

/// What is said of the fight besides its two units: a range, a flank. Players' choices take their defaults.
bool isFactOfTheFight(const Parameter& parameter) {
    return !isReference(parameter) && parameter.need != Parameter::Need::Choice;
}

class ForecastDialog : public ToolDialog {
public:
    ForecastDialog(wxWindow* parent, Controller& controller, std::vector<ActionSpec> actions)
        : ToolDialog(parent, "Forecast"), controller_(controller), actions_(std::move(actions)) {
        auto* top = new wxBoxSizer(wxHORIZONTAL);
        unit_ = addChoice(*top, "&Unit", 2);
        action_ = addChoice(*top, "&Action", 1);
        target_ = addChoice(*top, "&Target", 2);
        column->Add(top, wxSizerFlags().Expand());
        column->Add(facts_, spaced(wxLEFT | wxRIGHT));
        picture_ = new DrawnPanel(this, "Forecast chart", std::bind_front(&ForecastDialog::draw, this));
        column->Add(picture_, spaced(wxALL, 1));
        once_ = addTick(*buttons, "Just &once, not to the finish");
        fresh_ = addTick(*buttons, "Both at &full strength");
        addButton(*buttons, "&Swap them", [this] {
            const int first = unit_->GetSelection();
            unit_->SetSelection(target_->GetSelection());
            target_->SetSelection(first);
            start();
        });
        addButton(*buttons, "&Work it out again", [this] { start(); });
        finish({980, 640});
        fillChoices();
        listFacts();
        Bind(wxEVT_CHOICE, [this](const wxCommandEvent& event) {
            if (event.GetEventObject() == action_) {
                listFacts();
            }
            start();
        });
        Bind(wxEVT_CHECKBOX, [this](wxCommandEvent&) { start(); });
        Bind(wxEVT_TEXT, [this](wxCommandEvent&) { start(); });
        Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { Destroy(); }, wxID_CANCEL);
        Bind(wxEVT_CLOSE_WINDOW, [this](wxCloseEvent&) { Destroy(); });
        start();
        unit_->SetFocus();
    }

private:
    wxChoice* addChoice(wxSizer& sizer, const wxString& label, int share) {
        addLabel(sizer, label);
        auto* choice = new wxChoice(this, wxID_ANY, wxDefaultPosition, FromDIP(wxSize(100, -1)));
        choice->SetName(wxControl::RemoveMnemonics(label));
        sizer.Add(choice, spaced(wxALL, share));
        return choice;
    }

    wxCheckBox* addTick(wxSizer& sizer, const wxString& label) {
        auto* tick = new wxCheckBox(this, wxID_ANY, label);
        tick->SetName(wxControl::RemoveMnemonics(label));
        sizer.Add(tick, wxSizerFlags().CenterVertical().DoubleBorder(wxRIGHT));
        return tick;
    }

    void fillChoices() {
        const View& view = controller_.view();
        wxArrayString names;
        std::optional<int> firstEnemy;
        for (const UnitView& unit : view.units) {
            if (!firstEnemy && unit.side != view.units.front().side) {
                firstEnemy = static_cast<int>(tags_.size());
            }
            tags_.push_back(unit.record->tag);
            names.push_back(wx(unit.record->tag + "  " + unit.name + " (" + unit.typeName + ")"));
        }
        unit_->Set(names);
        target_->Set(names);
        unit_->SetSelection(0);
        target_->SetSelection(firstEnemy.value_or(0));
        for (const ActionSpec& action : actions_) {
            action_->Append(wx(labelFor(action.name)));
        }
        // One that needs nothing typed, such as a melee, can be shown at once.
        const auto simplest = std::ranges::min_element(actions_, {}, [](const ActionSpec& action) {
            return std::ranges::count(action.parameters, Parameter::Need::Required, &Parameter::need);
        });
        action_->SetSelection(static_cast<int>(simplest - actions_.begin()));
    }

    [[nodiscard]] const ActionSpec& action() const {
        return actions_.at(static_cast<std::size_t>(action_->GetSelection()));
    }

    void listFacts() {
        facts_->Clear(true);
        controls_.clear();
        wxWindow* last = target_;
        for (const Parameter& parameter : action().parameters) {
            if (!isFactOfTheFight(parameter)) {
                continue;
            }
            const wxString label = literal(labelFor(parameter.name));
            wxWindow* control = parameter.kind == Parameter::Kind::YesNo
                                    ? static_cast<wxWindow*>(addTick(*facts_, label))
                                    : addEntry(*facts_, label, 0, wxSizerFlags().DoubleHorzBorder());
            control->SetToolTip(wx(parameter.help));
            control->MoveAfterInTabOrder(std::exchange(last, control));
            controls_.emplace_back(parameter.name, control);
        }
        Layout();
    }

    [[nodiscard]] Request request() const {
        const auto tagIn = [&](const wxChoice* choice) {
            return tags_.at(static_cast<std::size_t>(choice->GetSelection()));
        };
        Request made{action().name, {{"unit", tagIn(unit_)}, {"target", tagIn(target_)}}};
        for (const auto& [name, control] : controls_) {
            if (const auto* tick = dynamic_cast<wxCheckBox*>(control)) {
                made.arguments.emplace_back(name, tick->GetValue() ? "yes" : "no");
            } else if (const std::string text = tidy(utf8(dynamic_cast<wxTextCtrl&>(*control).GetValue()));
                       !text.empty()) {
                made.arguments.emplace_back(name, text);
            }
        }
        return made;
    }

    void show(std::optional<Forecast> forecast, std::vector<std::string> lines) {
        forecast_ = std::move(forecast);
        lines_ = std::move(lines);
        picture_->update(wx(join(lines_, "\n")));
    }

    void start() {
        worker_.abandon();
        try {
            const ForecastJob job = forecastFor(controller_.state(), request(),
                                                {.once = once_->GetValue(), .fresh = fresh_->GetValue()});
            show(std::nullopt, {"Working it out\u2026"});
            worker_.run([this, job](const std::atomic<bool>* abandoned, const Worker::Post& post) {
                const auto report = [&](const Forecast& sofar) {
                    post([this, sofar] { show(sofar, describe(sofar)); });
                };
                try {
                    report(job(abandoned, report));
                } catch (const std::exception& refusal) {
                    post([this, why = std::string(refusal.what())] { show(std::nullopt, {why}); });
                }
            });
        } catch (const Refusal& refusal) {
            show(std::nullopt, {refusal.what()});
        }
    }

    [[nodiscard]] reports::Colour colourFor(const Forecast::Contender& contender) const {
        const View& view = controller_.view();
        return findById(view.sides, contender.side) != nullptr ? palette().of(view, contender.side)
                                                               : palette().ink;
    }

    void drawShares(const reports::Canvas& canvas, const Box& box) const {
        canvas.fill(box, palette().rule());
        for (bool first = true; const Forecast::Contender& each : forecast_->contenders) {
            const double width = box.width * each.wins;
            const Box share{std::exchange(first, false) ? box.x : box.right() - width, box.y, width,
                            box.height};
            canvas.fill(share, colourFor(each));
            const reports::Lettering style{
                .size = 14, .colour = palette().paper, .bold = true, .align = reports::Align::Centre};
            if (canvas.measure(each.name, style).width + 8 < width) {
                canvas.label(share, each.name, style);
            }
        }
    }

    [[nodiscard]] double draw(const reports::Canvas& canvas, reports::Size area) const {
        const reports::Palette colours = palette();
        const double width = area.width - 28;
        double y = 12 + canvas
                            .text({14, 12}, lines_.front(),
                                  {.size = forecast_ ? 20.0 : 15.0,
                                   .colour = colours.ink,
                                   .bold = forecast_.has_value(),
                                   .width = width})
                            .height;
        if (!forecast_) {
            return y;
        }
        if (forecast_->undecided < 1.0) {
            drawShares(canvas, {14, y + 8, width, 32});
            y += 40;
        }
        y += 24 + canvas
                      .text({14, y + 10}, join({lines_.begin() + 1, lines_.end()}, "\n"),
                            {.size = 13, .colour = colours.ink, .width = width})
                      .height;
        Box box{14, y, (width / 2) - 10, std::max(160.0, area.height - y - 10)};
        for (const Forecast::Contender& each : forecast_->contenders) {
            reports::drawBarChart(canvas, colours, chartOfLosses(*forecast_, each), box, colourFor(each));
            box.x += box.width + 20;
        }
        return box.bottom();
    }

    Controller& controller_;
    std::vector<ActionSpec> actions_;
    std::vector<std::string> tags_;
    wxChoice* unit_ = nullptr;
    wxChoice* action_ = nullptr;
    wxChoice* target_ = nullptr;
    wxSizer* facts_ = new wxWrapSizer(wxHORIZONTAL, wxREMOVE_LEADING_SPACES);
    std::vector<std::pair<std::string, wxWindow*>> controls_;
    wxCheckBox* once_ = nullptr;
    wxCheckBox* fresh_ = nullptr;
    DrawnPanel* picture_ = nullptr;
    std::optional<Forecast> forecast_;
    std::vector<std::string> lines_{""};
    Worker worker_;
};

}  // namespace

wxWindow* openForecast(wxWindow* parent, Controller& controller) {
    std::vector<ActionSpec> actions;
    for (const Action& action : controller.rules().actions) {
        if (canBeForecast(action)) {
            actions.push_back(action.spec);
        }
    }
    if (actions.empty()) {
        throw Refusal(
            "This game has no rule that sets one unit on another and rolls for it, so it has no forecast.");
    }
    if (controller.view().units.size() < 2) {
        throw Refusal("A forecast needs two units. Press Ctrl+2 to add them.");
    }
    auto* dialog = new ForecastDialog(parent, controller, std::move(actions));
    dialog->Show();
    return dialog;
}

}  // namespace adjutant::gui
