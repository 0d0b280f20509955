#include "reports/play/result_drawing.h"

#include <algorithm>
#include <cmath>
#include <span>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/dice_drawing.h"

namespace adjutant::reports {
namespace {

double drawRolls(const Easel& easel, const std::vector<Result::Roll>& rolls, Point at, double width,
                 double size) {
    constexpr std::size_t mostRolls = 8;
    const double pitch = size * 2.6;
    const Lettering name{.size = size * 0.8, .colour = easel.palette.faint()};
    Point next = at;
    double bottom = at.y;
    for (const Result::Roll& roll : std::span(rolls).first(std::min(mostRolls, rolls.size()))) {
        const Throw& dice = roll.dice;
        const auto hits =
            static_cast<int>(std::ranges::count_if(dice.rolled, [&](int face) { return dice.hitsOn(face); }));
        const std::string caption =
            roll.name + (dice.countsHits()
                             ? ": " + (roll.outcome.empty() ? counted(hits, "hit", "hits") : roll.outcome)
                             : "");
        const double wanted = pitch * static_cast<double>(dice.rolled.size());
        const double taken = std::min(width, std::max(wanted, easel.canvas.measure(caption, name).width + 2));
        if (next.x + taken > at.x + width) {
            next = {at.x, bottom};
        }
        easel.canvas.label({next.x, next.y, taken, size * 1.2}, caption, name);
        const Box tray{next.x, next.y + (size * 1.25), taken + 0.5,
                       wanted > 1.5 * width ? 1.6 * pitch : pitch};
        drawDice(easel.canvas, easel.palette, {dice}, tray, pitch, easel.colourOf(roll.side));
        bottom = std::max(bottom, tray.bottom() + (size * 0.3));
        next.x += taken + size;
    }
    return bottom - at.y;
}

double drawCardRow(const Easel& easel, const std::vector<Result::PlayedCard>& cards, const Box& room) {
    const Size card{room.height * 0.78, room.height};
    const double pitch = std::min(
        card.width + 3, (room.width - card.width) / std::max(1.0, static_cast<double>(cards.size()) - 1));
    for (double x = room.x; const Result::PlayedCard& each : cards) {
        drawSmallCard(easel, each, {x, room.y, card.width, card.height});
        x += pitch;
    }
    return cards.empty() ? 0 : room.height + 5;
}

double drawInstructions(const Easel& easel, const Result& result, Point at, double width, double size) {
    constexpr std::size_t mostLines = 12;
    const Palette& palette = easel.palette;
    std::vector<Line> lines = result.verdicts;
    std::ranges::copy(result.instructions, std::back_inserter(lines));
    if (lines.size() > mostLines) {
        lines[mostLines - 1] = {Tone::Order,
                                fmt::format("And {} more, in the log.", lines.size() - mostLines + 1)};
        lines.resize(mostLines);
    }
    double y = at.y;
    for (const Line& line : lines) {
        const bool order = line.tone == Tone::Order;
        const std::string text = order ? "\u25b6 " + line.text : line.text;
        const Lettering lettering{.size = size,
                                  .colour = line.tone == Tone::Loss ? palette.alarm : palette.ink,
                                  .bold = order || line.tone == Tone::Loss,
                                  .italic = !order && line.tone != Tone::Loss,
                                  .width = width - 8,
                                  .lines = 3};
        if (order) {
            easel.canvas.fill({at.x, y, width, easel.canvas.measure(text, lettering).height + 2},
                              palette.highlight(), 3);
        }
        y += easel.canvas.text({at.x + 4, y + 1}, text, lettering).height + 4;
    }
    return y - at.y;
}

}  // namespace

double drawDuel(const Easel& easel, const Result& result, Point at, double width, double size) {
    const Canvas& canvas = easel.canvas;
    const double middle = at.x + (width / 2);
    const double block = width * 0.27;
    const double height = size * 3.4;
    const int furthest =
        std::max({12, std::abs(result.duel.front().back), std::abs(result.duel.back().back)});
    const double inch = ((width / 2) - block) / furthest;
    canvas.fill({at.x, at.y + 3, width, height - 6}, easel.palette.desk(), 4);
    canvas.path({{middle, at.y - 2}, {middle, at.y + height + 4}}, easel.palette.ink, 1, 3);
    double cards = 0;
    for (double way = -1; const Result::Fighter& fighter : result.duel) {
        const double front = middle + (way * ((fighter.back * inch) + 1));
        const Box unit{way < 0 ? front - block : front, at.y, block, height};
        const Colour colour = easel.colourOf(fighter.side);
        canvas.fill(unit, colour, 3);
        canvas.fitted(unit.inset(3),
                      fighter.name + (fighter.lost > 0 ? fmt::format("\n\u2212{}", fighter.lost) : ""),
                      {.size = size,
                       .colour = easel.palette.paper,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
        const Box half{way < 0 ? at.x : middle + 4, at.y + height + 2, (width / 2) - 4, size * 1.4};
        canvas.label(half,
                     fighter.back == 0 ? "where it began"
                                       : easel.view.scale.write({std::abs(fighter.back)}) +
                                             (fighter.back > 0 ? " back" : " forward"),
                     {.size = size * 0.85, .colour = colour, .align = way < 0 ? Align::Left : Align::Right});
        std::vector<Result::PlayedCard> own;
        std::ranges::copy_if(result.cards, std::back_inserter(own),
                             [&](const Result::PlayedCard& card) { return card.side == fighter.side; });
        cards = std::max(cards, drawCardRow(easel, own, {half.x, half.bottom() + 2, half.width, size * 5}));
        way = 1;
    }
    return height + (size * 1.4) + 4 + cards;
}

double drawResult(const Easel& easel, const Result& result, Point at, double width, double size) {
    double y = at.y;
    if (!result.heading.empty()) {
        y += 4 + easel.canvas
                     .text(at, result.heading,
                           {.size = size * 1.3,
                            .colour = easel.palette.ink,
                            .bold = true,
                            .width = width,
                            .lines = 2,
                            .heading = true})
                     .height;
    }
    y += result.duel.empty() ? drawCardRow(easel, result.cards, {at.x, y, width, size * 5})
                             : drawDuel(easel, result, {at.x, y}, width, size);
    y += drawRolls(easel, result.rolls, {at.x, y}, width, size);
    return y + drawInstructions(easel, result, {at.x, y}, width, size) - at.y;
}

double drawBriefResult(const Easel& easel, const Result& result, Point at, double width, double size) {
    const Palette& palette = easel.palette;
    const double tray =
        result.rolls.empty()
            ? 0
            : std::min(width * 0.3,
                       size * 1.7 * static_cast<double>(result.rolls.front().dice.rolled.size()));
    if (tray > 0) {
        drawDice(easel.canvas, palette, {result.rolls.front().dice},
                 {at.x + width - tray, at.y + 2, tray + 0.5, size * 1.7}, size * 1.7,
                 easel.colourOf(result.rolls.front().side));
    }
    double y = at.y + 2;
    const Lettering heading{.size = size,
                            .colour = palette.ink,
                            .bold = true,
                            .width = width - tray - 6,
                            .lines = 1,
                            .heading = true};
    y += result.heading.empty() ? 0 : easel.canvas.text({at.x, y}, result.heading, heading).height;
    std::vector<std::string> texts;
    for (const Line& line : result.instructions.empty() ? result.verdicts : result.instructions) {
        texts.push_back(line.text);
    }
    if (tray > 0 || !texts.empty()) {
        y += easel.canvas
                 .text({at.x, y}, texts.empty() ? "No effect." : join(texts, " "),
                       {.size = size * 0.85,
                        .colour = result.instructions.empty() ? palette.faint() : palette.alarm,
                        .width = width - tray - 6,
                        .lines = 3})
                 .height;
    }
    easel.canvas.line({at.x, y + 3}, {at.x + width, y + 3}, palette.rule(), 0.7);
    return y + 5 - at.y;
}

}  // namespace adjutant::reports
