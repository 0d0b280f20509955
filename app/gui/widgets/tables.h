#pragma once

#include <string>
#include <utility>
#include <vector>

class wxDataViewListCtrl;
class wxWindow;

// Read-only lists with columns.
namespace adjutant::gui {

/// Each column's heading and width.
using TableColumns = std::vector<std::pair<std::string, int>>;
using TableRows = std::vector<std::vector<std::string>>;

wxDataViewListCtrl* makeTable(wxWindow* parent, const std::string& name, const TableColumns& columns);
void addTableRow(wxDataViewListCtrl& table, const std::vector<std::string>& cells);

/// In a dialog. If `accept` labels a button, this says whether it was pressed.
bool showTable(wxWindow* parent, const std::string& title, const std::string& intro,
               const TableColumns& columns, const TableRows& rows, const std::string& accept = "");

}  // namespace adjutant::gui
