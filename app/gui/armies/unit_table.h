#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include <wx/grid.h>

#include "desk/controller.h"
#include "exchange/armies/unit_edits.h"

namespace adjutant::gui {

using Cells = std::map<std::string, std::string>;

/// What the army's grid shows: a row for each unit, and a last one for the next. It also works out the edits
/// that a paste or a fill comes to, but makes none.
class UnitTable : public wxGridTableBase {
public:
    explicit UnitTable(const Controller& controller);

    /// `posting` is the side, formation and place that a new unit starts with.
    void show(const std::function<bool(const UnitView&)>& wanted, const std::string& search, Cells posting);

    [[nodiscard]] const std::vector<Parameter>& columns() const { return columns_; }
    [[nodiscard]] const Parameter& column(int index) const {
        return columns_.at(static_cast<std::size_t>(index));
    }
    [[nodiscard]] int indexOf(std::string_view column) const;
    [[nodiscard]] int units() const { return static_cast<int>(rows_.size()); }
    /// None for the last row.
    [[nodiscard]] std::optional<UnitId> unitAt(int row) const;
    [[nodiscard]] std::string textAt(int row, int index) const;

    /// The edit that the last typing comes to. The last row waits until it has a name and a type.
    std::optional<UnitEdit> takeTyped();
    void clearDraft() { draft_.clear(); }
    [[nodiscard]] bool hasDraft() const { return !draft_.empty(); }
    /// A block of tab-separated cells, with its corner at that cell.
    [[nodiscard]] std::vector<UnitEdit> pasted(const std::string& text, int top, int left) const;
    [[nodiscard]] std::vector<UnitEdit> copiesOf(const std::vector<int>& rows) const;

    int GetNumberRows() override { return units() + 1; }
    int GetNumberCols() override { return static_cast<int>(columns_.size()); }
    wxString GetValue(int row, int index) override;
    void SetValue(int row, int index, const wxString& value) override;
    wxString GetColLabelValue(int index) override;
    wxString GetRowLabelValue(int row) override;

private:
    struct Row {
        UnitId unit{};
        Cells cells;
    };

    const Controller& controller_;
    std::vector<Parameter> columns_;
    std::vector<Row> rows_;
    Cells posting_;
    Cells draft_;
    std::optional<UnitEdit> typed_;
};

}  // namespace adjutant::gui
