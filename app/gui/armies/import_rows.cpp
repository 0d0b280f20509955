#include "gui/armies/import_rows.h"

#include <algorithm>
#include <set>
#include <utility>

#include <wx/grid.h>

#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

constexpr std::size_t mostRowsShown = 2000;

struct ShownRow {
    const TableRow* row = nullptr;
    bool taken = true;
};

std::vector<ShownRow> rowsInOrder(const TableFile& table) {
    std::vector<ShownRow> rows;
    for (const std::vector<TableRow>* part : {&table.rows, &table.leftOut}) {
        for (const TableRow& row : *part) {
            rows.push_back({&row, part == &table.rows});
        }
    }
    std::ranges::sort(rows, {}, [](const ShownRow& each) { return each.row->row; });
    rows.resize(std::min(rows.size(), mostRowsShown));
    return rows;
}

void showTicks(wxGrid& grid, const std::vector<ShownRow>& rows) {
    grid.SetColLabelValue(0, "Take");
    grid.SetColFormatBool(0);
    grid.SetColSize(0, grid.GetTextExtent("Take").x + grid.FromDIP(20));
    for (int down = 0; const auto& [row, taken] : rows) {
        grid.SetRowLabelValue(down, wx(std::to_string(row->row)));
        grid.SetCellAlignment(down, 0, wxALIGN_CENTRE, wxALIGN_CENTRE);
        grid.SetCellValue(down++, 0, taken ? "1" : "");
    }
}

}  // namespace

void showRows(wxGrid& grid, const TableFile& table, const std::vector<Problem>& problems,
              const TableShape& shape, const std::function<std::string(const std::string&)>& labelOf) {
    const std::vector<ShownRow> rows = rowsInOrder(table);
    std::vector<std::string> columns;
    for (const Parameter& column : shape.columns) {
        if (table.defaults.contains(column.name) || std::ranges::any_of(rows, [&](const ShownRow& each) {
                return each.row->cells.contains(column.name);
            })) {
            columns.push_back(column.name);
        }
    }
    std::set<std::pair<int, std::string>> faulty;
    for (const Problem& problem : problems) {
        faulty.emplace(problem.row, problem.column);
    }
    const wxPoint scrolled = grid.GetViewStart();
    const int cursor = grid.GetGridCursorRow();
    {
        const wxGridUpdateLocker lock(&grid);
        grid.SetTable(
            new wxGridStringTable(static_cast<int>(rows.size()), static_cast<int>(columns.size()) + 1), true);
        showTicks(grid, rows);
        for (int across = 1; const std::string& column : columns) {
            const std::string heading = table.headingOf(column);
            std::size_t widest = column.size() + 1;
            grid.SetColLabelValue(across, wx(labelOf(column)));
            for (int down = 0; const auto& [row, taken] : rows) {
                const bool given = row->cells.contains(column) || !table.defaults.contains(column);
                const std::string& text = given ? row->cell(column) : table.defaults.at(column);
                widest = std::max(widest, std::min<std::size_t>(text.size(), 26));
                grid.SetCellValue(down, across, wx(text));
                grid.RefreshAttr(down, across);  // The grid remembers one cell of its old table.
                if (!taken) {
                    grid.SetCellTextColour(down, across, colourOf(palette().faint()));
                    grid.SetCellFont(down, across, grid.GetDefaultCellFont().Strikethrough());
                } else if (faulty.contains({row->row, heading}) || faulty.contains({row->row, ""})) {
                    grid.SetCellBackgroundColour(down, across,
                                                 colourOf(palette().alarm.towards(palette().paper, 0.7)));
                }
                ++down;
            }
            grid.SetColSize(across++, (static_cast<int>(widest) * grid.GetCharWidth()) + grid.FromDIP(16));
        }
    }
    if (cursor > 0 && std::cmp_less(cursor, rows.size())) {
        grid.SetGridCursor(cursor, 0);
    }
    grid.Scroll(scrolled);
}

}  // namespace adjutant::gui
