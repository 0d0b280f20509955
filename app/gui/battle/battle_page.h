#pragma once

#include <optional>
#include <vector>

#include <wx/panel.h>
#include <wx/simplebook.h>
#include <wx/splitter.h>

#include "gui/battle/batch_grid.h"
#include "gui/battle/board_panel.h"
#include "gui/battle/card_banner.h"
#include "gui/battle/choices_panel.h"
#include "gui/battle/desk.h"
#include "gui/battle/log_panel.h"
#include "gui/battle/outlook_panel.h"
#include "gui/battle/result_panel.h"
#include "gui/battle/sheets_panel.h"
#include "gui/map/road_strip.h"

namespace adjutant::gui {

/// The screen that a battle is refereed from.
class BattlePage : public wxPanel {
public:
    BattlePage(wxWindow* parent, Controller& controller);

    void update();
    void applyZoom();
    void openGrid();
    void showWholeLog();
    /// In a game with a board: whether it is on show in place of the sheets.
    [[nodiscard]] bool showsBoard() const;
    void showBoard(bool shown);
    [[nodiscard]] Desk& desk() const { return *desk_; }

private:
    [[nodiscard]] bool gridIsOpen() const;
    void closeGrid();
    void reopenGrid(const std::vector<Request>& rows);
    void resolveGrid();
    void showOutlook(const Figures& figures, const std::vector<std::string>& odds);
    void followDraft(std::vector<std::string> tags);
    std::vector<Button> boardButtons(const Draft& draft);
    bool takeKey(const wxKeyEvent& event);
    bool takeGridKey(const wxKeyEvent& event);
    void unitClicked(const reports::UnitSpot& spot, bool secondButton);
    void offerActions(const reports::UnitSpot& spot);

    Controller& controller_;
    CardBanner* banner_;
    RoadStrip* roads_;
    wxSplitterWindow* splitter_;
    wxSimplebook* centre_;
    wxSimplebook* margin_;
    SheetsPanel* sheets_;
    HandPanel* hand_;
    BoardPanel* board_;
    wxPanel* record_;
    ResultPanel* result_;
    LogPanel* log_;
    ChoicesPanel* choices_;
    BatchGrid* grid_;
    OutlookPanel* outlook_;
    Desk* desk_;
    /// The referee's own choice between the board and the sheets.
    std::optional<bool> wantsBoard_;
};

}  // namespace adjutant::gui
