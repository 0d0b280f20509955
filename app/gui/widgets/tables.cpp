#include "gui/widgets/tables.h"

#include <wx/button.h>
#include <wx/dataview.h>
#include <wx/dialog.h>
#include <wx/stattext.h>

#include "gui/widgets/look.h"

namespace adjutant::gui {

wxDataViewListCtrl* makeTable(wxWindow* parent, const std::string& name, const TableColumns& columns) {
    auto* table = new wxDataViewListCtrl(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxDV_ROW_LINES);
    table->SetName(wx(name));
    for (const auto& [heading, width] : columns) {
        table->AppendTextColumn(wx(heading), wxDATAVIEW_CELL_INERT, parent->FromDIP(width));
    }
    return table;
}

void addTableRow(wxDataViewListCtrl& table, const std::vector<std::string>& cells) {
    wxVector<wxVariant> row;
    for (const std::string& cell : cells) {
        row.push_back(wx(cell));
    }
    table.AppendItem(row);
}

bool showTable(wxWindow* parent, const std::string& title, const std::string& intro,
               const TableColumns& columns, const TableRows& rows, const std::string& accept) {
    wxDialog dialog(parent, wxID_ANY, wx(title), wxDefaultPosition, wxDefaultSize,
                    wxDEFAULT_DIALOG_STYLE | wxRESIZE_BORDER);
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(new wxStaticText(&dialog, wxID_ANY, literal(intro)), spaced());
    wxDataViewListCtrl* table = makeTable(&dialog, title, columns);
    for (const std::vector<std::string>& row : rows) {
        addTableRow(*table, row);
    }
    column->Add(table, spaced(wxLEFT | wxRIGHT, 1));
    auto* buttons = new wxBoxSizer(wxHORIZONTAL);
    if (!accept.empty()) {
        buttons->Add(new wxButton(&dialog, wxID_OK, wx(accept)), spaced(wxRIGHT));
    }
    buttons->Add(new wxButton(&dialog, wxID_CANCEL, "&Close"));
    column->Add(buttons, wxSizerFlags().Right().Border());
    dialog.SetSizer(column);
    dialog.SetSize(dialog.FromDIP(wxSize(1060, 620)));
    dialog.CentreOnParent();
    table->SetFocus();
    return dialog.ShowModal() == wxID_OK;
}

}  // namespace adjutant::gui
