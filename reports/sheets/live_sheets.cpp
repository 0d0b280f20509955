#include "reports/sheets/live_sheets.h"

#include <cmath>
#include <set>

#include "base/text.h"

namespace adjutant::reports {
namespace {

constexpr double gutter = 8;
constexpr double narrowestColumn = 280;
constexpr double groupHeadingHeight = 19;

/// Empty if they have several.
std::string playerOfAll(const SheetGroup& group) {
    const std::string& first = group.units.front().record->player;
    const bool shared = std::ranges::any_of(
        group.units, [&](const SheetUnit& entry) { return entry.record->player != first; });
    return shared ? "" : first;
}

void drawHeading(const Drawing& drawing, const SheetGroup& group, const Box& band) {
    const Colour colour = drawing.palette.of(drawing.view, group.side);
    const Box text{band.x + 5, band.y, band.width - 10, band.height};
    const Lettering title{.size = 14, .colour = drawing.palette.paper, .bold = true, .heading = true};
    drawing.canvas.fill(band, colour, 2);
    drawing.canvas.label(text, group.title, title);
    const double taken = drawing.canvas.measure(group.title, title).width + 10;
    const Box beside{text.x + taken, text.y, text.width - taken, text.height};
    if (group.officer == nullptr) {
        drawing.canvas.label(beside, playerOfAll(group),
                             {.size = 10.5, .colour = drawing.palette.paper, .align = Align::Right});
        return;
    }
    const Officer& officer = *group.officer;
    const bool serving = officer.status == OfficerStatus::Active;
    const Lettering lettering{
        .size = 10.5, .colour = drawing.palette.paper, .bold = !serving, .align = Align::Right};
    const std::string record =
        serving ? describeRatings(drawing.view, officer) : labelFor(nameOf(officer.status));
    std::string words = record.empty() ? officer.name : officer.name + ". " + record;
    if (drawing.canvas.measure(words, lettering).width > beside.width && !record.empty()) {
        words = record;  // what he is worth matters more in play than what he is called
    }
    drawing.canvas.label(beside, words, lettering);
}

double drawColumn(const Drawing& drawing, const std::vector<SheetGroup>& groups, const Box& column,
                  const std::vector<std::string>& picked, LiveLayout& layout) {
    double y = column.y;
    for (const SheetGroup& group : groups) {
        drawHeading(drawing, group, {column.x, y, column.width, groupHeadingHeight});
        y += groupHeadingHeight + 1;
        for (const SheetUnit& entry : group.units) {
            const Box box{column.x, y, column.width,
                          drawStrip(drawing, entry, {column.x + 3, y}, column.width - 8)};
            if (std::ranges::find(picked, entry.record->tag) != picked.end()) {
                drawing.canvas.outline({box.x, box.y - 1, box.width, box.height + 2}, drawing.palette.ink, 2,
                                       3);
            }
            layout.spots.push_back({box, entry.record->tag, entry.unit->id});
            y = box.bottom();
        }
        y += 2;
    }
    return y;
}

/// Into two columns that are as nearly of one length as whole sheets allow.
std::pair<std::vector<SheetGroup>, std::vector<SheetGroup>> halved(std::vector<SheetGroup> groups) {
    std::size_t lines = 0;
    for (const SheetGroup& group : groups) {
        lines += group.units.size() + 1;
    }
    std::vector<SheetGroup> first;
    for (std::size_t taken = 0; !groups.empty() && (2 * taken) + groups.front().units.size() < lines;
         groups.erase(groups.begin())) {
        taken += groups.front().units.size() + 1;
        first.push_back(groups.front());
    }
    return {first, groups};
}

LiveLayout drawAtFullSize(const Drawing& drawing, PlaceId place, double width,
                          const std::vector<std::string>& picked, std::size_t columnsASide) {
    std::vector<std::vector<SheetGroup>> sides;
    bool anyHidden = false;
    const BattleView* battle = drawing.view.battleAt(place);
    const auto wasLostEarlier = [&](const SheetUnit& entry) {
        return battle != nullptr && entry.unit->removed && !battle->units.contains(entry.unit->id);
    };
    for (const SideView& side : drawing.view.sides) {
        std::vector<SheetGroup> groups = sheetGroups(drawing.view, side.id, place);
        if (groups.empty()) {
            continue;
        }
        // The players can see this screen. A side keeps its column even while none of it has entered.
        for (SheetGroup& group : groups) {
            std::erase_if(group.units, wasLostEarlier);
            anyHidden = std::erase_if(group.units,
                                      [](const SheetUnit& entry) { return entry.record->yetToEnter; }) > 0 ||
                        anyHidden;
        }
        std::erase_if(groups, [](const SheetGroup& group) { return group.units.empty(); });
        if (columnsASide > 1) {
            auto [first, second] = halved(std::move(groups));
            sides.push_back(std::move(first));
            groups = std::move(second);
        }
        sides.push_back(std::move(groups));
    }
    const auto fitting = static_cast<std::size_t>(std::max(1.0, width / narrowestColumn));
    const std::size_t across = std::clamp<std::size_t>(sides.size(), 1, fitting);
    // Whole pixels keep the boxes crisp.
    const double pitch = std::floor((width - gutter) / static_cast<double>(across));
    LiveLayout layout;
    double top = 4;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        top = index > 0 && index % across == 0 ? layout.height + gutter : top;
        const Box column{gutter + (pitch * static_cast<double>(index % across)), top, pitch - gutter, 0};
        layout.height = std::max(layout.height, drawColumn(drawing, sides[index], column, picked, layout));
    }
    if (anyHidden) {
        layout.height += 20 + drawing.canvas
                                  .text({gutter, layout.height + 14},
                                        "The Gap Game: a unit is shown here only once it has entered.",
                                        {.size = 13,
                                         .colour = drawing.palette.faint(),
                                         .italic = true,
                                         .align = Align::Centre,
                                         .width = width - (2 * gutter)})
                                  .height;
    }
    return layout;
}

}  // namespace

SheetsFit fitLiveSheets(const Drawing& drawing, PlaceId place, Size room) {
    std::set<SideId> sides;
    for (const UnitView& unit : drawing.view.units) {
        if (unit.place == place) {
            sides.insert(unit.side);
        }
    }
    constexpr double smallest = 0.74;
    constexpr double largest = 1.9;
    constexpr double comfortableColumn = 330;
    SheetsFit best{0, 1};
    for (const std::size_t columns : {std::size_t{1}, std::size_t{2}}) {
        const double across = static_cast<double>(std::max<std::size_t>(1, sides.size() * columns));
        double scale = std::min(largest, (room.width - gutter) / across /
                                             (columns > 1 ? narrowestColumn + gutter : comfortableColumn));
        // A narrower column wraps more rows, so the height is asked again at each size.
        for (int tries = 0; tries < 4 && scale >= smallest && scale > best.scale; ++tries) {
            const double height =
                drawAtFullSize(drawing.dry(), place, room.width / scale, {}, columns).height;
            if (height * scale <= room.height) {
                best = {scale, columns};
            } else {
                scale = std::max(scale * 0.8, std::floor(room.height / height * 50) / 50);
            }
        }
    }
    return best.scale > 0 ? best : SheetsFit{};
}

LiveLayout drawLiveSheets(const Drawing& drawing, PlaceId place, double width,
                          const std::vector<std::string>& picked, SheetsFit fit) {
    LiveLayout layout;
    drawing.canvas.placed({}, fit.scale, 0, [&](const Canvas&) {
        layout = drawAtFullSize(drawing, place, width / fit.scale, picked, fit.columnsASide);
    });
    layout.height *= fit.scale;
    for (UnitSpot& spot : layout.spots) {
        spot.box = {spot.box.x * fit.scale, spot.box.y * fit.scale, spot.box.width * fit.scale,
                    spot.box.height * fit.scale};
    }
    return layout;
}

}  // namespace adjutant::reports
