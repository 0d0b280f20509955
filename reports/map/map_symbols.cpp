#include "reports/map/map_symbols.h"

#include <algorithm>
#include <cmath>

namespace adjutant::reports {
namespace {

std::string firstLetterOf(const std::string& name) {
    const auto continues = [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; };
    return name.empty()
               ? name
               : std::string(name.begin(), std::find_if_not(name.begin() + 1, name.end(), continues));
}

/// So far ahead of a point on a heading, and so far to the right.
Point offset(Point from, double heading, double ahead, double right) {
    return {from.x + (ahead * std::cos(heading)) - (right * std::sin(heading)),
            from.y + (ahead * std::sin(heading)) + (right * std::cos(heading))};
}

Lettering letteringOf(const Counter& counter, double em) {
    return {.size = em * 0.85, .italic = counter.reported, .align = Align::Centre};
}

}  // namespace

std::string initialOf(const View& view, SideId side) {
    const std::string initial = firstLetterOf(view.nameOf(side));
    int sharing = 0;
    int number = 0;
    for (const SideView& other : view.sides) {
        sharing += firstLetterOf(other.name) == initial ? 1 : 0;
        number = other.id == side ? sharing : number;
    }
    return sharing > 1 ? initial + std::to_string(number) : initial;
}

double MapSymbols::radiusOf(const std::string& kind) const {
    if (kind == "junction") {
        return em * 0.3;
    }
    return em * (kind == "town" ? 0.42 : 0.55);
}

void MapSymbols::place(Point at, const std::string& kind) const {
    const double radius = radiusOf(kind);
    if (kind == "table") {
        const Box top = boxAround(at, {radius * 2, radius * 1.6});
        canvas.fill(top.inset(-em / 10), palette.paper, em / 6);
        canvas.fill(top, palette.ink.towards(palette.paper, 0.8), em / 10);
        canvas.outline(top, palette.ink, em / 8, em / 10);
    } else if (kind == "meeting") {
        canvas.polygon(
            {{at.x - radius, at.y}, {at.x, at.y - radius}, {at.x + radius, at.y}, {at.x, at.y + radius}},
            palette.ink);
    } else {
        canvas.disc(at, radius + (em / 10), palette.paper);
        canvas.disc(at, radius, palette.ink);
        if (kind == "town") {
            canvas.disc(at, radius - (em / 8), palette.paper);
            canvas.disc(at, radius / 3, palette.ink);
        }
    }
}

void MapSymbols::battle(Point at) const {
    canvas.disc(at, battleRadius(), palette.alarm);
    canvas.disc(at, battleRadius() - (em / 8), palette.paper);
    for (const double heading : {-0.785, -2.356}) {
        const auto along = [&](double ahead, double right) {
            return offset(at, heading, ahead * em, right * em);
        };
        canvas.polygon(
            {along(-0.66, -0.06), along(0.52, -0.08), along(0.74, 0), along(0.52, 0.08), along(-0.66, 0.06)},
            palette.alarm);
        canvas.line(along(-0.38, -0.22), along(-0.38, 0.22), palette.alarm, em / 9);
    }
}

void MapSymbols::road(const std::vector<Point>& course, bool closed) const {
    canvas.path(course, palette.ink.towards(palette.paper, 0.5), em / 7, closed ? em / 2.5 : 0);
}

void MapSymbols::closure(Point at) const {
    const Box box = boxAround(at, {em * 0.8, em * 0.8});
    canvas.cross(box, palette.paper, em / 2.5);
    canvas.cross(box, palette.alarm, em / 6);
}

void MapSymbols::arrow(Point at, double heading, const Colour& colour, double length) const {
    canvas.polygon(
        {offset(at, heading, length * 0.6, 0), offset(at, heading, length * -0.4, length * 0.42),
         offset(at, heading, length * -0.2, 0), offset(at, heading, length * -0.4, length * -0.42)},
        colour);
}

void MapSymbols::column(Point at, double heading, SideId side) const {
    arrow(at, heading, palette.paper, em * 1.8);
    arrow(at, heading, palette.of(view, side), em * 1.35);
}

void MapSymbols::heldEdge(Point at, double heading, const Colour& colour) const {
    canvas.line(offset(at, heading, 0, em * -0.6), offset(at, heading, 0, em * 0.6), colour, em / 3.5);
}

Size MapSymbols::sizeOf(const Counter& counter) const {
    return {canvas.measure(counter.words, letteringOf(counter, em)).width + (em * 2.3), em * 1.45};
}

void MapSymbols::counter(const Box& box, const Counter& counter) const {
    const Colour colour = palette.of(view, counter.side);
    const Box badge{box.x, box.y, em * 1.5, box.height};
    const double corner = em / 5;
    if (counter.reported) {
        canvas.fill(box, palette.paper);
        canvas.path({{box.x, box.y},
                     {box.right(), box.y},
                     {box.right(), box.bottom()},
                     {box.x, box.bottom()},
                     {box.x, box.y}},
                    colour, em / 11, em / 4);
    } else {
        canvas.fill(box, palette.wash(colour), corner);
        canvas.fill(badge, colour, corner);
        canvas.outline(box, colour, em / 11, corner);
    }
    canvas.label(badge, initialOf(view, counter.side),
                 {.size = em * 0.9,
                  .colour = counter.reported ? colour : palette.paper,
                  .bold = true,
                  .align = Align::Centre});
    Lettering lettering = letteringOf(counter, em);
    lettering.colour = palette.ink;
    canvas.label({badge.right(), box.y, box.width - badge.width, box.height}, counter.words, lettering);
}

}  // namespace adjutant::reports
