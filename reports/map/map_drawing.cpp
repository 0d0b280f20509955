#include "reports/map/map_drawing.h"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/text.h"
#include "reports/draw/edges.h"
#include "reports/draw/label_space.h"
#include "reports/map/ground.h"
#include "reports/map/map_pieces.h"
#include "reports/map/war_routes.h"
#include "reports/map/war_signs.h"

namespace adjutant::reports {
namespace {

/// In multiples of the text's size.
constexpr double widestName = 13;
/// On a map of more, a name with no room beside its place waits until the map is drawn larger.
constexpr std::size_t mostPlacesAllNamed = 300;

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
    MapPainter(const Canvas& canvas, const MapScene& scene, const MapFrame& frame, const Box& area)
        : canvas_(canvas),
          scene_(scene),
          view_(scene.view),
          frame_(frame),
          em_(textSizeFor(scene, frame)),
          symbols_{canvas, scene.view, scene.palette, em_},
          counterSymbols_{canvas, scene.view, scene.palette, scene.view.war ? em_ * 0.78 : em_},
          space_(em_ * 4),
          courses_(coursesOf(scene, frame)) {
        drawGround(canvas, scene, frame, area);
        space_.keepWithin(area.inset(2));
    }

    MapMarks paint() {
        drawRoads();
        std::vector<const Place*> places;
        for (const Place& place : view_.places) {
            if (scene_.layout.contains(place.id)) {
                drawPlace(*places.emplace_back(&place));
            }
        }
        for (const Road& road : view_.roads) {
            drawRoadSigns(road);
        }
        for (const MarchView& march : view_.marches) {
            drawColumn(march);
        }
        sortByCrowding(places);
        for (const Place* place : places) {
            findRoomForName(*place);
        }
        if (!scene_.moment) {
            drawContacts();
            for (const auto& [spot, pieces] : piecesOf(view_)) {
                placeCounters(spot, pieces);
            }
        }
        for (const std::function<void()>& write : lettering_) {
            write();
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
        if (view_.war && place.kind != "junction") {
            return radiusOfTown(symbols_, view_.war->town(place.id));
        }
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

    /// Those with least room about them have the first pick of it.
    void sortByCrowding(std::vector<const Place*>& places) const {
        std::map<const Place*, double> crowding;
        for (const Place* place :
             places.size() <= mostPlacesAllNamed ? places : std::vector<const Place*>{}) {
            const Point at = pointOf(place->id);
            for (const auto& [other, box] : marks_.places) {
                crowding[place] +=
                    std::max(0.0, (em_ * 6) - std::hypot(box.centre().x - at.x, box.centre().y - at.y));
            }
        }
        std::ranges::stable_sort(places, std::greater<>(),
                                 [&](const Place* place) { return crowding[place]; });
    }

    void drawContacts() {
        for (const ContactView& contact : view_.war ? view_.war->contacts : std::vector<ContactView>{}) {
            const Size size{2 * counterSymbols_.battleRadius(), 2 * counterSymbols_.battleRadius()};
            const Box box = contact.spot.place
                                ? space_.roomNear(pointOf(*contact.spot.place),
                                                  radiusOf(byId(view_.places, *contact.spot.place)), size, 4)
                                : boxAround(pointOnRoad(contact.spot), size);
            space_.take(box);
            counterSymbols_.battle(box.centre());
        }
    }

    /// From the rim of a sign to what belongs to it.
    void drawLeader(Point at, double radius, const Box& box, double width) {
        const Point end{std::clamp(at.x, box.x, box.right()), std::clamp(at.y, box.y, box.bottom())};
        const double share = radius / std::max(std::hypot(end.x - at.x, end.y - at.y), 1.0);
        canvas_.line({std::lerp(at.x, end.x, share), std::lerp(at.y, end.y, share)}, end, scene_.palette.ink,
                     width);
        space_.shun(at, end);
    }

    void drawRoads() {
        const Palette& palette = scene_.palette;
        for (const auto& [id, course] : courses_) {
            if (scene_.underlay.picture) {
                canvas_.path(course.points(), palette.paper, em_ / 3);
            }
            space_.shun(course.from, course.middle);
            space_.shun(course.middle, course.to);
        }
        if (view_.war) {
            drawSupplyLines(symbols_, courses_);
        }
        // In ink, so that it is not taken for a side's colour.
        for (const Leg& leg : scene_.route) {
            canvas_.path(courses_.at(leg.road).points(), palette.ink.towards(palette.paper, 0.72), em_ * 0.7);
        }
        for (const Road& road : view_.roads) {
            symbols_.road(courses_.at(road.id).points(), view_.isClosed(road));
        }
        if (view_.war) {
            drawMarchesAndOrders(symbols_, courses_, scene_.moment);
        }
        for (const Leg& leg : scene_.route) {
            const Course& course = courses_.at(leg.road);
            const double share = leg.forward ? 0.8 : 0.2;
            symbols_.arrow(course.at(share), course.heading(share, leg.forward), palette.ink, em_ * 1.2);
        }
    }

    void drawPlace(const Place& place) {
        const Point at = pointOf(place.id);
        if (view_.war && place.kind != "junction") {
            drawTown(symbols_, at, place.holder, view_.war->town(place.id));
        } else if (view_.battleAt(place.id) != nullptr) {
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
        if (place.points != 0 && !view_.war) {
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

    /// A name with no room is tried smaller, and then further off with a line to it.
    void findRoomForName(const Place& place) {
        const Palette& palette = scene_.palette;
        const std::string note = noteOn(place);
        const std::string title =
            view_.war && place.points > 0 ? fmt::format("{} ({})", place.name, place.points) : place.name;
        const int furthest = view_.places.size() <= mostPlacesAllNamed ? 24 : 2;
        for (const auto& [scale, rings] : {std::pair{1.0, 1}, {0.85, 1}, {0.72, 1}, {0.72, furthest}}) {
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
            const Size named = canvas_.measure(title, name);
            const Size noted = note.empty() ? Size{} : canvas_.measure(note, small);
            name.width = small.width = std::max(named.width, noted.width) + (em_ / 3);
            const Box box = space_.roomNear(pointOf(place.id), radiusOf(place) + (em_ / 8),
                                            {name.width, named.height + noted.height}, rings);
            if (space_.isFree(box)) {
                space_.take(box);
                marks_.names.emplace_back(place.id, box);
                if (rings > 1) {
                    drawLeader(pointOf(place.id), radiusOf(place), box, em_ / 16);
                }
                lettering_.emplace_back([=, this] {
                    canvas_.haloed({box.x, box.y}, title, name, groundColourOf(scene_));
                    canvas_.haloed({box.x, box.y + named.height}, note, small, groundColourOf(scene_));
                });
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
            const Size size = counterSymbols_.sizeOf(piece.counter);
            stack = {std::max(stack.width, size.width), stack.height + size.height + gap};
        }
        const Box room =
            space_.roomNear(at, view_.war ? radius + (em_ / 4) : std::max(radius + (em_ / 2), em_), stack,
                            view_.places.size() <= mostPlacesAllNamed ? 48 : 14);
        space_.take(room.inset(-gap));
        drawLeader(at, radius, room.inset(gap), view_.war ? em_ / 9 : em_ / 16);
        double y = room.y;
        for (const Piece& piece : pieces) {
            const Box box{room.x, y, room.width, counterSymbols_.sizeOf(piece.counter).height};
            lettering_.emplace_back(
                [this, box, counter = piece.counter] { counterSymbols_.counter(box, counter); });
            if (piece.force) {
                marks_.forces.emplace_back(*piece.force).box = box;
            }
            y = box.bottom() + gap;
        }
    }

    void drawLength(const Road& road) {
        const Course& course = courses_.at(road.id);
        const std::string figure = std::to_string(road.phases);
        const Lettering lettering{.size = em_ * (view_.war ? 0.7 : 0.85),
                                  .colour = scene_.palette.ink.towards(scene_.palette.paper, 0.2),
                                  .italic = true,
                                  .align = Align::Centre};
        const Size size{canvas_.measure(figure, lettering).width + (em_ * 0.4), em_};
        Box mark = boxAround(course.middle, size);
        for (const double share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.25, 0.75}) {
            const Box box = boxAround(course.at(share), size);
            if (course.length() > size.width + (em_ * 1.5) && space_.isFree(box)) {
                canvas_.fill(box, groundColourOf(scene_), em_ * 0.3);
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
    MapSymbols counterSymbols_;
    LabelSpace space_;
    Courses courses_;
    /// Names and counters, which go over every line.
    std::vector<std::function<void()>> lettering_;
    MapMarks marks_;
};

}  // namespace

MapFrame frameToFit(const MapScene& scene, const Box& area) {
    // Counters need more room at the rim than names do. The frame must not change as forces move.
    const Size rim = scene.view.units.empty() || scene.view.war ? Size{6, 2.5} : Size{11, 6};
    const Box inner = boxAround(area.centre(),
                                {std::max(area.width - (2 * rim.width * scene.textSize), area.width / 2),
                                 std::max(area.height - (2 * rim.height * scene.textSize), area.height / 2)});
    std::vector<Point> points;
    points.reserve(scene.layout.size() + 2);
    for (const auto& [place, point] : scene.layout) {
        points.push_back(point);
    }
    if (scene.underlay.picture) {
        const Size size = scene.underlay.size().value();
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
    // A map that is only begun is given room to grow. Any other fills the area, whatever its units.
    const double smallestExtent = points.size() < 3 ? 250 : 1;
    return frameAround(
        boxAround({(left.x + right.x) / 2, (top.y + bottom.y) / 2},
                  {std::max(right.x - left.x, smallestExtent), std::max(bottom.y - top.y, smallestExtent)}),
        inner);
}

MapMarks drawMap(const Canvas& canvas, const MapScene& scene, const MapFrame& frame, const Box& area) {
    MapMarks marks;
    canvas.clipped(area, [&] { marks = MapPainter(canvas, scene, frame, area).paint(); });
    return marks;
}

}  // namespace adjutant::reports
