#include "reports/play/played_cards.h"

#include <algorithm>

#include "base/text.h"
#include "reports/draw/heraldry.h"
#include "reports/pack/card_faces.h"

namespace adjutant::reports {
namespace {

std::pair<const PrintedDeck*, const CardFace*> findFace(const Easel& easel, const Result::PlayedCard& card) {
    for (const PrintedDeck& deck : easel.decks) {
        for (const CardFace& face : deck.faces) {
            const bool ofSide =
                face.side && face.side == card.side && findById(easel.view.sides, *face.side) != nullptr;
            if ((face.name == card.name && (!face.side || ofSide)) ||
                (ofSide && easel.view.nameOf(*face.side) + " " + face.name == card.name)) {
                return {&deck, &face};
            }
        }
    }
    return {};
}

CardPanel panelThatCounts(const Easel& easel, const Result::PlayedCard& card) {
    const CardFace* face = faceOf(easel, card);
    if (face == nullptr || face->panels.empty()) {
        return {.title = card.name};
    }
    return card.half == "right" ? face->panels.back() : face->panels.front();
}

}  // namespace

const CardFace* faceOf(const Easel& easel, const Result::PlayedCard& card) {
    return findFace(easel, card).second;
}

void drawPrintedCard(const Easel& easel, const Result::PlayedCard& card, const Box& box, int number) {
    const auto [deck, printed] = findFace(easel, card);
    if (printed == nullptr) {
        drawSmallCard(easel, card, box);
        return;
    }
    const CardFace& face = *printed;
    Paper paper = Paper::a4();
    paper.style.palette = easel.palette;
    const Colour colour = easel.colourOf(card.side);
    easel.canvas.placed(
        {box.x, box.y}, box.width / pokerCard.width, 0, [&, deck = deck](const Canvas& canvas) {
            const Box whole{0, 0, pokerCard.width, pokerCard.height};
            canvas.fill(whole, easel.palette.paper, 9);
            canvas.outline(whole, easel.palette.rule(), 1, 9);
            drawCardFront(
                {canvas.withFonts(paper.style.textFont, paper.style.headingFont), easel.view, paper}, *deck,
                face, colour);
            if (!card.half.empty() && face.panels.size() == 2) {
                canvas.veil({card.half == "left" ? 91.0 : 13.0, 43, 76, 186}, easel.palette.paper, 0.68);
            }
            if (number > 0) {
                canvas.disc({24, 24}, 17, easel.palette.ink);
                canvas.label(
                    {7, 7, 34, 34}, std::to_string(number),
                    {.size = 23, .colour = easel.palette.paper, .bold = true, .align = Align::Centre});
            }
        });
}

void drawSmallCard(const Easel& easel, const Result::PlayedCard& card, const Box& box) {
    const Canvas& canvas = easel.canvas;
    const Colour colour = easel.colourOf(card.side);
    const Colour ground = easel.palette.wash(colour);
    const CardPanel panel = panelThatCounts(easel, card);
    const double margin = box.width * 0.06;
    canvas.fill(box, ground, margin);
    canvas.outline(box, colour, std::max(1.0, box.width / 50), margin);
    const double picture = panel.emblem.empty() ? 0 : box.height * 0.52;
    drawEmblem(canvas, panel.emblem, Box{box.x, box.y + margin, box.width, picture}.inset(margin), colour,
               ground);
    canvas.fitted(
        {box.x + 2, box.y + picture + margin, box.width - 4, box.height - picture - (2 * margin)},
        panel.title,
        {.size = box.width * 0.23, .colour = colour, .bold = true, .align = Align::Centre, .heading = true});
}

void drawCardPlate(const Easel& easel, const Result::PlayedCard& card, const Box& box) {
    const Canvas& canvas = easel.canvas;
    const Colour colour = easel.colourOf(card.side);
    const Colour paper = easel.palette.paper;
    const double edge = box.height / 16;
    canvas.fill(box, colour, 2 * edge);
    canvas.outline(box.inset(edge), paper, std::max(1.0, edge / 4), 1.4 * edge);
    Box words = box.inset(2.5 * edge);
    if (const Emblem emblem = panelThatCounts(easel, card).emblem; !emblem.empty()) {
        const Point centre{words.x + (words.height / 2) + edge, words.centre().y};
        canvas.disc(centre, words.height / 2, paper);
        drawEmblem(canvas, emblem, boxAround(centre, {words.height * 0.68, words.height * 0.68}), colour,
                   paper);
        words = {words.x + words.height + edge, words.y, words.width - words.height - edge, words.height};
    }
    Lettering title{
        .size = box.height * 0.56, .colour = paper, .bold = true, .align = Align::Centre, .heading = true};
    title.size *= std::clamp(
        (words.width - (3 * edge)) / std::max(1.0, canvas.measure(card.name, title).width), 0.3, 1.0);
    canvas.label(words, card.name, title);
}

}  // namespace adjutant::reports
