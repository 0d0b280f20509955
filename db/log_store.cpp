#include "db/log_store.h"

#include <array>
#include <limits>

#include "db/row_json.h"
#include "model/effects.h"

namespace adjutant::db {
namespace {

constexpr std::array<std::string_view, 4> audiences{"table", "owner", "secret", "public"};

Audience audienceNamed(const std::string& name) {
    const auto* found = std::ranges::find(audiences, name);
    return found != audiences.end() ? static_cast<Audience>(found - audiences.begin()) : Audience::Secret;
}

}  // namespace

std::vector<Event> eventsOf(Database& database, std::int64_t action) {
    std::vector<Event> events;
    database.each(
        "SELECT kind, audience, side_id, unit_id, target_id, officer_id, figures, working, faces, rolled, "
        "by_players, hits_from, hits_to FROM log WHERE action_id = ? ORDER BY position",
        {action}, [&](Columns& row) {
            Event& event =
                events.emplace_back(Event{.kind = row.text(), .audience = audienceNamed(row.text())});
            event.about = {row.maybeId<SideId>(), row.maybeId<UnitId>(), row.maybeId<UnitId>(),
                           row.maybeId<OfficerId>()};
            event.values = valuesIn(row);
            event.working = workingIn(row);
            event.dice = {row.maybeNumber().value_or(0), numbersIn(row), row.flag(),
                          row.maybeNumber().value_or(0), row.maybeNumber().value_or(0)};
        });
    return events;
}

std::vector<Row> logRows(int action, const std::vector<Event>& events) {
    std::vector<Row> rows;
    for (int position = 0; const Event& event : events) {
        const Subject& about = event.about;
        const bool rolled = !event.dice.rolled.empty();
        rows.push_back({action, position++, event.kind,
                        std::string(audiences.at(static_cast<std::size_t>(event.audience))),
                        cellOf(about.side), cellOf(about.unit), cellOf(about.target), cellOf(about.officer),
                        toJson(event.values), toJson(event.working), rolled ? Cell(event.dice.faces) : Cell{},
                        toJson(event.dice.rolled), cellOfFlag(rolled && event.dice.byPlayers),
                        rolled && event.dice.countsHits() ? Cell(event.dice.hitsFrom) : Cell{},
                        rolled && event.dice.countsHits() ? Cell(event.dice.hitsTo) : Cell{}});
    }
    return rows;
}

void readLog(Database& database, int first, const std::function<void(const LoggedAction&)>& take) {
    database.each(
        "SELECT history.id, action, battle_id, history.bound, coalesce(places.name, ''), present FROM "
        "history "
        "LEFT JOIN battles ON battles.id = battle_id LEFT JOIN places ON places.id = place_id "
        "WHERE history.id >= ? AND undone = 0 ORDER BY history.id",
        {first}, [&](Columns& row) {
            LoggedAction logged{.number = row.number(),
                                .action = row.text(),
                                .battle = row.maybeId<BattleId>(),
                                .bound = row.maybeNumber(),
                                .place = row.text()};
            for (const int side : numbersIn(row)) {
                logged.sidesPresent.insert(SideId{side});
            }
            logged.events = eventsOf(database, logged.number);
            take(logged);
        });
}

void readBattleBackwards(Database& database, BattleId battle,
                         const std::function<bool(std::vector<Event>)>& take) {
    for (std::optional<std::int64_t> action = std::numeric_limits<std::int64_t>::max();;) {
        action = database.number(
            "SELECT id FROM history WHERE battle_id = ? AND undone = 0 AND id < ? ORDER BY id DESC LIMIT 1",
            {cellOf(battle), *action});
        if (!action || !take(eventsOf(database, *action))) {
            return;
        }
    }
}

void countDice(Database& database, std::optional<SideId> reader,
               const std::function<void(const DiceCount&)>& take) {
    database.each(
        "SELECT log.side_id, audience, EXISTS (SELECT 1 FROM json_each(present) WHERE value = ?), faces, "
        "die.value, "
        "by_players, count(*) "
        "FROM log JOIN history ON history.id = action_id AND undone = 0 JOIN json_each(rolled) AS die "
        "GROUP BY 1, 2, 3, 4, 5, 6",
        {cellOf(reader)}, [&](Columns& row) {
            take({row.maybeId<SideId>(), audienceNamed(row.text()), row.flag(), row.number(), row.number(),
                  row.flag(), row.wide()});
        });
}

std::map<UnitId, int> lossesThisPhase(Database& database, BattleId battle) {
    std::map<UnitId, int> losses;
    database.each(
        "WITH phase AS (SELECT action_id, position FROM history JOIN log ON action_id = history.id "
        "WHERE battle_id = ?1 AND undone = 0 AND kind = ?3 ORDER BY history.id DESC, position DESC LIMIT 1) "
        "SELECT unit_id, json_extract(figures, '$.amount') FROM history JOIN log ON action_id = history.id "
        "WHERE battle_id = ?1 AND undone = 0 AND kind = ?2 AND history.id >= coalesce((SELECT action_id FROM "
        "phase), 0) "
        "AND NOT EXISTS (SELECT 1 FROM phase WHERE phase.action_id = log.action_id AND phase.position > "
        "log.position)",
        {cellOf(battle), std::string(lossEvent), std::string(phaseEvent)}, [&](Columns& row) {
            int& lost = losses[row.id<UnitId>()];
            lost += row.number();
        });
    return losses;
}

std::optional<int> lastActionWith(Database& database, const std::string& kind) {
    std::optional<int> number;
    database.each(
        "SELECT action_id FROM log JOIN history ON history.id = action_id WHERE kind = ? AND undone = 0 "
        "ORDER BY action_id DESC LIMIT 1",
        {kind}, [&](Columns& row) { number = row.number(); });
    return number;
}

}  // namespace adjutant::db
