#include "reports/pack/counters.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <string>
#include <vector>

namespace adjutant::reports {
namespace {

constexpr Colour gold{1.0, 0.82, 0.20};
constexpr Colour darkInk = Palette().ink;

const UnitView& unitOf(const Drawing& drawing, const Piece& piece) {
    return byId(drawing.view.units, piece.unit);
}

Colour colourOf(const Drawing& drawing, const Piece& piece) {
    const SideView& side = byId(drawing.view.sides, unitOf(drawing, piece).side);
    const Colour colour = drawing.palette.of(drawing.view, side.id);
    // A counter has no room for a flag, so in black and white every other side is grey.
    const bool grey = drawing.palette.savesInk && (&side - drawing.view.sides.data()) % 2 == 1;
    return grey ? colour.towards(drawing.palette.paper, 0.48) : colour;
}

/// Smaller than `size` if that is what it takes to fit.
void fitLabel(const Canvas& canvas, const Box& box, const std::string& words, double size,
              const Colour& colour) {
    Lettering lettering{.size = size, .colour = colour, .bold = true};
    lettering.size *= std::min(1.0, (box.width - 1) / std::max(1.0, canvas.measure(words, lettering).width));
    const Box text = boxAround(box.centre(), canvas.measure(words, lettering));
    canvas.text({text.x, text.y}, words, lettering);
}

void drawStar(const Canvas& canvas, Point centre, double radius, const Colour& colour) {
    std::vector<Point> corners;
    for (int corner = 0; corner < 10; ++corner) {
        const double reach = corner % 2 == 0 ? radius : radius * 0.42;
        const double angle = corner * std::numbers::pi / 5;
        corners.push_back({centre.x + (reach * std::sin(angle)), centre.y - (reach * std::cos(angle))});
    }
    canvas.polygon(corners, colour);
}

void drawArrow(const Drawing& drawing, Facing facing, const Box& box, const Colour& colour) {
    const Square step = stepTowards(facing);
    const double length = std::hypot(step.column, step.row);
    const Point way{step.column / length, -step.row / length};
    const double size = box.width * (isDiagonal(facing) ? 0.24 : 0.2);
    const double sunk = isDiagonal(facing) ? size * 0.35 : 0.5;
    const Point base{box.centre().x + (step.column * box.width / 2) - (way.x * sunk),
                     box.centre().y - (step.row * box.height / 2) - (way.y * sunk)};
    drawing.canvas.polygon({{base.x + (way.x * size * 0.95), base.y + (way.y * size * 0.95)},
                            {base.x - (way.y * size), base.y + (way.x * size)},
                            {base.x + (way.y * size), base.y - (way.x * size)}},
                           colour);
}

/// A worn unit is hollow, as the back of a cardboard counter is pale.
void drawFace(const Drawing& drawing, const Piece& piece, const Box& box, const Box& text) {
    const Colour colour = colourOf(drawing, piece);
    const bool hollow = piece.face.worn;
    drawing.canvas.fill(box, hollow ? drawing.palette.paper : colour, 2);
    drawing.canvas.outline(box.inset(0.5), colour, hollow ? 1.4 : 1, 2);
    const bool known = unitOf(drawing, piece).record.has_value();
    fitLabel(drawing.canvas, text.inset(1),
             piece.face.letters +
                 (known && !piece.face.leader ? "\u2009" + std::to_string(piece.face.figure) : ""),
             std::min(text.height * 0.82, box.width * 0.46), hollow ? colour : drawing.palette.paper);
    if (piece.face.elite) {
        const Point corner{box.x + (box.width * 0.04), box.y + (box.width * 0.04)};
        drawStar(drawing.canvas, corner, box.width * 0.21, drawing.palette.toned(darkInk));
        drawStar(drawing.canvas, corner, box.width * 0.15, drawing.palette.toned(gold));
    }
}

bool isReady(const Drawing& drawing, const Piece& piece) {
    const std::optional<UnitRecord>& record = unitOf(drawing, piece).record;
    return drawing.live && record && record->ready;
}

}  // namespace

void drawCounter(const Drawing& drawing, const Piece& piece, const Box& box) {
    const Colour colour = colourOf(drawing, piece);
    if (piece.facing) {
        drawArrow(drawing, *piece.facing, box, drawing.palette.ink);
    }
    const std::optional<UnitRecord>& record = unitOf(drawing, piece).record;
    const double top = record ? box.height * 0.58 : box.height;
    drawFace(drawing, piece, box, {box.x, box.y, box.width, top});
    if (record) {
        const Box strip{box.x + 1.2, box.y + top, box.width - 2.4, box.height - top - 1.2};
        const bool ready = isReady(drawing, piece);
        drawing.canvas.fill(strip, ready ? gold : drawing.palette.wash(colour));
        fitLabel(drawing.canvas, strip, record->tag, strip.height * 0.95, ready ? darkInk : colour);
    }
}

void drawHalfCounter(const Drawing& drawing, const Piece& piece, const Box& box) {
    drawFace(drawing, piece, box, box);
    if (isReady(drawing, piece)) {
        drawing.canvas.outline(box.inset(0.5), gold, 2, 2);
    }
}

void drawLeaderBadge(const Drawing& drawing, const Piece& piece, const Box& box) {
    drawing.canvas.disc(box.centre(), box.width / 2, drawing.palette.paper);
    drawing.canvas.disc(box.centre(), (box.width / 2) - 1,
                        colourOf(drawing, piece).towards(drawing.palette.ink, 0.45));
    fitLabel(drawing.canvas, box.inset(box.width / 6), piece.face.letters, box.height * 0.66,
             drawing.palette.paper);
}

void drawFallen(const Drawing& drawing, const Piece& piece, const Box& box) {
    const UnitRecord& record = unitOf(drawing, piece).record.value();
    const Colour colour = colourOf(drawing, piece);
    const Box top{box.x, box.y, box.width, box.height * 0.58};
    const Box strip{box.x, top.bottom(), box.width, box.height - top.height};
    drawing.canvas.fill(box, drawing.palette.wash(drawing.palette.alarm), 2);
    drawing.canvas.outline(box, colour.towards(drawing.palette.paper, 0.5), 1, 2);
    drawing.canvas.cross(boxAround(top.centre(), {top.height * 0.65, top.height * 0.65}),
                         drawing.palette.alarm, 2.2);
    drawing.canvas.fill(strip.inset(1), record.ready ? gold : drawing.palette.wash(colour));
    const bool routed = std::ranges::count(record.states, "routed") > 0;
    fitLabel(drawing.canvas, strip, routed ? "rout" : record.tag, strip.height * 0.85,
             record.ready ? darkInk : colour);
}

void drawBadge(const Drawing& drawing, Point centre, double radius, const Colour& colour,
               const std::string& text) {
    drawing.canvas.disc(centre, radius + 1, drawing.palette.paper);
    drawing.canvas.disc(centre, radius, colour);
    fitLabel(drawing.canvas, boxAround(centre, {radius * 1.9, radius * 2}), text, radius * 1.55,
             drawing.palette.paper);
}

}  // namespace adjutant::reports
