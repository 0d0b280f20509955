#pragma once

#include "campaign/view/view.h"
#include "reports/draw/canvas.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {

/// A sketch is this much wider than it is deep, as a table of six feet by four is.
inline constexpr double sketchShape = 1.5;

/// Where a feature is, in a sketch that fills `table`.
Box boxOf(const Feature& feature, const Box& table);

void drawSketch(const Canvas& canvas, const View& view, const Palette& palette, const Scenario& scenario,
                const Box& table);

/// A campaign at a glance: its map, its board, its sketch, or else its armies face to face.
void drawThumbnail(const Canvas& canvas, const View& view, const Palette& palette, const Box& box);

}  // namespace adjutant::reports
