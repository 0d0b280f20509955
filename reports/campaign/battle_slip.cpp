#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/known_forces.h"
#include "reports/campaign/campaign_reports.h"
#include "reports/draw/edges.h"
#include "reports/draw/palette.h"
#include "reports/page/page_flow.h"

namespace adjutant::reports {
namespace {

constexpr int boxesInLine = 24;

struct Arrival {
    const MarchView* march = nullptr;
    MarchView::Stop stop;
};

std::vector<Arrival> arrivalsAt(const View& view, PlaceId place) {
    std::vector<Arrival> arrivals;
    for (const MarchView& march : view.marches) {
        const auto stop = std::ranges::find(march.stops, place, &MarchView::Stop::place);
        if (stop != march.stops.end()) {
            arrivals.push_back({&march, *stop});
        }
    }
    std::ranges::stable_sort(arrivals, {}, [](const Arrival& arrival) { return arrival.stop.phases; });
    return arrivals;
}

std::string whenToTick(const View& view, const MarchView& march) {
    const SideView& side = byId(view.sides, march.side);
    const std::vector<std::string>& cards = march.mounted ? side.mountedCards : side.footCards;
    const int pace = march.mounted ? side.pace.mounted : side.pace.foot;
    if (cards.empty()) {
        return fmt::format("Tick {} each {}.", counted(pace, "box", "boxes"), view.words.bound);
    }
    return fmt::format("Tick a box on each {} card: {} a {}.", listOf(cards, "and"), pace, view.words.bound);
}

/// A numbered box for each phase from `first`, as many as go on a line.
PageFlow::Block trackLine(int first, int last, int phases, Colour colour, Colour faint) {
    return [=](const Canvas& canvas, Point at, double width) {
        const double pitch = std::min(20.0, (width - 40) / boxesInLine);
        for (int phase = first; phase <= last; ++phase) {
            const Box box{at.x + ((phase - first) * pitch), at.y + 1, pitch - 3, pitch - 3};
            canvas.outline(box, colour, phase == phases ? 1.8 : 0.7);
            canvas.label(box, std::to_string(phase), {.size = 8, .colour = faint, .align = Align::Centre});
            if (phase == phases) {
                canvas.label({box.right() + 5, box.y, 50, box.height}, "arrives",
                             {.size = 9.5, .colour = colour, .italic = true});
            }
        }
        return pitch;
    };
}

void addTrack(PageFlow& flow, const Arrival& arrival) {
    constexpr int longestTrack = 3 * boxesInLine;
    const View& view = flow.view();
    const MarchView& march = *arrival.march;
    const int phases = arrival.stop.phases;
    flow.subheading(fmt::format("{}: {}, by {}", view.nameOf(march.side), march.names, arrival.stop.edge),
                    march.side);
    if (phases > longestTrack || phases < 1) {
        flow.paragraph(fmt::format("Now {}.", march.progress));
        return;
    }
    flow.note(march.state == March::State::Marching ? whenToTick(view, march)
                                                    : fmt::format("Now {}. Only once it moves on: {}",
                                                                  march.progress, whenToTick(view, march)));
    for (int first = 1; first <= phases; first += boxesInLine) {
        flow.block(trackLine(first, std::min(first + boxesInLine - 1, phases), phases,
                             flow.palette().of(view, march.side), flow.palette().faint()));
    }
}

void addOfficers(PageFlow& flow, SideId side, PlaceId place, const std::set<UnitId>& coming) {
    const View& view = flow.view();
    Table table{.columns = {{"Officer", 5},
                            {labelFor(view.words.formation), 5.6},
                            {"Killed", 1.5, Align::Centre},
                            {"Deserted", 1.5, Align::Centre}}};
    for (const Officer& officer : view.officers) {
        const bool onTheWay = officer.ridesWith && coming.contains(*officer.ridesWith);
        if (officer.side == side && officer.status == OfficerStatus::Active &&
            (officer.place == place || onTheWay)) {
            table.rows.push_back({officer.name, officer.formation ? view.nameOf(*officer.formation) : "",
                                  Table::tickBox, Table::tickBox});
        }
    }
    flow.table(table);
}

void addForces(PageFlow& flow, SideId side, PlaceId place, const std::set<UnitId>& coming) {
    const View& view = flow.view();
    Table table{.columns = {{"Unit", 5},
                            {"Type", 4},
                            {"", 1.6},
                            {labelFor(view.words.boxes), 1.5, Align::Centre},
                            {"Lost here", 1.5, Align::Centre}}};
    for (const UnitView& unit : view.units) {
        if (unit.side == side && unit.record && !unit.removed &&
            (unit.place == place || coming.contains(unit.id))) {
            table.rows.push_back({unit.record->tag + "  " + unit.name, unit.typeName,
                                  coming.contains(unit.id) ? "coming" : "",
                                  std::to_string(unit.record->strength), Table::writingBox});
        }
    }
    if (!table.rows.empty()) {
        flow.heading(view.nameOf(side), side);
        flow.table(table);
        addOfficers(flow, side, place, coming);
    }
}

void addResult(PageFlow& flow, const std::set<SideId>& sides) {
    const View& view = flow.view();
    Table table{.columns = {{labelFor(view.words.bound) + "s played", 1, Align::Centre}},
                .rows = {{Table::writingBox}}};
    for (const SideView& side : view.sides) {
        if (sides.size() < 2 || sides.contains(side.id)) {
            table.columns.push_back({"Won by " + side.name, 1.5, Align::Centre});
        }
    }
    table.columns.push_back({"Drawn", 1, Align::Centre});
    table.rows.front().resize(table.columns.size(), Table::tickBox);
    flow.heading("The result");
    flow.table(table);
}

void addSlip(PageFlow& flow, const Place& place) {
    const View& view = flow.view();
    flow.startPage({"The battle at " + place.name, view.viewer});
    flow.paragraph(fmt::format(
        "Printed at {}. Fill this in at the table, and give it to the referee afterwards.", view.time));
    for (const Road& road : view.roads) {
        if (const auto holder = road.touches(place.id) ? holderOfEdge(view, road, place.id) : std::nullopt) {
            flow.paragraph(
                fmt::format("{} holds {}.", view.nameOf(*holder), edgeInWords(view, road, place.id)));
        }
    }
    flow.heading("On the road");
    const std::vector<Arrival> arrivals = arrivalsAt(view, place.id);
    if (arrivals.empty()) {
        flow.paragraph(view.viewer ? "None of your units is marching here." : "No one is marching here.");
    }
    std::set<UnitId> coming;
    std::set<SideId> sides = sidesKnownAt(view, place.id);
    for (const Arrival& arrival : arrivals) {
        addTrack(flow, arrival);
        coming.insert(arrival.march->units.begin(), arrival.march->units.end());
        sides.insert(arrival.march->side);
    }
    addResult(flow, sides);
    for (const SideView& side : view.sides) {
        if (view.knows(side.id)) {
            addForces(flow, side.id, place.id, coming);
        }
    }
}

}  // namespace

bool hasBattlefield(const View& view) {
    return std::ranges::any_of(view.places,
                               [&](const Place& place) { return isBattlefield(view, place.id); });
}

Document battleSlip(View view, std::optional<PlaceId> place, const Paper& paper) {
    PageFlow flow(std::move(view), paper);
    bool any = false;
    for (const Place& each : flow.view().places) {
        if (place ? each.id == *place : isBattlefield(flow.view(), each.id)) {
            addSlip(flow, each);
            any = true;
        }
    }
    if (!any) {
        flow.startPage({"Battle slip", flow.view().viewer});
        flow.paragraph("No battle is open or about to begin. Name a place to print its slip.");
    }
    return flow.finish("battle slip");
}

}  // namespace adjutant::reports
