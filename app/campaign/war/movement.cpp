#include "campaign/war/movement.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>

#include "campaign/war/order_book.h"
#include "campaign/war/players.h"
#include "campaign/war/retreat.h"

namespace adjutant {
namespace {

/// A distance along a road, in parts so small that every force goes a whole number of them in a tick.
using Parts = std::int64_t;

struct Marcher {
    Force force;
    bool mounted = false;
    /// Parts in a tick, which is phases in a turn.
    int pace = 0;
    /// Empty once it has stopped.
    std::vector<Leg> route;
    std::vector<PlaceId> stops;
    bool mayEvade = false;

    /// The last whole phase that it reached.
    Spot spot;
    std::optional<PlaceId> cameFrom;
    int arrived = 0;
    /// While it is on a road: where it is, and where it will be when this stride ends.
    const Road* road = nullptr;
    Parts at = 0;
    Parts goal = 0;

    /// What its player is to be told, if not just where it is.
    std::string fate;
    std::vector<Track> tracks;

    [[nodiscard]] bool moves() const { return !route.empty(); }
};

/// The turn passes in strides, each of which ends as foot or horse reach a whole phase. So within a stride
/// everyone keeps to one road at one speed, and the first meeting can be worked out exactly.
class Movement {
public:
    explicit Movement(Stage& stage)
        : stage_(stage),
          map_(stage.campaign),
          rules_(warRulesOf(stage.game)),
          foot_(rules_.paceIn(map_.war.weather, false)),
          horse_(rules_.paceIn(map_.war.weather, true)),
          ticks_(std::max(1, foot_) * std::max(1, horse_)) {}

    void run() {
        RoutePlanner planner(map_);
        for (const Force& force : forcesOf(map_)) {
            muster(force, planner);
        }
        for (int tick = 0; tick < ticks_;) {
            const int next = std::min(nextWholePhase(tick, foot_), nextWholePhase(tick, horse_));
            now_ = static_cast<int>(Parts{next} * momentsInATurn / ticks_);
            stride(next - tick);
            tick = next;
        }
        for (const Marcher& marcher : marchers_) {
            settle(marcher);
        }
    }

private:
    [[nodiscard]] int nextWholePhase(int tick, int pace) const {
        const int each = ticks_ / std::max(1, pace);
        return ((tick / each) + 1) * each;
    }

    [[nodiscard]] bool areHostile(const Marcher& one, const Marcher& other) const {
        return map_.war.areHostile(one.force.side, other.force.side);
    }

    void muster(const Force& force, RoutePlanner& planner) {
        const Posting& posting = force.posting;
        Marcher& marcher = marchers_.emplace_back(Marcher{.force = force,
                                                          .mounted = isMounted(force, map_, stage_.game),
                                                          .spot = posting.spot,
                                                          .cameFrom = posting.cameFrom});
        marcher.pace = marcher.mounted ? horse_ : foot_;
        if (posting.spot.road) {
            marcher.road = &byId(map_.roads, *posting.spot.road);
            marcher.at = marcher.goal = Parts{posting.spot.along} * ticks_;
        }
        if (!posting.order || posting.order->due > map_.war.turn) {
            return;
        }
        marcher.stops = posting.order->stops;
        passStops(marcher);
        if (posting.inside || map_.war.contactAt(posting.spot) != nullptr) {
            marcher.fate = marcher.stops.empty() ? "" : "war-pinned";
            return;
        }
        marcher.mayEvade = posting.order->stance == Stance::Evade;
        const std::optional<Route> route = planner.routeFor(force);
        if (route && marcher.pace > 0) {
            marcher.route = route->legs;
        } else if (!marcher.stops.empty()) {
            marcher.fate = route ? "war-weatherbound" : "war-no-way";
        }
    }

    static void passStops(Marcher& marcher) {
        while (!marcher.stops.empty() && marcher.stops.front() == marcher.spot.place) {
            marcher.stops.erase(marcher.stops.begin());
        }
    }

    void stride(int ticks) {
        std::map<RoadId, std::vector<Marcher*>> byRoad;
        for (Marcher& marcher : marchers_) {
            if (marcher.moves()) {
                stepOut(marcher, ticks);
            }
            if (marcher.road != nullptr) {
                byRoad[marcher.road->id].push_back(&marcher);
            }
        }
        for (const auto& [road, onIt] : byRoad) {
            while (meetOnRoad(onIt)) {
            }
        }
        std::map<PlaceId, std::vector<Marcher*>> byPlace;
        for (Marcher& marcher : marchers_) {
            if (marcher.road != nullptr) {
                stepIn(marcher);
            }
            if (marcher.road == nullptr && !marcher.force.posting.inside) {
                byPlace[marcher.spot.place.value()].push_back(&marcher);
            }
        }
        for (const auto& [place, there] : byPlace) {
            meetAtPlace(place, there);
        }
        before_ = now_;
    }

    void stepOut(Marcher& marcher, int ticks) const {
        const Leg leg = marcher.route.front();
        if (marcher.road == nullptr) {
            marcher.road = &byId(map_.roads, leg.road);
            marcher.at = leg.forward ? 0 : Parts{marcher.road->phases} * ticks_;
        }
        if (marcher.tracks.empty() || marcher.spot.place) {
            const auto along = static_cast<int>((marcher.at + (leg.forward ? 0 : ticks_ - 1)) / ticks_);
            if (marcher.tracks.empty() || marcher.tracks.back().from != marcher.tracks.back().to) {
                marcher.tracks.push_back({marcher.force.side, marcher.force.units.front(), leg.road, along,
                                          along, before_, before_});
            }
        }
        marcher.goal = marcher.at + (Parts{leg.forward ? marcher.pace : -marcher.pace} * ticks);
    }

    void stepIn(Marcher& marcher) const {
        marcher.at = marcher.goal;
        if (marcher.at % ticks_ != 0) {
            return;
        }
        const Road& road = *marcher.road;
        const auto along = static_cast<int>(marcher.at / ticks_);
        const Spot spot = spotAlong(road, along);
        marcher.road = spot.road ? marcher.road : nullptr;
        if (std::exchange(marcher.spot, spot) == spot) {
            return;
        }
        Track& track = marcher.tracks.back();
        track.to = along;
        track.end = marcher.arrived = now_;
        marcher.cameFrom = along > track.from ? road.from : road.to;
        if (spot.place && marcher.moves()) {
            marcher.route.erase(marcher.route.begin());
        }
        passStops(marcher);
    }

    /// Settles the first meeting on a road in this stride, and says whether there was one.
    bool meetOnRoad(const std::vector<Marcher*>& onIt) {
        std::optional<std::tuple<double, Marcher*, Marcher*>> first;
        for (Marcher* behind : onIt) {
            for (Marcher* ahead : onIt) {
                const Parts gap = ahead->at - behind->at;
                const Parts gapAfter = ahead->goal - behind->goal;
                if (gap > 0 && gapAfter <= 0 && (behind->moves() || ahead->moves()) &&
                    behind->road != nullptr && ahead->road != nullptr && areHostile(*behind, *ahead)) {
                    const std::tuple meeting(static_cast<double>(gap) / static_cast<double>(gap - gapAfter),
                                             behind, ahead);
                    first = std::min(first.value_or(meeting), meeting);
                }
            }
        }
        if (first) {
            meet(*std::get<1>(*first), *std::get<2>(*first));
        }
        return first.has_value();
    }

    /// `behind` is the nearer to the road's first end.
    void meet(Marcher& behind, Marcher& ahead) {
        const Road& road = *behind.road;
        if (evade(behind, ahead.mounted, {{road.from, {road.id, false}}}) ||
            evade(ahead, behind.mounted, {{road.to, {road.id, true}}})) {
            return;
        }
        Parts where = behind.moves() ? ahead.goal : behind.goal;
        if (behind.moves() && ahead.moves()) {
            const Parts gap = ahead.at - behind.at;
            const Parts closing = gap - (ahead.goal - behind.goal);
            const Parts exact = (behind.at * closing) + ((behind.goal - behind.at) * gap);
            where = ((2 * exact) + (closing * ticks_)) / (2 * closing * ticks_) * ticks_;
        }
        for (Marcher* marcher : {&behind, &ahead}) {
            const bool staysOnRoad = where > 0 && where < Parts{road.phases} * ticks_;
            marcher->arrived = marcher->moves() && staysOnRoad ? now_ : marcher->arrived;
            marcher->goal = where;
            stop(*marcher);
        }
    }

    void meetAtPlace(PlaceId place, const std::vector<Marcher*>& there) {
        const auto enemiesOf = [&](const Marcher& marcher) {
            std::vector<const Marcher*> enemies;
            std::ranges::copy_if(there, std::back_inserter(enemies), [&](const Marcher* other) {
                return areHostile(marcher, *other) && other->spot.place == place;
            });
            return enemies;
        };
        for (Marcher* marcher : there) {
            if (const std::vector<const Marcher*> enemies =
                    marcher->mayEvade ? enemiesOf(*marcher) : std::vector<const Marcher*>{};
                !enemies.empty()) {
                std::vector<Refuge> refuges = refugesFrom(map_, {.place = place});
                // Not by the road on which one of them has just come.
                std::erase_if(refuges, [&](const Refuge& refuge) {
                    return std::ranges::any_of(enemies, [&](const Marcher* enemy) {
                        return enemy->arrived == now_ && enemy->cameFrom == refuge.place;
                    });
                });
                evade(*marcher, std::ranges::any_of(enemies, &Marcher::mounted), refuges);
            }
        }
        for (Marcher* marcher : there) {
            if (marcher->spot.place == place && (marcher->moves() || marcher->arrived == now_) &&
                !enemiesOf(*marcher).empty()) {
                stop(*marcher);
            }
        }
    }

    static void stop(Marcher& marcher) {
        marcher.fate = marcher.moves() || marcher.arrived > 0 ? "war-stopped" : marcher.fate;
        marcher.route.clear();
        marcher.mayEvade = false;
    }

    [[nodiscard]] bool isBarred(const Marcher& evader, const Refuge& refuge) const {
        return std::ranges::any_of(marchers_, [&](const Marcher& other) {
            const bool onTheWay = other.road != nullptr && other.road->id == refuge.leg.road &&
                                  (evader.road == nullptr ||
                                   (refuge.leg.forward ? other.at > evader.at : other.at < evader.at));
            return areHostile(evader, other) &&
                   (onTheWay || (other.road == nullptr && other.spot.place == refuge.place));
        });
    }

    /// It has one try in a turn. Says whether it has got away.
    bool evade(Marcher& marcher, bool fromHorse, std::vector<Refuge> refuges) {
        if (!std::exchange(marcher.mayEvade, false)) {
            return false;
        }
        std::erase_if(refuges, [&](const Refuge& refuge) { return isBarred(marcher, refuge); });
        const std::optional<PlaceId> refuge = bestRefuge(map_, marcher.force.side, marcher.cameFrom, refuges);
        const int enemyPace = fromHorse ? rules_.mounted : rules_.foot;
        const int ownPace = marcher.mounted ? rules_.mounted : rules_.foot;
        if (!refuge || ownPace < enemyPace || (ownPace == enemyPace && !slipsAway(marcher))) {
            return false;
        }
        marcher.cameFrom = marcher.road != nullptr ? marcher.road->otherEnd(*refuge) : marcher.spot.place;
        marcher.spot = {.place = refuge};
        marcher.road = nullptr;
        marcher.route.clear();
        marcher.arrived = now_;
        marcher.fate = "war-evades";
        return true;
    }

    bool slipsAway(const Marcher& marcher) {
        constexpr int needed = 4;
        const Values values{{"name", nameOf(marcher.force, map_)}, {"level", needed}};
        const Answer roll = stage_.referee.ask(
            {"war-evade", {.side = marcher.force.side}, HitDice{1, 6, needed, true}, values});
        Event event = eventFor(map_, marcher.force.player, "war-evasion", values);
        event.values.put("outcome", roll.value > 0 ? "It gets away" : "It is caught");
        event.dice = roll.dice;
        stage_.referee.tell(event);
        return roll.value > 0;
    }

    void settle(const Marcher& marcher) {
        Campaign& campaign = stage_.campaign;
        const Force& force = marcher.force;
        const bool moved = marcher.spot != force.posting.spot;
        const bool obeyed = force.posting.order && force.posting.order->due <= map_.war.turn &&
                            !force.posting.order->stops.empty();
        if (moved) {
            moveUnits(campaign, force.units, marcher.spot, marcher.cameFrom);
        }
        changePostings(campaign, force.units, [&](Posting& posting) {
            posting.arrived = marcher.arrived;
            if (obeyed) {
                posting.order->stops = marcher.stops;
                posting.order = marcher.stops.empty() && posting.order->stance != Stance::Storm
                                    ? std::nullopt
                                    : posting.order;
            }
        });
        std::ranges::copy_if(marcher.tracks, std::back_inserter(campaign.war.tracks),
                             [](const Track& track) { return track.from != track.to; });
        Values values{{"where", whereIs(map_, marcher.spot)}};
        if (!marcher.stops.empty()) {
            values.put("to", map_.nameOf(marcher.stops.back()));
        }
        if (moved || !marcher.fate.empty()) {
            tellOfForce(stage_, force, marcher.fate.empty() ? "war-marched" : marcher.fate, values);
        }
    }

    Stage& stage_;
    /// As the turn began.
    const Campaign map_;
    const WarRules& rules_;
    int foot_;
    int horse_;
    /// In a turn. It is also the parts in a phase.
    int ticks_;
    /// The moments at which this stride begins and ends.
    int before_ = 0;
    int now_ = 0;
    std::vector<Marcher> marchers_;
};

}  // namespace

void moveEveryone(Stage& stage) {
    stage.campaign.war.tracks.clear();
    Movement(stage).run();
}

}  // namespace adjutant
