#include "campaign/march/columns.h"

#include <fmt/format.h>

#include "base/text.h"
#include "campaign/battle/boards.h"
#include "campaign/state/names.h"
#include "campaign/time/timekeeping.h"
#include "model/positions.h"

namespace adjutant {
namespace {

using State = March::State;

int endAlong(const Campaign& campaign, Leg leg) {
    return leg.forward ? byId(campaign.roads, leg.road).phases : 0;
}

bool isOnRoad(const March& march) {
    return !march.units.empty() && !march.inPlace;
}

bool hasEnemyAt(const Campaign& campaign, const March& march, int along) {
    return std::ranges::any_of(campaign.marches, [&](const March& other) {
        return isOnRoad(other) && other.side != march.side &&
               other.route.front().road == march.route.front().road && other.along == along;
    });
}

void placeUnits(Campaign& campaign, const March& march, std::optional<PlaceId> place) {
    for (const UnitId unit : march.units) {
        relocate(byId(campaign.forces.units, unit), place);
    }
}

/// For a column that has just come to its spot. Says whether it has run into an enemy and halted.
bool meetEnemies(Stage& stage, March& march) {
    const bool forward = march.route.front().forward;
    const std::vector<March*> enemies = enemiesBeside(stage.campaign, march);
    march.enemyForward = !enemies.empty() && forward;
    march.enemyBack = !enemies.empty() && !forward;
    bool headOn = false;
    for (March* enemy : enemies) {
        (forward ? enemy->enemyBack : enemy->enemyForward) = true;
        headOn = headOn || enemy->route.front().forward != forward;
    }
    if (enemies.empty() || (march.following && !headOn)) {
        return false;
    }
    march.state = State::Met;
    march.following = false;
    const std::string where = describeSpot(stage.campaign, spotOf(stage.campaign, march));
    Event event = columnEvent(stage.campaign, "meeting", march);
    event.values.put("where", where);
    event.values.put("enemy", stage.campaign.forces.nameOf(enemies.front()->side));
    tellOfColumn(stage, event, march);
    for (March* enemy : enemies) {
        enemy->state = enemy->state == State::Halted ? State::Halted : State::Met;
        Event met = columnEvent(stage.campaign, "met", *enemy);
        met.values.put("where", where);
        met.values.put("enemy", stage.campaign.forces.nameOf(march.side));
        tellOfColumn(stage, met, *enemy);
    }
    return true;
}

void announceArrival(Stage& stage, const March& march, Event event, PlaceId place,
                     const std::set<SideId>& enemies) {
    const bool battle = stage.campaign.battleAt(place) != nullptr;
    event.kind = "arrives";
    if (battle || !enemies.empty()) {
        event.kind = battle ? "joins-battle" : "faces-enemy";
    }
    if (march.state == State::Forcing) {
        event.values.put("column", "in column");
    }
    tellOfColumn(stage, event, march);
    for (const SideId enemy : enemies) {
        Event seen{"enemy-arrives", {.side = enemy}, event.values};
        seen.values.erase(namesakeKey.name);
        seen.values.put("enemy", stage.campaign.forces.nameOf(march.side));
        if (!battle) {
            seen.values.erase("units");  // names are learnt only in battle
        }
        stage.referee.tell(seen);
    }
}

/// Ends the march of a column that is in a place, and tells why.
void cutShort(Stage& stage, March& march, const std::string& kind) {
    Campaign& campaign = stage.campaign;
    const PlaceId place = startOf(campaign, march.route.front());
    Event event = columnEvent(campaign, kind, march);
    event.values.put("place", campaign.nameOf(place));
    event.values.put("to", campaign.nameOf(endOf(campaign, kind == "road-is-closed" ? march.route.front()
                                                                                    : march.route.back())));
    tellOfColumn(stage, event, march);
    standAt(campaign, march, place);
}

/// For a column at the end of its leg. Says whether its march has ended or been held up.
bool reachPlace(Stage& stage, March& march) {
    Campaign& campaign = stage.campaign;
    const Road& road = byId(campaign.roads, march.route.front().road);
    const PlaceId place = endOf(campaign, march.route.front());
    Event event = columnEvent(campaign, "waits-at-edge", march);
    event.values.put("place", campaign.nameOf(place));
    event.values.put("edge", describeEdge(campaign, road, place));
    if (march.state != State::Forcing && isHeldAgainst(campaign, road, place, march.side)) {
        const bool news = std::exchange(march.state, State::Waiting) != State::Waiting;
        if (news) {
            tellOfColumn(stage, event, march);
        }
        return news;
    }
    std::set<SideId> enemies = campaign.sidesAt(place);
    enemies.erase(march.side);
    if (march.route.size() == 1 || !enemies.empty() || campaign.battleAt(place) != nullptr) {
        announceArrival(stage, march, event, place, enemies);
        const std::vector<UnitId> arrivals = march.units;
        standAt(campaign, march, place);
        arriveOnBoard(stage, arrivals, place, road.from == place ? road.fromEdge : road.toEdge);
        for (March& other : campaign.marches) {
            if (other.inPlace && !other.units.empty() && !other.route.empty() &&
                enemies.contains(other.side) && startOf(campaign, other.route.front()) == place) {
                cutShort(stage, other, "caught");
            }
        }
        return true;
    }
    march.route.erase(march.route.begin());
    march.along = endAlong(campaign, {march.route.front().road, !march.route.front().forward});
    march.inPlace = true;
    march.state = State::Marching;
    march.enemyForward = march.enemyBack = false;
    placeUnits(campaign, march, place);
    return false;
}

bool isAtEnd(const Campaign& campaign, const March& march) {
    return isOnRoad(march) && march.along == endAlong(campaign, march.route.front());
}

void dropStrays(Campaign& campaign, March& march) {
    const Spot spot = spotOf(campaign, march);
    std::erase_if(march.units, [&](UnitId id) {
        const Unit* unit = campaign.forces.units.find(id);
        const bool stray =
            unit == nullptr || unit->removed() || unit->side != march.side || unit->place != spot.place;
        if (stray && unit != nullptr && !unit->place) {
            // So that it is somewhere if it is restored.
            byId(campaign.forces.units, id).place = startOf(campaign, march.route.front());
        }
        return stray;
    });
}

/// One that was caught between two enemies is free on the side that either has left.
void forgetDepartedEnemies(Campaign& campaign, March& march) {
    const std::vector<March*> enemies = enemiesBeside(campaign, march);
    march.enemyForward = march.enemyForward && std::ranges::any_of(enemies, &March::enemyBack);
    march.enemyBack = march.enemyBack && std::ranges::any_of(enemies, &March::enemyForward);
    if (enemies.empty() && march.state == State::Met) {
        march.state = State::Marching;
    }
}

}  // namespace

const March* marchOf(const Campaign& campaign, UnitId unit) {
    const auto found = std::ranges::find_if(
        campaign.marches, [&](const March& march) { return std::ranges::count(march.units, unit) > 0; });
    return found != campaign.marches.end() ? &*found : nullptr;
}

std::vector<March*> enemiesBeside(Campaign& campaign, const March& march) {
    std::vector<March*> enemies;
    for (March& other : campaign.marches) {
        if (isOnRoad(march) && isOnRoad(other) && other.side != march.side &&
            spotOf(campaign, other) == spotOf(campaign, march)) {
            enemies.push_back(&other);
        }
    }
    return enemies;
}

bool isBlocked(Campaign& campaign, const March& march, bool forward) {
    return (forward ? march.enemyForward : march.enemyBack) && !enemiesBeside(campaign, march).empty();
}

std::string describeUnits(const Campaign& campaign, const std::vector<UnitId>& units) {
    constexpr std::size_t mostNamed = 4;
    std::vector<std::string> names;
    for (const UnitId unit :
         std::span(units).first(units.size() > mostNamed ? mostNamed - 1 : units.size())) {
        names.push_back(byId(campaign.forces.units, unit).name);
    }
    if (names.size() < units.size()) {
        names.push_back(fmt::format("{} more", units.size() - names.size()));
    }
    return listOf(names, "and");
}

Event columnEvent(const Campaign& campaign, const std::string& kind, const March& march) {
    Event event{kind,
                {.side = march.side},
                {{"units", describeUnits(campaign, march.units)}, {"clock", campaign.clock.bound}}};
    if (std::ranges::any_of(march.units, [&](UnitId unit) {
            return hasNamesake(campaign, byId(campaign.forces.units, unit));
        })) {
        event.values.set(namesakeKey, true);
    }
    return event;
}

Subject serviceOf(const Campaign& campaign, UnitId unit) {
    const Unit& served = byId(campaign.forces.units, unit);
    const std::vector<const Officer*> officers = campaign.officersOf({served.formation});
    const auto rider = std::ranges::find(officers, unit, &Officer::ridesWith);
    return {.side = served.side,
            .unit = unit,
            .officer = rider != officers.end() ? std::optional((*rider)->id) : std::nullopt};
}

void tellOfColumn(Stage& stage, const Event& event, const March& march) {
    stage.referee.tell(event);
    const std::string when =
        describeTime(stage.campaign, stage.game.spec().words, stage.campaign.clock.bound);
    for (const UnitId unit : march.units) {
        Event entry{"record-" + event.kind, serviceOf(stage.campaign, unit), event.values};
        entry.values.put("when", labelFor(when));
        entry.values.erase("units");
        stage.referee.tell(entry);
    }
}

void standAt(Campaign& campaign, March& march, PlaceId place) {
    placeUnits(campaign, march, place);
    march.units.clear();
}

void setOut(Stage& stage, March& march) {
    march.inPlace = false;
    placeUnits(stage.campaign, march, std::nullopt);
    meetEnemies(stage, march);
}

bool obeyOrders(Stage& stage, std::optional<PlaceId> place) {
    bool any = false;
    for (March& march : stage.campaign.marches) {
        if (march.state == State::Ordered && !march.units.empty() &&
            (!place || place == startOf(stage.campaign, march.route.front()))) {
            any = true;
            march.state = State::Marching;
            // If its road has been closed meanwhile, it finds that out at its first step.
            if (!isClosed(stage.campaign,
                          byId(std::as_const(stage.campaign.roads), march.route.front().road))) {
                setOut(stage, march);
            }
        }
    }
    return any;
}

bool stepColumn(Stage& stage, March& march) {
    Campaign& campaign = stage.campaign;
    if (march.units.empty() || (march.state != State::Marching && march.state != State::Forcing)) {
        return false;
    }
    const Leg leg = march.route.front();
    if (march.inPlace) {
        const Road& road = byId(campaign.roads, leg.road);
        if (isClosed(campaign, road)) {
            cutShort(stage, march, "road-is-closed");
            return true;
        }
        setOut(stage, march);
    }
    if (march.state == State::Met || isBlocked(campaign, march, leg.forward)) {
        return march.state == State::Met;
    }
    if (!isAtEnd(campaign, march)) {
        march.along += leg.forward ? 1 : -1;
        if (meetEnemies(stage, march)) {
            return true;
        }
    }
    return isAtEnd(campaign, march) && !isBlocked(campaign, march, leg.forward) && reachPlace(stage, march);
}

bool stepColumns(Stage& stage, std::vector<March*> waiting) {
    const Campaign& campaign = stage.campaign;
    // Those with a clear road go first, so that a pursuer no faster than his quarry never catches it.
    const auto isClear = [&](const March* march) {
        const bool forward = march->route.front().forward;
        return march->units.empty() || (!isBlocked(stage.campaign, *march, forward) &&
                                        !hasEnemyAt(campaign, *march, march->along + (forward ? 1 : -1)));
    };
    bool news = false;
    while (!waiting.empty()) {
        const auto clear = std::ranges::find_if(waiting, isClear);
        const auto next = clear != waiting.end() ? clear : waiting.begin();
        news = stepColumn(stage, **next) || news;
        waiting.erase(next);
    }
    return news;
}

void tidyColumns(Stage& stage) {
    Campaign& campaign = stage.campaign;
    for (March& march : campaign.marches) {
        dropStrays(campaign, march);
    }
    for (March& march : campaign.marches) {
        forgetDepartedEnemies(campaign, march);
        const bool mayEnter = march.state == State::Marching || march.state == State::Waiting;
        if (mayEnter && isAtEnd(campaign, march) &&
            !isBlocked(campaign, march, march.route.front().forward)) {
            reachPlace(stage, march);
        }
        if (march.inPlace && !march.units.empty()) {
            const PlaceId place = startOf(campaign, march.route.front());
            if (campaign.battleAt(place) != nullptr ||
                (march.state != State::Ordered && campaign.sidesAt(place).size() > 1)) {
                cutShort(stage, march, "caught");
            }
        }
    }
    std::erase_if(campaign.marches, [](const March& march) { return march.units.empty(); });
}

}  // namespace adjutant
