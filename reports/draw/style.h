#pragma once

#include <set>
#include <string>

#include "reports/draw/palette.h"

namespace adjutant::reports {

inline constexpr double pointsInAMillimetre = 72 / 25.4;

/// All that a style file says. As it stands here it is the period style.
struct Style {
    /// In points.
    struct Sizes {
        double title = 19;
        double heading = 14;
        double name = 11;
        double text = 10;
        double small = 8.5;
        double box = 18;
        bool operator==(const Sizes&) const = default;
    };

    struct Shown {
        bool ornaments = true;
        bool emblems = true;
        bool flag = true;
        bool tag = true;
        bool type = true;
        bool officer = true;
        bool player = true;
        bool notes = true;
        bool credit = true;
        bool figures = true;
        bool operator==(const Shown&) const = default;
    };

    std::string textFont = "Linux Libertine O, Georgia, Times New Roman, serif";
    std::string headingFont = textFont;
    Sizes sizes;
    /// In millimetres.
    double labelWidth = 48;
    double labelHeight = 12;
    Palette palette;
    Shown shown;
    /// Their labels, folded.
    std::set<std::string> figuresLeftOff;

    static const Style& usual();
    [[nodiscard]] bool shows(const SheetFact& fact) const;
    bool operator==(const Style&) const = default;
};

}  // namespace adjutant::reports
