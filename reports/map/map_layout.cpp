#include "reports/map/map_layout.h"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

#include "base/refusal.h"
#include "base/text.h"
#include "reports/map/graph_layout.h"

namespace adjutant::reports {
namespace {

constexpr double mapWidth = MapPoint::pictureWidth;

using RoadsAt = std::map<PlaceId, std::vector<const Road*>>;

/// Where a road comes out, past any meeting places on it.
struct Reach {
    PlaceId place{};
    double phases = 0;
};

/// Places that are joined by roads.
struct Part {
    std::vector<const Place*> places;
    std::vector<Link> links;
    /// For each link, the compass direction in which it leaves its first place, or 0.
    std::vector<Position> bearings;
    std::vector<Position> positions;
    std::vector<bool> pinned;
};

Position positionOf(const MapPoint& point) {
    return {static_cast<double>(point.x), static_cast<double>(point.y)};
}

Position bearingOf(const std::string& edge) {
    const std::string folded = fold(edge);
    const auto names = [&](const char* word) { return folded.find(word) != std::string::npos ? 1.0 : 0.0; };
    return {names("east") - names("west"), names("south") - names("north")};
}

/// Meeting places are left out of the layout, so that the map does not shift when one appears.
std::set<PlaceId> placesOnRoads(const View& view, const RoadsAt& roadsAt) {
    std::set<PlaceId> onRoads;
    for (const Place& place : view.places) {
        if (place.isTemporary() && ((!place.position && roadsAt.at(place.id).size() == 2) ||
                                    (view.war && roadsAt.at(place.id).empty()))) {
            onRoads.insert(place.id);
        }
    }
    return onRoads;
}

Reach follow(const RoadsAt& roadsAt, const std::set<PlaceId>& onRoads, PlaceId start, const Road* road) {
    Reach reach{road->otherEnd(start), static_cast<double>(road->phases)};
    while (reach.place != start && onRoads.contains(reach.place)) {
        const std::vector<const Road*>& both = roadsAt.at(reach.place);
        road = both.front() == road ? both.back() : both.front();
        reach = {road->otherEnd(reach.place), reach.phases + road->phases};
    }
    return reach;
}

std::vector<Part> partsOf(const View& view, const RoadsAt& roadsAt, const std::set<PlaceId>& onRoads) {
    std::vector<Part> parts;
    std::map<PlaceId, std::size_t> indices;
    for (const Place& first : view.places) {
        if (onRoads.contains(first.id) || !indices.emplace(first.id, 0).second) {
            continue;
        }
        Part& part = parts.emplace_back(Part{.places = {&first}});
        for (std::size_t index = 0; index < part.places.size(); ++index) {
            const PlaceId place = part.places[index]->id;
            part.pinned.push_back(part.places[index]->position.has_value());
            for (const Road* road : roadsAt.at(place)) {
                const Reach reach = follow(roadsAt, onRoads, place, road);
                if (indices.emplace(reach.place, part.places.size()).second) {
                    part.places.push_back(&byId(view.places, reach.place));
                }
                part.links.push_back({index, indices.at(reach.place), reach.phases});
                part.bearings.push_back(bearingOf(road->from == place ? road->fromEdge : road->toEdge));
            }
        }
    }
    return parts;
}

/// Makes the mean length 1, and stretches the shortest roads so that there is room to draw them.
void evenOutLengths(std::vector<Part>& parts) {
    double total = 0;
    double count = 0;
    for (const Part& part : parts) {
        for (const Link& link : part.links) {
            total += link.length;
            ++count;
        }
    }
    for (Part& part : parts) {
        for (Link& link : part.links) {
            link.length = 0.3 + (0.7 * link.length * count / std::max(total, 1.0));
        }
    }
}

/// Turns, and mirrors if that is better, so that the first of each pair points as the second does.
/// Returns the scale that fits them best, or 0 if they do not say.
double turnToMatch(std::vector<Position>& positions,
                   const std::vector<std::pair<Position, Position>>& pairs) {
    Position direct;
    Position mirrored;
    double squares = 0;
    for (const auto& [actual, wanted] : pairs) {
        direct += wanted * std::conj(actual);
        mirrored += wanted * actual;
        squares += std::norm(actual);
    }
    const bool mirror = std::abs(mirrored) > std::abs(direct) * 1.001;
    const Position turn = mirror ? mirrored : direct;
    if (std::abs(turn) < 1e-6) {
        return 0;
    }
    for (Position& position : positions) {
        position = (mirror ? std::conj(position) : position) * turn / std::abs(turn);
    }
    return std::abs(turn) / squares;
}

void turnToEdges(Part& part) {
    std::vector<std::pair<Position, Position>> pairs;
    pairs.reserve(part.links.size());
    for (std::size_t index = 0; index < part.links.size(); ++index) {
        const Link& link = part.links[index];
        pairs.emplace_back(std::polar(1.0, std::arg(part.positions[link.to] - part.positions[link.from])),
                           part.bearings[index]);
    }
    turnToMatch(part.positions, pairs);
}

void fitToPins(Part& part, const Distances& distances, double usualScale) {
    const auto anchor = static_cast<std::size_t>(std::ranges::find(part.pinned, true) - part.pinned.begin());
    const Position origin = positionOf(*part.places[anchor]->position);
    std::vector<std::pair<Position, Position>> pairs;
    for (std::size_t index = 0; index < part.places.size(); ++index) {
        if (part.pinned[index]) {
            pairs.emplace_back(part.positions[index] - part.positions[anchor],
                               positionOf(*part.places[index]->position) - origin);
        }
    }
    const double fitted = turnToMatch(part.positions, pairs);
    const double scale = fitted > 0 ? fitted : usualScale;
    const Position from = part.positions[anchor];
    for (std::size_t index = 0; index < part.places.size(); ++index) {
        part.positions[index] = part.pinned[index] ? positionOf(*part.places[index]->position)
                                                   : origin + ((part.positions[index] - from) * scale);
    }
    relax(part.positions, distances, scale, part.pinned);
}

Box boundsOf(const std::vector<Position>& positions) {
    const auto [left, right] = std::ranges::minmax(positions, {}, [](Position at) { return at.real(); });
    const auto [top, bottom] = std::ranges::minmax(positions, {}, [](Position at) { return at.imag(); });
    return {left.real(), top.imag(), right.real() - left.real(), bottom.imag() - top.imag()};
}

/// Sets parts side by side in rows from the origin, largest first.
std::vector<Position> shelve(std::vector<Part>& parts) {
    constexpr Size gap{0.8, 0.5};
    std::ranges::stable_sort(parts, std::greater<>(), [](const Part& part) { return part.places.size(); });
    double area = 0;
    for (const Part& part : parts) {
        const Box bounds = boundsOf(part.positions);
        area += (bounds.width + gap.width) * (bounds.height + gap.height);
    }
    const double rowWidth = std::max(std::sqrt(area * 1.8), boundsOf(parts.front().positions).width);
    std::vector<Position> all;
    Point next;
    double bottom = 0;
    for (const Part& part : parts) {
        const Box bounds = boundsOf(part.positions);
        if (next.x > 0 && next.x + bounds.width > rowWidth) {
            next = {0, bottom + gap.height};
        }
        for (const Position& position : part.positions) {
            all.push_back(position + Position(next.x - bounds.x, next.y - bounds.y));
        }
        next.x += bounds.width + gap.width;
        bottom = std::max(bottom, next.y + bounds.height);
    }
    return all;
}

/// Every place that has been laid out so far.
struct Laid {
    std::vector<const Place*> places;
    std::vector<Position> positions;
};

void addLooseParts(Laid& laid, std::vector<Part> loose, double usualScale) {
    const std::vector<Position> shelved = shelve(loose);
    const Box bounds = boundsOf(shelved);
    double scale = std::min(400.0, 0.84 * mapWidth / std::max({bounds.width, bounds.height, 1.0}));
    Position corner(0.08 * mapWidth, 0.08 * mapWidth);
    if (!laid.positions.empty()) {
        const Box taken = boundsOf(laid.positions);
        scale = std::min(scale, usualScale);
        corner = {taken.x, taken.bottom() + (scale / 2)};
    }
    for (const Position& position : shelved) {
        laid.positions.push_back(corner + (position * scale));
    }
    for (const Part& part : loose) {
        laid.places.insert(laid.places.end(), part.places.begin(), part.places.end());
    }
}

MapLayout layOutParts(std::vector<Part> parts, std::size_t places) {
    const double usualScale = 0.6 * mapWidth / std::sqrt(static_cast<double>(places + 1));
    Laid laid;
    std::vector<Part> loose;
    for (Part& part : parts) {
        const auto pins = static_cast<std::size_t>(std::ranges::count(part.pinned, true));
        if (pins == part.places.size()) {
            std::ranges::transform(part.places, std::back_inserter(part.positions),
                                   [](const Place* place) { return positionOf(*place->position); });
        } else {
            const Distances distances = distancesThrough(part.places.size(), part.links);
            part.positions = layOutGraph(distances);
            turnToEdges(part);
            if (pins == 0) {
                loose.push_back(std::move(part));
                continue;
            }
            fitToPins(part, distances, usualScale);
        }
        laid.places.insert(laid.places.end(), part.places.begin(), part.places.end());
        laid.positions.insert(laid.positions.end(), part.positions.begin(), part.positions.end());
    }
    if (!loose.empty()) {
        addLooseParts(laid, std::move(loose), usualScale);
    }
    std::vector<bool> pinned;
    std::ranges::transform(laid.places, std::back_inserter(pinned),
                           [](const Place* place) { return place->position.has_value(); });
    spreadOut(laid.positions, usualScale * 0.48, pinned);
    MapLayout layout;
    for (std::size_t index = 0; index < laid.places.size(); ++index) {
        layout[laid.places[index]->id] = {laid.positions[index].real(), laid.positions[index].imag()};
    }
    return layout;
}

}  // namespace

MapLayout layOutMap(const View& view) {
    if (view.places.size() > mostPlacesDrawn) {
        throw Refusal(fmt::format(
            "A map can show {} places, and this campaign has {}. Remove some to see it; marches need no map.",
            mostPlacesDrawn, view.places.size()));
    }
    RoadsAt roadsAt;
    for (const Place& place : view.places) {
        roadsAt.try_emplace(place.id);
    }
    for (const Road& road : view.roads) {
        roadsAt[road.from].push_back(&road);
        roadsAt[road.to].push_back(&road);
    }
    const std::set<PlaceId> onRoads = placesOnRoads(view, roadsAt);
    std::vector<Part> parts = partsOf(view, roadsAt, onRoads);
    evenOutLengths(parts);
    MapLayout layout = layOutParts(std::move(parts), view.places.size() - onRoads.size());
    for (const PlaceId place : onRoads) {
        if (roadsAt.at(place).empty()) {
            continue;  // a war's battlefield, which is shown by its contact
        }
        const Reach back = follow(roadsAt, onRoads, place, roadsAt.at(place).front());
        const Reach ahead = follow(roadsAt, onRoads, place, roadsAt.at(place).back());
        const double share = back.phases / std::max(back.phases + ahead.phases, 1.0);
        const Point from = layout[back.place];
        const Point to = layout[ahead.place];
        layout[place] = {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
    }
    return layout;
}

}  // namespace adjutant::reports
