#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "session/log_entry.h"
#include "session/store.h"

namespace adjutant {

struct ServiceRecord {
    std::string name;
    std::vector<LogEntry> entries;
};

/// Oldest first; with `last`, only so many of the newest.
void readLog(const Store& store, const Seat& reader, std::optional<int> last,
             const std::function<void(const LogEntry&)>& take);

/// For a unit or an officer. A side can ask only about its own.
ServiceRecord serviceRecordOf(const Store& store, Parameter::Kind kind, const std::string& name,
                              std::optional<SideId> reader);

}  // namespace adjutant
