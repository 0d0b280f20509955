#include "json/snapshot.h"

#include "campaign/view/war_view.h"
#include "json/boards.h"
#include "json/map.h"
#include "json/play.h"

namespace adjutant {
namespace {

Json toJson(const View& view, const UnitView& unit) {
    Json json{{"name", unit.name},
              {"side", view.nameOf(unit.side)},
              {"type", unit.type},
              {"removed", unit.removed},
              {"place", nameOrNull(view, unit.place)}};
    json.update(positionFields(view, unit));
    if (const std::optional<UnitRecord>& record = unit.record) {
        json.update({{"tag", record->tag},
                     {"formation", nameOrNull(view, record->formation)},
                     {"strength", record->strength},
                     {"full_strength", record->fullStrength},
                     {"morale", orNull(record->sheet.morale)},
                     {"traits", record->traits},
                     {"mounted", record->mounted},
                     {"ratings", fieldsOf(record->ratings)},
                     {"states", record->states},
                     {"ready", record->ready},
                     {"player", record->player},
                     {"notes", record->notes}});
        json.update({{"models", orNull(record->sheet.models)},
                     {"points", orNull(record->sheet.points)},
                     {"weapons", arrayOf(record->sheet.weapons, [](const Carried& each) {
                          return Json{{"name", each.name}, {"count", each.count}};
                      })}});
        for (const SheetTrack& track : record->sheet.tracks) {
            json["tracks"][track.name] = {{"left", track.left}, {"boxes", track.boxes}};
        }
        for (const Marker& marker : record->sheet.markers) {
            json["markers"][marker.state] = marker.count;
        }
        if (view.war) {
            json["supplied"] = !view.war->unsupplied.contains(unit.id);
        }
        if (record->yetToEnter) {
            json["yet_to_enter"] = true;
        }
        if (record->gap) {
            json.update({{"gap", *record->gap}, {"place_in_queue", record->placeInQueue}});
        }
    }
    return json;
}

Json toJson(const View& view, const Officer& officer) {
    Json json{{"name", officer.name}, {"side", view.nameOf(officer.side)}};
    json.update(fieldsOf(officer.values));
    // A deserter has left his brigade, and is a spare officer of his new side.
    const bool left = officer.status == OfficerStatus::Deserted;
    json.update(
        {{"status", nameOf(officer.status)},
         {"formation", left ? Json() : nameOrNull(view, officer.formation)},
         {"place", nameOrNull(view, officer.place)},
         {"rides_with", officer.ridesWith ? Json(byId(view.units, *officer.ridesWith).name) : Json()}});
    return json;
}

Json toJson(const View& view, const BattleView& battle) {
    Json sides = Json::array();
    for (const BattleSideView& side : battle.sides) {
        Json json{{"name", view.nameOf(side.id)}};
        if (side.counters && side.attrition) {
            for (const Parameter& counter : view.counters) {
                json[fieldName(counter.name)] = side.counters->get(Key<int>{counter.name});
            }
            json.update({{"strength", side.attrition->left}, {"starting_strength", side.attrition->started}});
        }
        sides.push_back(json);
    }
    return {{"place", view.nameOf(battle.place)},
            {"bound", battle.bound},
            {"card", orNull(battle.card)},
            {"allows", battle.situation.allows},
            {"cards_left", orNull(battle.situation.cardsLeft)},
            {"advice", battle.advice.empty() ? Json() : Json(battle.advice)},
            {"adjourned", battle.adjourned},
            {"sides", sides}};
}

Json scenarioJson(const View& view, const Place& place) {
    const Scenario& scenario = place.scenario;
    const auto sideNamed = [&](std::optional<SideId> side) {
        return nameOrNull(view, side && findById(view.sides, *side) != nullptr ? side : std::nullopt);
    };
    const auto feature = [&](const Feature& each) {
        return Json{{"name", each.name},
                    {"kind", each.kind},
                    {"x", each.x},
                    {"y", each.y},
                    {"width", each.width},
                    {"depth", each.depth},
                    {"side", sideNamed(each.side)},
                    {"points", each.points},
                    {"holder", sideNamed(each.holder)}};
    };
    return {{"place", place.name},
            {"briefing", scenario.briefing},
            {"last_bound", scenario.lastBound > 0 ? Json(scenario.lastBound) : Json()},
            {"features", arrayOf(scenario.features, feature)}};
}

}  // namespace

Json toJson(const Snapshot& snapshot) {
    const View& view = snapshot.view;
    const auto inView = [&](const auto& item) { return toJson(view, item); };
    const auto side = [](const SideView& each) {
        Json fields{{"name", each.name}};
        fields.update(fieldsOf(each.options));
        if (!each.options.empty()) {
            fields["warnings"] = each.warnings;
        }
        return fields;
    };
    const auto ended = [&](const BattleView& battle) {
        return Json{{"place", view.nameOf(battle.place)},
                    {"bounds", battle.bound},
                    {"winner", battle.winner ? view.nameOf(*battle.winner) : "draw"}};
    };
    Json json{{"rules", view.gameId},
              {"title", view.title},
              {"settings", fieldsOf(view.settings)},

              {"sides", arrayOf(view.sides, side)},
              {"battles", arrayOf(view.battles, inView)},
              {"battles_ended", arrayOf(view.battlesEnded, ended)},
              {"pending", toJson(snapshot.pending)},
              {"waiting", arrayOf(snapshot.waiting, [](const Pending& each) { return toJson(each); })},
              {"formations", arrayOf(view.formations,
                                     [&](const Formation& each) {
                                         return Json{{"name", each.name},
                                                     {"side", view.nameOf(each.side)},
                                                     {"part_of", nameOrNull(view, each.parent)}};
                                     })},
              {"units", nullptr},
              {"officers", arrayOf(view.officers, inView)}};
    for (const Holding& holding : view.holdings) {
        json["counters"][holding.kind == Parameter::Kind::Side ? "sides" : "places"][holding.owner] =
            fieldsOf(holding.counters);
    }
    json.update(mapFields(view));
    for (const Place& place : view.places) {
        if (!place.scenario.isBlank()) {
            json["scenarios"].push_back(scenarioJson(view, place));
        }
    }
    if (!view.boards.empty()) {
        json["boards"] = boardsJson(view);
    }
    // Last, since an ordered object copies all that it holds whenever it grows.
    json["units"] = arrayOf(view.units, inView);
    return json;
}

}  // namespace adjutant
