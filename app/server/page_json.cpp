#include "server/page_json.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/view/board_view.h"
#include "campaign/view/war_view.h"
#include "json/boards.h"
#include "json/play.h"
#include "model/kit.h"
#include "model/troop_symbols.h"
#include "reports/draw/palette.h"
#include "reports/map/map_layout.h"
#include "reports/sheets/sheet_groups.h"
#include "session/queries/offers.h"

namespace adjutant::server {
namespace {

std::string cssOf(const reports::Colour& colour) {
    const auto channel = [](double share) { return static_cast<int>(std::lround(share * 255)); };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(colour.red), channel(colour.green),
                       channel(colour.blue));
}

Json emblemJson(const Emblem& emblem) {
    return arrayOf(emblem, [](const Stroke& stroke) {
        return Json{{"points", stroke.points}, {"width", stroke.width}, {"hollow", stroke.hollow}};
    });
}

Json linesJson(const std::vector<Line>& lines) {
    constexpr std::array tones{"phase",  "heading", "working", "loss", "order",
                               "ruling", "note",    "working", "note"};
    return arrayOf(lines, [&](const Line& line) {
        return Json{{"tone", tones.at(static_cast<std::size_t>(line.tone))}, {"text", line.text}};
    });
}

void addSheet(Json& json, const View& view, const UnitView& unit, const Seat& seat) {
    const UnitRecord& record = unit.record.value();
    const BattleView* battle = unit.place ? view.battleAt(*unit.place) : nullptr;
    std::vector<std::string> marks = reports::unmarkedStates(record);
    std::ranges::copy(reports::thingsCarried(record.sheet), std::back_inserter(marks));
    const bool hasOwnVerb = battle != nullptr && battle->situation.impliedFor.contains(unit.id);
    const bool hasBars = battle != nullptr && battle->situation.barred.contains(unit.id);
    if (!record.sheet.weapons.empty()) {
        marks.push_back(cellOf(record.sheet.weapons));
    }
    std::ranges::transform(record.sheet.rules, std::back_inserter(marks), &SpecialRule::name);
    json["reference"] = record.tag;
    json["sheet"] = {
        {"tag", record.tag},
        {"formation", nameOrNull(view, record.formation)},
        {"mine", seat.speaksFor({unit.side, record.player})},
        {"ready", record.ready || hasOwnVerb},
        {"verb", hasOwnVerb ? Json(battle->situation.impliedFor.at(unit.id)) : Json()},
        {"barred", hasBars ? Json(battle->situation.barred.at(unit.id)) : Json::array()},
        {"strength", record.strength},
        {"full", record.fullStrength},
        {"fresh", record.freshLosses},
        {"morale", orNull(record.sheet.morale)},
        {"rows",
         arrayOf(record.sheet.rows,
                 [](const SheetRow& row) { return Json{{"label", row.label}, {"boxes", row.boxes}}; })},
        {"facts", arrayOf(record.sheet.facts,
                          [&](const SheetFact& fact) { return fact.label + " " + fact.text(view.scale); })},
        {"marks", marks}};
}

Json unitJson(const View& view, const UnitView& unit, const Seat& seat) {
    Json json{{"name", unit.name},
              {"side", view.nameOf(unit.side)},
              {"reference", view.nameOf(unit.side) + "/" + unit.name},
              {"type", unit.typeName},
              {"place", nameOrNull(view, unit.place)},
              {"removed", unit.removed},
              {"symbol", emblemJson(symbolFor(unit.typeName, unit.record && unit.record->mounted))}};
    json.update(positionFields(view, unit));
    if (const BoardView* board = boardOf(view, unit);
        board != nullptr && board->pieceOf(unit.id) != nullptr) {
        json["letters"] = board->pieceOf(unit.id)->face.letters;
        json["leader"] = board->pieceOf(unit.id)->face.leader;
    }
    if (unit.record) {
        addSheet(json, view, unit, seat);
    }
    return json;
}

Json battleJson(const View& view, const BattleView& battle) {
    std::vector<std::string> held;
    for (const BattleSideView& side : battle.sides) {
        for (const Parameter& counter :
             view.counters | std::views::take(side.counters ? view.countersShown : 0)) {
            held.push_back(
                fmt::format("{} {}", labelFor(counter.name), side.counters->get(Key<int>{counter.name})));
        }
    }
    const auto board = view.boards.find(battle.place);
    return {{"place", view.nameOf(battle.place)},
            {"card", battle.card.value_or("Battle begins")},
            {"side", nameOrNull(view, battle.cardSide)},
            {"allows", battle.situation.allows},
            {"progress", fmt::format("{} {}", labelFor(view.words.bound), battle.bound)},
            {"counters", held},
            {"implied", battle.situation.implied},
            {"timely", battle.card ? Json(battle.situation.timely) : Json()},
            {"board",
             board != view.boards.end() && board->second->isInUse() ? toJson(view, *board->second) : Json()}};
}

Json mapJson(const View& view, const Seat& seat) {
    if (view.roads.empty() || view.places.size() > reports::mostPlacesDrawn) {
        return nullptr;
    }
    const reports::MapLayout layout = reports::layOutMap(view);
    const auto pointOf = [&](const Spot& spot) {
        const Road* road = spot.road ? &byId(view.roads, *spot.road) : nullptr;
        const reports::Point from = layout.at(road != nullptr ? road->from : spot.place.value());
        const reports::Point to = road != nullptr ? layout.at(road->to) : from;
        const double share = road != nullptr ? static_cast<double>(spot.along) / road->phases : 0;
        return Json{std::lround(std::lerp(from.x, to.x, share)), std::lround(std::lerp(from.y, to.y, share))};
    };
    const auto force = [&](const ForceView& each) {
        Json stops = Json::array();
        for (const Leg leg : each.route) {
            const Road& road = byId(view.roads, leg.road);
            stops.push_back(pointOf({.place = leg.forward ? road.to : road.from}));
        }
        const bool mine = seat.speaksFor({each.side, byId(view.war->players, each.player).name});
        return Json{{"name", each.name},
                    {"side", view.nameOf(each.side)},
                    {"at", pointOf(each.spot)},
                    {"text", describeForce(view, each)},
                    {"order", each.order ? each.orderText : ""},
                    {"route", stops},
                    {"units", arrayOf(mine ? each.units : std::vector<UnitId>{}, [&](UnitId unit) {
                         return byId(view.units, unit).record.value().tag;
                     })}};
    };
    return {{"places", arrayOf(view.places,
                               [&](const Place& place) {
                                   return Json{{"name", place.name},
                                               {"at", pointOf({.place = place.id})},
                                               {"points", place.points},
                                               {"holder", nameOrNull(view, place.holder)}};
                               })},
            {"roads", arrayOf(view.roads,
                              [&](const Road& road) {
                                  return Json{{"from", pointOf({.place = road.from})},
                                              {"to", pointOf({.place = road.to})},
                                              {"phases", road.phases}};
                              })},
            {"forces", view.war ? arrayOf(view.war->forces, force) : Json::array()},
            {"sightings", arrayOf(view.sightings, [&](const SightingView& seen) {
                 return Json{{"side", view.nameOf(seen.sighting.enemy)},
                             {"at", pointOf(seen.sighting.spot)},
                             {"text", seen.text},
                             {"gone", seen.sighting.state == Sighting::State::Gone}};
             })}};
}

/// Empty while the player's orders are wanted.
std::string dutyInWar(const View& view, const Seat& seat) {
    if (view.war->step == War::Step::Contacts) {
        return "The marches have been made. Any order now is for the next turn.";
    }
    const bool awaited = std::ranges::any_of(view.war->forces, [&](const ForceView& force) {
        const PlayerView& player = byId(view.war->players, force.player);
        return seat.speaksFor({force.side, player.name}) && player.replied == false;
    });
    return awaited ? "" : "Your orders are in. You may still change them.";
}

/// The page leaves out what is allowed but has no use now.
bool isWorthOffering(const Action& action, const View& view) {
    const bool isOver = view.war && view.war->step == War::Step::Over;
    return (action.remit.role != Remit::Role::Prepares || preparesBattle(action, view)) &&
           (!isOver || action.remit.scope != Remit::Scope::Map);
}

Json resultJson(const View& view, const Result& result) {
    Json json = toJson(result);
    json["duel"] = arrayOf(result.duel, [&](const Result::Fighter& each) {
        return Json{
            {"name", each.name}, {"side", view.nameOf(each.side)}, {"lost", each.lost}, {"back", each.back}};
    });
    return json;
}

}  // namespace

Json actionsJson(const LoadedRules& rules, const Outlook& outlook) {
    Json list = Json::array();
    for (const Action& action : rules.actions) {
        if (outlook.seat() && isOnOffer(action, outlook.snapshot(), {*outlook.seat()})) {
            list.push_back(toJson(action));
            list.back()["available"] = true;
        }
    }
    return {{"actions", list}, {"pending", outlook.seat() ? toJson(outlook.snapshot().pending) : Json()}};
}

Json screenJson(const LoadedRules& rules, const Chair& chair, const Outlook& outlook) {
    Json json{{"name", chair.name},
              {"kind", chair.kind()},
              {"looks_only", chair.looksOnly},
              {"moment", outlook.moment()}};
    if (!chair.seat) {
        json["display"] = toJson(outlook.display());
        return json;
    }
    const View& view = outlook.snapshot().view;
    const std::optional<Pending>& pending = outlook.snapshot().pending;
    const std::vector<LogEntry>& recent = outlook.recent();
    const std::vector<Event> none;
    const std::vector<Event>& latest = recent.empty() ? none : recent.back().events;
    json.update(
        {{"title", view.title},
         {"side", view.nameOf(*chair.seat->side)},
         {"time", view.roads.empty() ? "" : view.time},
         {"is_war", view.war != nullptr},
         {"verdict", view.war ? verdictOf(view) : ""},
         {"war_duty", view.war ? dutyInWar(view, *chair.seat) : ""},
         {"in_inches", view.scale.name() == Scale().name()},
         {"sides", arrayOf(view.sides,
                           [&](const SideView& side) {
                               return Json{{"name", side.name},
                                           {"light", cssOf(reports::Palette::light().of(view, side.id))},
                                           {"dark", cssOf(reports::Palette::dark().of(view, side.id))}};
                           })},
         {"places", arrayOf(view.places, [](const Place& place) { return place.name; })},
         {"formations", arrayOf(view.formations, [](const Formation& each) { return each.name; })},
         {"officers", arrayOf(view.officers, [](const Officer& each) { return each.name; })},
         {"briefings", arrayOf(view.places, [](const Place& place) { return place.scenario.briefing; })},
         {"battles",
          arrayOf(view.battles, [&](const BattleView& battle) { return battleJson(view, battle); })},
         {"outcome", view.battlesEnded.empty()
                         ? Json()
                         : Json(view.battlesEnded.back().winner
                                    ? view.nameOf(view.battlesEnded.back().winner.value()) + " wins"
                                    : "A draw")},
         {"units",
          arrayOf(view.units, [&](const UnitView& unit) { return unitJson(view, unit, *chair.seat); })},
         {"result",
          resultJson(view, resultOf(pending ? pending->entry.events : latest, rules.phrases, view))},
         {"log", arrayOf(recent, [](const LogEntry& entry) { return linesJson(entry.lines); })},
         {"map", mapJson(view, *chair.seat)}});
    json.update(actionsJson(rules, outlook));
    std::erase_if(json["actions"].get_ref<Json::array_t&>(), [&](const Json& action) {
        return !isWorthOffering(rules.findAction(action.at("name").get<std::string>()), view);
    });
    return json;
}

Json kitJson(const LoadedRules& rules, const View& view) {
    KitOrder order{RuleQuoter(rules.book, view.scale).unsignedCopy()};
    std::ranges::transform(view.sides, std::back_inserter(order.sides), &SideView::id);
    const Kit kit = rules.game->kit(order);
    Json cards = Json::array();
    for (const PrintedDeck& deck : kit.decks) {
        for (const CardFace& face : deck.faces) {
            cards.push_back({{"name", face.side ? view.nameOf(*face.side) + " " + face.name : face.name},
                             {"deck", deck.title},
                             {"panels", arrayOf(face.panels, [](const CardPanel& panel) {
                                  return Json{{"title", panel.title},
                                              {"text", panel.text},
                                              {"caption", panel.caption},
                                              {"emblem", emblemJson(panel.emblem)}};
                              })}});
        }
    }
    return {{"cards", cards},
            {"topics", arrayOf(kit.reference, [](const Topic& topic) {
                 return Json{
                     {"title", topic.title},
                     {"lines", topic.lines},
                     {"headings", topic.table.headings},
                     {"rows", arrayOf(topic.table.rows, [](const Figures::Row& row) { return row.cells; })},
                     {"note", topic.table.note}};
             })}};
}

}  // namespace adjutant::server
