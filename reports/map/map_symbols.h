#pragma once

#include <string>
#include <vector>

#include "reports/draw/palette.h"

namespace adjutant::reports {

struct Counter {
    SideId side{};
    std::string words;
    /// A sighting, which is drawn in outline.
    bool reported = false;
};

/// What stands for a side where there is no room for its name. Sides that share an initial are numbered.
std::string initialOf(const View& view, SideId side);

/// The signs that the map and its key share.
struct MapSymbols {
    const Canvas& canvas;
    const View& view;
    Palette palette;
    /// The size of a place's name.
    double em = 12.0;

    [[nodiscard]] double radiusOf(const std::string& kind) const;
    void place(Point at, const std::string& kind) const;
    /// Crossed swords, in the stead of a place's own sign.
    void battle(Point at) const;
    [[nodiscard]] double battleRadius() const { return em * 0.95; }

    void road(const std::vector<Point>& course, bool closed) const;
    void closure(Point at) const;
    /// `heading` is in radians, clockwise from the east.
    void arrow(Point at, double heading, const Colour& colour, double length) const;
    void column(Point at, double heading, SideId side) const;
    /// A bar across a road.
    void heldEdge(Point at, double heading, const Colour& colour) const;

    [[nodiscard]] Size sizeOf(const Counter& counter) const;
    void counter(const Box& box, const Counter& counter) const;
};

}  // namespace adjutant::reports
