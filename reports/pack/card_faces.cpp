#include "reports/pack/card_faces.h"

#include <algorithm>

#include <fmt/format.h>

#include "reports/draw/heraldry.h"

namespace adjutant::reports {
namespace {

constexpr Box wholeCard{0, 0, pokerCard.width, pokerCard.height};

void drawLozenge(const Canvas& canvas, Point at, Size reach, const Colour& colour) {
    canvas.polygon({{at.x, at.y - reach.height},
                    {at.x + reach.width, at.y},
                    {at.x, at.y + reach.height},
                    {at.x - reach.width, at.y}},
                   colour);
}

void drawBorder(const CardArt& art, const Box& frame, const Colour& colour) {
    const bool ornate = art.paper.style.shown.ornaments;
    art.canvas.outline(frame, colour, ornate ? 1.5 : 1, 5);
    if (ornate) {
        art.canvas.outline(frame.inset(3), colour, 0.4, 2.5);
    }
}

/// An emblem in a ring. It is left out if the style has none.
void drawRoundel(const CardArt& art, const Emblem& emblem, Point centre, double radius,
                 const Colour& colour) {
    const Style& style = art.paper.style;
    if (!style.shown.emblems || emblem.empty()) {
        return;
    }
    const Box ring = boxAround(centre, {2 * radius, 2 * radius});
    const Colour ground = style.palette.wash(colour);
    art.canvas.disc(centre, radius, ground);
    if (style.shown.ornaments) {
        art.canvas.outline(ring, colour, 0.6, radius - 0.3);
    }
    drawEmblem(art.canvas, emblem, ring.inset(radius * (style.palette.savesInk ? 0.46 : 0.34)), colour,
               ground);
}

void drawPanel(const CardArt& art, const CardPanel& panel, const Box& box, const Colour& colour) {
    const Style& style = art.paper.style;
    const bool half = box.width < pokerCard.width / 2;
    const double zoom = art.paper.zoom;
    double y = box.y;
    if (!panel.caption.empty()) {
        art.canvas.fitted({box.x, y, box.width, 14}, panel.caption,
                          {.size = style.sizes.small * zoom,
                           .colour = style.palette.faint(),
                           .italic = true,
                           .align = Align::Centre});
        y += 16;
    }
    const double radius = (half ? 29 : 41) / zoom;
    drawRoundel(art, panel.emblem, {box.centre().x, y + radius + 4}, radius, colour);
    y += style.shown.emblems ? (2 * radius) + 8 : 30;
    const double titleHeight = half ? 24 : 42;
    art.canvas.fitted({box.x, y, box.width, titleHeight}, panel.title,
                      {.size = style.sizes.title * (half ? 0.72 : 1.25) * zoom,
                       .colour = colour,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
    y += titleHeight + 2;
    const Lettering text{.size = style.sizes.text * (half ? 1.05 : 1.15) * zoom,
                         .colour = style.palette.ink,
                         .align = Align::Centre,
                         .width = box.width};
    art.canvas.fitted(
        {box.x, y, box.width, std::min(box.bottom() - y, art.canvas.measure(panel.text, text).height + 1)},
        panel.text, text);
}

/// The number is in the corner that shows in a fanned hand.
void drawBand(const CardArt& art, const CardFace& face, const std::string& name, const Box& band,
              const Colour& colour) {
    const Style& style = art.paper.style;
    const bool solid = !style.palette.savesInk;
    if (solid) {
        art.canvas.fill(band, colour, 1.5);
    } else {
        art.canvas.line({band.x, band.bottom()}, {band.right(), band.bottom()}, colour, 0.8);
    }
    const Box badge = boxAround({band.x + 13, band.centre().y}, {17, 17});
    art.canvas.fill(badge, style.palette.paper, 8.5);
    art.canvas.outline(badge, colour, 0.6, 8.2);
    art.canvas.fitted(badge.inset(1), std::to_string(face.number),
                      {.size = 11, .colour = colour, .bold = true, .align = Align::Centre});
    const Point flagAt{band.right() - 24, band.centre().y - 7};
    if (face.side && drawFlag(art.canvas.dry(), art.view, art.paper, *face.side, flagAt, 14) > 0) {
        art.canvas.fill(Box{flagAt.x, flagAt.y, 19, 14}.inset(-1), style.palette.paper);
        drawFlag(art.canvas, art.view, art.paper, *face.side, flagAt, 14);
    }
    art.canvas.fitted({band.x + 26, band.y + 1, band.width - 54, band.height - 2}, name,
                      {.size = style.sizes.heading * (face.side ? 1.1 : 0.9) * art.paper.zoom,
                       .colour = solid ? style.palette.paper : colour,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
}

void drawDiaper(const Canvas& canvas, const Box& field, const Colour& colour) {
    constexpr int columns = 8;
    constexpr int rows = 9;
    const Size cell{field.width / columns, field.height / rows};
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            drawLozenge(canvas,
                        {field.x + ((column + 0.5) * cell.width), field.y + ((row + 0.5) * cell.height)},
                        {cell.width / 2, cell.height / 2}, colour);
        }
    }
}

}  // namespace

void drawCardFront(const CardArt& art, const PrintedDeck& deck, const CardFace& face,
                   const Colour& deckColour) {
    const Palette& palette = art.paper.style.palette;
    const Colour colour = face.side ? palette.of(art.view, *face.side) : deckColour;
    const Box frame = wholeCard.inset(8);
    drawBorder(art, frame, colour);
    drawBand(art, face, face.side ? art.view.nameOf(*face.side) : deck.title,
             {frame.x + 5, frame.y + 5, frame.width - 10, 26}, colour);
    const Box body{frame.x + 5, frame.y + 36, frame.width - 10, frame.height - 54};
    const double width = body.width / static_cast<double>(std::max<std::size_t>(1, face.panels.size()));
    for (double x = body.x; const CardPanel& panel : face.panels) {
        if (x > body.x) {
            art.canvas.line({x, body.y + 2}, {x, body.bottom() - 2}, colour, 0.7);
        }
        drawPanel(art, panel, {x + 4, body.y, width - 8, body.height}, colour);
        x += width;
    }
    art.canvas.fitted({body.x, body.bottom() + 1, body.width, 11},
                      fmt::format("{} card no. {}", deck.title, face.number),
                      {.size = 7.5, .colour = palette.faint(), .italic = true, .align = Align::Centre});
}

void drawCardBack(const CardArt& art, const PrintedDeck& deck, const Colour& deckColour) {
    const Style& style = art.paper.style;
    // A wide white border hides a printer's small slips between the two sides.
    const Box frame = wholeCard.inset(13);
    const Box plaque = boxAround(frame.centre(), {108, 132});
    if (style.shown.ornaments && !style.palette.savesInk) {
        art.canvas.fill(frame.inset(5), style.palette.wash(deckColour));
        drawDiaper(art.canvas, frame.inset(5), style.palette.paper.towards(deckColour, 0.34));
        art.canvas.fill(plaque, style.palette.paper, 5);
        drawBorder(art, plaque, deckColour);
    }
    drawBorder(art, frame, deckColour);
    drawRoundel(art, deck.emblem, {plaque.centre().x, plaque.y + 44}, 32, deckColour);
    art.canvas.fitted({plaque.x + 8, plaque.y + 80, plaque.width - 16, 26}, deck.title,
                      {.size = style.sizes.title,
                       .colour = deckColour,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
    art.canvas.fitted(
        {plaque.x + 8, plaque.y + 106, plaque.width - 16, 18}, art.view.gameTitle,
        {.size = style.sizes.small, .colour = style.palette.ink, .italic = true, .align = Align::Centre});
}

void drawTokenFront(const CardArt& art, const Token& token, double side) {
    const Style& style = art.paper.style;
    const Colour colour = token.side ? style.palette.of(art.view, *token.side) : style.palette.decks.front();
    const Box frame = Box{0, 0, side, side}.inset(3);
    const Colour ground = style.palette.wash(colour);
    art.canvas.fill(frame, ground, 4);
    art.canvas.outline(frame, colour, 0.8, 4);
    const Box inner = frame.inset(4);
    const double picture = inner.height * 0.52;
    if (style.shown.emblems) {
        drawEmblem(art.canvas, token.emblem, {inner.x, inner.y, inner.width, picture}, colour, ground);
    }
    art.canvas.fitted(
        {inner.x, inner.y + picture, inner.width, inner.height * 0.27}, token.title,
        {.size = side / 6, .colour = colour, .bold = true, .align = Align::Centre, .heading = true});
    art.canvas.fitted(
        {inner.x, inner.y + (inner.height * 0.79), inner.width, inner.height * 0.21}, token.text,
        {.size = style.sizes.small * art.paper.zoom, .colour = style.palette.ink, .align = Align::Centre});
}

void drawTokenBack(const CardArt& art, const TokenSet& set, const Token& token, double side) {
    const Palette& palette = art.paper.style.palette;
    const Colour colour = token.side ? palette.of(art.view, *token.side) : palette.decks.front();
    const Box frame = Box{0, 0, side, side}.inset(9);
    drawBorder(art, frame, colour);
    if (token.side) {
        const double height = frame.height * 0.3;
        drawFlag(art.canvas, art.view, art.paper, *token.side,
                 {frame.centre().x - (height * 0.675), frame.y + (frame.height * 0.2)}, height);
    }
    art.canvas.fitted(
        {frame.x + 6, frame.y + (frame.height * 0.56), frame.width - 12, frame.height * 0.32},
        token.side ? art.view.nameOf(*token.side) : set.title,
        {.size = side / 8, .colour = colour, .bold = true, .align = Align::Centre, .heading = true});
}

}  // namespace adjutant::reports
