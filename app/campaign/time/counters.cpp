#include "campaign/time/counters.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/march/columns.h"

namespace adjutant {
namespace {

void addToSheet(const std::vector<Parameter>& counters, UnitRecord& record) {
    for (const Parameter& counter : counters) {
        const int figure = record.ratings.find(Key<int>{counter.name}).value_or(counter.usual);
        record.ratings.put(counter.name, figure);
        if (figure != 0) {
            record.sheet.markers.push_back(
                {counter.name, figure, fmt::format("{} {}", fold(labelFor(counter.name)), figure)});
        }
    }
}

std::string listCounters(const Holding& holding) {
    std::vector<std::string> figures;
    for (const auto& [name, value] : holding.counters) {
        figures.push_back(fold(labelFor(name)) + " " + toText(value));
    }
    return join(figures);
}

}  // namespace

void readCounters(const std::vector<Parameter>& counters, const Values& kept, Values& values) {
    for (const Parameter& counter : counters) {
        values.put(counter.name, kept.find(Key<int>{counter.name}).value_or(counter.usual));
    }
}

void addCounters(View& view, const Campaign& campaign, const GameSpec& game) {
    const auto add = [&](Parameter::Kind kind, const std::string& owner,
                         const std::vector<Parameter>& counters, const Values& kept) {
        if (!counters.empty()) {
            readCounters(counters, kept, view.holdings.emplace_back(Holding{kind, owner}).counters);
        }
    };
    for (const Side& side : campaign.forces.sides) {
        if (view.knows(side.id)) {
            add(Parameter::Kind::Side, side.name, game.campaign->sideCounters, side.values);
        }
    }
    for (Place& place : view.places) {
        const Values kept = std::exchange(place.counters, {});
        if (!game.campaign->placeCounters.empty() &&
            (!view.viewer || sidesAt(campaign, place.id).contains(*view.viewer))) {
            add(Parameter::Kind::Place, place.name, game.campaign->placeCounters, kept);
        }
    }
    for (UnitView& unit : view.units) {
        if (unit.record) {
            addToSheet(game.campaign->unitCounters, *unit.record);
        }
    }
}

std::string countersOf(const View& view, Parameter::Kind kind, const std::string& owner) {
    const auto found = std::ranges::find_if(
        view.holdings, [&](const Holding& each) { return each.kind == kind && each.owner == owner; });
    return found != view.holdings.end() ? listCounters(*found) : "";
}

std::vector<std::string> describeCounters(const View& view) {
    std::vector<std::string> lines(view.holdings.size());
    std::ranges::transform(view.holdings, lines.begin(), [](const Holding& each) {
        return fmt::format("{}: {}.", each.owner, listCounters(each));
    });
    return lines;
}

}  // namespace adjutant
