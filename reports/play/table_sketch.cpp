#include "reports/play/table_sketch.h"

#include <algorithm>
#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/board_view.h"
#include "model/troop_symbols.h"
#include "reports/draw/heraldry.h"

namespace adjutant::reports {
namespace {

constexpr Colour grass = Colour::rgb(0x7d9a4e);
constexpr Colour earth = Colour::rgb(0x9a7440);
constexpr Colour water = Colour::rgb(0x4f8fc4);
/// In a smaller sketch nothing is named.
constexpr double narrowestNamed = 300;

Colour shade(const Palette& palette, const Colour& colour, double strength) {
    return palette.paper.towards(palette.toned(colour), palette.savesInk ? strength / 2 : strength);
}

void drawWood(const Canvas& canvas, const Palette& palette, const Box& box, double unit) {
    canvas.fill(box, shade(palette, grass, 0.45), std::min(box.width, box.height) / 3);
    const int across = std::max(1, static_cast<int>(box.width / (unit * 4.5)));
    const int down = std::max(1, static_cast<int>(box.height / (unit * 4.5)));
    for (int tree = 0; tree < across * down; ++tree) {
        const int row = tree / across;
        canvas.disc({box.x + (box.width * ((tree % across) + 0.4 + (row % 2 * 0.2)) / across),
                     box.y + (box.height * (row + 0.5) / down)},
                    unit * 1.4, shade(palette, Colour::rgb(0x3f6b35), 0.7));
    }
}

void drawHouses(const Canvas& canvas, const Palette& palette, const Box& box) {
    canvas.fill(box, shade(palette, earth, 0.25), 2);
    canvas.outline(box, shade(palette, earth, 1), 0.8, 2);
    const Emblem house{{{50, 8, 96, 48, 84, 48, 84, 92, 16, 92, 16, 48, 4, 48}},
                       {{42, 62, 58, 62, 58, 92, 42, 92}, 0, true}};
    drawEmblem(canvas, house, box.inset(std::min(box.width, box.height) * 0.16),
               shade(palette, Colour::rgb(0x6b4226), 1), shade(palette, earth, 0.25));
}

void drawFeature(const Canvas& canvas, const View& view, const Palette& palette, const Feature& feature,
                 const Box& table) {
    const Box box = boxOf(feature, table);
    const double unit = table.width / Feature::across;
    const std::vector<Point> run{{box.x, box.y}, {box.right(), box.bottom()}};
    const double round = std::min(box.width, box.height) / 2;
    if (feature.kind == "hedge") {
        canvas.path(run, shade(palette, Colour::rgb(0x3f6b35), 0.85), unit, unit * 1.5);
    } else if (feature.isLine()) {
        canvas.path(run, shade(palette, feature.kind == "road" ? earth : water, 0.55), unit * 2.2);
    } else if (feature.kind == "wood") {
        drawWood(canvas, palette, box, unit);
    } else if (feature.kind == "building") {
        drawHouses(canvas, palette, box);
    } else if (feature.kind == "hill") {
        canvas.fill(box, shade(palette, earth, 0.3), round);
        canvas.fill(box.inset(round * 0.4), shade(palette, earth, 0.45), round * 0.6);
    } else if (feature.kind == "field") {
        canvas.fill(box, shade(palette, Colour::rgb(0xd9b843), 0.4));
        canvas.outline(box, shade(palette, earth, 0.7), 0.6);
    } else if (feature.kind == "troops") {
        const Colour colour = feature.side ? palette.of(view, *feature.side) : palette.ink;
        canvas.fill(box, palette.savesInk ? palette.paper : colour, 2);
        canvas.outline(box, colour, 0.8, 2);
    } else {
        drawEmblem(canvas, emblems::banner(), box, palette.ink, palette.paper);
    }
}

void nameFeature(const Canvas& canvas, const View& view, const Palette& palette, const Feature& feature,
                 const Box& table) {
    const Box box = boxOf(feature, table);
    Lettering lettering{.size = table.width / 44,
                        .colour = palette.ink,
                        .bold = feature.points > 0,
                        .italic = feature.points == 0,
                        .align = Align::Centre,
                        .heading = true};
    if (feature.kind == "troops") {
        canvas.fitted(box.inset(1), feature.name,
                      {.size = lettering.size,
                       .colour = palette.savesInk ? palette.ink : palette.paper,
                       .bold = true,
                       .align = Align::Centre,
                       .heading = true});
        return;
    }
    std::string words =
        feature.name +
        (feature.points > 0 ? fmt::format(" ({})", counted(feature.points, "point", "points")) : "");
    if (feature.holder && findById(view.sides, *feature.holder) != nullptr) {
        words += "\nheld by " + view.nameOf(*feature.holder);
        lettering.colour = palette.of(view, *feature.holder);
    }
    lettering.width = std::min(table.width / 2, canvas.measure(words, lettering).width + 2);
    const Size size = canvas.measure(words, lettering);
    const bool beneath = feature.kind == "building" || feature.kind == "marker";
    const Point centre =
        feature.isLine() ? Point{box.x + (box.width * 0.2), box.y + (box.height * 0.45)} : box.centre();
    canvas.haloed(
        {std::clamp(centre.x - (lettering.width / 2), table.x + 2, table.right() - lettering.width - 2),
         std::max(table.y, std::min(beneath ? box.bottom() : centre.y - (size.height / 2),
                                    table.bottom() - size.height))},
        words, lettering, shade(palette, grass, 0.12));
}

void drawSmallMap(const Canvas& canvas, const View& view, const Palette& palette, const Box& box) {
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Place& place : view.places) {
        xs.push_back(place.position.value_or(MapPoint{}).x);
        ys.push_back(place.position.value_or(MapPoint{}).y);
    }
    const auto share = [](const std::vector<double>& all, double one) {
        const auto [least, most] = std::ranges::minmax(all);
        return most > least ? (one - least) / (most - least) : 0.5;
    };
    const auto pointOf = [&](PlaceId id) {
        const MapPoint at = byId(view.places, id).position.value_or(MapPoint{});
        return Point{box.x + (box.width * share(xs, at.x)), box.y + (box.height * share(ys, at.y))};
    };
    const double radius = view.places.size() > 8 ? 2.5 : 6;
    for (const Road& road : view.roads) {
        canvas.line(pointOf(road.from), pointOf(road.to), shade(palette, earth, 0.8), radius / 2.5);
    }
    for (const Place& place : view.places) {
        canvas.disc(pointOf(place.id), radius, palette.faint());
    }
    for (const UnitView& unit : view.units) {
        if (unit.place) {
            canvas.fill(boxAround({pointOf(*unit.place).x + (numberOf(unit.side) % 2 == 0 ? radius : -radius),
                                   pointOf(*unit.place).y},
                                  {radius * 2, radius * 2.4}),
                        palette.of(view, unit.side), 1);
        }
    }
}

void drawSmallBoard(const Canvas& canvas, const View& view, const Palette& palette, const BoardView& board,
                    const Box& box) {
    const Size cell{box.width / board.spec.size.columns, box.height / board.spec.size.rows};
    const auto cellOf = [&](Square square) {
        return Box{box.x + (square.column * cell.width), box.bottom() - ((square.row + 1) * cell.height),
                   cell.width, cell.height};
    };
    for (const auto& [terrain, square] : board.board.ground) {
        canvas.fill(cellOf(square), shade(palette, terrain == Terrain::Road ? earth : grass, 0.6));
    }
    for (const Piece& piece : board.pieces) {
        if (piece.square) {
            canvas.fill(cellOf(*piece.square).inset(0.6), palette.of(view, byId(view.units, piece.unit).side),
                        1);
        }
    }
}

void drawArrays(const Canvas& canvas, const View& view, const Palette& palette, const Box& box) {
    constexpr std::size_t mostInLine = 8;
    const double pitch = box.width / mostInLine;
    for (double y = box.y; const SideView& side : view.sides | std::views::take(2)) {
        std::vector<UnitView> units = view.units;
        std::erase_if(units, [&](const UnitView& unit) { return unit.side != side.id; });
        units.resize(std::min(mostInLine, units.size()));
        for (double x = box.centre().x - (pitch * static_cast<double>(units.size()) / 2);
             const UnitView& unit : units) {
            const Box counter = Box{x, y, pitch, pitch}.inset(1.5);
            canvas.fill(counter, palette.of(view, side.id), 2);
            drawEmblem(canvas, symbolFor(unit.typeName, unit.record && unit.record->mounted),
                       counter.inset(3), palette.paper, palette.of(view, side.id));
            x += pitch;
        }
        y = box.bottom() - pitch;
    }
}

}  // namespace

Box boxOf(const Feature& feature, const Box& table) {
    const Size unit{table.width / Feature::across, table.height / Feature::across};
    return {table.x + (feature.x * unit.width), table.y + (feature.y * unit.height),
            feature.width * unit.width, feature.depth * unit.height};
}

void drawSketch(const Canvas& canvas, const View& view, const Palette& palette, const Scenario& scenario,
                const Box& table) {
    canvas.fill(table, shade(palette, grass, 0.16));
    canvas.clipped(table, [&] {
        for (const bool troops : {false, true}) {
            for (const Feature& feature : scenario.features) {
                if ((feature.kind == "troops") == troops) {
                    drawFeature(canvas, view, palette, feature, table);
                }
            }
        }
    });
    for (const Feature& feature : scenario.features) {
        if (feature.points > 0) {
            drawEmblem(canvas, emblems::stars(1),
                       boxAround({boxOf(feature, table).right(), boxOf(feature, table).y},
                                 {table.width / 22, table.width / 22}),
                       feature.holder ? palette.of(view, *feature.holder) : palette.decks.at(1),
                       palette.paper);
        }
        if (table.width >= narrowestNamed) {
            nameFeature(canvas, view, palette, feature, table);
        }
    }
    canvas.outline(table, palette.decks.front(), 1.2);
}

void drawThumbnail(const Canvas& canvas, const View& view, const Palette& palette, const Box& box) {
    const Scenario& scenario = view.places.front().scenario;
    drawSketch(canvas, view, palette, view.roads.empty() ? scenario : Scenario{}, box);
    if (!view.roads.empty()) {
        drawSmallMap(canvas, view, palette, box.inset(box.height / 7));
    } else if (!view.boards.empty() && !view.boards.begin()->second->isBare()) {
        drawSmallBoard(canvas, view, palette, *view.boards.begin()->second, box.inset(4));
    } else if (scenario.features.empty()) {
        drawArrays(canvas, view, palette, box.inset(box.height / 9));
    }
}

}  // namespace adjutant::reports
