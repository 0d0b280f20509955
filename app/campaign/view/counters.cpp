#include "campaign/view/counters.h"

#include <algorithm>

#include <fmt/format.h>

#include "base/text.h"

namespace adjutant {
namespace {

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

void addCounters(UnitRecord& record, const GameSpec& game) {
    for (const Parameter& counter : game.campaign->unitCounters) {
        const int figure = record.ratings.find(Key<int>{counter.name}).value_or(counter.usual);
        record.ratings.put(counter.name, figure);
        record.sheet.facts.push_back({labelFor(counter.name), figure});
        if (figure != 0) {
            record.sheet.markers.push_back(
                {counter.name, figure, fmt::format("{} {}", fold(labelFor(counter.name)), figure)});
        }
    }
}

void reviseHoldings(const Revision& revision) {
    View& view = revision.view;
    const CampaignRules& rules = *revision.game.spec().campaign;
    const auto reviseOne = [&](Holding holding, const std::vector<Parameter>& counters, const Values& kept,
                               bool known) {
        readCounters(counters, kept, holding.counters);
        revise(view.holdings, keyOf(holding),
               known && !counters.empty() ? std::optional(holding) : std::nullopt);
    };
    for (const Side& side : revision.now.forces.sides) {
        reviseOne({Parameter::Kind::Side, side.name, {}, numberOf(side.id)}, rules.sideCounters, side.values,
                  view.knows(side.id));
    }
    if (rules.placeCounters.empty()) {
        return;
    }
    for (const std::optional<PlaceId> id : revision.stirred) {
        const Place& place = byId(revision.now.places, id.value());
        reviseOne({Parameter::Kind::Place, place.name, {}, numberOf(place.id)}, rules.placeCounters,
                  place.counters, !view.viewer || revision.now.sidesAt(place.id).contains(*view.viewer));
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
