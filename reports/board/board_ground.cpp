#include "reports/board/board_ground.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace adjutant::reports {
namespace {

constexpr Colour woodland{0.25, 0.55, 0.20};
constexpr Colour water{0.28, 0.40, 0.52};
constexpr Colour earth{0.72, 0.55, 0.28};

void drawRoad(const Drawing& drawing, Point from, Point to, double pitch) {
    const Colour colour = drawing.palette.toned(earth).towards(drawing.palette.paper, 0.35);
    drawing.canvas.line(from, to, colour, pitch * 0.24);
    drawing.canvas.disc(from, pitch * 0.12, colour);
}

/// It runs to each road beside it, cuts a corner only where it must, and leaves the table at its ends.
void drawRoadFrom(const Drawing& drawing, const Board& board, const BoardFrame& frame, Square square) {
    const auto isRoad = [&](Square other) { return board.has(Terrain::Road, other); };
    const Point centre = frame.boxOf(square).centre();
    const auto halfWayTo = [&](Square other) {
        const Point there = frame.boxOf(other).centre();
        return Point{(centre.x + there.x) / 2, (centre.y + there.y) / 2};
    };
    drawRoad(drawing, centre, centre,
             frame.pitch * (std::ranges::any_of(neighboursOf(square, true), isRoad) ? 1 : 2.5));
    for (const Square next : neighboursOf(square, true)) {
        const bool straight = next.column == square.column || next.row == square.row;
        const bool joins =
            isRoad(next) &&
            (straight || (!isRoad({next.column, square.row}) && !isRoad({square.column, next.row})));
        if (joins || (straight && !frame.size.holds(next) && isRoad(square + square - next))) {
            drawRoad(drawing, centre, halfWayTo(next), frame.pitch);
        }
    }
}

void drawCoordinates(const Drawing& drawing, const BoardFrame& frame) {
    const Box all = frame.all();
    const Lettering lettering{.size = std::min(11.5, frame.pitch * 0.42),
                              .colour = drawing.palette.faint(),
                              .bold = true,
                              .align = Align::Centre};
    for (int column = 0; column < frame.size.columns; ++column) {
        for (const double y : {all.y - boardMargin - 1, all.bottom() + 2}) {
            drawing.canvas.label({frame.boxOf({column, 0}).x, y, frame.pitch, boardMargin - 1},
                                 columnName(column), lettering);
        }
    }
    for (int row = 0; row < frame.size.rows; ++row) {
        for (const double x : {all.x - boardMargin - 5, all.right() + 1}) {
            drawing.canvas.label({x, frame.boxOf({0, row}).y, boardMargin + 4, frame.pitch},
                                 std::to_string(row + 1), lettering);
        }
    }
}

void drawBaseline(const Drawing& drawing, const BoardFrame& frame, SideId side, Facing edge) {
    const Box all = frame.all();
    const Square out = stepTowards(edge);
    constexpr double thickness = 3;
    const Point middle{all.centre().x + (out.column * (all.width + thickness) / 2),
                       all.centre().y - (out.row * (all.height + thickness) / 2)};
    drawing.canvas.fill(
        boxAround(middle, out.row != 0 ? Size{all.width, thickness} : Size{thickness, all.height}),
        drawing.palette.of(drawing.view, side));
}

}  // namespace

Box BoardFrame::boxOf(Square square) const {
    return {origin.x + (square.column * pitch), origin.y + ((size.rows - 1 - square.row) * pitch), pitch,
            pitch};
}

std::optional<Square> BoardFrame::squareAt(Point point) const {
    const Square square{static_cast<int>(std::floor((point.x - origin.x) / pitch)),
                        size.rows - 1 - static_cast<int>(std::floor((point.y - origin.y) / pitch))};
    return size.holds(square) ? std::optional(square) : std::nullopt;
}

void drawTerrainSample(const Drawing& drawing, Terrain terrain, const Box& box) {
    const Canvas& canvas = drawing.canvas;
    const Colour paper = drawing.palette.paper;
    if (terrain == Terrain::Road) {
        drawRoad(drawing, {box.x, box.centre().y}, {box.right(), box.centre().y}, box.height);
    } else if (terrain == Terrain::Protected) {
        // The dots are at the rim, where a counter leaves them showing.
        canvas.fill(box, drawing.palette.toned(woodland).towards(paper, 0.68));
        for (const Square step : neighboursOf({}, true)) {
            canvas.disc({box.centre().x + (step.column * box.width * 0.39),
                         box.centre().y + (step.row * box.height * 0.39)},
                        box.width * 0.075, drawing.palette.toned(woodland));
        }
    } else {
        canvas.fill(box, drawing.palette.toned(water).towards(paper, 0.55));
        for (int stroke = 1; stroke <= 4; ++stroke) {
            const double along = box.width * stroke / 4;
            canvas.line({box.x + along, box.y}, {box.x, box.y + along}, drawing.palette.toned(water), 0.8);
            canvas.line({box.right() - along, box.bottom()}, {box.right(), box.bottom() - along},
                        drawing.palette.toned(water), 0.8);
        }
    }
}

void drawGround(const Drawing& drawing, const BoardView& board, const BoardFrame& frame) {
    const Box all = frame.all();
    drawing.canvas.fill(all, drawing.live ? drawing.palette.toned(earth).towards(drawing.palette.paper, 0.93)
                                          : drawing.palette.paper);
    for (const auto& [terrain, square] : board.board.ground) {
        if (terrain != Terrain::Road) {
            drawTerrainSample(drawing, terrain, frame.boxOf(square));
        }
    }
    for (const Square square : board.board.squaresWith(Terrain::Road)) {
        drawRoadFrom(drawing, board.board, frame, square);
    }
    const double hairline = drawing.live ? 1 : 0.4;
    for (int column = 0; column <= frame.size.columns; ++column) {
        drawing.canvas.fill({all.x + (column * frame.pitch), all.y, hairline, all.height},
                            drawing.palette.rule());
    }
    for (int row = 0; row <= frame.size.rows; ++row) {
        drawing.canvas.fill({all.x, all.y + (row * frame.pitch), all.width, hairline},
                            drawing.palette.rule());
    }
    for (const auto& [side, edge] : board.board.baselines) {
        drawBaseline(drawing, frame, side, edge);
    }
    drawCoordinates(drawing, frame);
}

}  // namespace adjutant::reports
