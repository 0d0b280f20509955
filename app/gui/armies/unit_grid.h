#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <wx/grid.h>

#include "gui/armies/unit_table.h"

namespace adjutant::gui {

/// The units as a spreadsheet. Each entry, paste or fill is saved at once, as one step of undo.
class UnitGrid : public wxGrid {
public:
    struct Hooks {
        /// For pasted text that has a header of its own.
        std::function<void(const std::string&)> importText;
        /// As rows are dragged, with the point on the screen; and with none when the drag is over.
        std::function<void(std::optional<wxPoint>)> hover;
        std::function<void(wxPoint)> drop;
    };

    UnitGrid(wxWindow* parent, Controller& controller, Hooks hooks);

    void show(const std::function<bool(const UnitView&)>& wanted, const std::string& search, Cells posting);
    [[nodiscard]] std::optional<UnitId> currentUnit() const { return table_->unitAt(GetGridCursorRow()); }
    /// What may be typed in the current cell.
    [[nodiscard]] std::string hint() const;

    void copy();
    void paste();
    void fillDown();
    void duplicate();
    void diceAgain();
    void removeUnits();
    /// Gives the selected units these cells.
    void post(const Cells& cells);

private:
    using Edits = std::vector<UnitEdit>;

    void sizeColumns();
    void keepNamesInSight();
    void abandonTyping();
    void bindDragging();
    bool takeKey(const wxKeyEvent& event);
    void takeTyping();
    void clearCells();
    [[nodiscard]] std::vector<wxGridBlockCoords> blocks() const;
    /// Refuses if no unit is among them.
    [[nodiscard]] std::vector<int> chosenRows() const;
    /// An edit for each unit with selected cells, for which `text` gives a value.
    [[nodiscard]] Edits editsOfSelection(
        const std::function<std::optional<std::string>(const wxGridBlockCoords&, int row, int column)>& text)
        const;
    bool apply(const std::string& summary, const std::function<Edits()>& edits);

    Controller& controller_;
    Hooks hooks_;
    UnitTable* table_;
    bool dragging_ = false;
    bool hasJustAdded_ = false;
};

}  // namespace adjutant::gui
