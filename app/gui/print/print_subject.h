#pragma once

#include "desk/controller.h"
#include "gui/print/print_form.h"
#include "reports/catalogue.h"
#include "reports/page/selection.h"

namespace adjutant::gui {

/// What to print, and for whom. It shows only the choices that matter to that report.
class PrintSubject : public PrintForm {
public:
    PrintSubject(wxWindow* parent, Controller& controller);

    [[nodiscard]] const reports::Report& report() const { return *reports_.at(chosen(report_)); }
    /// What the chosen reader knows. It brings the other choices into line with it.
    View settle();
    /// For the view that `settle` gave.
    reports::ReportOptions options(const View& view, reports::Paper paper);
    /// Those that are wanted, if not all.
    [[nodiscard]] std::optional<std::set<UnitId>> units() const;

private:
    void chooseReader();
    void pickUnits();

    Controller& controller_;
    std::vector<const reports::Report*> reports_;
    std::vector<Seat> readers_;
    std::vector<Place> places_;
    /// What `units_` offers between its first line and its last.
    std::vector<reports::UnitChoice> groups_;
    std::vector<reports::UnitChoice> singles_;
    std::set<UnitId> picked_;
    wxChoice* report_;
    wxChoice* reader_;
    wxChoice* units_;
    wxChoice* place_;
    wxChoice* deck_;
    wxChoice* size_;
    wxChoice* backs_;
    wxCheckBox* losses_;
    wxCheckBox* tables_;
    bool readerIsForBriefing_ = false;
};

}  // namespace adjutant::gui
