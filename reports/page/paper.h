#pragma once

#include <map>
#include <string>
#include <string_view>

#include "reports/draw/picture.h"
#include "reports/draw/style.h"

namespace adjutant::reports {

inline constexpr int leastMargin = 5;
inline constexpr int mostMargin = 30;

/// What pages are laid out on, and how they look. It is measured in points.
struct Paper {
    std::string name;
    Size size;
    double margin = 36.0;
    /// For pages that are cut up. Nine poker cards need nearly all the paper.
    double cutMargin = leastMargin * pointsInAMillimetre;
    /// For large print: pages are laid out this many times too small, and enlarged as they are drawn.
    double zoom = 1.0;
    /// Whether a report numbers its own pages. In a pack it does not.
    bool numbered = true;
    Style style;
    /// Those that are pictures.
    std::map<SideId, Picture> flags;

    static Paper a4() { return {"A4", {595.276, 841.89}}; }
    static Paper letter() { return {"Letter", {612.0, 792.0}}; }
    /// Letter where the user's locale uses it, and otherwise A4.
    static Paper usual();

    void setMargins(int millimetres) { margin = cutMargin = millimetres * pointsInAMillimetre; }
    [[nodiscard]] Paper inLargePrint() const;
    /// The same paper for things that have a size of their own, such as cards.
    [[nodiscard]] Paper atTrueSize() const;
    [[nodiscard]] Paper turned() const;
    [[nodiscard]] Box printable() const { return Box{0, 0, size.width, size.height}.inset(margin); }
};

}  // namespace adjutant::reports
