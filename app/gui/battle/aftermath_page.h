#pragma once

#include <functional>
#include <optional>
#include <set>
#include <vector>

#include <wx/panel.h>

#include "desk/controller.h"
#include "gui/widgets/drawn_panel.h"
#include "session/queries/players_view.h"

class wxDataViewListCtrl;
class wxStaticText;

namespace adjutant::gui {

/// Between battles: what the last one cost, the standings, and all that can be done before the next orders.
class AftermathPage : public wxPanel {
public:
    AftermathPage(wxWindow* parent, Controller& controller, const std::function<void()>& goOn);

    void update();
    void focusList();

private:
    struct Row {
        Parameter::Kind kind = Parameter::Kind::Unit;
        int id = 0;
    };

    void listBattle(const BattleView& battle);
    /// One who has been replaced is listed only if his formation was engaged.
    void listLostOfficers(const std::set<std::optional<FormationId>>& engaged);
    void addRow(Row row, const std::vector<std::string>& cells);
    /// Refuses unless a row of that kind is selected.
    [[nodiscard]] int selected(Parameter::Kind kind, const std::string& otherwise) const;
    void replaceOfficer();

    Controller& controller_;
    std::vector<Row> rows_;
    PlayersView honours_;
    DrawnPanel* picture_ = nullptr;
    wxWindow* rematch_ = nullptr;
    wxStaticText* heading_;
    wxStaticText* news_;
    wxDataViewListCtrl* list_;
    wxDataViewListCtrl* standings_;
    wxWindow* onward_ = nullptr;
};

}  // namespace adjutant::gui
