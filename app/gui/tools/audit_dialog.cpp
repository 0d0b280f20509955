#include "gui/tools/audit_dialog.h"

#include <wx/dataview.h>

#include "base/text.h"
#include "gui/widgets/drawn_panel.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"
#include "gui/widgets/tables.h"
#include "gui/widgets/tool_dialog.h"
#include "reports/draw/bar_chart_drawing.h"
#include "session/queries/dice_audit.h"

namespace adjutant::gui {
namespace {

class AuditDialog : public ToolDialog {
public:
    AuditDialog(wxWindow* parent, DiceAudit audit)
        : ToolDialog(parent, "Dice audit"), audit_(std::move(audit)) {
        auto* verdict = new DrawnPanel(this, "Verdict", std::bind_front(&AuditDialog::drawVerdict, this));
        verdict->SetMinSize({-1, FromDIP(static_cast<int>(125 * preferences::zoom()))});
        verdict->update(wx(join(describe(audit_), " ")));
        column->Add(verdict, spaced());

        const Figures figures = figuresOf(audit_);
        TableColumns columns;
        for (const std::string& heading : figures.headings) {
            columns.emplace_back(heading, columns.empty() ? 230 : 115);
        }
        table_ = makeTable(this, "Dice thrown", columns);
        for (const Figures::Row& row : figures.rows) {
            addTableRow(*table_, row.cells);
        }
        column->Add(table_, spaced(wxLEFT | wxRIGHT, 2));
        addLabel(*column, wx(figures.note));
        chart_ = new DrawnPanel(this, "Faces", std::bind_front(&AuditDialog::drawChart, this));
        column->Add(chart_, spaced(wxALL, 3));
        finish({1040, 660});
        table_->Bind(wxEVT_DATAVIEW_SELECTION_CHANGED, [this](wxDataViewEvent&) { showSelected(); });
        if (!audit_.groups.empty()) {
            const auto suspect = std::ranges::max_element(audit_.groups, {}, [](const AuditedDice& group) {
                return std::pair(group.suspect, throwsIn(group.counts));
            });
            table_->SelectRow(static_cast<unsigned>(suspect - audit_.groups.begin()));
            showSelected();
        }
        table_->SetFocus();
    }

private:
    void showSelected() {
        if (const int row = table_->GetSelectedRow(); row >= 0) {
            shown_ = chartOf(audit_.groups.at(static_cast<std::size_t>(row)));
            chart_->update(wx(shown_.title));
        }
    }

    [[nodiscard]] double drawVerdict(const reports::Canvas& canvas, reports::Size area) const {
        const std::vector<std::string> lines = describe(audit_);
        const bool suspect = std::ranges::any_of(audit_.groups, &AuditedDice::suspect);
        const double y = 16 + canvas
                                  .text({14, 10}, lines.front(),
                                        {.size = 20,
                                         .colour = suspect ? palette().alarm : palette().ink,
                                         .bold = true,
                                         .width = area.width - 28})
                                  .height;
        return y + 6 +
               canvas
                   .text({14, y}, join({lines.begin() + 1, lines.end()}, "\n"),
                         {.size = 13, .colour = palette().ink, .width = area.width - 28})
                   .height;
    }

    [[nodiscard]] double drawChart(const reports::Canvas& canvas, reports::Size area) const {
        reports::drawBarChart(canvas, palette(), shown_,
                              reports::Box{0, 0, area.width, area.height}.inset(10), palette().sides[1]);
        return 0;
    }

    DiceAudit audit_;
    BarChart shown_;
    wxDataViewListCtrl* table_ = nullptr;
    DrawnPanel* chart_ = nullptr;
};

}  // namespace

void showDiceAudit(wxWindow* parent, Controller& controller) {
    controller.attempt(
        [&] { AuditDialog(parent, auditDice(controller.session(), std::nullopt)).ShowModal(); });
}

}  // namespace adjutant::gui
