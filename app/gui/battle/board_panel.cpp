#include "gui/battle/board_panel.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "gui/widgets/look.h"
#include "reports/board/board_text.h"

namespace adjutant::gui {
namespace {

constexpr double statusHeight = 20;
/// How far the pointer may stray before a click becomes a drag.
constexpr double tremor = 6;

}  // namespace

BoardPanel::BoardPanel(wxWindow* parent, Controller& controller, BoardGestures::Hooks hooks)
    : CanvasPanel(parent, "Board"), controller_(controller), gestures_(controller, std::move(hooks)) {
    Bind(wxEVT_LEFT_DOWN, [this](const wxMouseEvent& event) { press(event); });
    Bind(wxEVT_MOTION, [this](const wxMouseEvent& event) { move(event); });
    Bind(wxEVT_LEFT_UP, [this](const wxMouseEvent& event) { release(event); });
    Bind(wxEVT_LEFT_DCLICK, [this](const wxMouseEvent& event) {
        const std::optional<reports::UnitSpot> spot = spotAt(toDrawing(event.GetPosition()));
        if (spot && !controller_.snapshot().pending && !gestures_.isPainting()) {
            gestures_.pickLine(spot->unit);
        }
    });
    Bind(wxEVT_LEAVE_WINDOW, [this](const wxMouseEvent&) {
        hovered_.reset();
        changed();
    });
}

void BoardPanel::follow(const Draft& draft) {
    gestures_.follow(draft);
    cursorLeads_ = false;
    if (const BoardView* board = gestures_.board()) {
        // Another program may have taken a unit away since the last paint.
        std::erase_if(layout_.spots,
                      [&](const reports::UnitSpot& spot) { return board->pieceOf(spot.unit) == nullptr; });
        changed();
    }
}

void BoardPanel::changed() {
    SetLabel(wx(status()));  // a drawing says nothing to a screen reader
    Refresh();
}

std::optional<wxPoint> BoardPanel::whereIs(Square square) const {
    return layout_.frame.size.holds(square) ? std::optional(toPanel(layout_.frame.boxOf(square).centre()))
                                            : std::nullopt;
}

std::optional<wxPoint> BoardPanel::whereIs(const std::string& tag) const {
    const auto spot = std::ranges::find(layout_.spots, tag, &reports::UnitSpot::tag);
    return spot != layout_.spots.end() ? std::optional(toPanel(spot->box.centre())) : std::nullopt;
}

std::optional<reports::UnitSpot> BoardPanel::spotAt(reports::Point point) const {
    std::optional<reports::UnitSpot> found;
    const std::optional<Square> square = layout_.frame.squareAt(point);
    for (const reports::UnitSpot& spot : layout_.spots) {
        // The rim of a square counts as its counter, or a near miss would be taken for a move.
        const bool onRim = !found && square && layout_.frame.squareAt(spot.box.centre()) == square;
        found = spot.box.holds(point) || onRim ? std::optional(spot) : found;
    }
    return found;
}

/// Where several share the square, a ready one comes first, and the same key again takes the next.
std::optional<reports::UnitSpot> BoardPanel::spotAtCursor() const {
    std::vector<reports::UnitSpot> there = layout_.spots;
    std::erase_if(there, [&](const reports::UnitSpot& spot) {
        return gestures_.board()->pieceOf(spot.unit)->square != cursor_;
    });
    if (there.empty()) {
        return std::nullopt;
    }
    return std::ranges::min(there, {}, [&](const reports::UnitSpot& spot) {
        const UnitView& unit = byId(controller_.view().units, spot.unit);
        return std::tuple(std::ranges::count(gestures_.marks().named, spot.unit), !unit.record->ready,
                          unit.removed);
    });
}

reports::Box BoardPanel::band() const {
    return {std::min(pressedAt_.x, pointer_.x), std::min(pressedAt_.y, pointer_.y),
            std::abs(pressedAt_.x - pointer_.x), std::abs(pressedAt_.y - pointer_.y)};
}

std::optional<Square> BoardPanel::pointedAt() const {
    return cursor_ ? cursor_ : hovered_;
}

std::string BoardPanel::status() const {
    const BoardView* board = gestures_.board();
    const Prospects& prospects = gestures_.marks().prospects;
    if (board == nullptr) {
        return "";
    }
    const std::optional<Square> square = pointedAt();
    std::string here = square ? reports::describeSquare(controller_.view(), *board, *square) : "";
    const bool tellsOfPick = !prospects.company.empty() &&
                             board->pieceOf(prospects.company.front())->square &&
                             (!square || here.find(':') == std::string::npos ||
                              square == board->pieceOf(prospects.company.front())->square);
    if (tellsOfPick && controller_.battle() != nullptr && controller_.battle()->card) {
        return (square ? nameOf(*square) + "  \u00b7  " : "") +
               reports::describeProspects(controller_.view(), prospects);
    }
    if (square) {
        return here;
    }
    if (controller_.snapshot().pending) {
        return gestures_.marks().choices.empty() ? ""
                                                 : "Click one of the numbered units, or press its number.";
    }
    return gestures_.isPainting() ? "Click or drag over the squares to paint. Escape puts the brush down."
                                  : "Drag a unit, or a box round several. A double click picks a line. Ctrl "
                                    "and the arrow keys move a cursor.";
}

double BoardPanel::draw(const reports::Canvas& canvas, reports::Size area) {
    const BoardView* board = gestures_.board();
    if (board == nullptr) {
        return 0;
    }
    reports::BoardMarks marks = gestures_.marks();
    marks.cursor = cursor_;
    marks.squares.insert(stroke_.begin(), stroke_.end());
    if (gestures_.isMoving() && (drag_ == Drag::Units || cursorLeads_)) {
        marks.destination = pointedAt();
    }
    for (const BrittlePoint& point : board->brittle) {
        if (board->pieceOf(point.unit)->square == pointedAt() ||
            (!gestures_.isMoving() && std::ranges::count(marks.named, point.unit) > 0)) {
            marks.doomed.insert(marks.doomed.end(), point.routs.begin(), point.routs.end());
        }
    }
    const reports::Palette colours = palette();
    layout_ =
        reports::drawBoard({.canvas = canvas, .view = controller_.view(), .palette = colours, .live = true},
                           *board, {0, 1, area.width, area.height - statusHeight - 1}, marks);
    if (drag_ == Drag::Band) {
        canvas.outline(band(), colours.ink, 1.5);
    }
    canvas.text({10, layout_.bottom + 1}, status(),
                {.size = 12.5,
                 .colour = colours.ink,
                 .align = reports::Align::Centre,
                 .width = area.width - 20,
                 .lines = std::clamp(static_cast<int>((area.height - layout_.bottom) / statusHeight), 1, 3)});
    return layout_.bottom + statusHeight - 1;
}

void BoardPanel::clicked(reports::Point point, bool /*secondButton*/) {
    gestures_.secondClick(layout_.frame.squareAt(point), spotAt(point));
}

void BoardPanel::press(const wxMouseEvent& event) {
    pressedAt_ = pointer_ = toDrawing(event.GetPosition());
    cursor_.reset();
    stroke_.clear();
    drag_ = gestures_.isPainting() ? Drag::Brush : Drag::Pressed;
    move(event);
}

void BoardPanel::move(const wxMouseEvent& event) {
    const reports::Point last = std::exchange(pointer_, toDrawing(event.GetPosition()));
    if (drag_ != Drag::None && !event.LeftIsDown()) {
        drag_ = Drag::None;  // it was let go outside the window
        stroke_.clear();
    }
    if (drag_ == Drag::Pressed && std::hypot(pointer_.x - pressedAt_.x, pointer_.y - pressedAt_.y) > tremor &&
        !controller_.snapshot().pending) {
        const std::optional<reports::UnitSpot> spot = spotAt(pressedAt_);
        drag_ = spot ? Drag::Units : Drag::Band;
        if (spot) {
            gestures_.takeHold(spot->unit);
        }
    }
    // A quick stroke skips squares between one report of the pointer and the next.
    const auto steps =
        static_cast<int>(std::hypot(pointer_.x - last.x, pointer_.y - last.y) / layout_.frame.pitch * 2) + 1;
    for (int step = 1; drag_ == Drag::Brush && step <= steps; ++step) {
        const double share = static_cast<double>(step) / steps;
        if (const auto square = layout_.frame.squareAt(
                {std::lerp(last.x, pointer_.x, share), std::lerp(last.y, pointer_.y, share)})) {
            stroke_.insert(*square);
        }
    }
    const std::optional<Square> square = layout_.frame.squareAt(pointer_);
    if (std::exchange(hovered_, square) != square || drag_ == Drag::Band || drag_ == Drag::Brush) {
        cursor_.reset();
        cursorLeads_ = false;
        changed();
    }
}

void BoardPanel::release(const wxMouseEvent& event) {
    pointer_ = toDrawing(event.GetPosition());
    const Drag drag = std::exchange(drag_, Drag::None);
    const std::optional<Square> square = layout_.frame.squareAt(pointer_);
    if (drag == Drag::Pressed) {
        gestures_.click(layout_.frame.squareAt(pressedAt_), spotAt(pressedAt_),
                        event.ShiftDown() || event.ControlDown());
    } else if (drag == Drag::Units) {
        gestures_.drop(square);
    } else if (drag == Drag::Brush && !stroke_.empty()) {
        gestures_.paint(std::exchange(stroke_, {}));
    } else if (drag == Drag::Band) {
        std::vector<UnitId> inside;
        for (const reports::UnitSpot& spot : layout_.spots) {
            if (band().inset(-layout_.frame.pitch / 4).holds(spot.box.centre()) &&
                !gestures_.board()->pieceOf(spot.unit)->face.leader) {
                inside.push_back(spot.unit);
            }
        }
        gestures_.pickAll(inside);
    }
    changed();
}

void BoardPanel::moveCursor(Facing way) {
    const BoardView& board = *gestures_.board();
    const reports::BoardMarks& marks = gestures_.marks();
    const bool appears = !cursor_ && marks.named.empty();
    if (!cursor_) {
        // It starts where the play is: on the unit that is picked, or else on one that is ready.
        const auto start = std::ranges::max_element(board.pieces, {}, [&](const Piece& piece) {
            return std::tuple(piece.square.has_value(),
                              !marks.named.empty() && marks.named.front() == piece.unit,
                              byId(controller_.view().units, piece.unit).record->ready);
        });
        cursor_ = start != board.pieces.end() ? start->square.value_or(Square{}) : Square{};
    }
    if (const Square next = *cursor_ + stepTowards(way); !appears && board.spec.size.holds(next)) {
        cursor_ = next;
    }
    cursorLeads_ = true;
    changed();
}

bool BoardPanel::takeKey(const wxKeyEvent& event) {
    static const std::map<int, Facing> arrows{{WXK_UP, Facing::North},
                                              {WXK_RIGHT, Facing::East},
                                              {WXK_DOWN, Facing::South},
                                              {WXK_LEFT, Facing::West}};
    const int key = event.GetKeyCode();
    if (arrows.contains(key) && event.ControlDown()) {
        moveCursor(arrows.at(key));
        return true;
    }
    if ((key == WXK_RETURN || key == WXK_NUMPAD_ENTER) && cursorLeads_) {
        gestures_.click(cursor_, spotAtCursor(), event.ShiftDown());
        cursorLeads_ = false;
        return true;
    }
    if (key == WXK_ESCAPE && cursor_) {
        cursor_.reset();
        cursorLeads_ = false;
        changed();
    }
    return false;
}

}  // namespace adjutant::gui
