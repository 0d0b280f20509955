#include <algorithm>

#include <fmt/format.h>

#include "reports/campaign/campaign_reports.h"
#include "reports/map/map_drawing.h"
#include "reports/map/map_symbols.h"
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

/// Only the signs that are on this map.
std::vector<KeyEntry> keyOf(const MapSymbols& symbols) {
    const View& view = symbols.view;
    std::vector<KeyEntry> key;
    addPlaceEntries(key, symbols);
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

MapScene sceneOf(const View& view, const MapLayout& layout, const std::optional<Picture>& picture,
                 const Paper& paper) {
    const double textSize = std::clamp(12.5 - (static_cast<double>(view.places.size()) / 15), 6.5, 12.0);
    return {.view = view,
            .layout = layout,
            .picture = picture ? &*picture : nullptr,
            .palette = paper.style.palette,
            .textSize = textSize};
}

}  // namespace

Document mapReport(View view, std::optional<Picture> picture, const Paper& paper) {
    MapLayout layout = layOutMap(view);
    const Paper turned = paper.turned();
    const auto zoomOn = [&](const Paper& each) {
        return frameToFit(sceneOf(view, layout, picture, each), bodyOf(each)).zoom;
    };
    const Paper chosen = zoomOn(turned) > zoomOn(paper) ? turned : paper;
    Document document{.title = view.title + ": the map", .paper = chosen};
    document.pages.emplace_back([view = std::move(view), picture = std::move(picture),
                                 layout = std::move(layout), chosen](const Canvas& canvas) {
        const std::string title =
            view.viewer ? fmt::format("{}: the map", view.nameOf(*view.viewer)) : "The map";
        drawPageFrame(canvas, view, chosen, {title, view.viewer}, folioOf(0, 1));
        Box area = bodyOf(chosen);
        area.height -= drawKey(canvas.dry(), view, chosen.style.palette, {}, area.width);
        drawKey(canvas, view, chosen.style.palette, {area.x, area.bottom()}, area.width);
        const double caption =
            canvas
                .text({area.x, area.y},
                      view.places.empty() ? "There are no places yet." : "At " + view.time + ".",
                      {.size = 10, .colour = chosen.style.palette.ink, .italic = true})
                .height;
        area = {area.x, area.y + caption + 3, area.width, area.height - caption - 8};
        const MapScene scene = sceneOf(view, layout, picture, chosen);
        drawMap(canvas, scene, frameToFit(scene, area));
    });
    return document;
}

}  // namespace adjutant::reports
