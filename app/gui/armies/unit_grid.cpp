#include "gui/armies/unit_grid.h"

#include <set>

#include <fmt/format.h>
#include <wx/msgdlg.h>

#include "base/text.h"
#include "exchange/armies/army_file.h"
#include "exchange/armies/lookalikes.h"
#include "exchange/tables/csv.h"
#include "gui/widgets/clipboard.h"
#include "gui/widgets/look.h"
#include "model/parameters.h"

namespace adjutant::gui {
namespace {

using Kind = Parameter::Kind;
using Text = std::optional<std::string>;

int widthFor(const Parameter& column) {
    const std::map<std::string, int> widths{{"side", 100}, {"formation", 170}, {"name", 190},
                                            {"type", 125}, {"place", 85},      {"notes", 220}};
    const auto found = widths.find(column.name);
    const int usual = column.kind == Kind::Number ? 56 : 72;
    return found != widths.end() ? found->second : usual;
}

bool hasHeader(const std::string& text, const GameSpec& game) {
    const TableFile table = parseRoster(text, clipboardName, game);
    const auto known = std::ranges::count_if(
        table.columns, [](const TableColumn& column) { return !column.meaning.empty(); });
    return looksLikeJson(text) || known > 1 || (hasColumn(table.columns, "name") && table.columns.size() > 1);
}

bool holdsCells(std::string_view text) {
    return text.substr(0, text.find_last_not_of("\r\n")).find_first_of("\t\r\n") != std::string_view::npos;
}

void askAboutLookalikes(wxWindow* parent, const View& view, std::vector<UnitEdit>& edits) {
    for (const Lookalike& each : lookalikesIn(edits, view)) {
        const std::string noun = each.column == "formation" ? view.words.formation : each.column;
        wxMessageDialog question(
            parent,
            wx(fmt::format("There is already a {} named {}. Is that what you meant by '{}'?", noun,
                           each.known, each.typed)),
            "Adjutant", wxYES_NO | wxCANCEL | wxICON_QUESTION);
        question.SetYesNoLabels("&Yes, that one", wx("&No, add another " + noun));
        const int answer = question.ShowModal();
        if (answer == wxID_CANCEL) {
            throw Refusal("Nothing was changed.");
        }
        if (answer == wxID_YES) {
            takeKnownName(each, edits);
        }
    }
}

}  // namespace

UnitGrid::UnitGrid(wxWindow* parent, Controller& controller, Hooks hooks)
    : wxGrid(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxBORDER_THEME, "Units"),
      controller_(controller),
      hooks_(std::move(hooks)),
      table_(new UnitTable(controller)) {
    AssignTable(table_);
    DisableDragRowSize();
    DisableDragGridSize();
    SetDefaultCellFitMode(wxGridFitMode::Ellipsize(wxELLIPSIZE_MIDDLE));
    SetDefaultCellAlignment(wxALIGN_LEFT, wxALIGN_CENTRE);
    SetTabBehaviour(Tab_Leave);
    SetMinSize(FromDIP(wxSize(200, 100)));
    sizeColumns();
    bindDragging();
    Bind(wxEVT_GRID_CELL_CHANGED, [this](wxGridEvent&) { takeTyping(); });
    Bind(wxEVT_GRID_SELECT_CELL, [this](wxGridEvent& event) {
        // Enter after a new unit goes to where the next one's name is typed.
        if (!table_->unitAt(event.GetRow()) && std::exchange(hasJustAdded_, false)) {
            event.Veto();
            GoToCell(event.GetRow(), table_->indexOf("name"));
        } else {
            hasJustAdded_ = hasJustAdded_ && event.GetRow() == GetGridCursorRow();
            event.Skip();
        }
    });
    Bind(wxEVT_TEXT_PASTE, [this](wxClipboardTextEvent& event) {
        // A spreadsheet's cells belong in the grid's, even while one of those is being edited.
        controller_.attempt([&] {
            event.Skip(!holdsCells(clipboardText()));
            if (!event.GetSkipped()) {
                CallAfter([this] {
                    abandonTyping();
                    paste();
                });
            }
        });
    });
    Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        event.Skip();
        CallAfter([this] { keepNamesInSight(); });
    });
    Bind(wxEVT_CHAR_HOOK,
         [this](wxKeyEvent& event) { event.Skip(IsCellEditControlShown() || !takeKey(event)); });
}

void UnitGrid::sizeColumns() {
    SetDefaultRowSize(GetCharHeight() + FromDIP(8));
    SetColLabelSize(GetCharHeight() + FromDIP(10));
    SetRowLabelSize(FromDIP(48));
    for (int index = 0; const Parameter& column : table_->columns()) {
        SetColSize(index, std::max(FromDIP(widthFor(column)),
                                   GetTextExtent(GetColLabelValue(index)).x + FromDIP(18)));
        if (column.kind == Kind::Number) {
            auto* look = new wxGridCellAttr;
            look->SetAlignment(wxALIGN_CENTRE, wxALIGN_CENTRE);
            SetColAttr(index, look);
        }
        ++index;
    }
}

void UnitGrid::keepNamesInSight() {
    const int upToName = table_->indexOf("name") + 1;
    const bool hasRoom = GetRowLabelSize() + GetColRight(upToName - 1) + FromDIP(140) < GetClientSize().x;
    if (const int frozen = hasRoom ? upToName : 0; frozen != GetNumberFrozenCols()) {
        FreezeTo(0, frozen);
    }
}

void UnitGrid::abandonTyping() {
    if (IsCellEditControlShown()) {
        const wxGridCellEditorPtr editor(GetCellEditor(GetGridCursorRow(), GetGridCursorCol()));
        editor->Reset();
        DisableCellEditControl();
    }
}

void UnitGrid::bindDragging() {
    wxWindow* labels = GetGridRowLabelWindow();
    labels->SetToolTip("Drag a unit by its number onto the tree, to move it there.");
    labels->Bind(wxEVT_LEFT_DOWN, [this, labels](wxMouseEvent& event) {
        const int row = YToRow(CalcUnscrolledPosition(event.GetPosition()).y);
        if (event.HasAnyModifiers() || !table_->unitAt(row)) {
            event.Skip();
            return;
        }
        DisableCellEditControl();
        SetFocus();
        if (!IsInSelection(row, 0)) {
            SetGridCursor(row, std::max(0, GetGridCursorCol()));
            SelectRow(row);
        }
        dragging_ = true;
        labels->CaptureMouse();
    });
    labels->Bind(wxEVT_MOTION, [this, labels](wxMouseEvent& event) {
        event.Skip(!dragging_);
        if (dragging_) {
            hooks_.hover(labels->ClientToScreen(event.GetPosition()));
        }
    });
    labels->Bind(wxEVT_LEFT_UP, [this, labels](wxMouseEvent& event) {
        event.Skip(!dragging_);
        if (std::exchange(dragging_, false)) {
            labels->ReleaseMouse();
            hooks_.drop(labels->ClientToScreen(event.GetPosition()));
        }
    });
    labels->Bind(wxEVT_MOUSE_CAPTURE_LOST, [this](wxMouseCaptureLostEvent& event) {
        event.Skip(!std::exchange(dragging_, false));
        hooks_.hover(std::nullopt);
    });
}

void UnitGrid::show(const std::function<bool(const UnitView&)>& wanted, const std::string& search,
                    Cells posting) {
    // What is half typed must not land on a unit that has slid into its row.
    abandonTyping();
    const std::optional<UnitId> current = currentUnit();
    const wxGridCellCoords cursor(std::max(0, GetGridCursorRow()), std::max(0, GetGridCursorCol()));
    table_->show(wanted, search, std::move(posting));
    int row = std::min(cursor.GetRow(), table_->units());
    for (int each = 0; current && each < table_->units(); ++each) {
        row = table_->unitAt(each) == current ? each : row;
    }
    if (row != GetGridCursorRow()) {
        ClearSelection();
        GoToCell(row, cursor.GetCol());
    }
    ForceRefresh();
}

std::string UnitGrid::hint() const {
    const Parameter& column = table_->column(std::max(0, GetGridCursorCol()));
    if (isReference(column)) {
        return "Type a name in full. One that is new is added.";
    }
    const bool free = column.kind == Kind::Name || column.kind == Kind::Text;
    return column.help + (free ? "." : ": " + expectation(column) + ".") +
           (currentUnit() ? "" : " A new unit needs a name and a type.");
}

bool UnitGrid::takeKey(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    const bool control = event.GetModifiers() == wxMOD_CONTROL;
    if (control && key == 'C') {
        copy();
    } else if (control && key == 'V') {
        paste();
    } else if (control && key == 'D') {
        fillDown();
    } else if (control && key == 'U') {
        duplicate();
    } else if (key == WXK_F2) {
        EnableCellEditControl();
    } else if (key == WXK_F9) {
        diceAgain();
    } else if (key == WXK_DELETE) {
        const wxGridBlockCoords first = blocks().front();
        first.GetRightCol() - first.GetLeftCol() + 1 == GetNumberCols() ? removeUnits() : clearCells();
    } else if (key == WXK_ESCAPE && table_->hasDraft()) {
        table_->clearDraft();
        ForceRefresh();
    } else {
        return false;
    }
    return true;
}

bool UnitGrid::apply(const std::string& summary, const std::function<Edits()>& edits) {
    return controller_.attempt([&] {
        if (Edits all = edits(); !all.empty()) {
            askAboutLookalikes(this, controller_.view(), all);
            controller_.editUnits(summary, all);
        }
    });
}

void UnitGrid::takeTyping() {
    if (const std::optional<UnitEdit> edit = table_->takeTyped()) {
        if (apply(edit->unit ? "Change a unit" : "Add a unit", [&] { return Edits{*edit}; }) && !edit->unit) {
            table_->clearDraft();
            hasJustAdded_ = true;
        }
    }
    ForceRefresh();
}

std::vector<wxGridBlockCoords> UnitGrid::blocks() const {
    std::vector<wxGridBlockCoords> all;
    for (const wxGridBlockCoords& block : GetSelectedBlocks()) {
        all.push_back(block);
    }
    if (all.empty()) {
        const int row = std::max(0, GetGridCursorRow());
        const int column = std::max(0, GetGridCursorCol());
        all.emplace_back(row, column, row, column);
    }
    return all;
}

std::vector<int> UnitGrid::chosenRows() const {
    std::set<int> rows;
    for (const wxGridBlockCoords& block : blocks()) {
        for (int row = block.GetTopRow(); row <= block.GetBottomRow() && table_->unitAt(row); ++row) {
            rows.insert(row);
        }
    }
    if (rows.empty()) {
        throw Refusal("Select a unit in the grid first.");
    }
    return {rows.begin(), rows.end()};
}

UnitGrid::Edits UnitGrid::editsOfSelection(
    const std::function<Text(const wxGridBlockCoords&, int row, int column)>& text) const {
    Edits edits;
    const std::vector<wxGridBlockCoords> selected = blocks();
    for (const int row : chosenRows()) {
        UnitEdit edit{.unit = table_->unitAt(row), .row = row + 1};
        for (const wxGridBlockCoords& block : selected) {
            for (int column = block.GetLeftCol(); block.Contains(wxGridCellCoords(row, column)); ++column) {
                if (const Text value = text(block, row, column)) {
                    edit.cells[table_->column(column).name] = *value;
                }
            }
        }
        if (!edit.cells.empty()) {
            edits.push_back(std::move(edit));
        }
    }
    return edits;
}

void UnitGrid::copy() {
    const wxGridBlockCoords block = blocks().front();
    controller_.attempt([&] {
        std::vector<std::vector<std::string>> rows;
        for (const int row : chosenRows()) {
            rows.emplace_back();
            for (int column = block.GetLeftCol(); column <= block.GetRightCol(); ++column) {
                rows.back().push_back(table_->textAt(row, column));
            }
        }
        setClipboardText(writeCsv(rows, '\t'));
    });
}

void UnitGrid::paste() {
    const int units = table_->units();
    apply("Paste", [this]() -> Edits {
        const std::string text = clipboardText();
        if (hasHeader(text, controller_.rules().game->spec())) {
            hooks_.importText(text);
            return {};
        }
        const wxGridBlockCoords block = blocks().front();
        const Edits edits = table_->pasted(text, block.GetTopRow(), block.GetLeftCol());
        const bool oneValue = edits.size() == 1 && edits.front().unit && edits.front().cells.size() == 1;
        return oneValue ? editsOfSelection(
                              [&](const auto&, int, int) { return edits.front().cells.begin()->second; })
                        : edits;
    });
    if (table_->units() > units) {
        table_->clearDraft();
    }
}

void UnitGrid::fillDown() {
    apply("Fill down", [this] {
        return editsOfSelection([this](const wxGridBlockCoords& block, int row, int column) -> Text {
            // One row alone is filled from the row above. No two units may have one name.
            const int source = block.GetTopRow() - (block.GetTopRow() == block.GetBottomRow() ? 1 : 0);
            const bool fills = source >= 0 && row != source && column != table_->indexOf("name");
            return fills ? Text(table_->textAt(source, column)) : std::nullopt;
        });
    });
}

void UnitGrid::clearCells() {
    apply("Clear", [this] { return editsOfSelection([](const auto&, int, int) { return ""; }); });
}

void UnitGrid::duplicate() {
    const int first = table_->units();
    if (apply("Duplicate", [this] { return table_->copiesOf(chosenRows()); })) {
        ClearSelection();
        GoToCell(first, table_->indexOf("name"));
    }
}

void UnitGrid::diceAgain() {
    const GameSpec& game = controller_.rules().game->spec();
    const auto isRating = [&](const Parameter& column) {
        return column.name == game.strength.name ||
               std::ranges::count(game.unitRatings, column.name, &Parameter::name) > 0;
    };
    apply("Dice the ratings", [&] {
        const Edits edits = editsOfSelection([&](const auto&, int, int column) {
            return isRating(table_->column(column)) ? Text("") : std::nullopt;
        });
        if (edits.empty()) {
            throw Refusal("Select the ratings to dice, or whole rows by their numbers.");
        }
        return edits;
    });
}

void UnitGrid::removeUnits() {
    apply("Remove units", [this] {
        Edits edits;
        for (const int row : chosenRows()) {
            edits.push_back({.unit = table_->unitAt(row), .row = row + 1, .remove = true});
        }
        return edits;
    });
    ClearSelection();
}

void UnitGrid::post(const Cells& cells) {
    apply("Move units", [&] {
        Edits edits;
        for (const int row : chosenRows()) {
            edits.push_back({table_->unitAt(row), cells, row + 1});
        }
        return edits;
    });
}

}  // namespace adjutant::gui
