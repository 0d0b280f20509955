#include "campaign/war/deeds.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/text.h"
#include "campaign/edit/editors.h"
#include "campaign/war/players.h"

namespace adjutant {
namespace {

std::string freeUnitName(const Campaign& campaign, SideId side, const std::string& wanted) {
    std::set<std::string> taken;
    for (const Unit& unit : campaign.forces.units) {
        if (unit.side == side) {
            taken.insert(fold(unit.name));
        }
    }
    int copy = 1;
    while (taken.contains(fold(numberedName(wanted, copy)))) {
        ++copy;
    }
    return numberedName(wanted, copy);
}

/// The place's own, if he is of that side, or else the side's first.
Player playerFor(const War& war, const WarDeeds::Levy& levy) {
    Player found{.side = levy.side};
    for (const Player& player : war.players) {
        if (player.side == levy.side &&
            (found.id == PlayerId{} || player.id == war.town(levy.place).player)) {
            found = player;
        }
    }
    return found;
}

void closeRoad(Stage& stage, const WarDeeds::Closure& closure) {
    Campaign& campaign = stage.campaign;
    for (const Road* each : campaign.roadsAt({closure.from})) {
        if (each->otherEnd(closure.from) != closure.to) {
            continue;
        }
        const bool opens = closure.turns == 0;
        const int last = closure.turns ? campaign.war.turn + *closure.turns - 1 : Road::untilReopened;
        byId(campaign.roads, each->id).closedThrough = opens ? -1 : last;
        Values values{{"from", campaign.nameOf(closure.from)},
                      {"to", campaign.nameOf(closure.to)},
                      {"state", opens ? "open" : "closed"}};
        if (closure.turns > 0) {
            values.put("turns", *closure.turns);
        }
        stage.referee.tell({.kind = "war-road", .values = values});
    }
}

}  // namespace

UnitId raiseUnit(Stage& stage, const Player& player, PlaceId place, const std::string& type,
                 const std::string& name) {
    Campaign& campaign = stage.campaign;
    const std::vector<UnitType>& types = stage.game.spec().types;
    const auto known = std::ranges::find(types, type, &UnitType::id);
    const std::string called =
        name.empty()
            ? freeUnitName(campaign, player.side,
                           campaign.nameOf(place) + " " + (known != types.end() ? known->name : type))
            : name;
    const UnitId id{unitEditor().add(campaign, stage.game,
                                     {{"side", numberOf(player.side)},
                                      {"name", called},
                                      {"type", type},
                                      {"place", numberOf(place)},
                                      {"player", player.name}})};
    Event event{"war-raised", campaign.forces.units.back().subject(), {{"place", campaign.nameOf(place)}}};
    if (!player.name.empty()) {
        event.values.set(forPlayerKey, player.name);
    }
    stage.referee.tell(event);
    return id;
}

void carryOutDeeds(Stage& stage) {
    const WarDeeds deeds = std::exchange(stage.campaign.war.deeds, {});
    for (const WarDeeds::Levy& levy : deeds.levies) {
        raiseUnit(stage, playerFor(stage.campaign.war, levy), levy.place, levy.type, "");
    }
    for (const WarDeeds::Closure& closure : deeds.closures) {
        closeRoad(stage, closure);
    }
}

}  // namespace adjutant
