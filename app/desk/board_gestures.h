#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "campaign/view/board_view.h"
#include "desk/button.h"
#include "desk/desk_state.h"
#include "reports/board/board_drawing.h"

namespace adjutant {

/// What a click, a drag or a key on the board means. Each becomes a command in the bar, so that the board can
/// do nothing that typing cannot. It has no widgets of its own.
class BoardGestures {
public:
    struct Hooks {
        std::function<void(const std::string&)> setCommand;
        /// Takes the command at once. One that is refused stays in the bar.
        std::function<void(const std::string&)> submit;
        /// As a click on the unit's sheet would.
        std::function<void(const reports::UnitSpot&, bool secondButton)> chooseUnit;
    };

    BoardGestures(Controller& controller, Hooks hooks) : controller_(controller), hooks_(std::move(hooks)) {}

    /// Null in a game that has none.
    [[nodiscard]] const BoardView* board() const;
    /// Follows what is typed or asked.
    void follow(const Draft& draft);
    [[nodiscard]] const reports::BoardMarks& marks() const { return marks_; }
    [[nodiscard]] bool isPainting() const { return !terrain_.empty(); }
    [[nodiscard]] bool isMoving() const;
    /// For the desk, beside its own.
    [[nodiscard]] std::vector<Button> buttonsFor(const Draft& draft);

    /// `adding` keeps the units that are picked already.
    void click(std::optional<Square> square, const std::optional<reports::UnitSpot>& spot, bool adding);
    void secondClick(std::optional<Square> square, const std::optional<reports::UnitSpot>& spot);
    void pickLine(UnitId unit);
    /// Picks one side's units among these, to move together.
    void pickAll(std::vector<UnitId> units);
    /// Picks a unit that is being dragged, and keeps its company if it has one.
    void takeHold(UnitId unit);
    /// With no square, it has been dragged off the board.
    void drop(std::optional<Square> square);
    void paint(const std::set<Square>& squares);

private:
    [[nodiscard]] std::string tagOf(UnitId unit) const;
    [[nodiscard]] bool isPlacing(UnitId unit) const;
    [[nodiscard]] std::string orderFor(const std::vector<UnitId>& company) const;
    [[nodiscard]] bool facesDiagonals() const;
    void readDraft(const Draft& draft);
    [[nodiscard]] reports::UnitSpot attackerAt(const reports::UnitSpot& spot) const;
    void pick(const reports::UnitSpot& spot);
    void turnBy(int way);

    Controller& controller_;
    Hooks hooks_;
    reports::BoardMarks marks_;
    const Action* action_ = nullptr;
    std::string terrain_;
    /// Whether the command still has room for the unit that it is about.
    bool wantsUnit_ = false;
};

}  // namespace adjutant
