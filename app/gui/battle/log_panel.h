#pragma once

#include <vector>

#include <wx/textctrl.h>

#include "desk/controller.h"

namespace adjutant::gui {

/// The recent log with its working, and under it whatever a pending action has done so far.
class LogPanel : public wxTextCtrl {
public:
    LogPanel(wxWindow* parent, Controller& controller);

    void update();
    /// Writes it all again, at a new zoom or back to the campaign's start.
    void rewrite(bool whole);

private:
    struct Shown {
        int number = 0;
        std::vector<Line> lines;
        long start = 0;
    };

    /// The action whose lines are there, or 0.
    [[nodiscard]] int actionAt(wxPoint point) const;
    void offerMenu(int action);
    std::vector<Shown> newestEntries(std::optional<int> count);
    bool recentDiffer();
    void replaceFrom(std::size_t kept, const std::vector<Shown>& entries);

    Controller& controller_;
    std::vector<Shown> shown_;
    /// Of the snapshot that it last followed.
    int serial_ = 0;
    std::string scale_;
    /// A war's battle that is on the table. Its players stand round this screen, so all that was done before
    /// it
    /// or beside it is shown as a bystander would read it.
    std::optional<BattleId> overlooked_;
};

}  // namespace adjutant::gui
