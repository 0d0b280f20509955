#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "db/database.h"
#include "engine/event.h"

namespace adjutant::db {

/// The events of one action.
struct LoggedAction {
    int number = 0;
    std::string action;
    std::optional<BattleId> battle;
    std::optional<int> bound;
    std::vector<Event> events;
    /// Of its battle.
    std::string place;
    /// Those that were there at the time.
    std::set<SideId> sidesPresent;
};

/// They belong to their action. Undo hides them, and does not remove them.
std::vector<Row> logRows(int action, const std::vector<Event>& events);
std::vector<Event> eventsOf(Database& database, std::int64_t action);

/// Reads the log one action at a time, from the one numbered `first`.
void readLog(Database& database, int first, const std::function<void(const LoggedAction&)>& take);

/// Gives the events of each of a battle's actions, newest first, for as long as `take` wants more.
void readBattleBackwards(Database& database, BattleId battle,
                         const std::function<bool(std::vector<Event>)>& take);

/// How often one face fell, among dice that are alike in all else.
struct DiceCount {
    std::optional<SideId> side;
    Audience audience = Audience::Table;
    /// Whether the reader was in their battle.
    bool present = false;
    int faces = 0;
    int rolled = 0;
    bool byPlayers = false;
    std::int64_t count = 0;
};

void countDice(Database& database, std::optional<SideId> reader,
               const std::function<void(const DiceCount&)>& take);

/// Each unit's losses since the card in play was drawn.
std::map<UnitId, int> lossesThisPhase(Database& database, BattleId battle);

/// The number of the newest action that is done and has an event of that kind.
std::optional<int> lastActionWith(Database& database, const std::string& kind);

}  // namespace adjutant::db
