#pragma once

#include <optional>

#include "campaign/view/board_view.h"
#include "reports/sheets/unit_sheet.h"

// The squares of a board, with their terrain and their coordinates.
namespace adjutant::reports {

/// Where the squares are in a drawing.
struct BoardFrame {
    /// The north-west corner.
    Point origin;
    double pitch = 1;
    GridSize size;

    [[nodiscard]] Box all() const { return {origin.x, origin.y, pitch * size.columns, pitch * size.rows}; }
    [[nodiscard]] Box boxOf(Square square) const;
    [[nodiscard]] std::optional<Square> squareAt(Point point) const;
};

/// The room that the coordinates take on every side.
inline constexpr double boardMargin = 17;

void drawTerrainSample(const Drawing& drawing, Terrain terrain, const Box& box);
void drawGround(const Drawing& drawing, const BoardView& board, const BoardFrame& frame);

}  // namespace adjutant::reports
