#pragma once

#include <functional>
#include <vector>

#include "model/kit.h"
#include "reports/draw/style.h"

namespace adjutant::reports {

/// Something that has been measured, and can be drawn anywhere.
struct Typeset {
    double height = 0.0;
    std::function<void(const Canvas&, Point)> draw;
};

struct Measure {
    double width = 0.0;
    /// Of the lettering.
    double size = 0.0;
};

/// A topic's title, each row of its table and each of its lines, to be set one under another.
std::vector<Typeset> setTopic(const Canvas& canvas, const Style& style, const Topic& topic, Measure measure);

/// A table's headings, and each of its rows.
std::vector<Typeset> setTable(const Canvas& canvas, const Palette& palette, const Figures& table,
                              Measure measure);

double heightOf(const std::vector<Typeset>& parts);
/// Returns where they end.
double drawAll(const Canvas& canvas, const std::vector<Typeset>& parts, Point at);

}  // namespace adjutant::reports
