#include "gui/armies/unit_table.h"

#include <fmt/format.h>

#include "base/text.h"
#include "exchange/tables/csv.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

std::string cellOf(const Cells& cells, const std::string& column) {
    const auto found = cells.find(column);
    return found != cells.end() ? found->second : "";
}

}  // namespace

UnitTable::UnitTable(const Controller& controller)
    : controller_(controller), columns_(unitColumns(controller.rules().game->spec())) {}

void UnitTable::show(const std::function<bool(const UnitView&)>& wanted, const std::string& search,
                     Cells posting) {
    const View& view = controller_.view();
    const std::vector<std::string> words = split(foldLoosely(search), " ");
    const int before = units();
    rows_.clear();
    for (const UnitView& unit : view.units) {
        if (!wanted(unit)) {
            continue;
        }
        Row row{unit.id};
        std::string all = unit.record->tag + " " + unit.typeName;
        for (const auto& [column, value] : rowOf(view, controller_.rules().game->spec(), unit)) {
            all += " " + (row.cells[column] = toText(value));
        }
        row.cells["type"] = unit.typeName;
        all = words.empty() ? "" : foldLoosely(all);
        if (std::ranges::all_of(
                words, [&](const std::string& word) { return all.find(word) != std::string::npos; })) {
            rows_.push_back(std::move(row));
        }
    }
    posting_ = std::move(posting);
    if (!rows_.empty() && !posting_.contains("side")) {
        posting_["side"] = cellOf(rows_.back().cells, "side");
        posting_["formation"] = cellOf(rows_.back().cells, "formation");
    }
    if (units() != before) {
        wxGridTableMessage message =
            units() > before
                ? wxGridTableMessage(this, wxGRIDTABLE_NOTIFY_ROWS_APPENDED, units() - before)
                : wxGridTableMessage(this, wxGRIDTABLE_NOTIFY_ROWS_DELETED, units() + 1, before - units());
        GetView()->ProcessTableMessage(message);
    }
}

int UnitTable::indexOf(std::string_view column) const {
    return static_cast<int>(std::ranges::find(columns_, column, &Parameter::name) - columns_.begin());
}

std::optional<UnitId> UnitTable::unitAt(int row) const {
    return row >= 0 && row < units() ? std::optional(rows_[static_cast<std::size_t>(row)].unit)
                                     : std::nullopt;
}

std::string UnitTable::textAt(int row, int index) const {
    const std::string& name = column(index).name;
    if (unitAt(row)) {
        return cellOf(rows_[static_cast<std::size_t>(row)].cells, name);
    }
    return cellOf(draft_.contains(name) ? draft_ : posting_, name);
}

wxString UnitTable::GetValue(int row, int index) {
    return wx(textAt(row, index));
}

void UnitTable::SetValue(int row, int index, const wxString& value) {
    const std::string text = tidy(utf8(value));
    if (unitAt(row)) {
        typed_ = {unitAt(row), {{column(index).name, text}}, row + 1};
        return;
    }
    draft_[column(index).name] = text;
    if (column(index).name == "side") {
        draft_.try_emplace("formation");  // the one on offer is another side's
    }
    if (!cellOf(draft_, "name").empty() && !cellOf(draft_, "type").empty()) {
        typed_ = {std::nullopt, draft_, row + 1};
        typed_->cells.insert(posting_.begin(), posting_.end());
    }
}

std::optional<UnitEdit> UnitTable::takeTyped() {
    return std::exchange(typed_, std::nullopt);
}

wxString UnitTable::GetColLabelValue(int index) {
    const std::string& name = column(index).name;
    return wx(labelFor(name == "formation" ? controller_.view().words.formation : name));
}

wxString UnitTable::GetRowLabelValue(int row) {
    return unitAt(row) ? wx(std::to_string(row + 1)) : wxString("New");
}

std::vector<UnitEdit> UnitTable::pasted(const std::string& text, int top, int left) const {
    Page page = readCsv(text, '\t', clipboardName);
    fillInDittos(page, 0, {});
    if (!page.problems.empty()) {
        throw BadTable("Nothing was pasted.", page.problems);
    }
    std::vector<UnitEdit> edits;
    Cells posting = draft_;
    posting.insert(posting_.begin(), posting_.end());
    for (const Record& record : page.records) {
        UnitEdit edit{.unit = unitAt(top + record.row - 1), .row = top + record.row};
        for (int index = left; const std::string& cell : record.cells) {
            if (index < std::ssize(columns_)) {
                edit.cells[column(index++).name] = cell;
            } else if (!cell.empty()) {
                throw Refusal(
                    fmt::format("'{}' would fall past the last column. Paste further left, or copy the "
                                "header row too and "
                                "choose what each column means.",
                                cell));
            }
        }
        if (!edit.unit) {
            if (cellOf(edit.cells, "side").empty()) {
                edit.cells.erase("side");
            } else {
                posting = {{"side", edit.cells.at("side")}};
            }
            edit.cells.insert(posting.begin(), posting.end());
        }
        edits.push_back(std::move(edit));
    }
    return edits;
}

std::vector<UnitEdit> UnitTable::copiesOf(const std::vector<int>& rows) const {
    std::set<std::string> taken;
    for (const UnitView& unit : controller_.view().units) {
        taken.insert(fold(unit.name));
    }
    std::vector<UnitEdit> edits;
    for (const int row : rows) {
        UnitEdit copy{.cells = rows_.at(static_cast<std::size_t>(row)).cells, .row = row + 1};
        copy.cells.erase(lossesColumn);
        std::string& name = copy.cells.at("name");
        for (int number = 2; !taken.insert(fold(name)).second; ++number) {
            name = numberedName(name, number);
        }
        edits.push_back(std::move(copy));
    }
    return edits;
}

}  // namespace adjutant::gui
