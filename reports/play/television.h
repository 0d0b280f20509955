#pragma once

#include <optional>
#include <string>

#include "campaign/view/spectacle.h"
#include "reports/play/played_cards.h"

namespace adjutant::reports {

struct Billing {
    std::string headline;
    std::optional<SideId> side;
    std::string progress;
    std::string allows;
};

/// The players' display, on a screen of at least 960 by 540.
void drawTelevision(const Easel& easel, const Billing& billing, const Spectacle& shown, Size screen);

/// The chart and the honours, of a battle that is over.
void drawVictory(const Easel& easel, const Spectacle& shown, const Box& room);

}  // namespace adjutant::reports
