#include "json/war.h"

#include <algorithm>

#include "campaign/view/war_view.h"
#include "json/map.h"

namespace adjutant {
namespace {

Json describeForceInJson(const View& view, const ForceView& force) {
    return {{"force", force.name},
            {"side", view.nameOf(force.side)},
            {"player", byId(view.war->players, force.player).name},
            {"units", arrayOf(force.units, [&](UnitId unit) { return byId(view.units, unit).name; })}};
}

Json forceJson(const View& view, const ForceView& force) {
    Json json = describeForceInJson(view, force);
    json.update(spotFields(view, force.spot));
    json.update({{"strength", force.strength},
                 {"mounted", force.mounted},
                 {"supplied", force.supplied},
                 {"besieged", force.inside},
                 {"in_reserve", force.inReserve}});
    return json;
}

Json orderJson(const View& view, const ForceView& force) {
    const MarchOrder& order = force.order.value();
    Json stops = arrayOf(order.stops, [&](PlaceId stop) { return view.nameOf(stop); });
    Json json = describeForceInJson(view, force);
    json["to"] = stops.empty() ? Json() : stops.back();
    if (!stops.empty()) {
        stops.erase(stops.size() - 1);
    }
    const int next = view.war->turn + (view.war->step == War::Step::Contacts ? 1 : 0);
    json.update({{"via", stops},
                 {"stance", wordFor(order.stance, stanceNames())},
                 {"delay", std::max(0, order.due - next)}});
    return json;
}

Json contactJson(const View& view, const ContactView& contact) {
    Json json{{"number", contact.number}};
    json.update(spotFields(view, contact.spot));
    json.update({{"sides", arrayOf(contact.sides, [&](SideId side) { return view.nameOf(side); })},
                 {"kind", wordFor(contact.kind, contactKindNames())}});
    return json;
}

}  // namespace

Json warJson(const View& view) {
    if (!view.war) {
        return nullptr;
    }
    const WarView& war = *view.war;
    Json orders = Json::array();
    for (const ForceView& force : war.forces) {
        if (force.order) {
            orders.push_back(orderJson(view, force));
        }
    }
    const auto player = [&](const PlayerView& each) {
        return Json{{"name", each.name},
                    {"side", view.nameOf(each.side)},
                    {"purse", orNull(each.purse)},
                    {"points", each.points},
                    {"replied", orNull(each.replied)}};
    };
    Json points = Json::object();
    for (const auto& [side, score] : war.points) {
        points[view.nameOf(side)] = score;
    }
    return {
        {"turn", war.turn},
        {"date", war.date ? Json(isoTextOf(*war.date)) : Json()},
        {"step", wordFor(war.step, warStepNames())},
        {"winner", war.step == War::Step::Over && !war.winner ? Json("draw") : nameOrNull(view, war.winner)},
        {"weather", war.weather.empty() ? Json() : Json(war.weather)},
        {"points", points},
        {"players", arrayOf(war.players, player)},
        {"truces", arrayOf(war.truces,
                           [&](const auto& each) {
                               return Json::array({view.nameOf(each.first), view.nameOf(each.second)});
                           })},
        {"forces", arrayOf(war.forces, [&](const ForceView& each) { return forceJson(view, each); })},
        {"orders", orders},
        {"contacts",
         arrayOf(war.contacts, [&](const ContactView& each) { return contactJson(view, each); })}};
}

Json townFieldsOf(const View& view, const Place& place) {
    if (!view.war) {
        return Json::object();
    }
    const TownView town = view.war->town(place.id);
    const bool knowsStores = !view.viewer || place.holder == view.viewer;
    return {{"owner", nameOrNull(view, place.holder)},
            {"player", town.player.empty() ? Json() : Json(town.player)},
            {"income", town.income},
            {"walls", town.walls},
            {"stores", knowsStores ? Json(town.stores.value_or(0)) : Json()},
            {"depot", town.depot},
            {"besieged", town.besieged}};
}

}  // namespace adjutant
