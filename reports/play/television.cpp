#include "reports/play/television.h"

#include <algorithm>
#include <span>

#include "base/text.h"
#include "reports/board/board_drawing.h"
#include "reports/campaign/strength_chart.h"
#include "reports/draw/heraldry.h"
#include "reports/play/result_drawing.h"
#include "reports/play/table_sketch.h"

namespace adjutant::reports {
namespace {

constexpr double screenMargin = 20;

void drawScore(const Easel& easel, const Spectacle::Score& score, const Box& box) {
    const View& view = easel.view;
    const Colour colour = easel.colourOf(score.side);
    Paper paper = Paper::a4();
    paper.style.palette = easel.palette;
    const double flag = drawFlag(easel.canvas, view, paper, score.side, {box.x, box.y + 4}, 20);
    easel.canvas.label({box.x + flag, box.y, box.width - flag, 28}, view.nameOf(score.side),
                       {.size = 23, .colour = colour, .bold = true, .heading = true});
    const std::string points =
        view.places.front().scenario.hasObjectives() ? ", " + counted(score.points, "point", "points") : "";
    easel.canvas.label({box.x, box.y + 28, box.width, 24}, counted(score.standing, "unit", "units") + points,
                       {.size = 18, .colour = easel.palette.ink, .bold = true});
    easel.canvas.label({box.x, box.y + 52, box.width, 18},
                       "lost " + counted(score.losses, view.words.box, view.words.boxes) +
                           (score.unitsLost > 0 ? ", " + counted(score.unitsLost, "unit", "units") : ""),
                       {.size = 13, .colour = easel.palette.faint()});
}

void drawMasthead(const Easel& easel, const Billing& billing, const Spectacle& shown, double width) {
    const double each =
        std::min(190.0, width * 0.5 / std::max(1.0, static_cast<double>(shown.scores.size())));
    double x = width - screenMargin - (each * static_cast<double>(shown.scores.size()));
    drawCardPlate(easel, {billing.headline, billing.side},
                  {screenMargin, 14, x - screenMargin - (shown.scores.empty() ? 0 : 20), 76});
    for (const Spectacle::Score& score : shown.scores) {
        drawScore(easel, score, {x, 16, each - 8, 76});
        x += each;
    }
}

/// As large as lets all of it be seen.
void drawLatest(const Easel& easel, const Result& result, const Box& room) {
    constexpr int smallest = 11;
    for (int size = 26; size >= smallest; size -= 3) {
        if (size == smallest ||
            drawResult(easel.on(easel.canvas.dry()), result, {}, room.width, size) <= room.height) {
            drawResult(easel, result, {room.x, room.y}, room.width, size);
            return;
        }
    }
}

void drawEarlier(const Easel& easel, std::span<const Result> results, const Box& room) {
    const auto heightAt = [&](const Easel& on, double size) {
        double y = room.y;
        for (const Result& result : results) {
            y += drawBriefResult(on, result, {room.x, y}, room.width, size);
        }
        return y - room.y;
    };
    int size = 19;
    while (size > 9 && heightAt(easel.on(easel.canvas.dry()), size) > room.height) {
        size -= 2;
    }
    while (results.size() > 1 && heightAt(easel.on(easel.canvas.dry()), size) > room.height) {
        results = results.subspan(1);
    }
    heightAt(easel, size);
}

void drawPlay(const Easel& easel, const Billing& billing, const Spectacle& shown, Box room) {
    const View& view = easel.view;
    const Scenario& scenario = view.places.front().scenario;
    const std::span<const Result> results(shown.results);
    const double width = room.width * (view.boards.empty() ? 0.5 : 0.62);
    const Box left{room.x, room.y, width - 20, room.height};
    if (!view.boards.empty() || results.size() > 1 || !scenario.features.empty()) {
        room = {room.x + width, room.y, room.width - width, room.height};
    }
    if (!view.boards.empty()) {
        BoardMarks marks;
        for (const Result& result : results) {
            marks.strikes.insert(result.strikes.begin(), result.strikes.end());
        }
        drawBoard({.canvas = easel.canvas, .view = view, .palette = easel.palette},
                  *view.boards.begin()->second, left, marks);
        if (results.size() > 1) {
            drawEarlier(easel, results.first(results.size() - 1),
                        {room.x, room.y, room.width, room.height * 0.48});
            room = {room.x, room.y + (room.height / 2), room.width, room.height / 2};
        }
    } else if (results.size() > 1) {
        drawEarlier(easel, results.first(results.size() - 1), left);
    } else if (!scenario.features.empty()) {
        drawSketch(easel.canvas, view, easel.palette, scenario,
                   {left.x, left.y, left.width, std::min(left.height, left.width / sketchShape)});
    }
    if (!results.empty()) {
        drawLatest(easel, results.back(), room);
    } else {
        const std::string& briefing = scenario.briefing.empty() ? view.about : scenario.briefing;
        const bool briefs = billing.allows.empty();
        easel.canvas.fitted({room.x, room.y, room.width, room.height * 0.85},
                            briefs ? briefing : billing.allows,
                            {.size = briefs ? 24.0 : 34.0,
                             .colour = easel.palette.ink,
                             .align = Align::Centre,
                             .heading = true});
    }
}

}  // namespace

void drawVictory(const Easel& easel, const Spectacle& shown, const Box& room) {
    if (!shown.ended) {
        return;
    }
    const double width = room.width * (shown.honours.empty() ? 1 : 0.62);
    constexpr double enlarged = 1.45;
    const PageFlow::Block chart =
        strengthChart(easel.view, *shown.ended, easel.palette,
                      {shown.chartsLosses ? "lost" : "on the table", (room.height / enlarged) - 56});
    easel.canvas.placed({room.x, room.y}, enlarged, 0,
                        [&](const Canvas& canvas) { chart(canvas, {0, 0}, width / enlarged); });
    Point at{room.x + width + 16, room.y + 4};
    const double column = room.right() - at.x;
    for (const Spectacle::Honour& honour : shown.honours) {
        drawEmblem(easel.canvas, emblems::stars(1), {at.x, at.y, 24, 24}, easel.palette.decks.at(1),
                   easel.palette.paper);
        at.y += easel.canvas
                    .text({at.x + 30, at.y}, honour.title,
                          {.size = 21, .colour = easel.palette.decks.at(1), .italic = true, .heading = true})
                    .height;
        at.y += easel.canvas
                    .text(at, honour.holder,
                          {.size = 30,
                           .colour = easel.colourOf(honour.side),
                           .bold = true,
                           .width = column,
                           .lines = 1,
                           .heading = true})
                    .height;
        at.y += 22 + easel.canvas
                         .text(at, honour.reason,
                               {.size = 17, .colour = easel.palette.ink, .width = column, .lines = 2})
                         .height;
    }
}

void drawTelevision(const Easel& easel, const Billing& billing, const Spectacle& shown, Size screen) {
    drawMasthead(easel, billing, shown, screen.width);
    const Box foot{screenMargin, screen.height - 66, screen.width - (2 * screenMargin), 58};
    easel.canvas.label(foot, billing.progress,
                       {.size = 22, .colour = easel.palette.faint(), .italic = true, .heading = true});
    const std::span cards = std::span(shown.cards).last(std::min<std::size_t>(10, shown.cards.size()));
    for (double x = foot.right() - (54.0 * static_cast<double>(cards.size()));
         const Result::PlayedCard& card : cards) {
        drawSmallCard(easel, card, {x + 4, foot.y, 50, foot.height});
        x += 54;
    }
    const Box room{screenMargin, 106, foot.width, foot.y - 112};
    if (shown.ended) {
        drawVictory(easel, shown, room);
    } else if (!easel.view.places.empty()) {
        drawPlay(easel, billing, shown, room);
    }
}

}  // namespace adjutant::reports
