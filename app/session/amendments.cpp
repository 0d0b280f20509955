#include "session/amendments.h"

#include <algorithm>

#include "campaign/edit/map_editing.h"
#include "campaign/state/names.h"
#include "campaign/time/upkeep.h"
#include "db/map_store.h"

namespace adjutant {
namespace {

constexpr const char* importAction = "import";

Event refereesEvent(std::string kind, Values values) {
    return {.kind = std::move(kind), .values = std::move(values), .audience = Audience::Owner};
}

}  // namespace

ImportReport importRoster(Session& session, const TableFile& roster, const ImportOptions& options) {
    ImportReport report;
    session.amend([&](State& state, const File&) {
        report = importRoster(state.campaign, state.game(), roster, options);
        Amendment made{importAction, "Import: " + roster.file};
        for (const auto& [side, count] : report.bySide) {
            Event event{"imported", {.side = side}, {{"added", count.added}, {"file", roster.file}}};
            if (count.updated > 0) {
                event.values.put("updated", count.updated);
            }
            event.audience = Audience::Owner;
            made.events.push_back(event);
        }
        std::ranges::transform(report.changes, std::back_inserter(made.events), eventFor);
        for (Event& event : made.events) {
            stampNames(event, state.campaign);
        }
        return made;
    });
    return report;
}

RoadReport importRoads(Session& session, const TableFile& roads) {
    RoadReport report;
    session.amend([&](State& state, const File&) {
        report = importRoads(state.campaign, roads);
        const Values counts{{"roads", report.roads}, {"places", report.places}, {"file", roads.file}};
        return Amendment{importAction, "Import: " + roads.file, {refereesEvent("roads-imported", counts)}};
    });
    return report;
}

TownReport importTowns(Session& session, const TableFile& towns) {
    TownReport report;
    session.amend([&](State& state, const File&) {
        report = importTowns(state.campaign, state.game(), towns);
        const Values counts{{"added", report.added}, {"revised", report.revised}, {"file", towns.file}};
        return Amendment{importAction, "Import: " + towns.file, {refereesEvent("places-imported", counts)}};
    });
    return report;
}

TownReport tryTowns(State state, const TableFile& towns) {
    return importTowns(state.campaign, state.game(), towns);
}

ImportReport tryRoster(State state, const TableFile& roster, const ImportOptions& options) {
    ImportReport report = importRoster(state.campaign, state.game(), roster, options);
    keepUpQuietly(state.campaign, state.game());
    return report;
}

RoadReport tryRoads(State state, const TableFile& roads) {
    return importRoads(state.campaign, roads);
}

std::vector<Line> editUnits(Session& session, const std::string& summary,
                            const std::vector<UnitEdit>& edits) {
    return session.amend([&](State& state, const File&) {
        Amendment made{"edit-units", summary, editUnits(state.campaign, state.game(), edits)};
        if (made.events.empty()) {
            made.events.push_back(refereesEvent("unchanged", {{"name", "The army"}}));
        }
        return made;
    });
}

void setPicture(Session& session, const std::string& bytes, std::optional<int> height) {
    session.amend([&](State& state, const File& file) {
        if (height) {
            bringOntoPicture(state.campaign, *height);
        }
        state.campaign.picture =
            bytes.empty() ? std::nullopt : std::optional(db::addPicture(file.database, bytes));
        return Amendment{importAction, "The map's picture", {refereesEvent("picture", {})}};
    });
}

void setFlagPicture(Session& session, SideId side, const std::string& bytes) {
    session.amend([&](State& state, const File& file) {
        Side& bearer = byId(state.campaign.forces.sides, side);
        bearer.values.set(flagPictureKey, db::addPicture(file.database, bytes));
        bearer.values.put("flag", pictureFlag);
        return Amendment{
            importAction, "A side's flag", {refereesEvent("flag-picture", {{"name", bearer.name}})}};
    });
}

}  // namespace adjutant
