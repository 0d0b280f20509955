#pragma once

#include <deque>
#include <functional>
#include <string>
#include <vector>

#include <wx/button.h>
#include <wx/scrolwin.h>

#include "desk/controller.h"

namespace adjutant::gui {

/// A row for each unit that can still act on the card, so that a whole Fire card is entered at once.
class BatchGrid : public wxScrolledWindow {
public:
    BatchGrid(wxWindow* parent, Controller& controller, std::function<void()> resolve);

    /// Says whether the card in play has such an action, and anyone to take it.
    bool fill();
    void focusFirstRow() { rows_.front().cells.front()->SetFocus(); }
    /// Both wrap round, so the focus stays in the grid.
    void moveByRows(int rows) { moveByCells(rows * static_cast<int>(columns_.size())); }
    void moveByCells(int cells);
    /// Puts a clicked unit in the row being typed.
    void addUnit(const std::string& tag);
    /// Fills rows in from requests, and goes to the first distance that one lacks.
    void restore(const std::vector<Request>& requests);

    /// The rows that are filled in, each checked. Refuses, and goes to the row, if one is wrong.
    std::vector<Request> requests();

private:
    struct Row {
        std::string tag;
        std::string name;
        std::vector<wxControl*> cells;
    };

    void addRow(Row row);
    void addMoreRows();
    [[nodiscard]] Request requestFor(const Row& row) const;

    Controller& controller_;
    std::function<void()> resolve_;
    std::string action_;
    std::vector<Parameter> columns_;
    std::vector<Row> rows_;
    /// Those that have no cells yet, since thousands of controls would take seconds to make.
    std::deque<Row> later_;
    wxSizer* grid_ = nullptr;
    wxButton* more_ = nullptr;
    /// The cell with the focus, counted along the rows.
    std::size_t current_ = 0;
};

}  // namespace adjutant::gui
