#pragma once

#include "model/kit.h"
#include "reports/page/paper.h"

// One card or token, drawn from its top left corner.
namespace adjutant::reports {

/// Two and a half inches by three and a half.
inline constexpr Size pokerCard{180, 252};

struct CardArt {
    const Canvas& canvas;
    const View& view;
    /// Its zoom enlarges the lettering, as far as there is room.
    const Paper& paper;
};

void drawCardFront(const CardArt& art, const PrintedDeck& deck, const CardFace& face,
                   const Colour& deckColour);
/// It is the same for every card of a deck.
void drawCardBack(const CardArt& art, const PrintedDeck& deck, const Colour& deckColour);

void drawTokenFront(const CardArt& art, const Token& token, double side);
/// It tells only whose the token is.
void drawTokenBack(const CardArt& art, const TokenSet& set, const Token& token, double side);

}  // namespace adjutant::reports
