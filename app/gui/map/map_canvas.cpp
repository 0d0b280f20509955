#include "gui/map/map_canvas.h"

#include <cmath>

#include "base/refusal.h"
#include "gui/widgets/look.h"

namespace adjutant::gui {
namespace {

using reports::Point;

constexpr double reach = 8;

std::vector<int> shapeOf(const View& view) {
    std::vector<int> shape;
    for (const Place& place : view.places) {
        const MapPoint at = place.position.value_or(MapPoint{});
        shape.insert(shape.end(), {numberOf(place.id), place.position ? 1 : 0, at.x, at.y});
    }
    for (const Road& road : view.roads) {
        shape.insert(shape.end(), {numberOf(road.from), numberOf(road.to), road.phases});
    }
    return shape;
}

}  // namespace

MapCanvas::MapCanvas(wxWindow* parent, Hooks hooks) : CanvasPanel(parent, "Map"), hooks_(std::move(hooks)) {
    Bind(wxEVT_LEFT_DOWN, [this](const wxMouseEvent& event) { press(event); });
    frames_.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { Refresh(); });
    Bind(wxEVT_MOTION, [this](const wxMouseEvent& event) { move(event); });
    Bind(wxEVT_LEFT_UP, [this](const wxMouseEvent& event) { release(event); });
    Bind(wxEVT_LEFT_DCLICK, [this](const wxMouseEvent& event) { open(event); });
    Bind(wxEVT_MOUSEWHEEL, [this](const wxMouseEvent& event) {
        zoomBy(std::pow(1.2, static_cast<double>(event.GetWheelRotation()) / event.GetWheelDelta()),
               toDrawing(event.GetPosition()));
    });
}

void MapCanvas::show(const View& view, bool live) {
    view_ = &view;
    live_ = live;
    if (std::vector<int> shape = shapeOf(view); shape != laidOutFrom_) {
        try {
            refusal_.clear();
            layout_ = reports::layOutMap(view);
        } catch (const Refusal& refusal) {
            refusal_ = refusal.what();
        }
        laidOutFrom_ = std::move(shape);
        drag_ = Drag::None;
    }
    route_.clear();
    marks_ = {};
    Refresh();
}

void MapCanvas::playMarches() {
    constexpr int frameMilliseconds = 40;
    marchesBegan_ = std::chrono::steady_clock::now();
    frames_.Start(frameMilliseconds);
    Refresh();
}

void MapCanvas::setUnderlay(reports::Underlay underlay) {
    underlay_ = std::move(underlay);
    fit();
}

void MapCanvas::setRoute(std::vector<Leg> route) {
    route_ = std::move(route);
    Refresh();
}

void MapCanvas::fit() {
    fitted_ = true;
    Refresh();
}

void MapCanvas::zoomBy(double factor, std::optional<Point> about) {
    const Point fixed = about.value_or(toDrawing({GetClientSize().x / 2, GetClientSize().y / 2}));
    const Point onMap = frame_.toMap(fixed);
    frame_.zoom = std::clamp(frame_.zoom * factor, 0.001, 2000.0);
    frame_.origin = {fixed.x - (onMap.x * frame_.zoom), fixed.y - (onMap.y * frame_.zoom)};
    fitted_ = false;
    Refresh();
}

double MapCanvas::draw(const reports::Canvas& canvas, reports::Size area) {
    if (view_ == nullptr) {
        return 0;
    }
    if (!refusal_.empty()) {
        canvas.text({20, 20}, refusal_, {.size = 15, .colour = palette().ink, .width = area.width - 40});
        return 0;
    }
    constexpr std::chrono::microseconds eachMoment{1800};
    std::optional<int> moment;
    if (const auto now = std::chrono::steady_clock::now();
        marchesBegan_ && now - *marchesBegan_ < momentsInATurn * eachMoment) {
        moment = static_cast<int>((now - *marchesBegan_) / eachMoment);
    } else {
        frames_.Stop();
    }
    const reports::MapScene scene{.view = *view_,
                                  .layout = layout_,
                                  .underlay = underlay_,
                                  .palette = palette(),
                                  .textSize = view_->places.size() > 20 ? 12.0 : 14.0,
                                  .route = route_,
                                  .moment = moment};
    if (fitted_) {
        frame_ = reports::frameToFit(scene, reports::Box{0, 0, area.width, area.height}.inset(10));
    }
    marks_ = reports::drawMap(canvas, scene, frame_, {0, 0, area.width, area.height});
    if (moved_ && (drag_ == Drag::Road || drag_ == Drag::Force)) {
        canvas.line(start_, pointer_, scene.palette.ink, drag_ == Drag::Road ? 3 : 1);
    }
    return 0;
}

std::optional<PlaceId> MapCanvas::placeAt(Point point) const {
    const auto found = std::ranges::find_if(
        marks_.places, [&](const auto& mark) { return mark.second.inset(-reach).holds(point); });
    return found != marks_.places.end() ? std::optional(found->first) : std::nullopt;
}

std::optional<PlaceId> MapCanvas::targetAt(Point point) const {
    // A drop need not be exact: the counters at a place will do, and so will the ground near it.
    for (const reports::ForceMark& force : marks_.forces) {
        if (force.spot.place && force.box.holds(point) && !force.box.holds(start_)) {
            return force.spot.place;
        }
    }
    std::optional<PlaceId> nearest;
    double least = 5 * reach;
    for (const auto& [place, box] : marks_.places) {
        const double distance =
            std::hypot(box.x + (box.width / 2) - point.x, box.y + (box.height / 2) - point.y);
        if (distance < least) {
            least = distance;
            nearest = place;
        }
    }
    return nearest;
}

void MapCanvas::press(const wxMouseEvent& event) {
    start_ = pointer_ = toDrawing(event.GetPosition());
    moved_ = false;
    aimedAt_.reset();
    held_ = placeAt(start_);
    const auto force = std::ranges::find_if(marks_.forces, [&](const reports::ForceMark& mark) {
        return mark.box.holds(start_) && !mark.units.empty();
    });
    drag_ = Drag::Pan;
    if (live_ && force != marks_.forces.end()) {
        drag_ = Drag::Force;
        // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a repaint replaces the marks
        const reports::ForceMark picked = *force;
        hooks_.pickForce(picked);
    } else if (live_ && held_) {
        drag_ = drawingRoads_ || event.ShiftDown() ? Drag::Road : Drag::Place;
    }
}

void MapCanvas::move(const wxMouseEvent& event) {
    const Point now = toDrawing(event.GetPosition());
    moved_ = moved_ || std::hypot(now.x - start_.x, now.y - start_.y) > reach / 2;
    if (drag_ == Drag::None || !event.LeftIsDown() || !moved_) {
        return;
    }
    if (drag_ == Drag::Pan) {
        frame_.origin = {frame_.origin.x + now.x - pointer_.x, frame_.origin.y + now.y - pointer_.y};
        fitted_ = false;
    } else if (drag_ == Drag::Place) {
        layout_[held_.value()] = frame_.toMap(now);
        fitted_ = false;
    } else if (const std::optional<PlaceId> over = targetAt(now);
               drag_ == Drag::Force && over && std::exchange(aimedAt_, over) != over) {
        hooks_.aimForce(*over, false);
    }
    pointer_ = now;
    Refresh();
}

void MapCanvas::release(const wxMouseEvent& event) {
    const Drag ended = std::exchange(drag_, Drag::None);
    const std::optional<PlaceId> over = targetAt(toDrawing(event.GetPosition()));
    Refresh();
    if (!moved_) {
        return;
    }
    if (ended == Drag::Place) {
        laidOutFrom_.clear();  // if the move is refused, the place goes back
        hooks_.arrange(reports::MapLayout(layout_));
    } else if (ended == Drag::Road && over && over != held_) {
        CallAfter([this, from = held_.value(), to = *over] { hooks_.drawRoad(from, to); });
    } else if (ended == Drag::Force && over) {
        hooks_.aimForce(*over, true);
    }
}

void MapCanvas::open(const wxMouseEvent& event) {
    drag_ = Drag::None;
    const Point at = toDrawing(event.GetPosition());
    if (!live_ || std::ranges::any_of(marks_.forces,
                                      [&](const reports::ForceMark& mark) { return mark.box.holds(at); })) {
        press(event);  // a drag that starts soon after a click arrives as a double click
        return;
    }
    const auto road = std::ranges::find_if(
        marks_.roads, [&](const auto& mark) { return mark.second.inset(-reach).holds(at); });
    if (const std::optional<PlaceId> place = placeAt(at)) {
        CallAfter([this, id = *place] { hooks_.openPlace(id); });
    } else if (road != marks_.roads.end()) {
        CallAfter([this, id = road->first] { hooks_.openRoad(id); });
    } else {
        CallAfter([this, where = frame_.toMap(at)] { hooks_.addPlace(where); });
    }
}

}  // namespace adjutant::gui
