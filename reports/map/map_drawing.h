#pragma once

#include <optional>
#include <vector>

#include "reports/draw/palette.h"
#include "reports/map/map_layout.h"
#include "reports/map/underlay.h"

// The map, drawn once for the screen and for paper.
namespace adjutant::reports {

/// From the map's units to the canvas's. Marks and text keep their size at any zoom.
struct MapFrame {
    /// Where the map's own origin falls.
    Point origin;
    double zoom = 1.0;

    [[nodiscard]] Point toCanvas(Point point) const {
        return {origin.x + (point.x * zoom), origin.y + (point.y * zoom)};
    }
    [[nodiscard]] Point toMap(Point point) const {
        return {(point.x - origin.x) / zoom, (point.y - origin.y) / zoom};
    }
};

struct MapScene {
    const View& view;
    const MapLayout& layout;
    const Underlay& underlay;
    Palette palette;
    /// The size of a place's name. Everything else is in proportion.
    double textSize = 12.0;
    /// A route to pick out.
    std::vector<Leg> route;
    /// In a war: shows the last marches as they stood at this moment of their turn.
    std::optional<int> moment;
};

/// One side's units at a place, or one column.
struct ForceMark {
    Box box;
    SideId side{};
    /// Those whose sheets the viewer knows, and that are standing.
    std::vector<UnitId> units;
    Spot spot;
    std::optional<MarchId> march;
};

/// Where things were drawn on the canvas, so that a click can find them.
struct MapMarks {
    std::vector<std::pair<PlaceId, Box>> places;
    /// Round the figure of each road's length, or its middle.
    std::vector<std::pair<RoadId, Box>> roads;
    std::vector<ForceMark> forces;
    std::vector<std::pair<PlaceId, Box>> names;
};

/// The frame that shows the whole map, its labels and its picture in `area`.
MapFrame frameToFit(const MapScene& scene, const Box& area);

/// The ground fills `area`, and nothing is drawn outside it.
MapMarks drawMap(const Canvas& canvas, const MapScene& scene, const MapFrame& frame, const Box& area);

}  // namespace adjutant::reports
