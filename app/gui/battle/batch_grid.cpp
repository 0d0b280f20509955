#include "gui/battle/batch_grid.h"

#include <map>

#include <wx/button.h>
#include <wx/checkbox.h>
#include <wx/stattext.h>
#include <wx/textctrl.h>

#include "base/text.h"
#include "gui/widgets/look.h"
#include "session/queries/trials.h"

namespace adjutant::gui {

BatchGrid::BatchGrid(wxWindow* parent, Controller& controller, std::function<void()> resolve)
    : wxScrolledWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxVSCROLL | wxTAB_TRAVERSAL,
                       "Whole card"),
      controller_(controller),
      resolve_(std::move(resolve)) {
    SetScrollRate(0, 10);
}

void BatchGrid::addRow(Row row) {
    auto* name = new wxStaticText(this, wxID_ANY, literal(row.tag + "  " + row.name), wxDefaultPosition,
                                  wxDefaultSize, wxST_ELLIPSIZE_END);
    name->SetMinSize({FromDIP(60), -1});
    auto* centred = new wxBoxSizer(wxHORIZONTAL);
    centred->Add(name, wxSizerFlags(1).CenterVertical());
    grid_->Add(centred, wxSizerFlags().Expand());
    for (const Parameter& column : columns_) {
        wxControl* cell = nullptr;
        if (column.kind == Parameter::Kind::YesNo) {
            cell = new wxCheckBox(this, wxID_ANY, "");
        } else {
            cell = new wxTextCtrl(this, wxID_ANY, "", wxDefaultPosition, {GetCharWidth() * 8, -1});
        }
        cell->SetName(wx(row.tag + " " + column.name));
        cell->Bind(wxEVT_SET_FOCUS,
                   [this, index = (rows_.size() * columns_.size()) + row.cells.size()](wxFocusEvent& event) {
                       current_ = index;
                       event.Skip();
                   });
        grid_->Add(cell, wxSizerFlags().Center());
        row.cells.push_back(cell);
    }
    rows_.push_back(std::move(row));
}

void BatchGrid::addMoreRows() {
    constexpr int atATime = 40;
    for (int added = 0; added < atATime && !later_.empty(); ++added, later_.pop_front()) {
        addRow(std::move(later_.front()));
    }
    more_->SetLabel(wx(std::to_string(later_.size()) + " more units\u2026"));
    more_->Show(!later_.empty());
    FitInside();
    Layout();
}

bool BatchGrid::fill() {
    const BattleView* battle = controller_.battle();
    if (battle == nullptr || battle->situation.batch.empty() || battle->situation.ready.empty()) {
        return false;
    }
    DestroyChildren();
    rows_.clear();
    current_ = 0;
    action_ = battle->situation.batch;
    columns_ = controller_.rules().findAction(action_).spec.parameters;
    std::erase_if(columns_, [](const Parameter& each) {
        return each.name == "unit" || each.need == Parameter::Need::Choice;
    });

    auto* grid = new wxFlexGridSizer(static_cast<int>(columns_.size()) + 1, FromDIP(wxSize(6, 3)));
    grid->AddGrowableCol(0);
    const auto heading = [&](const std::string& name) {
        auto* text = new wxStaticText(this, wxID_ANY, literal(labelFor(name)));
        text->SetFont(GetFont().Bold());
        grid->Add(text);
    };
    heading(action_);
    for (const Parameter& column : columns_) {
        heading(column.name);
    }
    grid_ = grid;
    later_.clear();
    for (const UnitId id : battle->situation.ready) {
        const UnitView& unit = byId(controller_.view().units, id);
        later_.push_back({unit.record->tag, unit.name});
    }
    more_ = new wxButton(this, wxID_ANY, "");
    more_->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { addMoreRows(); });
    auto* resolve = new wxButton(this, wxID_ANY, "Resolve them all (Enter)");
    resolve->Bind(wxEVT_BUTTON, [this](wxCommandEvent&) { CallAfter(resolve_); });
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(grid, spaced());
    column->Add(more_, wxSizerFlags().Border());
    column->Add(resolve, wxSizerFlags().Right().Border());
    SetSizer(column);
    addMoreRows();
    return true;
}

void BatchGrid::moveByCells(int cells) {
    if (cells > 0 && current_ + static_cast<std::size_t>(cells) >= rows_.size() * columns_.size()) {
        addMoreRows();
    }
    const auto count = static_cast<int>(rows_.size() * columns_.size());
    current_ = static_cast<std::size_t>((static_cast<int>(current_) + cells + count) % count);
    wxControl* cell = rows_.at(current_ / columns_.size()).cells.at(current_ % columns_.size());
    cell->SetFocus();
    if (auto* entry = dynamic_cast<wxTextCtrl*>(cell)) {
        entry->SelectAll();
    }
}

void BatchGrid::addUnit(const std::string& tag) {
    if (const auto waiting = std::ranges::find(later_, tag, &Row::tag); waiting != later_.end()) {
        std::rotate(later_.begin(), waiting, waiting + 1);
        addMoreRows();
    }
    if (const auto own = std::ranges::find(rows_, tag, &Row::tag); own != rows_.end()) {
        own->cells.front()->SetFocus();
        return;
    }
    const auto column = std::ranges::find(columns_, Parameter::Kind::Unit, &Parameter::kind);
    const auto index = static_cast<std::size_t>(column - columns_.begin());
    const std::vector<wxControl*>& cells = rows_.at(current_ / columns_.size()).cells;
    if (auto* cell = index < cells.size() ? dynamic_cast<wxTextCtrl*>(cells[index]) : nullptr) {
        cell->ChangeValue(wx(tag));
        cells[std::min(index + 1, cells.size() - 1)]->SetFocus();
    }
}

Request BatchGrid::requestFor(const Row& row) const {
    Request request{.action = action_, .arguments = {{"unit", row.tag}}};
    for (std::size_t index = 0; index < columns_.size(); ++index) {
        const auto* box = dynamic_cast<const wxCheckBox*>(row.cells[index]);
        const auto* entry = dynamic_cast<const wxTextCtrl*>(row.cells[index]);
        if (box != nullptr && box->GetValue()) {
            request.arguments.emplace_back(columns_[index].name, "yes");
        } else if (entry != nullptr && !tidy(utf8(entry->GetValue())).empty()) {
            request.arguments.emplace_back(columns_[index].name, utf8(entry->GetValue()));
        }
    }
    return request;
}

std::vector<Request> BatchGrid::requests() {
    std::vector<Request> all;
    for (const Row& row : rows_) {
        Request request = requestFor(row);
        if (request.arguments.size() == 1) {
            continue;
        }
        try {
            rehearse(controller_.state(), request);
        } catch (const Refusal& refusal) {
            row.cells.front()->SetFocus();
            throw Refusal(row.name + ": " + refusal.what());
        }
        all.push_back(std::move(request));
    }
    return all;
}

void BatchGrid::restore(const std::vector<Request>& requests) {
    wxControl* lacking = nullptr;
    for (const Request& request : requests) {
        const std::map<std::string, std::string> given(request.arguments.begin(), request.arguments.end());
        const std::string tag = given.contains("unit") ? given.at("unit") : "";
        if (std::ranges::count(later_, tag, &Row::tag) > 0) {
            addUnit(tag);
        }
        const auto row = std::ranges::find(rows_, tag, &Row::tag);
        for (std::size_t index = 0; row != rows_.end() && index < columns_.size(); ++index) {
            const auto value = given.find(columns_[index].name);
            if (value == given.end()) {
                lacking = lacking == nullptr && columns_[index].kind == Parameter::Kind::Distance
                              ? row->cells[index]
                              : lacking;
            } else if (auto* box = dynamic_cast<wxCheckBox*>(row->cells[index])) {
                box->SetValue(true);
            } else {
                dynamic_cast<wxTextCtrl&>(*row->cells[index]).ChangeValue(wx(value->second));
            }
        }
    }
    (lacking != nullptr ? lacking : rows_.front().cells.front())->SetFocus();
}

}  // namespace adjutant::gui
