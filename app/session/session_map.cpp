// What a session does for the map: roads, routes, the picture, history and service records.

#include "campaign/march/routes.h"
#include "campaign/state/names.h"
#include "db/campaign_loader.h"
#include "db/map_store.h"
#include "session/perform.h"
#include "session/session.h"

namespace adjutant {
namespace {

bool belongsInRecord(const Event& event, const Phrasebook& phrases, Parameter::Kind kind, int id) {
    if (kind == Parameter::Kind::Officer) {
        return event.about.officer == OfficerId{id};
    }
    const auto phrase = phrases.find(event.kind);
    const Tone tone = phrase != phrases.end() ? phrase->second.tone : Tone::Note;
    if (event.about.unit == UnitId{id} && (event.kind == "sheet" || event.kind == "removed")) {
        return true;
    }
    const bool concerns = event.about.unit == UnitId{id} || event.about.target == UnitId{id};
    return concerns && tone != Tone::Working && tone != Tone::SameLine && tone != Tone::Order;
}

Event refereesEvent(std::string kind, Values values) {
    return {.kind = std::move(kind), .values = std::move(values), .audience = Audience::Owner};
}

}  // namespace

RoadReport Session::importRoads(const TableFile& roads, bool dryRun) {
    const std::string& file = roads.file;
    RoadReport report;
    bringIn("Import: " + file, dryRun, [&](Performance& done) {
        report = adjutant::importRoads(done.campaign, roads);
        done.events.push_back(refereesEvent(
            "roads-imported", {{"roads", report.roads}, {"places", report.places}, {"file", file}}));
    });
    return report;
}

void Session::setPicture(const std::string& bytes) {
    bringIn("The map's picture", false, [&](Performance& done) {
        done.campaign.picture =
            bytes.empty() ? std::nullopt : std::optional(db::addPicture(*database_, bytes));
        done.events.push_back(refereesEvent("picture", {}));
    });
}

std::string Session::picture(const View& view) {
    std::string bytes;
    if (view.picture) {
        read([&] { bytes = db::loadPicture(*database_, *view.picture); });
    }
    return bytes;
}

void Session::setFlagPicture(SideId side, const std::string& bytes) {
    bringIn("A side's flag", false, [&](Performance& done) {
        Side& bearer = byId(done.campaign.forces.sides, side);
        bearer.values.set(flagPictureKey, db::addPicture(*database_, bytes));
        bearer.values.put("flag", pictureFlag);
        done.events.push_back(refereesEvent("flag-picture", {{"name", bearer.name}}));
    });
}

std::map<SideId, std::string> Session::flagPictures(const View& view) {
    std::map<SideId, std::string> pictures;
    for (const SideView& side : view.sides) {
        if (side.livery.picture) {
            read([&] { pictures[side.id] = db::loadPicture(*database_, *side.livery.picture); });
        }
    }
    return pictures;
}

PlaceId Session::placeNamed(const std::string& name) {
    PlaceId place{};
    read([&] { place = findPlace(db::loadOutline(*database_), name); });
    return place;
}

RouteReport Session::route(const std::string& from, const std::string& to) {
    RouteReport report;
    read([&] {
        Campaign campaign = db::loadOutline(*database_);
        db::loadRoadsAndMarches(*database_, campaign);
        const Spot start{.place = findPlace(campaign, from)};
        const std::vector stops{findPlace(campaign, to)};
        const std::optional<Route> found = quickestRoute(campaign, start, stops);
        if (!found) {
            throw Refusal(whyNoRoute(campaign, start, stops));
        }
        report = {found->phases, placesAlong(campaign, found->legs)};
        report.places.insert(report.places.begin(), describeSpot(campaign, start));
    });
    return report;
}

Preview Session::previewMarch(const Request& request) {
    Preview preview;
    read([&] {
        // Only these roll no dice, so only these can be looked at without giving a roll away.
        const Action& action = rules_->findAction(request.action == "leave" ? "leave" : "march");
        const Campaign campaign = load();
        const Arguments arguments = resolveArguments(campaign, rules_->game->spec(), action.spec, request);
        Performance done = perform(*rules_, campaign, {action.spec.name, arguments, request.force}, {});
        std::erase_if(done.events, [](const Event& event) { return !mayRead(event, std::nullopt, false); });
        preview.lines = narrate(done.events, rules_->phrases, campaign.scale);
        for (const March& march : done.campaign.marches) {
            if (findById(campaign.marches, march.id) == nullptr) {
                preview.legs.insert(preview.legs.end(), march.route.begin(), march.route.end());
            }
        }
    });
    return preview;
}

std::unique_ptr<Playback> Session::playback() {
    return std::make_unique<Playback>(database_->path(), rules_);
}

ServiceRecord Session::serviceRecord(Parameter::Kind kind, const std::string& name,
                                     std::optional<SideId> reader) {
    ServiceRecord record;
    int id = 0;
    Scale scale;
    read([&] {
        const Campaign campaign = load();
        id = findNamed(campaign, kind, name, reader);
        record.name = writeArgument(campaign, {.kind = kind}, id);
        scale = campaign.scale;
    });
    readLog(reader, std::nullopt, [&](const LogEntry& whole) {
        LogEntry entry = whole;
        std::erase_if(entry.events,
                      [&](const Event& event) { return !belongsInRecord(event, rules_->phrases, kind, id); });
        entry.lines = narrate(entry.events, rules_->phrases, scale, true);
        if (!entry.lines.empty()) {
            record.entries.push_back(std::move(entry));
        }
    });
    return record;
}

}  // namespace adjutant
