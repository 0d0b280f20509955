#include "gui/battle/battle_page.h"

#include <wx/menu.h>

#include "base/text.h"
#include "gui/widgets/form_dialog.h"
#include "gui/widgets/look.h"
#include "gui/widgets/preferences.h"

namespace adjutant::gui {
namespace {

constexpr const char* logShareKey = "log-share";

double sheetsShare() {
    return 1 - (std::clamp(preferences::number(logShareKey, 31), 15, 70) / 100.0);
}

}  // namespace

BattlePage::BattlePage(wxWindow* parent, Controller& controller)
    : wxPanel(parent),
      controller_(controller),
      banner_(new CardBanner(this, controller)),
      roads_(new RoadStrip(this, controller)),
      splitter_(new wxSplitterWindow(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                     wxSP_LIVE_UPDATE | wxSP_THIN_SASH)),
      centre_(new wxSimplebook(splitter_)),
      margin_(new wxSimplebook(splitter_)),
      sheets_(new SheetsPanel(centre_, controller, std::bind_front(&BattlePage::unitClicked, this))),
      hand_(new HandPanel(centre_, controller)),
      board_(new BoardPanel(centre_, controller,
                            {[this](const std::string& text) { desk_->setCommand(text); },
                             [this](const std::string& text) { desk_->enter(text); },
                             std::bind_front(&BattlePage::unitClicked, this)})),
      record_(new wxPanel(margin_)),
      result_(new ResultPanel(record_, controller)),
      log_(new LogPanel(record_, controller)),
      choices_(new ChoicesPanel(margin_,
                                [this](const std::string& reply) {
                                    controller_.answer(reply);
                                    desk_->focusBar();
                                })),
      grid_(new BatchGrid(margin_, controller, [this] { resolveGrid(); })),
      outlook_(new OutlookPanel(margin_)),
      desk_(new Desk(this, controller, *hand_,
                     {std::bind_front(&BattlePage::followDraft, this), [this] { openGrid(); },
                      std::bind_front(&BattlePage::showOutlook, this),
                      std::bind_front(&BattlePage::boardButtons, this)})) {
    centre_->AddPage(sheets_, "Sheets", true);
    centre_->AddPage(hand_, "Hand");
    centre_->AddPage(board_, "Board");
    auto* pictureAndWorking = new wxBoxSizer(wxVERTICAL);
    pictureAndWorking->Add(result_, wxSizerFlags(10).Expand());
    pictureAndWorking->Add(log_, wxSizerFlags(8).Expand());
    record_->SetSizer(pictureAndWorking);
    margin_->AddPage(record_, "Log", true);
    margin_->AddPage(grid_, "Grid");
    margin_->AddPage(outlook_, "Outlook");
    margin_->AddPage(choices_, "Choices");
    splitter_->SetMinimumPaneSize(FromDIP(150));
    splitter_->SplitVertically(centre_, margin_);
    // The share is kept, not the pixels, so that it suits any size of window.
    splitter_->Bind(wxEVT_SIZE, [this](wxSizeEvent& event) {
        splitter_->SetSashPosition(static_cast<int>(event.GetSize().x * sheetsShare()));
        event.Skip();
    });
    splitter_->Bind(wxEVT_SPLITTER_SASH_POS_CHANGED, [this](const wxSplitterEvent& event) {
        // Resizing the window sends this too, but not with the pointer on the sash.
        if (splitter_->GetSize().x > 0 && std::abs(splitter_->ScreenToClient(wxGetMousePosition()).x -
                                                   event.GetSashPosition()) < FromDIP(20)) {
            preferences::setNumber(logShareKey,
                                   100 - (100 * event.GetSashPosition() / splitter_->GetSize().x));
        }
    });

    auto* column = new wxBoxSizer(wxVERTICAL);
    column->Add(banner_, wxSizerFlags().Expand());
    column->Add(roads_, wxSizerFlags().Expand());
    column->Add(splitter_, wxSizerFlags(1).Expand());
    column->Add(desk_, wxSizerFlags().Expand());
    SetSizer(column);
    // Otherwise wxWidgets makes each a drawing context at every paint, in case it erases itself.
    for (wxWindow* holder : std::initializer_list<wxWindow*>{parent->GetParent(), parent, this, splitter_,
                                                             centre_, margin_, record_, desk_}) {
        holder->SetBackgroundStyle(wxBG_STYLE_SYSTEM);
    }
    Bind(wxEVT_CHAR_HOOK, [this](wxKeyEvent& event) { event.Skip(!takeKey(event)); });
}

void BattlePage::update() {
    desk_->takeNews();
    const bool quietly = controller_.isNewsFromElsewhere();
    const Prompt* question =
        desk_->isAsking() && !(quietly && gridIsOpen()) ? controller_.question() : nullptr;
    const int open = showsBoard() ? 2 : 0;
    const int page = question != nullptr && question->secret ? 1 : open;
    hand_->update();
    if (centre_->GetSelection() != page) {
        centre_->ChangeSelection(static_cast<std::size_t>(page));
        desk_->focusBar();
    }
    if (gridIsOpen() && !quietly) {
        closeGrid();  // its rows were for the state before
    }
    banner_->update();
    if (roads_->update()) {
        Layout();
    }
    sheets_->Refresh();
    result_->update();
    desk_->update();
    if (const std::vector<Request> rows = controller_.takeHeldBack(); !rows.empty()) {
        reopenGrid(rows);
    }
    try {
        log_->update();
    } catch (const Refusal& refusal) {
        desk_->showProblem(refusal.what());
    }
}

void BattlePage::applyZoom() {
    desk_->applyZoom();
    banner_->update();
    Layout();
    controller_.attempt([this] { log_->rewrite(false); });
    update();
}

void BattlePage::showWholeLog() {
    controller_.attempt([this] { log_->rewrite(true); });
}

bool BattlePage::showsBoard() const {
    const BoardView* board = board_->gestures().board();
    return board != nullptr && wantsBoard_.value_or(board->isInUse());
}

void BattlePage::showBoard(bool shown) {
    wantsBoard_ = shown;
    update();
}

void BattlePage::followDraft(std::vector<std::string> tags) {
    // A secret choice that came while the referee was typing has waited for him.
    if (const Prompt* question = controller_.question(); question != nullptr && question->secret &&
                                                         desk_->isAsking() && !gridIsOpen() &&
                                                         centre_->GetCurrentPage() != hand_) {
        centre_->ChangeSelection(1);
        desk_->focusBar();
    }
    sheets_->setPicked(std::move(tags));
    board_->follow(desk_->draft());
}

std::vector<Button> BattlePage::boardButtons(const Draft& draft) {
    std::vector<Button> buttons = showsBoard() ? board_->gestures().buttonsFor(draft) : std::vector<Button>{};
    if (board_->gestures().board() != nullptr && !draft.command) {
        buttons.push_back(
            {showsBoard() ? "Sheets (F3)" : "Board (F3)", [this] { showBoard(!showsBoard()); }});
    }
    return buttons;
}

bool BattlePage::gridIsOpen() const {
    return margin_->GetCurrentPage() == grid_;
}

void BattlePage::openGrid() {
    if (gridIsOpen() || controller_.snapshot().pending) {
        return;
    }
    if (!grid_->fill()) {
        desk_->showProblem("This " + controller_.view().words.card +
                           " has nothing left to enter for several units at once.");
        return;
    }
    desk_->setCommand("");
    margin_->ChangeSelection(1);
    grid_->focusFirstRow();
    desk_->showCaption({"Fill in a row for each unit that acts.",
                        "Type or click each target. Tab moves on, and Space ticks a box. Enter resolves them "
                        "all. Escape closes the grid."});
}

void BattlePage::reopenGrid(const std::vector<Request>& rows) {
    if (grid_->fill()) {
        margin_->ChangeSelection(1);
        grid_->restore(rows);
        Caption caption = captionFor(controller_, controller_.notice());
        caption.detail =
            "A target has moved: measure again, and press Enter for the rest.  " + caption.detail;
        desk_->showCaption(caption);
    }
}

void BattlePage::closeGrid() {
    margin_->ChangeSelection(0);
    desk_->focusBar();
    desk_->update();
}

void BattlePage::resolveGrid() {
    try {
        std::vector<Request> requests = grid_->requests();
        closeGrid();
        controller_.performAll(std::move(requests));
    } catch (const Refusal& refusal) {
        desk_->showCaption({"Nothing has been rolled yet.", refusal.what(), Caption::Mood::Problem});
    }
}

void BattlePage::showOutlook(const Figures& figures, const std::vector<std::string>& odds) {
    int page = figures.rows.empty() ? 0 : 2;
    if (const Prompt* question = controller_.question();
        question != nullptr && desk_->isAsking() && !question->together.empty()) {
        choices_->show(*question);
        page = 3;
    }
    outlook_->show(figures, odds);
    if (!gridIsOpen() && margin_->GetSelection() != page) {
        margin_->ChangeSelection(static_cast<std::size_t>(page));
        desk_->focusBar();
    }
}

bool BattlePage::takeKey(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if (key == WXK_PAGEUP || key == WXK_PAGEDOWN) {
        const int pages = key == WXK_PAGEUP ? -1 : 1;
        if (event.ShiftDown()) {
            log_->ScrollPages(pages);
        } else {
            dynamic_cast<CanvasPanel&>(*centre_->GetCurrentPage()).scrollByPages(pages);
        }
        return true;
    }
    if (margin_->GetCurrentPage() == choices_ && !desk_->hasTyping()) {
        if (choices_->takeKey(event)) {
            return true;
        }
        if (choices_->IsDescendant(FindFocus()) && key != WXK_ESCAPE && !event.ControlDown()) {
            return false;
        }
    }
    if (!gridIsOpen() && centre_->GetCurrentPage() == board_ && board_->takeKey(event)) {
        return true;
    }
    if (!gridIsOpen() || desk_->IsDescendant(FindFocus())) {
        return desk_->takeKey(event);
    }
    return takeGridKey(event);
}

bool BattlePage::takeGridKey(const wxKeyEvent& event) {
    const int key = event.GetKeyCode();
    if (key == WXK_ESCAPE) {
        closeGrid();
    } else if (key == WXK_RETURN || key == WXK_NUMPAD_ENTER) {
        resolveGrid();
    } else if (key == WXK_TAB) {
        grid_->moveByCells(event.ShiftDown() ? -1 : 1);
    } else if (key == WXK_UP || key == WXK_DOWN) {
        grid_->moveByRows(key == WXK_UP ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void BattlePage::unitClicked(const reports::UnitSpot& spot, bool secondButton) {
    if (gridIsOpen()) {
        grid_->addUnit(spot.tag);
    } else if (secondButton) {
        offerActions(spot);
    } else {
        desk_->addUnit(spot.tag);
    }
}

void BattlePage::offerActions(const reports::UnitSpot& spot) {
    if (controller_.snapshot().pending) {
        return;
    }
    wxMenu menu;
    std::vector<std::string> verbs;
    for (const Action& action : controller_.rules().actions) {
        if (action.local && action.spec.find("unit") != nullptr) {
            menu.Append(wxID_HIGHEST + 1 + static_cast<int>(verbs.size()), literal(action.spec.help));
            verbs.push_back(action.spec.name);
        }
    }
    menu.AppendSeparator();
    menu.Append(wxID_EDIT, wx("Change this unit\u2026"));
    const int chosen = GetPopupMenuSelectionFromUser(menu);
    if (chosen == wxID_EDIT) {
        editInForm(this, controller_, Parameter::Kind::Unit, numberOf(spot.unit));
    } else if (chosen != wxID_NONE) {
        desk_->setCommand(verbs.at(static_cast<std::size_t>(chosen - wxID_HIGHEST - 1)) + " " + spot.tag +
                          " ");
    }
}

}  // namespace adjutant::gui
