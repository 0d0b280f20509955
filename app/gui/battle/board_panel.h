#pragma once

#include <optional>
#include <set>
#include <string>

#include "desk/board_gestures.h"
#include "gui/widgets/canvas_panel.h"

namespace adjutant::gui {

/// The board of the table on show, worked by the mouse or by a cursor.
class BoardPanel : public CanvasPanel {
public:
    BoardPanel(wxWindow* parent, Controller& controller, BoardGestures::Hooks hooks);

    [[nodiscard]] BoardGestures& gestures() { return gestures_; }
    void follow(const Draft& draft);
    /// Says whether the key was used.
    bool takeKey(const wxKeyEvent& event);
    /// Where the square was last drawn.
    [[nodiscard]] std::optional<wxPoint> whereIs(Square square) const;
    [[nodiscard]] std::optional<wxPoint> whereIs(const std::string& tag) const;

protected:
    double draw(const reports::Canvas& canvas, reports::Size area) override;
    void clicked(reports::Point point, bool secondButton) override;

private:
    enum class Drag { None, Pressed, Units, Band, Brush };

    [[nodiscard]] std::optional<reports::UnitSpot> spotAt(reports::Point point) const;
    [[nodiscard]] std::optional<reports::UnitSpot> spotAtCursor() const;
    [[nodiscard]] reports::Box band() const;
    [[nodiscard]] std::optional<Square> pointedAt() const;
    [[nodiscard]] std::string status() const;
    void press(const wxMouseEvent& event);
    void move(const wxMouseEvent& event);
    void release(const wxMouseEvent& event);
    void moveCursor(Facing way);
    void changed();

    Controller& controller_;
    BoardGestures gestures_;
    reports::BoardLayout layout_;
    Drag drag_ = Drag::None;
    reports::Point pressedAt_;
    reports::Point pointer_;
    std::optional<Square> hovered_;
    std::set<Square> stroke_;
    std::optional<Square> cursor_;
    /// Whether Enter is for the cursor, which has moved since the command last changed.
    bool cursorLeads_ = false;
};

}  // namespace adjutant::gui
