#include "db/part.h"

#include <map>

#include <fmt/format.h>

#include "campaign/edit/settings.h"

namespace adjutant::db {
namespace {

/// Ids that follow one another, as those of an army mostly do, are read by one query: `sql` takes the first
/// and last.
void eachRun(Database& database, const std::string& sql, const Ids& ids,
             const std::function<void(Columns&)>& take) {
    for (auto id = ids.begin(); id != ids.end();) {
        const int first = *id;
        int last = first;
        for (++id; id != ids.end() && *id - 1 == last; ++id) {
            last = *id;
        }
        database.each(sql, {first, last}, take);
    }
}

/// Adds the ids in the query's one column to `found`.
void gather(Database& database, const std::string& sql, Ids& found) {
    database.each(sql, {}, [&](Columns& row) { found.insert(row.number()); });
}

/// The same for a query that ends in a column, which must be among some ids. A null is passed over.
void gather(Database& database, const std::string& sql, const Ids& from, Ids& found) {
    eachRun(database, sql + " BETWEEN ? AND ?", from, [&](Columns& row) {
        if (const std::optional<int> id = row.maybeNumber()) {
            found.insert(*id);
        }
    });
}

void addUnitsAt(Database& database, const Ids& places, Part& part) {
    gather(database, "SELECT id FROM units WHERE place_id", places, part.units);
}

void addCommand(Database& database, Part& part) {
    gather(database, "SELECT formation_id FROM units WHERE id", part.units, part.formations);
    gather(database, "SELECT id FROM officers WHERE formation_id", part.formations, part.officers);
}

/// Whatever a unit is in the part for, its place and its formation must be there too.
void addWhatUnitsName(Database& database, Part& part) {
    gather(database, "SELECT place_id FROM units WHERE id", part.units, part.places);
    gather(database, "SELECT formation_id FROM units WHERE id", part.units, part.formations);
}

/// The places within `reach` phases of any of `from`. The part gains their roads, with both ends.
Ids spreadFrom(Database& database, const Ids& from, int reach, Part& part) {
    std::set<std::pair<int, int>> nearest;
    for (const int place : from) {
        nearest.emplace(0, place);
    }
    Ids reached;
    while (!nearest.empty()) {
        const std::pair<int, int> next = nearest.extract(nearest.begin()).value();
        if (!reached.insert(next.second).second) {
            continue;
        }
        database.each(
            "SELECT id, to_id, phases FROM roads WHERE from_id = ?1 "
            "UNION ALL SELECT id, from_id, phases FROM roads WHERE to_id = ?1",
            {next.second}, [&](Columns& road) {
                part.roads.insert(road.number());
                const int end = road.number();
                part.places.insert(end);
                if (const int phases = next.first + std::max(1, road.number()); phases <= reach) {
                    nearest.emplace(phases, end);
                }
            });
    }
    return reached;
}

int sightOf(const CommonRules& rules) {
    return std::max(rules.sight, rules.mountedSight);
}

/// Adds the open battles and the marches to a part whose places are so far only those in play.
void addPlay(Database& database, const CommonRules& rules, Part& part) {
    Ids tables;
    gather(database, "SELECT place_id FROM battles WHERE open = 1", tables);
    gather(database, "SELECT id FROM battles WHERE open = 1", part.battles);
    gather(database, "SELECT unit_id FROM march_units", part.units);
    addUnitsAt(database, tables, part);
    addCommand(database, part);
    // An officer may change to any unit of his command, and a battle remembers those that have left it.
    gather(database, "SELECT id FROM units WHERE formation_id", part.formations, part.units);
    gather(database, "SELECT unit_id FROM battle_units WHERE battle_id", part.battles, part.units);

    gather(database, "SELECT road_id FROM march_legs", part.roads);
    gather(database, "SELECT from_id FROM roads WHERE id", part.roads, part.places);
    gather(database, "SELECT to_id FROM roads WHERE id", part.roads, part.places);
    part.places.merge(tables);
    part.focus = spreadFrom(database, Ids(part.places), sightOf(rules), part);
}

bool restIsOn(Database& database) {
    return database.number("SELECT value FROM options WHERE key = ?", {std::string(options::restPhases.name)})
               .value_or(0) != 0;
}

void addTheResting(Database& database, Part& part) {
    gather(database, "SELECT id FROM units WHERE strength BETWEEN 1 AND full_strength - 1 OR rest != 0",
           part.units);
}

}  // namespace

std::optional<Part> tableAt(Database& database, PlaceId place) {
    Part part{.places = {numberOf(place)}};
    gather(database, "SELECT id FROM battles WHERE open = 1 AND place_id", part.places, part.battles);
    if (part.battles.empty()) {
        return std::nullopt;
    }
    addUnitsAt(database, part.places, part);
    addCommand(database, part);
    return part;
}

bool anyoneMustRetreat(Database& database) {
    return database.number("SELECT place_id FROM retreats LIMIT 1").has_value();
}

std::optional<Part> partForACard(Database& database, const CommonRules& rules) {
    if (anyoneMustRetreat(database)) {
        return std::nullopt;
    }
    Part part;
    addPlay(database, rules, part);
    // Whether a place is still watched depends on everyone within sight of it.
    addUnitsAt(database, spreadFrom(database, part.focus.value_or(Ids{}), sightOf(rules), part), part);
    if (restIsOn(database)) {
        addTheResting(database, part);
    }
    addWhatUnitsName(database, part);
    return part;
}

Part partToRefresh(Database& database, const CommonRules& rules, const View& earlier) {
    Part part;
    for (const MarchView& march : earlier.marches) {
        for (const UnitId unit : march.units) {
            part.units.insert(numberOf(unit));
        }
        for (const Leg leg : march.route) {
            part.roads.insert(numberOf(leg.road));
        }
    }
    addPlay(database, rules, part);
    if (restIsOn(database)) {
        addTheResting(database, part);
        for (const UnitView& unit : earlier.units) {
            if (unit.record && !unit.removed && unit.record->strength < unit.record->fullStrength) {
                part.units.insert(numberOf(unit.id));
            }
        }
    }
    addWhatUnitsName(database, part);
    if (!earlier.boards.empty()) {
        addUnitsAt(database, part.places, part);  // each place that is loaded has its board drawn again
        addWhatUnitsName(database, part);
    }
    return part;
}

void select(Database& database, const Part* part, Ids Part::* ids, const std::string& from, int keys,
            const std::function<void(Columns&)>& take) {
    const std::string_view order =
        std::string_view("1, 2, 3").substr(0, static_cast<std::size_t>((3 * keys) - 2));
    if (part == nullptr) {
        database.each(fmt::format("SELECT {} ORDER BY {}", from, order), {}, take);
    } else {
        eachRun(database,
                fmt::format("SELECT {} WHERE {} BETWEEN ? AND ? ORDER BY {}", from,
                            from.substr(0, from.find(',')), order),
                part->*ids, take);
    }
}

}  // namespace adjutant::db
