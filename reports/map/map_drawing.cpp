#include "reports/map/map_drawing.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/edges.h"
#include "reports/draw/label_space.h"
#include "reports/map/map_pieces.h"

namespace adjutant::reports {
namespace {

/// In multiples of the text's size.
constexpr double widestName = 13;

/// A road on the canvas. It bends at its middle if another joins the same two places.
struct Course {
    Point from;
    Point middle;
    Point to;

    [[nodiscard]] std::vector<Point> points() const { return {from, middle, to}; }
    [[nodiscard]] double length() const { return std::hypot(to.x - from.x, to.y - from.y); }
    [[nodiscard]] Point at(double share) const {
        const Point end = share < 0.5 ? from : to;
        const double out = std::abs(share - 0.5) * 2;
        return {std::lerp(middle.x, end.x, out), std::lerp(middle.y, end.y, out)};
    }
    [[nodiscard]] double heading(double share, bool forward) const {
        const Point before = at(share - 0.01);
        const Point after = at(share + 0.01);
        const double sign = forward ? 1 : -1;
        return std::atan2(sign * (after.y - before.y), sign * (after.x - before.x));
    }
};

Size sizeOnMap(const Picture& picture) {
    return {MapPoint::pictureWidth, MapPoint::pictureWidth * picture.size().height / picture.size().width};
}

/// A little smaller where most roads are drawn short, so that each name stays by its own place.
double textSizeFor(const MapScene& scene, const MapFrame& frame) {
    std::vector<double> lengths;
    lengths.reserve(scene.view.roads.size());
    for (const Road& road : scene.view.roads) {
        const Point from = scene.layout.at(road.from);
        const Point to = scene.layout.at(road.to);
        lengths.push_back(std::hypot(to.x - from.x, to.y - from.y) * frame.zoom);
    }
    std::ranges::sort(lengths);
    return lengths.empty()
               ? scene.textSize
               : std::clamp(lengths[lengths.size() / 2] / 6, scene.textSize * 0.83, scene.textSize);
}

MapFrame frameAround(const Box& bounds, const Box& area) {
    const double zoom =
        std::min(std::max(area.width, 1.0) / bounds.width, std::max(area.height, 1.0) / bounds.height);
    return {{area.centre().x - (zoom * bounds.centre().x), area.centre().y - (zoom * bounds.centre().y)},
            zoom};
}

/// One drawing of the map. What matters most is given its room first.
class MapPainter {
public:
    MapPainter(const Canvas& canvas, const MapScene& scene, const MapFrame& frame)
        : canvas_(canvas),
          scene_(scene),
          view_(scene.view),
          frame_(frame),
          em_(textSizeFor(scene, frame)),
          symbols_{canvas, scene.view, scene.palette, em_},
          space_(em_ * 4) {}

    MapMarks paint() {
        if (scene_.picture != nullptr) {
            const Size size = sizeOnMap(*scene_.picture);
            // Faded, so that what is drawn on it stands out.
            scene_.picture->draw(
                canvas_,
                {frame_.origin.x, frame_.origin.y, size.width * frame_.zoom, size.height * frame_.zoom}, 0.6);
        }
        plotCourses();
        drawRoads();
        for (const Place& place : view_.places) {
            drawPlace(place);
        }
        for (const Road& road : view_.roads) {
            drawRoadSigns(road);
        }
        for (const MarchView& march : view_.marches) {
            drawColumn(march);
        }
        for (const auto& [spot, pieces] : piecesOf(view_)) {
            placeCounters(spot, pieces);
        }
        for (const Place& place : view_.places) {
            drawName(place);
        }
        for (const auto& [box, counter] : counters_) {
            symbols_.counter(box, counter);
        }
        for (const Road& road : view_.roads) {
            drawLength(road);
        }
        return marks_;
    }

private:
    [[nodiscard]] Point pointOf(PlaceId place) const { return frame_.toCanvas(scene_.layout.at(place)); }

    [[nodiscard]] double shareOf(const Spot& spot) const {
        return std::clamp(spot.along / std::max<double>(byId(view_.roads, *spot.road).phases, 1), 0.0, 1.0);
    }

    [[nodiscard]] double radiusOf(const Place& place) const {
        return view_.battleAt(place.id) != nullptr ? symbols_.battleRadius() : symbols_.radiusOf(place.kind);
    }

    /// How far along a road a sign must be to clear the place at its end.
    [[nodiscard]] double clearOfEnd(const Course& course, double ems) const {
        return std::min(0.35, em_ * ems / std::max(course.length(), 1.0));
    }

    [[nodiscard]] Point pointOnRoad(const Spot& spot) const {
        const Course& course = courses_.at(*spot.road);
        const double clear = clearOfEnd(course, 2.6);
        return course.at(std::clamp(shareOf(spot), clear, 1 - clear));
    }

    void plotCourses() {
        std::map<std::pair<PlaceId, PlaceId>, std::vector<const Road*>> between;
        for (const Road& road : view_.roads) {
            between[std::minmax(road.from, road.to)].push_back(&road);
        }
        for (const auto& [ends, roads] : between) {
            const Point first = pointOf(ends.first);
            const Point second = pointOf(ends.second);
            double bend = -0.11 * static_cast<double>(roads.size() - 1);
            for (const Road* road : roads) {
                courses_[road->id] = {pointOf(road->from),
                                      {((first.x + second.x) / 2) + (bend * (first.y - second.y)),
                                       ((first.y + second.y) / 2) + (bend * (second.x - first.x))},
                                      pointOf(road->to)};
                bend += 0.22;
            }
        }
    }

    void drawRoads() {
        const Palette& palette = scene_.palette;
        for (const auto& [id, course] : courses_) {
            if (scene_.picture != nullptr) {
                canvas_.path(course.points(), palette.paper, em_ / 3);
            }
            space_.shun(course.from, course.middle);
            space_.shun(course.middle, course.to);
        }
        // In ink, so that it is not taken for a side's colour.
        for (const Leg& leg : scene_.route) {
            canvas_.path(courses_.at(leg.road).points(), palette.ink.towards(palette.paper, 0.72), em_ * 0.7);
        }
        for (const Road& road : view_.roads) {
            symbols_.road(courses_.at(road.id).points(), view_.isClosed(road));
        }
        for (const Leg& leg : scene_.route) {
            const Course& course = courses_.at(leg.road);
            const double share = leg.forward ? 0.8 : 0.2;
            symbols_.arrow(course.at(share), course.heading(share, leg.forward), palette.ink, em_ * 1.2);
        }
    }

    void drawPlace(const Place& place) {
        const Point at = pointOf(place.id);
        if (view_.battleAt(place.id) != nullptr) {
            symbols_.battle(at);
        } else {
            symbols_.place(at, place.kind);
        }
        const double width = 2 * radiusOf(place);
        space_.take(boxAround(at, {width, width}));
        marks_.places.emplace_back(place.id, boxAround(at, {width, width}).inset(-em_ / 3));
    }

    void drawRoadSigns(const Road& road) {
        const Course& course = courses_.at(road.id);
        if (road.oneWay) {
            for (const double share : {0.3, 0.7}) {
                symbols_.arrow(course.at(share), course.heading(share, true), scene_.palette.faint(),
                               em_ * 0.85);
            }
        }
        if (view_.isClosed(road)) {
            symbols_.closure(course.middle);
            space_.take(boxAround(course.middle, {em_, em_}));
        }
        const double clear = clearOfEnd(course, 1.6);
        drawHeldEdge(holderOfEdge(view_, road, road.from), course, clear);
        drawHeldEdge(holderOfEdge(view_, road, road.to), course, 1 - clear);
    }

    void drawHeldEdge(std::optional<SideId> holder, const Course& course, double share) {
        if (holder) {
            symbols_.heldEdge(course.at(share), course.heading(share, true),
                              scene_.palette.of(view_, *holder));
            space_.take(boxAround(course.at(share), {em_, em_}));
        }
    }

    void drawColumn(const MarchView& march) {
        if (march.spot.place || !march.spot.road || march.route.empty()) {
            return;
        }
        const Point at = pointOnRoad(march.spot);
        const double heading =
            courses_.at(*march.spot.road).heading(shareOf(march.spot), march.route.front().forward);
        // Its tip marks the spot, so that enemies who have met stand nose to nose.
        const Point behind{at.x - (em_ * 0.8 * std::cos(heading)), at.y - (em_ * 0.8 * std::sin(heading))};
        symbols_.column(behind, heading, march.side);
        space_.take(boxAround(behind, {em_ * 1.2, em_ * 1.2}));
    }

    [[nodiscard]] std::string noteOn(const Place& place) const {
        std::vector<std::string> notes;
        if (place.points != 0) {
            notes.push_back(counted(place.points, "point", "points") +
                            (place.holder ? " to " + initialOf(view_, *place.holder) : ""));
        }
        for (const Road& road : view_.roads) {
            if (const auto holder =
                    road.touches(place.id) ? holderOfEdge(view_, road, place.id) : std::nullopt) {
                notes.push_back(fmt::format("{} holds {}", initialOf(view_, *holder),
                                            edgeInWords(view_, road, place.id)));
            }
        }
        return join(notes, "\n");
    }

    /// A name with no room is tried smaller, and then left out until the map is drawn larger.
    void drawName(const Place& place) {
        const Palette& palette = scene_.palette;
        const std::string note = noteOn(place);
        for (const double scale : {1.0, 0.85, 0.72}) {
            Lettering name{.size = em_ * scale,
                           .colour = palette.ink,
                           .bold = place.kind == "table",
                           .italic = place.kind == "junction" || place.isTemporary(),
                           .align = Align::Centre,
                           .width = em_ * widestName,
                           .lines = 2};
            Lettering small{.size = name.size * 0.8,
                            .colour = palette.ink,
                            .italic = true,
                            .align = Align::Centre,
                            .width = name.width};
            const Size named = canvas_.measure(place.name, name);
            const Size noted = note.empty() ? Size{} : canvas_.measure(note, small);
            name.width = small.width = std::max(named.width, noted.width) + (em_ / 3);
            const Box box = space_.roomNear(pointOf(place.id), radiusOf(place) + (em_ / 8),
                                            {name.width, named.height + noted.height}, scale < 0.8 ? 2 : 1);
            if (space_.isFree(box)) {
                space_.take(box);
                canvas_.haloed({box.x, box.y}, place.name, name, palette.paper);
                canvas_.haloed({box.x, box.y + named.height}, note, small, palette.paper);
                return;
            }
        }
    }

    /// All that are at one spot go in one stack, with a line to it.
    void placeCounters(const Spot& spot, const std::vector<Piece>& pieces) {
        // A sighting may be older than a change to the map.
        if (spot.place ? !scene_.layout.contains(*spot.place)
                       : !spot.road || !courses_.contains(*spot.road)) {
            return;
        }
        const Point at = spot.place ? pointOf(*spot.place) : pointOnRoad(spot);
        const double radius = spot.place ? radiusOf(byId(view_.places, *spot.place)) : 0;
        const double gap = em_ / 6;
        Size stack{0, -gap};
        for (const Piece& piece : pieces) {
            const Size size = symbols_.sizeOf(piece.counter);
            stack = {std::max(stack.width, size.width), stack.height + size.height + gap};
        }
        const Box room = space_.roomNear(at, std::max(radius + (em_ / 2), em_), stack, 14);
        space_.take(room.inset(-gap));
        const Point near{std::clamp(at.x, room.x + gap, room.right() - gap),
                         std::clamp(at.y, room.y + gap, room.bottom() - gap)};
        const double share = radius / std::max(std::hypot(near.x - at.x, near.y - at.y), 1.0);
        canvas_.line({std::lerp(at.x, near.x, share), std::lerp(at.y, near.y, share)}, near,
                     scene_.palette.ink, em_ / 16);
        space_.shun(at, near);
        double y = room.y;
        for (const Piece& piece : pieces) {
            const Box box{room.x, y, room.width, symbols_.sizeOf(piece.counter).height};
            counters_.emplace_back(box, piece.counter);
            if (piece.force) {
                marks_.forces.emplace_back(*piece.force).box = box;
            }
            y = box.bottom() + gap;
        }
    }

    void drawLength(const Road& road) {
        const Course& course = courses_.at(road.id);
        const std::string figure = std::to_string(road.phases);
        const Lettering lettering{.size = em_ * 0.85,
                                  .colour = scene_.palette.ink.towards(scene_.palette.paper, 0.2),
                                  .italic = true,
                                  .align = Align::Centre};
        const Size size{canvas_.measure(figure, lettering).width + (em_ * 0.4), em_};
        Box mark = boxAround(course.middle, size);
        for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.25, 0.75}) {
            const Box box = boxAround(course.at(share), size);
            if (course.length() > size.width + (em_ * 1.5) && space_.isFree(box)) {
                canvas_.fill(box, scene_.palette.paper, em_ * 0.3);
                canvas_.label(box, figure, lettering);
                space_.take(box);
                mark = box;
                break;
            }
        }
        marks_.roads.emplace_back(road.id, mark.inset(-em_ / 4));
    }

    const Canvas& canvas_;
    const MapScene& scene_;
    const View& view_;
    MapFrame frame_;
    double em_;
    MapSymbols symbols_;
    LabelSpace space_;
    std::map<RoadId, Course> courses_;
    std::vector<std::pair<Box, Counter>> counters_;
    MapMarks marks_;
};

}  // namespace

MapFrame frameToFit(const MapScene& scene, const Box& area) {
    // Counters need more room at the rim than names do. The frame must not change as forces move.
    const Size rim = scene.view.units.empty() ? Size{6, 2.5} : Size{11, 6};
    const Box inner = boxAround(area.centre(),
                                {std::max(area.width - (2 * rim.width * scene.textSize), area.width / 2),
                                 std::max(area.height - (2 * rim.height * scene.textSize), area.height / 2)});
    std::vector<Point> points;
    points.reserve(scene.layout.size() + 2);
    for (const auto& [place, point] : scene.layout) {
        points.push_back(point);
    }
    if (scene.picture != nullptr) {
        const Size size = sizeOnMap(*scene.picture);
        const MapFrame filled = frameAround({0, 0, size.width, size.height}, area);
        if (std::ranges::all_of(points, [&](Point point) { return inner.holds(filled.toCanvas(point)); })) {
            return filled;
        }
        points.insert(points.end(), {{0, 0}, {size.width, size.height}});
    }
    if (points.empty()) {
        return {{area.x, area.y}, std::max(area.width, 1.0) / MapPoint::pictureWidth};
    }
    const auto [left, right] = std::ranges::minmax(points, {}, &Point::x);
    const auto [top, bottom] = std::ranges::minmax(points, {}, &Point::y);
    constexpr double smallestExtent = 250;
    return frameAround(
        boxAround({(left.x + right.x) / 2, (top.y + bottom.y) / 2},
                  {std::max(right.x - left.x, smallestExtent), std::max(bottom.y - top.y, smallestExtent)}),
        inner);
}

MapMarks drawMap(const Canvas& canvas, const MapScene& scene, const MapFrame& frame) {
    return MapPainter(canvas, scene, frame).paint();
}

}  // namespace adjutant::reports
