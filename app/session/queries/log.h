#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/log_entry.h"
#include "session/request.h"
#include "session/store.h"

namespace adjutant {

struct ServiceRecord {
    std::string name;
    std::vector<LogEntry> entries;
};

/// Oldest first; with `last`, only so many of the newest.
void readLog(const Store& store, const Seat& reader, std::optional<int> last,
             const std::function<void(const LogEntry&)>& take);

/// The newest that a reader may see, oldest first, without the cost of numbering them.
std::vector<LogEntry> recentEntries(const Store& store, const std::optional<Seat>& reader, std::size_t count);

/// What that reader had seen of the action that redo would take. With no reader, here and above, it is a
/// bystander at every table.
std::vector<Event> lastUndone(const Store& store, const std::optional<Seat>& reader);

/// For a unit or an officer. A side can ask only about its own.
ServiceRecord serviceRecordOf(const Store& store, Parameter::Kind kind, const std::string& name,
                              std::optional<SideId> reader);

/// A past action as it was given, for a form that corrects it.
struct PastRequest {
    std::string summary;
    Request request;
    bool struck = false;
};

/// Nothing if that is no action that can be corrected.
std::optional<PastRequest> pastRequest(const Store& store, int number);

}  // namespace adjutant
