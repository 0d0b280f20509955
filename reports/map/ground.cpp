#include "reports/map/ground.h"

#include <algorithm>
#include <cmath>

namespace adjutant::reports {
namespace {

using enum Outline::Kind;

Colour tintOfMap(const Palette& palette, unsigned colour, double share) {
    return palette.savesInk ? palette.paper : palette.paper.towards(Colour::rgb(colour), share);
}

/// Without the points that would fall on the one before.
std::vector<Point> tracedOn(const MapFrame& frame, const Outline& outline) {
    std::vector<Point> points;
    for (const MapPoint& each : outline.points) {
        const Point at = frame.toCanvas({static_cast<double>(each.x), static_cast<double>(each.y)});
        if (points.empty() || std::hypot(at.x - points.back().x, at.y - points.back().y) > 0.4 ||
            &each == &outline.points.back()) {
            points.push_back(at);
        }
    }
    return points;
}

}  // namespace

Colour groundColourOf(const MapScene& scene) {
    return scene.underlay.outlines.empty() ? scene.palette.paper : tintOfMap(scene.palette, 0xc9a94f, 0.1);
}

void drawGround(const Canvas& canvas, const MapScene& scene, const MapFrame& frame, const Box& area) {
    const Palette& palette = scene.palette;
    const std::vector<Outline>& outlines = scene.underlay.outlines;
    if (const std::optional<Size> size = scene.underlay.size()) {
        // Faded, so that what is drawn on it stands out.
        scene.underlay.picture->draw(
            canvas, {frame.origin.x, frame.origin.y, size->width * frame.zoom, size->height * frame.zoom},
            0.6);
    }
    if (outlines.empty()) {
        return;
    }
    constexpr unsigned blue = 0x3f7fa6;
    const Colour sea = tintOfMap(palette, blue, 0.16);
    const Colour shore = palette.savesInk ? palette.faint() : tintOfMap(palette, blue, 0.75);
    const double thin = scene.textSize / 14;
    canvas.fill(area, std::ranges::count(outlines, Land, &Outline::kind) > 0 ? sea : groundColourOf(scene));
    for (const Outline& outline : outlines) {
        if (outline.kind == Land) {
            canvas.path(tracedOn(frame, outline), tintOfMap(palette, blue, 0.25), thin * 9);
        }
    }
    for (const Outline::Kind kind : {Land, Water, Coast, River}) {
        for (const Outline& outline : outlines) {
            const std::vector<Point> points =
                outline.kind == kind ? tracedOn(frame, outline) : std::vector<Point>{};
            if (kind == Land || kind == Water) {
                canvas.polygon(points, kind == Land ? groundColourOf(scene) : sea);
            }
            canvas.path(points, kind == River ? shore.towards(palette.paper, 0.3) : shore, thin);
        }
    }
    canvas.outline(area, palette.faint(), 2 * thin);
}

}  // namespace adjutant::reports
