#pragma once

#include <string>
#include <vector>

#include "reports/page/document.h"

namespace adjutant::reports {

struct SeatCard {
    std::string name;
    std::string link;
    Colour colour;
};

/// Black on white whatever the palette, with the margin that a camera needs.
void drawQrCode(const Canvas& canvas, const std::string& text, const Box& box);

/// A card for each seat, to cut out and hand to its player.
Document seatCards(const std::string& title, const std::vector<SeatCard>& cards, const Paper& paper);

}  // namespace adjutant::reports
