#include "session/log_entry.h"

#include "campaign/view/filter.h"
#include "db/log_store.h"
#include "session/perform.h"

namespace adjutant {

LogEntry entryFor(const db::LoggedAction& logged, const Seat& reader, const Phrasebook& phrases,
                  const Scale& scale) {
    const bool present = reader.side && logged.sidesPresent.contains(*reader.side);
    LogEntry entry{.number = logged.number, .action = logged.action};
    if (reader.isReferee() || present) {
        entry.battle = logged.battle;
        entry.place = logged.place;
        entry.bound = logged.bound;
    }
    std::ranges::copy_if(logged.events, std::back_inserter(entry.events), [&](const Event& event) {
        return mayRead(event, reader.side, present, reader.player);
    });
    for (Event& event : entry.events) {
        if (reader.side) {
            event.values.erase(namesakeKey.name);
        }
    }
    entry.lines = narrate(entry.events, phrases, scale);
    return entry;
}

LogEntry entryFor(const Performance& done, const Seat& reader, const Phrasebook& phrases) {
    db::LoggedAction logged{.action = done.script.action,
                            .events = done.outOfStep ? std::vector<Event>{} : done.events};
    if (const BattleState* battle = done.battle ? done.campaign.battles.find(*done.battle) : nullptr) {
        logged.battle = battle->id;
        logged.place = done.campaign.nameOf(battle->place);
        logged.bound = battle->bound;
        logged.sidesPresent = done.present;
    }
    return entryFor(logged, reader, phrases, done.campaign.scale);
}

}  // namespace adjutant
