#pragma once

#include "reports/play/played_cards.h"

namespace adjutant::reports {

// Each draws from a point, at a width and a size of type, and returns the height taken.

/// Its heading, its dice, its cards or its duel, and what the players must do.
double drawResult(const Easel& easel, const Result& result, Point at, double width, double size);

/// In two or three lines, for one of many.
double drawBriefResult(const Easel& easel, const Result& result, Point at, double width, double size);

/// The two units where they now stand against the line on which they met, and the cards that each has played.
double drawDuel(const Easel& easel, const Result& result, Point at, double width, double size);

}  // namespace adjutant::reports
