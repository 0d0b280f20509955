#pragma once

#include "campaign/view/board_view.h"
#include "reports/sheets/unit_sheet.h"

// The counters that stand for units on a board.
namespace adjutant::reports {

/// Each fills the box, and is lettered to suit its size.
void drawCounter(const Drawing& drawing, const Piece& piece, const Box& box);
/// With no room for its tag, as when it shares a square with an enemy.
void drawHalfCounter(const Drawing& drawing, const Piece& piece, const Box& box);
/// For a leader who is with a unit.
void drawLeaderBadge(const Drawing& drawing, const Piece& piece, const Box& box);
/// Where a unit has just been lost.
void drawFallen(const Drawing& drawing, const Piece& piece, const Box& box);
/// A disc with a letter or two in it.
void drawBadge(const Drawing& drawing, Point centre, double radius, const Colour& colour,
               const std::string& text);

}  // namespace adjutant::reports
