#pragma once

#include "model/emblem.h"
#include "reports/page/paper.h"

// The pictures on sheets and cards.
namespace adjutant::reports {

/// In the largest square that the box holds. `ground` is the colour of its holes.
void drawEmblem(const Canvas& canvas, const Emblem& emblem, const Box& box, const Colour& colour,
                const Colour& ground);

/// Returns the width taken, with a gap after it: 0 if the side or the style has no flag. A side that has not
/// chosen one has a pattern of its own, so that sides can be told apart in black and white.
double drawFlag(const Canvas& canvas, const View& view, const Paper& paper, SideId side, Point at,
                double height);

}  // namespace adjutant::reports
