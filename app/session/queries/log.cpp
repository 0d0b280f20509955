#include "session/queries/log.h"

#include <deque>

#include "campaign/state/names.h"
#include "campaign/view/filter.h"
#include "campaign/view/war_secrets.h"
#include "db/campaign_loader.h"
#include "db/log_store.h"

namespace adjutant {
namespace {

bool belongsInRecord(const Event& event, const Phrasebook& phrases, Parameter::Kind kind, int id) {
    if (kind == Parameter::Kind::Officer) {
        return event.about.officer == OfficerId{id};
    }
    const auto phrase = phrases.find(event.kind);
    const Tone tone = phrase != phrases.end() ? phrase->second.tone : Tone::Note;
    if (event.about.unit == UnitId{id} &&
        (event.kind == "sheet" || event.kind == "removed" || event.kind.ends_with("own-count") ||
         event.kind == "private-own-result")) {
        return true;
    }
    const bool concerns = event.about.unit == UnitId{id} || event.about.target == UnitId{id};
    return concerns && tone != Tone::Working && tone != Tone::SameLine && tone != Tone::Order;
}

LogEntry entrySeen(const Store& store, const File& file, const db::Step& step,
                   const std::optional<Seat>& reader, const Scale& scale) {
    const Seat seat = reader.value_or(Seat{bystander});
    db::LoggedAction logged{.action = step.action,
                            .events = db::eventsOf(file.database, step.number),
                            .sidesPresent = {bystander}};
    for (const int side : step.present) {
        logged.sidesPresent.insert(SideId{side});
    }
    if (!step.battle) {
        logged.sidesPresent.clear();
    }
    return entryFor(logged, seat, store.rules()->phrases, scale);
}

}  // namespace

std::vector<LogEntry> recentEntries(const Store& store, const std::optional<Seat>& reader,
                                    std::size_t count) {
    std::vector<LogEntry> entries;
    store.readFile([&](const File& file) {
        const Scale scale = db::loadScale(file.database);
        for (int number = file.journal.nextNumber() - 1; number > 0 && entries.size() < count; --number) {
            if (LogEntry entry =
                    entrySeen(store, file, file.journal.step(number).value_or(db::Step{}), reader, scale);
                !entry.lines.empty()) {
                entries.push_back(std::move(entry));
            }
        }
    });
    std::ranges::reverse(entries);
    return entries;
}

std::vector<Event> lastUndone(const Store& store, const std::optional<Seat>& reader) {
    std::vector<Event> events;
    store.readFile([&](const File& file) {
        for (std::optional<db::Step> step = file.journal.nextRedo(); step && events.empty();
             step = file.journal.step(step->number + 1)) {
            events = entrySeen(store, file, *step, reader, {}).events;
        }
    });
    return events;
}

void readLog(const Store& store, const Seat& reader, std::optional<int> last,
             const std::function<void(const LogEntry&)>& take) {
    store.readFile([&](const File& file) {
        const Scale scale = db::loadScale(file.database);
        // A side's entries are counted from the start, so that their numbers tell it nothing of the others.
        const int first = last && reader.isReferee() ? file.journal.nextNumber() - *last : 1;
        int seen = 0;
        std::deque<LogEntry> newest;
        db::readLog(file.database, first, [&](const db::LoggedAction& logged) {
            LogEntry entry = entryFor(logged, reader, store.rules()->phrases, scale);
            if (entry.lines.empty()) {
                return;
            }
            entry.number = reader.side ? ++seen : logged.number;
            if (!last) {
                take(entry);
                return;
            }
            newest.push_back(std::move(entry));
            if (std::ssize(newest) > *last) {
                newest.pop_front();
            }
        });
        std::ranges::for_each(newest, take);
    });
}

ServiceRecord serviceRecordOf(const Store& store, Parameter::Kind kind, const std::string& name,
                              std::optional<SideId> reader) {
    const State state = store.state();
    const Phrasebook& phrases = state.rules->phrases;
    const int id = findNamed(withoutWarSecrets(state.campaign, {reader}), kind, name, reader);
    ServiceRecord record{writeArgument(state.campaign, {.kind = kind}, id)};
    readLog(store, {reader}, std::nullopt, [&](const LogEntry& whole) {
        LogEntry entry = whole;
        std::erase_if(entry.events,
                      [&](const Event& event) { return !belongsInRecord(event, phrases, kind, id); });
        entry.lines = narrate(entry.events, phrases, state.campaign.scale, true);
        if (!entry.lines.empty()) {
            record.entries.push_back(std::move(entry));
        }
    });
    return record;
}

std::optional<PastRequest> pastRequest(const Store& store, int number) {
    std::optional<PastRequest> past;
    store.read([&](const State& state, const File& file) {
        const std::optional<db::Step> step = file.journal.step(number);
        if (const std::optional<Deed> deed = file.journal.deedOf(number); step && deed) {
            past = {step->summary,
                    {step->action, typedArguments(state.campaign, state.rules->findAction(step->action).spec,
                                                  deed->arguments)},
                    deed->struck};
        }
    });
    return past;
}

}  // namespace adjutant
