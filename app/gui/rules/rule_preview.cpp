#include "gui/rules/rule_preview.h"

#include <wx/wx.h>

#include "base/text.h"
#include "campaign/view/filter.h"
#include "gui/widgets/look.h"
#include "reports/page/topic_setting.h"
#include "reports/sheets/unit_sheet.h"

namespace adjutant::gui {

namespace {

constexpr double previewScale = 1.3;
constexpr double previewMargin = 8;

void refill(wxChoice& choice, const std::vector<std::string>& items) {
    const wxString kept = choice.GetStringSelection();
    choice.Clear();
    for (const std::string& item : items) {
        choice.Append(wx(item));
    }
    if (!items.empty()) {
        choice.SetSelection(std::max(0, choice.FindString(kept)));
    }
}

/// Draws as on paper, a little enlarged. `draw` is given the width, and returns the height.
double onPaper(const reports::Canvas& canvas, reports::Size area,
               const std::function<double(const reports::Canvas&, double)>& draw) {
    constexpr double longerThanAny = 30'000;
    const reports::Style& style = reports::Style::usual();
    double height = 0;
    canvas.fill({0, 0, area.width, longerThanAny}, style.palette.paper);
    canvas.withFonts(style.textFont, style.headingFont)
        .placed({previewMargin, previewMargin}, previewScale, 0, [&](const reports::Canvas& on) {
            height = draw(on, (area.width - (3 * previewMargin)) / previewScale);
        });
    return (height * previewScale) + (2 * previewMargin);
}

}  // namespace

RulePreview::RulePreview(wxWindow* parent, const RuleDraft& draft)
    : wxNotebook(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, 0, "Preview"),
      draft_(draft),
      sheets_(new DrawnPanel(this, "Sheets", std::bind_front(&RulePreview::drawSheets, this))),
      reference_(new DrawnPanel(this, "Reference", std::bind_front(&RulePreview::drawReference, this))) {
    AddPage(sheets_, "Sheets");
    AddPage(reference_, "Reference");
    AddPage(makeTrial(), "Try an action");
}

wxWindow* RulePreview::makeTrial() {
    auto* page = new wxPanel(this);
    auto* grid = new wxFlexGridSizer(2, FromDIP(wxSize(8, 6)));
    grid->AddGrowableCol(1);
    const auto addRow = [&](const wxString& label, const auto& make) {
        grid->Add(new wxStaticText(page, wxID_ANY, label), wxSizerFlags().Right().CenterVertical());
        auto* control = make();
        control->SetName(label);
        grid->Add(control, wxSizerFlags().Expand());
        return control;
    };
    const auto choice = [&] { return new wxChoice(page, wxID_ANY); };
    action_ = addRow("Action", choice);
    unit_ = addRow("Unit", choice);
    target_ = addRow("Target", choice);
    more_ = addRow("With", [&] { return new wxTextCtrl(page, wxID_ANY); });
    more_->SetHint("range=12 cover");
    odds_ = new wxTextCtrl(page, wxID_ANY, "", wxDefaultPosition, wxDefaultSize,
                           wxTE_MULTILINE | wxTE_READONLY, wxDefaultValidator, "Odds");
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, spaced());
    column->Add(odds_, spaced(wxALL, 1));
    page->SetSizer(column);
    page->Bind(wxEVT_CHOICE, [this](wxCommandEvent&) { tryAction(); });
    more_->Bind(wxEVT_TEXT, [this](wxCommandEvent&) { tryAction(); });
    return page;
}

void RulePreview::update() {
    const State* trial = draft_.trial();
    if (trial == nullptr) {
        return;
    }
    view_ = viewOf(trial->campaign, trial->game(),
                   view_.sides.empty() ? trial->campaign.forces.sides.front().id : view_.sides.front().id);
    topics_ = trial->game().kit({{trial->rules->book, {}}, {}}).reference;
    std::vector<std::string> types;
    std::ranges::transform(view_.units, std::back_inserter(types), &UnitView::typeName);
    refill(*action_, draft_.triable());
    refill(*unit_, types);
    refill(*target_, types);
    sheets_->Refresh();
    reference_->Refresh();
    tryAction();
}

void RulePreview::tryAction() {
    worker_.abandon();
    try {
        if (action_->IsEmpty()) {
            throw Refusal("No action of a unit's throws any dice yet.");
        }
        const OddsJob job = draft_.oddsOf(
            utf8(action_->GetStringSelection()), static_cast<std::size_t>(unit_->GetSelection()),
            static_cast<std::size_t>(target_->GetSelection()), utf8(more_->GetValue()));
        worker_.run([this, job](const std::atomic<bool>* abandoned, const Worker::Post& post) {
            std::string text;
            try {
                text = join(describe(job(abandoned)), "\n\n");
            } catch (const std::exception& refusal) {
                text = refusal.what();
            }
            post([this, text] { odds_->ChangeValue(wx(text)); });
        });
    } catch (const Refusal& refusal) {
        odds_->ChangeValue(wx(refusal.what()));
    }
}

double RulePreview::drawSheets(const reports::Canvas& canvas, reports::Size area) const {
    return onPaper(canvas, area, [this](const reports::Canvas& on, double width) {
        const reports::Drawing drawing{on, view_, {}};
        double y = 0;
        for (const UnitView& unit : view_.units) {
            const reports::Panel panel{{&unit, &unit.record.value()}, 0, unit.record->sheet.rows.size()};
            y += reports::drawPanelHeading(drawing, panel, {0, y}, width) + 3;
            y += reports::drawPanelBody(drawing, panel, {0, y}, width) + 12;
        }
        return y;
    });
}

double RulePreview::drawReference(const reports::Canvas& canvas, reports::Size area) const {
    return onPaper(canvas, area, [this](const reports::Canvas& on, double width) {
        double y = 0;
        for (const Topic& topic : topics_) {
            y = 8 + reports::drawAll(on, reports::setTopic(on, reports::Style::usual(), topic, {width, 9.5}),
                                     {0, y});
        }
        return y;
    });
}

}  // namespace adjutant::gui
