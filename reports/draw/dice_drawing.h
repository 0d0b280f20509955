#pragma once

#include <vector>

#include "engine/event.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {

/// Dice as they fell, as large as the box allows up to `largest`, with a space between one throw and the
/// next. Past what can be read, the last place says how many more there are.
void drawDice(const Canvas& canvas, const Palette& palette, const std::vector<Throw>& throws, const Box& box,
              double largest, std::optional<Colour> colour = std::nullopt);

}  // namespace adjutant::reports
