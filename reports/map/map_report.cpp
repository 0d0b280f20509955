#include "reports/map/map_report.h"

#include <algorithm>

#include <fmt/format.h>

#include "reports/map/map_symbols.h"
#include "reports/map/war_signs.h"
#include "reports/page/page_frame.h"

namespace adjutant::reports {
namespace {

constexpr double keyTextSize = 9;
constexpr double keyPitch = 15;

struct KeyEntry {
    std::string meaning;
    std::function<void(Point)> draw;
};

void addPlaceEntries(std::vector<KeyEntry>& key, const MapSymbols& symbols) {
    const View& view = symbols.view;
    for (const std::string kind : {"table", "town", "junction", "meeting"}) {
        if (std::ranges::count(view.places, kind, &Place::kind) > 0) {
            key.push_back({kind, [&symbols, kind](Point at) { symbols.place(at, kind); }});
        }
    }
    if (!view.battles.empty()) {
        key.push_back({"battle", [&](Point at) { symbols.battle(at); }});
    }
    if (std::ranges::any_of(view.places, [](const Place& place) { return !place.heldEdges.empty(); })) {
        key.push_back({"held edge", [&](Point at) { symbols.heldEdge(at, 0, symbols.palette.ink); }});
    }
}

std::vector<KeyEntry> keyOfWar(const MapSymbols& symbols) {
    const View& view = symbols.view;
    const WarView& war = *view.war;
    const auto town = [&](std::optional<SideId> owner, const TownView& sort) {
        return [&symbols, owner, sort](Point at) { drawTown(symbols, at, owner, sort); };
    };
    const auto across = [](Point at) {
        return std::vector<Point>{{at.x - 8, at.y - 3}, {at.x + 18, at.y - 3}};
    };
    const auto anyTown = [&](auto TownView::* fact) {
        return std::ranges::any_of(war.towns,
                                   [&](const auto& each) { return static_cast<bool>(each.second.*fact); });
    };
    const SideId own = view.viewer.value_or(view.sides.empty() ? SideId{} : view.sides.front().id);
    std::vector<KeyEntry> key;
    key.reserve(view.sides.size());
    for (const SideView& side : view.sides) {
        key.push_back({side.name + " town (points)", town(side.id, {})});
    }
    const auto addIf = [&](bool shown, const std::string& meaning, std::function<void(Point)> draw) {
        if (shown) {
            key.push_back({meaning, std::move(draw)});
        }
    };
    addIf(anyTown(&TownView::walls), "walls", town({}, {.walls = 1}));
    addIf(anyTown(&TownView::depot), "depot", town({}, {.depot = true}));
    addIf(anyTown(&TownView::besieged), "siege", town({}, {.besieged = true}));
    addIf(!war.contacts.empty(), "contact", [&](Point at) { symbols.battle(at); });
    addIf(!war.supplyRoads.empty(), "supply",
          [&, own](Point at) { drawSupplyLine(symbols, {{at.x - 5, at.y}, {at.x + 5, at.y}}, own); });
    addIf(!war.tracks.empty(), "last march",
          [&, own, across](Point at) { drawMarch(symbols, across(at), own, false); });
    addIf(std::ranges::any_of(war.forces, [](const ForceView& force) { return !force.route.empty(); }),
          "ordered", [&, own, across](Point at) { drawMarch(symbols, across(at), own, true); });
    addIf(!war.forces.empty(), war.hasSupply ? "force, and its units (! unsupplied)" : "force, and its units",
          [&, own](Point at) { symbols.counter(boxAround(at, {keyTextSize * 1.5, 12}), {own}); });
    addIf(view.viewer && !view.sightings.empty(), "sighting", [&](Point at) {
        symbols.counter(boxAround(at, {keyTextSize * 1.5, 12}),
                        {view.sightings.front().sighting.enemy, "", true});
    });
    return key;
}

/// Only the signs that are on this map.
std::vector<KeyEntry> keyOf(const MapSymbols& symbols) {
    const View& view = symbols.view;
    std::vector<KeyEntry> key = view.war ? keyOfWar(symbols) : std::vector<KeyEntry>{};
    if (!view.war) {
        addPlaceEntries(key, symbols);
    }
    if (!view.roads.empty()) {
        key.push_back({"road, with its length in phases",
                       [&](Point at) { symbols.road({{at.x - 7, at.y}, {at.x + 7, at.y}}, false); }});
    }
    if (std::ranges::any_of(view.roads, &Road::oneWay)) {
        key.push_back({"one way", [&](Point at) { symbols.arrow(at, 0, symbols.palette.faint(), 8); }});
    }
    if (std::ranges::any_of(view.roads, [&](const Road& road) { return view.isClosed(road); })) {
        key.push_back({"closed", [&](Point at) { symbols.closure(at); }});
    }
    if (!view.marches.empty()) {
        key.push_back({"on the march", [&](Point at) { symbols.column(at, 0, view.marches.front().side); }});
    }
    if (view.war) {
        return key;
    }
    for (const SideView& side : view.sides) {
        key.push_back({side.name + (view.knows(side.id) ? "" : ", as last seen"), [&](Point at) {
                           symbols.counter(boxAround(at, {keyTextSize * 1.5, 12}),
                                           {side.id, "", !view.knows(side.id)});
                       }});
    }
    return key;
}

/// Returns the height taken.
double drawKey(const Canvas& canvas, const View& view, const Palette& palette, Point at, double width) {
    const MapSymbols symbols{canvas, view, palette, keyTextSize};
    const Lettering lettering{.size = keyTextSize, .colour = symbols.palette.ink};
    Point next{at.x, at.y + 5};
    canvas.line(at, {at.x + width, at.y}, symbols.palette.rule(), 0.5);
    for (const KeyEntry& entry : keyOf(symbols)) {
        const double taken = std::min(canvas.measure(entry.meaning, lettering).width + 32, width);
        if (next.x + taken > at.x + width) {
            next = {at.x, next.y + keyPitch};
        }
        entry.draw({next.x + 8, next.y + (keyPitch / 2)});
        canvas.label({next.x + 20, next.y, taken - 20, keyPitch}, entry.meaning, lettering);
        next.x += taken;
    }
    return next.y + keyPitch + 3 - at.y;
}

MapScene sceneOf(const View& view, const MapLayout& layout, const Underlay& underlay, const Paper& paper) {
    const double textSize = std::clamp(12.5 - (static_cast<double>(view.places.size()) / 15), 6.5, 12.0);
    return {.view = view,
            .layout = layout,
            .underlay = underlay,
            .palette = paper.style.palette,
            .textSize = textSize};
}

}  // namespace

void drawKeyedMap(const Canvas& canvas, const MapScene& scene, Box area) {
    area.height -= drawKey(canvas.dry(), scene.view, scene.palette, {}, area.width);
    drawKey(canvas, scene.view, scene.palette, {area.x, area.bottom()}, area.width);
    area.height -= 5;
    drawMap(canvas, scene, frameToFit(scene, area), area);
}

Document mapReport(View view, Underlay underlay, const Paper& paper, bool mayTurn) {
    MapLayout layout = layOutMap(view);
    const Paper turned = paper.turned();
    const auto zoomOn = [&](const Paper& each) {
        return frameToFit(sceneOf(view, layout, underlay, each), bodyOf(each)).zoom;
    };
    const Paper chosen = mayTurn && zoomOn(turned) > zoomOn(paper) ? turned : paper;
    Document document{.title = view.title + ": the map", .paper = chosen};
    document.pages.emplace_back([view = std::move(view), underlay = std::move(underlay),
                                 layout = std::move(layout), chosen](const Canvas& canvas) {
        const std::string title =
            view.viewer
                ? fmt::format("{}: the map", view.player.empty() ? view.nameOf(*view.viewer) : view.player)
                : "The map";
        drawPageFrame(canvas, view, chosen, {title, view.viewer}, folioOf(0, 1));
        const Box area = bodyOf(chosen);

        const double caption =
            canvas
                .text({area.x, area.y},
                      view.places.empty() ? "There are no places yet." : "At " + view.time + ".",
                      {.size = 10, .colour = chosen.style.palette.ink, .italic = true})
                .height;
        drawKeyedMap(canvas, sceneOf(view, layout, underlay, chosen),
                     {area.x, area.y + caption + 3, area.width, area.height - caption - 3});
    });
    return document;
}

}  // namespace adjutant::reports
