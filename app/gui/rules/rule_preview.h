#pragma once

#include <wx/notebook.h>

#include "desk/rule_draft.h"
#include "gui/widgets/drawn_panel.h"
#include "gui/widgets/worker.h"
#include "model/kit.h"

namespace adjutant::gui {

/// Beside a rule file that is being written: its sheets, its reference, and the odds of an action.
class RulePreview : public wxNotebook {
public:
    RulePreview(wxWindow* parent, const RuleDraft& draft);

    void update();

private:
    wxWindow* makeTrial();
    void tryAction();
    [[nodiscard]] double drawSheets(const reports::Canvas& canvas, reports::Size area) const;
    [[nodiscard]] double drawReference(const reports::Canvas& canvas, reports::Size area) const;

    const RuleDraft& draft_;
    View view_;
    std::vector<Topic> topics_;
    DrawnPanel* sheets_ = nullptr;
    DrawnPanel* reference_ = nullptr;
    wxChoice* action_ = nullptr;
    wxChoice* unit_ = nullptr;
    wxChoice* target_ = nullptr;
    wxTextCtrl* more_ = nullptr;
    wxTextCtrl* odds_ = nullptr;
    Worker worker_;
};

}  // namespace adjutant::gui
