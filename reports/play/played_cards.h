#pragma once

#include <optional>
#include <vector>

#include "campaign/view/results.h"
#include "model/kit.h"
#include "reports/draw/canvas.h"
#include "reports/draw/palette.h"

namespace adjutant::reports {

/// What a picture of play is drawn with.
struct Easel {
    Canvas canvas;
    const View& view;
    Palette palette;
    /// For the faces of the cards.
    const std::vector<PrintedDeck>& decks;

    [[nodiscard]] Colour colourOf(std::optional<SideId> side) const {
        return side ? palette.of(view, *side) : palette.decks.front();
    }
    [[nodiscard]] Easel on(const Canvas& other) const { return {other, view, palette, decks}; }
};

/// The face of the card of that name, which may have its side's before it. Null if the pack has none.
const CardFace* faceOf(const Easel& easel, const Result::PlayedCard& card);

/// As the pack prints it, as wide as the box. The half that does not count is veiled. A `number` is the key
/// that plays it.
void drawPrintedCard(const Easel& easel, const Result::PlayedCard& card, const Box& box, int number = 0);

/// For one that is too small to read: its border, its emblem and its name.
void drawSmallCard(const Easel& easel, const Result::PlayedCard& card, const Box& box);

/// A card lying on its side, for the top of a screen.
void drawCardPlate(const Easel& easel, const Result::PlayedCard& card, const Box& box);

}  // namespace adjutant::reports
